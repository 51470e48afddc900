entry-dice = Tus dados
entry-die =
    { $face ->
        [0] Dado { $place }: falta
       *[other] Quitar el dado { $place }, un { $face }
    }
entry-add = Añadir un { $face }
entry-how = Elige los números que sacaste. Para quitar un dado, elígelo.
entry-spoken =
    { $count ->
        [0] Ningún dado indicado.
       *[other] Tus dados: { $dice }.
    }
entry-rolls-left = Tiradas que quedan

analysis-intro = Copia tu hoja y tu tirada, y deja en blanco las casillas libres. La hoja queda guardada hasta que la borres.
analysis-rules = Juego
analysis-card = Tu hoja
analysis-bonuses = Bonificaciones de Yacht (cuántas)
analysis-roll = Tu tirada
analysis-ask = ¿Qué hago?
analysis-all = Todas las jugadas, de mejor a peor
analysis-choice = Jugada
analysis-cost = Puntos que pierdes
analysis-chance = Probabilidad
analysis-expected = Total previsto
analysis-clear = Borrar
analysis-clear-title = ¿Borrar esta hoja?
analysis-clear-body = Se perderán los puntos que hay escritos.
analysis-same-title = Esa es tu partida en curso
analysis-same-body = Si ves el consejo, quedará marcada como «con ayuda».
analysis-same-yes = Ver el consejo
notice-few_dice = Primero indica los cinco dados.
notice-full_card = La hoja está completa. Deja al menos una casilla en blanco.
notice-box_needs = { $box } solo vale si ya anotaste { $first }.
