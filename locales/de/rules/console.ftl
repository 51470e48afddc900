rules-console = Konsolen-Yacht
summary-console = Wie im Videospiel: 12 Felder, mit oberem Bonus und ohne Dreierpasch.

needs-full_or_yacht = 3 + 2 Gleiche addiert
meaning-full_or_yacht = Drei Würfel mit einer Zahl und zwei mit einer anderen, oder fünf Gleiche. Zähle alle fünf zusammen.
