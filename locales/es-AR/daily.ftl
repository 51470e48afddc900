daily-make-up-streak = Jugá el reto de ayer y salvá tu racha de { $days }
