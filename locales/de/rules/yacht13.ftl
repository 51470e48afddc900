rules-yacht13 = Yacht
summary-yacht13 = Das übliche Spiel: 13 Felder, zwei Boni und ein Joker.
