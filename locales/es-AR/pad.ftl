pad-how-it-works = Vos tirás los dados y la planilla lleva la cuenta.
pad-how-to-correct = Elegí un número para corregirlo.
pad-served-means = Cinco iguales en el primer tiro del turno terminan la partida.
pad-will-be-coached = Si pedís consejo, la partida queda marcada como «con ayuda».
pad-write = Anotarlo en la planilla
pad-next-roll = Indicar el tiro siguiente
pad-not-their-turn = Todavía le toca a { $name }. Anotá primero su jugada, aunque sea un 0.
pad-still-your-turn = Todavía te toca a vos. Anotá primero tu jugada, aunque sea un 0.
