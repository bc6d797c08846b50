"""The list of the packs' own forms and panels."""

from assistant.games.champions.packs.galaxys_most_wanted.panels import screens as galaxy
from assistant.games.champions.panels.any_scenario import screens as any_scenario
from assistant.games.champions.panels.screens import champions_screens

SCREENS = champions_screens(
    forms=(
        galaxy.FORM,
        any_scenario.FORM,
    ),
    own_panels=(galaxy.MARKET,),
    refills=(
        galaxy.refill,
        any_scenario.refill,
    ),
)
