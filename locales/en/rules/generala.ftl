### Each lower box has a name, what it needs in two or three words, and its meaning.
### Fixed points are not written here: the engine adds them.

rules-generala = Generala
summary-generala = From Latin America: 11 boxes, and a servida, made in one roll, pays more.

box-generala-straight = Escalera
needs-generala-straight = 5 in a row
meaning-generala-straight = A straight: 1 to 5, 2 to 6, or 3, 4, 5, 6 and 1.

box-generala-full_house = Full
needs-generala-full_house = 3 + 2 alike
meaning-generala-full_house = Three dice of one number and two of another.

box-generala-four_kind = Póker
needs-generala-four_kind = 4 alike
meaning-generala-four_kind = At least four dice alike.

box-generala-yacht = Generala
needs-generala-yacht = 5 alike
meaning-generala-yacht = All five dice show the same number. With several players, a generala servida, made on a turn’s first roll, wins at once.

box-generala-double_yacht = Generala doble
needs-generala-double_yacht = 5 alike again
meaning-generala-double_yacht = Five alike once more. It pays only if you have scored the Generala, and not crossed it out.
