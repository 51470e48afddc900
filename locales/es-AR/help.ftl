help-in-a-turn = En un turno, si la buscás
fairness-rolled = Tiraste { $dice } dados en tus partidas, sin contar los retos diarios ni los dados compartidos. Lo esperable es que cada número salga unas { $even } veces.
fairness-none = Todavía no tiraste ningún dado, sin contar los retos diarios ni los dados compartidos.
fairness-too-few = Aún son pocos para saberlo. Volvé dentro de unas partidas.
fairness-suspect = Es muy raro: con dados normales le pasa a menos de 1 de cada { $players } personas. Si sigue así, avisanos.
