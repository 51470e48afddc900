"""The computer's levels, apart from its play so that reading a stored game need not load that."""

LEVELS = ("easy", "good", "perfect")
