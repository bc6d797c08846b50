"""The list of boxes. Look-ups try them in this order, and read no further than they must."""

from assistant.games.champions.rules.boxes import Box


def _galaxys_most_wanted() -> object:
    from assistant.games.champions.packs.galaxys_most_wanted.rules.pack import PACK

    return PACK


BOXES = (
    Box("galaxys-most-wanted", "The Galaxy’s Most Wanted", pack=_galaxys_most_wanted),
    Box("core-set", "Core Set"),
)
