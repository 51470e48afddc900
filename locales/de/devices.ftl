home-ios_browser = Auf dem iPhone oder iPad kann der Browser deine Spiele nach einer Woche ohne Besuch löschen. Installiere Yacht, um sie zu schützen: Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die App ist anfangs leer, also speichere hier eine Sicherung und importiere sie dort.
home-mac_safari = Safari kann deine Spiele nach einer Woche ohne Besuch löschen. Installiere Yacht, um sie zu schützen: Wähle „Ablage“ und dann „Zum Dock hinzufügen“. Die App ist anfangs leer, also speichere hier eine Sicherung und importiere sie dort.
home-apple_app = Diese App sieht deine Spiele aus Safari nicht. Um sie herzuholen, speichere in Safari unter „Rekorde“ eine Sicherung und importiere sie hier.
home-chat_app = Du spielst in einer anderen App, und dort bleiben diese Spiele: Dein gewohnter Browser sieht sie nicht. Mit „Sicherung als Text“ hier unten kannst du sie mitnehmen.

notice-games_may_be_erased = Dieser Browser kann deine Spiele nach einer Woche ohne Besuch löschen. Installiere Yacht, um sie zu schützen.
notice-games_in_chat_app = Was du in dieser App spielst, bleibt in ihr. Du kannst die Spiele in deinen gewohnten Browser mitnehmen.
home-how = So geht’s
home-title = So bleiben deine Spiele auf diesem Gerät sicher
