### A move ends a clause that begins with "wenn du". A prize is always in the accusative.

reason-move-hold = { $dice } behältst
reason-move-hold-one = nur eine { $dice } behältst
reason-move-roll = alle fünf würfelst
reason-move-box = „{ $box }“ nimmst
reason-move-zero = bei „{ $box }“ eine Null einträgst
reason-move-cross = „{ $box }“ streichst

reason-prize-five = fünf Gleiche
reason-prize-count-2 = mindestens zwei { $faces }
reason-prize-count-3 = mindestens drei { $faces }
reason-prize-count-4 = mindestens vier { $faces }
reason-faces-1 = Einsen
reason-faces-2 = Zweien
reason-faces-3 = Dreien
reason-faces-4 = Vieren
reason-faces-5 = Fünfen
reason-faces-6 = Sechsen

reason-use-rolls = Nutze deine Würfe.
reason-safe = Die { $points } für „{ $box }“ bleiben dir sicher.
reason-par = Trage nach Richtwert ein: { $ahead } ist besser als { $behind }.
reason-five = Fünf Gleiche: Nimm die { $points } für „{ $box }“.
reason-five-opens-bonus = Danach gibt es für fünf Gleiche jedes Mal { $points } extra.
reason-five-again = Wieder fünf Gleiche: Trage jetzt ein und nimm den Yacht-Bonus von { $points } mit.
reason-finer = Hier ist es noch etwas besser, wenn du { $better }.
reason-exception = Eine Ausnahme von der Regel „{ $lesson }“.
reason-exception-commonest = Eine Ausnahme von der Regel, die häufigste Zahl zu behalten.
reason-plan = Wenn du { $hold }, punktest du in { $chance } der Fälle bei „{ $box }“.
reason-long-shot = Außerdem steigt so die Chance auf { $prize }.
reason-yacht-bonus = Fünf Gleiche brächten dir den Yacht-Bonus von { $points }.
reason-all-but-points = Wenn du { $better }, hilft das beim oberen Bonus, und dir bleiben bessere Felder für später.
reason-all-but-bonus = Wenn du { $better }, holst du in dieser Runde im Schnitt mehr, und dir bleiben bessere Felder für später.
reason-all-but-later = Wenn du { $better }, holst du in dieser Runde im Schnitt mehr, und es hilft beim oberen Bonus.

reason-only = Es gibt keinen anderen Zug.
reason-equal = Wenn du { $other }, ist das genauso gut.
reason-close = Es ist knapp: Wenn du { $other }, ist das fast genauso gut.

reason-free-roll = Würfle weiter: Wenn du { $better }, sind dir { $points } für „{ $box }“ sicher, und es kann noch besser werden.
reason-zero-early = Mit einer Null verschenkst du „{ $box }“, dabei darfst du noch würfeln.
reason-zero-fits = Mit einer Null verschenkst du „{ $box }“. Diese Würfel bringen { $points } für „{ $betterBox }“.
reason-zero-cheaper = Eine Null tut bei „{ $betterBox }“ weniger weh als bei „{ $box }“.

reason-sum-keep =
    { $count ->
        [one] Behalte auch die { $dice }: Bei „{ $box }“ zählen alle Augen.
       *[other] Behalte auch { $dice }: Bei „{ $box }“ zählen alle Augen.
    }
reason-sum-roll =
    { $count ->
        [one] Würfle auch die { $dice } neu: Bei „{ $box }“ zählen alle Augen, also brauchst du hohe Zahlen.
       *[other] Würfle auch { $dice } neu: Bei „{ $box }“ zählen alle Augen, also brauchst du hohe Zahlen.
    }
reason-sum-high = Behalte die höheren Würfel: Bei „{ $box }“ zählen alle Augen.
reason-have = Du hast schon { $prize }. Das gibst du auf, wenn du { $other }.
reason-keep-too =
    { $count ->
        [one] Behalte auch die { $dice }, dann steigt die Chance auf { $prize }.
       *[other] Behalte auch { $dice }, dann steigt die Chance auf { $prize }.
    }
reason-roll-too =
    { $count ->
        [one] Würfle auch die { $dice } neu, dann steigt die Chance auf { $prize }.
       *[other] Würfle auch { $dice } neu, dann steigt die Chance auf { $prize }.
    }
reason-go-for = Spiele auf { $prize }: Wenn du { $better }, klappt das in { $chance } der Fälle.
reason-go-for-richer = Spiele auf { $prize }: Das bringt im Schnitt mehr, als wenn du { $other }.

reason-points-box = „{ $betterBox }“ bringt dir { $points } mehr als „{ $box }“.
reason-points-take = Nimm { $points } für „{ $box }“: Wenn du { $other }, holst du im Schnitt weniger.
reason-points = Wenn du { $better }, holst du in dieser Runde im Schnitt { $points } Punkte mehr, als wenn du { $other }.

reason-bonus-won = Mit { $points } für „{ $box }“ holst du dir den oberen Bonus.
reason-bonus-lost = Wenn du { $other }, ist der obere Bonus nicht mehr zu schaffen.
reason-bonus = Den oberen Bonus schaffst du eher, wenn du { $better }, als wenn du { $other }.

reason-save = Heb dir „{ $box }“ für einen besseren Wurf auf.
reason-save-hold = Heb dir „{ $box }“ auf: Wenn du { $other }, ist die Gefahr größer, dass du das Feld jetzt verbrauchst.
reason-later = Wenn du { $better }, bleiben dir bessere Felder für später, als wenn du { $other }.

reason-target-sure = Wenn du { $better }, sind dir { $target } Punkte sicher.
reason-target-lost = Wenn du { $other }, sind { $target } Punkte nicht mehr zu schaffen.
reason-target-close = Es ist knapp: Wenn du { $other }, ist die Chance auf { $target } Punkte fast gleich.
reason-target = Du erreichst { $target } Punkte eher, wenn du { $better }, als wenn du { $other }.
reason-win-sure = Wenn du { $better }, gewinnst du sicher.
reason-win-lost = Wenn du { $other }, kannst du nicht mehr gewinnen.
reason-win-close = Es ist knapp: Wenn du { $other }, ist die Siegchance fast gleich.
reason-win = Du gewinnst eher, wenn du { $better }, als wenn du { $other }.

why-open = Warum?
why-chances = Deine Chancen
why-prize = Wenn du auf { $prize } spielst
why-bonus = Oberer Bonus
why-target = { $target } erreichen
why-win = Gewinnen
why-endings = Wo der Wurf am Ende landet
why-zero = Eine Null
why-elsewhere = Andere Felder
why-parts = Dein Vorteil im Schnitt, wenn du { $better }
why-part-turn = Diese Runde
why-part-bonus = Oberer Bonus
why-part-later = Felder für später
why-part-total = Zusammen
why-aim-costs = Für den Schnitt wäre es besser, wenn du { $other }. Aber dein Ziel geht vor.
