rules-yacht12 = Yacht clásico
summary-yacht12 = El original: 12 casillas, sin bonificaciones y con escaleras de cinco dados.
