help-in-a-turn = En un turno, si la buscás
