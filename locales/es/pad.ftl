pad-how-it-works = Tú tiras los dados y la hoja lleva la cuenta.
pad-how-to-correct = Elige un número para corregirlo.
pad-redo = Rehacer
pad-print = Imprimir

pad-correct = Corregir { $box }
pad-box = Casilla
pad-five-alike = Con cinco iguales
pad-dice =
    { $dice ->
        [one] { $dice } dado
       *[other] { $dice } dados
    }
pad-not-their-turn = Todavía le toca a { $name }. Anota primero su jugada, aunque sea un 0.
pad-still-your-turn = Todavía te toca a ti. Anota primero tu jugada, aunque sea un 0.
pad-ended-by-served = Una generala servida terminó esta partida. Para seguir jugando, hay que deshacerla.
pad-joker-elsewhere = No se puede anotar { $points }: hacen falta cinco iguales, y como comodín tienen que ir en otra casilla.
pad-cross-out = tachar
pad-first-roll = juego servido

pad-entry = { $points } en { $box }
pad-crossed-out = se tacha { $box }
pad-corrected = { $old } pasa a ser { $new }
pad-whose = { $name }: { $change }
pad-undone = Deshecho. { $change }

pad-served = Generala servida
pad-served-title = ¿Generala servida?
pad-served-means = Cinco iguales en la primera tirada del turno terminan la partida.
pad-served-winner = Primer puesto: { $name }.
pad-served-yes = Terminar la partida

pad-ask = ¿Qué hago?
pad-will-be-coached = Si pides consejo, la partida queda marcada como «con ayuda».
pad-write = Anotarlo en la hoja
pad-next-roll = Indicar la siguiente tirada

print-total = Total
