records-record = Récord
records-coached-best = Récord con ayuda
records-average = Promedio
records-recent = Últimas { $games }
records-games = Partidas
records-abandoned =
    { $games ->
        [one] 1 abandonada
       *[other] { $games } abandonadas
    }
records-top = Tu top 10
records-coached = Partidas con ayuda
records-first = Termina una partida individual y será tu primer récord.
records-first-uncoached = Termina una partida individual sin ayuda y será tu primer récord.

records-bests = Otras marcas
records-best-month = Este mes
records-best-week = Esta semana
records-best-today = Hoy
records-best-run = Promedio de cinco seguidas
records-best-daily = Reto diario
records-best-cleanest = Partida con menos errores (puntos perdidos)

records-logbook = Bitácora
records-logbook-progress = { $done } de { $feats }
records-logbook-others = Los demás logros
records-logbook-about = Tus logros en partidas individuales y retos diarios sin ayuda, y en cuántas partidas los consigue el juego perfecto.
records-logbook-house = Tus logros en partidas individuales sin ayuda. No se sabe con qué frecuencia salen con tus reglas de la casa.
records-not-yet = Aún por lograr
records-times = { $times } veces
records-rarity-always = Juego perfecto: siempre
records-rarity-share = Juego perfecto: { $share }
records-rarity-one-in = Juego perfecto: 1 de cada { $games }

feat-total = { $figure } puntos
feat-upper-bonus = Bonificación superior
feat-upper-total = { $figure } en la sección superior
feat-upper-par = Tres dados en cada casilla superior
feat-box = { $box }
feat-box-points = { $figure } en { $box }
feat-served = Un juego servido
feat-straights = Las dos escaleras
feat-yachts = { $figure } Yachts en una partida
feat-no-zero = Ningún cero
feat-loss = Perder menos de { $figure } puntos por errores
feat-flawless = Partida sin errores

records-people = Quién juega aquí
records-player = Nombre
records-highest = Mejor
records-rival = { $name } (por enlace)
records-unnamed-rival = Anónimo
records-won =
    { $games ->
        [one] 1 victoria
       *[other] { $games } victorias
    }
records-drawn =
    { $games ->
        [one] 1 empate
       *[other] { $games } empates
    }
records-lost =
    { $games ->
        [one] 1 derrota
       *[other] { $games } derrotas
    }
records-alone =
    { $games ->
        [one] 1 partida a solas
       *[other] { $games } partidas a solas
    }
