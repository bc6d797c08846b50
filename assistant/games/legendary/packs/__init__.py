"""The list of Legendary's boxes. A box's own rules are imported when they are first needed."""

from assistant.games.legendary.rules.boxes import Box


def _messiah_complex() -> object:
    from assistant.games.legendary.packs.messiah_complex import PACK

    return PACK


def _captain_america() -> object:
    from assistant.games.legendary.packs.captain_america import PACK

    return PACK


def _studios_guardians() -> object:
    from assistant.games.legendary.packs.studios_guardians import PACK

    return PACK


def _core_set() -> object:
    from assistant.games.legendary.packs.core_set import PACK

    return PACK


_OFFICERS = "S.H.I.E.L.D. Officers"
_VILLAINS_STACKS = [("Madame HYDRA", 15), ("New Recruits", 15)]
BOXES = (
    Box("messiah-complex", "Messiah Complex", rules=_messiah_complex, own_form=True),
    Box("core-set", "Core Set", rules=_core_set, base=True, stacks=[(_OFFICERS, 30)]),
    Box("promo-cards", "Promo Cards", 1),
    Box("dark-city", "Dark City", 1),
    Box("fantastic-four", "Fantastic Four", 1),
    Box("paint-the-town-red", "Paint the Town Red", 1),
    Box("villains", "Villains", 1, base=True, villains_side=True, bystanders=30, stacks=_VILLAINS_STACKS),
    Box("guardians-of-the-galaxy", "Guardians of the Galaxy", 1),
    Box("fear-itself", "Fear Itself", 1, villains_side=True),
    Box("3d-trading-cards", "Playable Marvel 3D Trading Cards", 1),
    Box("secret-wars-1", "Secret Wars, Volume 1", 1),
    Box("secret-wars-2", "Secret Wars, Volume 2", 1),
    Box("captain-america", "Captain America 75th Anniversary", 1, _captain_america),
    Box("civil-war", "Civil War", 1, special_wounds=15, wounds_entry="grievous-wounds"),
    Box("deadpool", "Deadpool", 1),
    Box("noir", "Noir", 1),
    Box("x-men", "X-Men", 1),
    Box("spider-man-homecoming", "Spider-Man Homecoming", 1),
    Box("champions", "Champions", 1),
    Box("world-war-hulk", "World War Hulk", 1),
    Box(
        "studios-phase-1",
        "Marvel Studios, Phase 1",
        1,
        base=True,
        reprints="Core Set",
        bystanders=30,
        stacks=[(_OFFICERS, 30)],
    ),
    Box("ant-man", "Ant-Man", 1),
    Box("venom", "Venom", 1),
    Box("dimensions", "Dimensions", 1, reprints="Playable Marvel 3D Trading Cards"),
    Box("revelations", "Revelations", 1),
    Box("shield", "S.H.I.E.L.D.", 1, special_officers=16),
    Box("heroes-of-asgard", "Heroes of Asgard", 1),
    Box("the-new-mutants", "The New Mutants", 1),
    Box("into-the-cosmos", "Into the Cosmos", 1),
    Box("realm-of-kings", "Realm of Kings", 1),
    Box("annihilation", "Annihilation", 1),
    Box("doctor-strange", "Doctor Strange and the Shadows of Nightmare", 1),
    Box("studios-guardians-of-the-galaxy", "Marvel Studios' Guardians of the Galaxy", 1, _studios_guardians),
    Box("black-panther", "Black Panther", 1),
    Box("black-widow", "Black Widow", 1),
    Box("studios-the-infinity-saga", "Marvel Studios' The Infinity Saga", 1),
    Box("midnight-sons", "Midnight Sons", 1),
    Box("studios-what-if", "Marvel Studios' What If...?", 1, base=True, bystanders=25, stacks=[(_OFFICERS, 8)]),
    Box("studios-ant-man-and-the-wasp", "Marvel Studios' Ant-Man and the Wasp", 1),
    Box("marvel-2099", "Marvel 2099", 1),
    Box("weapon-x", "Weapon X", 1, special_wounds=10, wounds_entry="enraging-wounds"),
)
