duel-won-player = ¡Le ganás a { $name } por { $own } a { $theirs }!
duel-won-even = ¡Empatás con { $name }, { $own } a { $own }!
duel-send-it = Ahora enviá tu partida a { $name }, que jugará con los mismos dados.
share-copy-by-hand = Seleccioná el texto y copialo.
share-dare = ¿Me ganás con los mismos dados?
share-try-them = Probá con los mismos dados.
share-rematch = ¡Acá va la revancha!
