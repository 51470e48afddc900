daily-about = Los dados son los mismos para todos. Solo cuenta tu primer intento, si lo empezás ese día.
