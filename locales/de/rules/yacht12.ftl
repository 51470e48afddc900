rules-yacht12 = Ur-Yacht
summary-yacht12 = Das Original: 12 Felder, kein Bonus, und beide Straßen brauchen fünf Würfel.
