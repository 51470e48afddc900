history-empty = Aún no hay partidas. Acá aparecerán todas las que juegues.
history-correct = Corregir la planilla
history-card = Planilla
history-delete-body = Dejará de contar. Podés recuperarla en el historial, en «Borradas».
history-erase-stays = Se conservan las partidas a medias y los desafíos que todavía no jugaste.
