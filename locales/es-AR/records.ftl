records-first = Terminá una partida individual y será tu primer récord.
records-first-uncoached = Terminá una partida individual sin ayuda y será tu primer récord.
records-people = Quién juega acá
