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
