### Each lower box has a name, what it needs in two or three words, and its meaning.
### Fixed points are not written here: the engine adds them.
### `served-` is a combination's name when it is made on a turn's first roll.

rules-generala = Generala
summary-generala = From Latin America: 11 boxes, and a servida, made in one roll, pays more.

box-generala-straight = Escalera
needs-generala-straight = 5 in a row
meaning-generala-straight = A straight: 1 to 5, or 2 to 6.
served-generala-straight = Escalera servida

box-generala-full_house = Full
needs-generala-full_house = 3 + 2 alike
meaning-generala-full_house = Three dice of one number and two of another.
served-generala-full_house = Full servido

box-generala-four_kind = Póker
needs-generala-four_kind = 4 alike
meaning-generala-four_kind = At least four dice alike.
served-generala-four_kind = Póker servido

box-generala-yacht = Generala
needs-generala-yacht = 5 alike
meaning-generala-yacht = All five dice show the same number.
served-generala-yacht = Generala servida

box-generala-double_yacht = Generala doble
needs-generala-double_yacht = 5 alike again
meaning-generala-double_yacht = Five alike once more. It pays only if you have scored the Generala, and not crossed it out.
