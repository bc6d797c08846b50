"""The list of Legendary's boxes. A box's own rules are imported when they are first needed."""

from assistant.games.legendary.rules.boxes import Box


def _messiah_complex() -> object:
    from assistant.games.legendary.packs.messiah_complex import PACK

    return PACK


def _core_set() -> object:
    from assistant.games.legendary.packs.core_set import PACK

    return PACK


BOXES = (
    Box("messiah-complex", "Messiah Complex", rules=_messiah_complex),
    Box("core-set", "Core Set", rules=_core_set, base=True),
)
