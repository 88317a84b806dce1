from wordhive.words.crosswords.text_grids import read_grid

CLUES = {
    "1 Across": "Feline pet",
    "4 Across": "Time of life",
    "5 Across": "Marry",
    "1 Down": "Crow's cry",
    "2 Down": "Epoch",
    "3 Down": "Talk series",
}


def grid(text):
    return read_grid(text.replace("/", "\n"))


def sample(rows="CAT/AGE/WED", **clues):
    draft = grid(rows)
    texts = CLUES | {name.replace("_", " ").strip(): text for name, text in clues.items()}
    clued = draft.clued({slot: texts.get(slot.name, "Clue") for slot in draft.layout.slots})
    return clued.as_published()._replace(title="Sample")


def slot_of(crossword, name):
    return next(slot for slot in crossword.layout.slots if slot.name == name)


def letters(crossword):
    cells = ["#" if square.is_block else square.letters or "." for square in crossword.squares]
    width = crossword.width
    return "/".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))
