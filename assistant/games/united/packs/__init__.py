"""The list of packs. A box that is only names and numbers needs none: its folder in `resources/united` is enough."""

from typing import Any

from assistant.games.united.packs.age_of_apocalypse.pack import AgeOfApocalypse
from assistant.games.united.packs.deadpool.pack import DeadpoolBox
from assistant.games.united.packs.horsemen.pack import Horsemen
from assistant.games.united.packs.marvel_united.pack import MarvelUnited
from assistant.games.united.packs.phoenix_five.pack import PhoenixFive
from assistant.games.united.packs.secret_invasion.pack import SecretInvasion
from assistant.games.united.packs.united_promos.pack import UnitedPromos
from assistant.games.united.packs.x_men.pack import XMen
from assistant.games.united.rules.pack import Pack

PACKS: list[Pack[Any]] = [
    PhoenixFive(),
    SecretInvasion(),
    AgeOfApocalypse(),
    MarvelUnited(),
    UnitedPromos(),
    XMen(),
    Horsemen(),
    DeadpoolBox(),
]
