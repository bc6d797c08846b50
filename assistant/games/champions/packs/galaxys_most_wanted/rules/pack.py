"""All that the box hands to the engine."""

from collections.abc import Iterator

from assistant.core.glossary import Article
from assistant.core.words import counted
from assistant.games.champions.packs.galaxys_most_wanted.rules.badoon import Badoon
from assistant.games.champions.packs.galaxys_most_wanted.rules.campaign import GalaxysMostWanted
from assistant.games.champions.packs.galaxys_most_wanted.rules.collector import Escape, Museum
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import market
from assistant.games.champions.packs.galaxys_most_wanted.rules.nebula import Nebula
from assistant.games.champions.packs.galaxys_most_wanted.rules.ronan import Ronan
from assistant.games.champions.packs.galaxys_most_wanted.rules.specials import SPECIALS
from assistant.games.champions.rules.pack import Pack


def _market_articles() -> Iterator[Article]:
    for card in market().values():
        price = f"{counted(card.units, 'unit')} to buy, {counted(card.resources, 'resource')} to play"
        text = f"Market {card.kind}: {price}.\n\n{card.reminder}"
        yield Article(f"card-{card.code}", card.name, text, "card", "Market cards")


PACK = Pack(
    scenes={
        "brotherhood_of_badoon": Badoon,
        "infiltrate_the_museum": Museum,
        "escape_the_museum": Escape,
        "nebula": Nebula,
        "ronan": Ronan,
    },
    specials=SPECIALS,
    campaign=GalaxysMostWanted(),
    articles=_market_articles,
)
