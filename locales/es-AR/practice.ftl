practice-common = Son los errores más comunes. Jugá partidas individuales sin ayuda y acá aparecerán los tuyos.
practice-again = Ya conocés este ejercicio.
practice-solved = Ya lo dominás.
