"""The released names of Legendary that have moved."""

_RULES = "assistant.games.legendary.rules"
_PANELS = "assistant.games.legendary.panels"
_CORE_SET = "assistant.games.legendary.packs.core_set"
_MESSIAH_COMPLEX = "assistant.games.legendary.packs.messiah_complex"
_RETIRED = "assistant.released.retired.legendary"

MOVED: dict[str, str] = {
    f"{_PANELS}.base:LEFT": _RETIRED,
    f"{_PANELS}.base:MARGIN": _RETIRED,
    f"{_PANELS}.question": f"{_RETIRED}_question",
    f"{_RULES}.cards:BOXES": _RETIRED,
    f"{_RULES}.cards:STREETS": _RETIRED,
    f"{_RULES}.city:BIOWEAPON": f"{_MESSIAH_COMPLEX}.schemes",
    f"{_RULES}.city:INVASION": f"{_CORE_SET}.schemes",
    f"{_RULES}.clone:PREDATOR": f"{_MESSIAH_COMPLEX}.villains",
    f"{_RULES}.clone:SQUAD": f"{_MESSIAH_COMPLEX}.villains",
    f"{_RULES}.drafting:opening": _RETIRED,
    f"{_RULES}.fights:BODYGUARD_ATTACK": f"{_MESSIAH_COMPLEX}.villains",
    f"{_RULES}.state:Legendary": _RETIRED,
    f"{_RULES}.state:Setup": _RETIRED,
    f"{_RULES}.twists:offers_lapse": _RETIRED,
    f"{_RULES}.veiled:drain_powers": _RETIRED,
    f"{_RULES}.veiled:hack_cerebro": _RETIRED,
    f"{_RULES}.veiled:hire_singularity": _RETIRED,
    f"{_RULES}.veiled:raid_gene_banks": _RETIRED,
}
