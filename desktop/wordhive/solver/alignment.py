"""Where a template's own letters fall in one word."""

from functools import cache

from wordhive.solver.template import SlotKind, Template


def spelled_positions(template: Template, key: str) -> list[int] | None:
    """None if they cannot be placed. Classes and digits count as blanks here."""
    spare = len(key) - template.shortest

    @cache
    def place(block: int, shift: int) -> list[int] | None:
        if block == len(template.blocks):
            return [] if shift == spare else None
        slack, slots = template.blocks[block]
        for moved in range(shift, min(spare, shift + slack) + 1):
            wanted = {
                slot.offset + moved: slot.value for slot in slots if slot.kind is SlotKind.LETTER
            }
            fits = all(key[position] == letter for position, letter in wanted.items())
            if fits and (later := place(block + 1, moved)) is not None:
                return [*wanted, *later]
        return None

    return place(0, 0)
