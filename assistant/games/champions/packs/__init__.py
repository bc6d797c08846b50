"""The list of boxes. Look-ups try them in this order, and read no further than they must."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from assistant.games.champions.rules.boxes import Box


def _pack(package: str) -> Callable[[], object]:
    return cache(lambda: import_module(f"{__name__}.{package}.rules.pack").PACK)


BOXES = (
    Box("galaxys-most-wanted", "The Galaxy’s Most Wanted", pack=_pack("galaxys_most_wanted"), special_heroes=True),
    Box("core-set", "Core Set", pack=_pack("core_set")),
    Box("green-goblin", "The Green Goblin", since=1, pack=_pack("green_goblin")),
    Box("wrecking-crew", "The Wrecking Crew", since=1, pack=_pack("wrecking_crew")),
    Box("red-skull", "The Rise of Red Skull", since=1, pack=_pack("red_skull")),
    Box("kang", "The Once and Future Kang", since=1, pack=_pack("kang")),
    Box("mad-titan", "The Mad Titan’s Shadow", since=1, pack=_pack("mad_titan")),
    Box("the-hood", "The Hood", since=1, pack=_pack("the_hood")),
    Box("sinister-motives", "Sinister Motives", since=1, pack=_pack("sinister_motives")),
    Box("mutant-genesis", "Mutant Genesis", since=1, pack=_pack("mutant_genesis")),
    Box("mojo-mania", "Mojo Mania", since=1, pack=_pack("mojo_mania")),
    Box("next-evolution", "NeXt Evolution", since=1, pack=_pack("next_evolution")),
    Box("age-of-apocalypse", "Age of Apocalypse", since=1, pack=_pack("age_of_apocalypse")),
    Box("agents-of-shield", "Agents of S.H.I.E.L.D.", since=1, pack=_pack("agents_of_shield")),
    Box("trickster-takeover", "Trickster Takeover", since=1, pack=_pack("trickster_takeover")),
    Box("civil-war", "Civil War", since=1, pack=_pack("civil_war")),
    Box("synthezoid-smackdown", "Synthezoid Smackdown", since=1, pack=_pack("synthezoid_smackdown")),
    Box("hero-packs", "Hero packs", since=1, pack=_pack("hero_packs")),
)
