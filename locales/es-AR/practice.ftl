practice-again = Ya conocés este ejercicio.
practice-solved = Ya lo dominás.

run-share = Desafiar a alguien
run-dare = Escalada de { $game }: llegué a { $right }. ¿Me superás con los mismos ejercicios?
