"""The list of the packs' own forms and panels."""

from functools import partial

from assistant.games.champions.packs.age_of_apocalypse.panels import screens as apocalypse
from assistant.games.champions.packs.agents_of_shield.panels import screens as agents
from assistant.games.champions.packs.campaigns import CAMPAIGNS
from assistant.games.champions.packs.galaxys_most_wanted.panels import screens as galaxy
from assistant.games.champions.panels.any_scenario import screens as any_scenario
from assistant.games.champions.panels.logbook import screens as logbook
from assistant.games.champions.panels.screens import champions_screens

_HOMES = {each.box: each.home for each in CAMPAIGNS}

SCREENS = champions_screens(
    forms=(galaxy.FORM, any_scenario.FORM, *(logbook.form(each.box, each.home, each.title) for each in CAMPAIGNS)),
    own_panels=(galaxy.MARKET, *(logbook.own_page(each.box, each.page) for each in CAMPAIGNS)),
    refills=(galaxy.refill, any_scenario.refill, partial(logbook.refill, _HOMES)),
    sheets={**apocalypse.SHEETS, **agents.SHEETS},
    homes={**_HOMES, "champions-scenario": any_scenario.FORM.id},
)
