games-solo-note = superá tu récord
games-pad-note = vos tirás, acá se anota
games-add = Agregar: { $who }
games-under-way = O continuá una partida
