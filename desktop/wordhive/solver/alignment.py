"""Where a template's own letters fall in one word."""

from wordhive.solver.template import SlotKind, Template


def spelled_positions(template: Template, key: str) -> list[int] | None:
    """None if they cannot be placed. Classes and digits count as blanks here."""
    return _place(template, key, 0, 0, set())


def _place(
    template: Template, key: str, block: int, shift: int, failed: set[tuple[int, int]]
) -> list[int] | None:
    spare = len(key) - template.shortest
    if block == len(template.blocks):
        return [] if shift == spare else None
    slack, slots = template.blocks[block]
    for moved in range(shift, min(spare, shift + slack) + 1):
        if (block, moved) in failed:
            continue
        wanted = {slot.offset + moved: slot.value for slot in slots if slot.kind is SlotKind.LETTER}
        fits = all(key[position] == letter for position, letter in wanted.items())
        if fits and (later := _place(template, key, block + 1, moved, failed)) is not None:
            return [*wanted, *later]
        failed.add((block, moved))
    return None
