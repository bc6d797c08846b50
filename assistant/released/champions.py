"""The released names of Champions that have moved."""

_RULES = "assistant.games.champions.rules"
_PANELS = "assistant.games.champions.panels"
_PACK = "assistant.games.champions.packs.galaxys_most_wanted"
_RETIRED = "assistant.released.retired.champions"

_NAMES = (
    (
        f"{_RULES}.facts",
        f"{_PACK}.rules.facts",
        "GROOT HEADHUNTER_CARDS ARTIFACTS EGG TEAPOT PHILOSOPHERS_STONE CRYSTAL_BALL PINCER_MANEUVER MODULAR_SETS "
        "LAST_SCENARIO MarketCard market market_card artifacts artifact scenarios opponent",
    ),
    (f"{_RULES}.facts", f"{_RETIRED}_starters", "Starter starters"),
    (f"{_RULES}.decks", f"{_RETIRED}_helpers", "player_for"),
    (f"{_RULES}.decklist", f"{_RULES}.player_cards.reading", "TITLE_LIMIT UNREAD_LIMIT WAY_OUT"),
    (f"{_RULES}.setup", f"{_RETIRED}_helpers", "setup"),
    (f"{_RULES}.board.view", f"{_RETIRED}_helpers", "encounter_titles"),
    (f"{_PANELS}.keys", f"{_RETIRED}_controls", "AMOUNTS LARGER"),
    (f"{_PANELS}.new_table", f"{_PANELS}.seats", "SEATS"),
    (f"{_RULES}.state", f"{_PACK}.rules.state", "Player Board Campaign"),
    (f"{_RULES}.game", f"{_PACK}.rules.game", "CHAMPIONS"),
    (f"{_RULES}.players", f"{_PACK}.rules.moves", "ScenarioNumber NewCampaign start"),
    (f"{_RULES}.scenario", f"{_PACK}.rules.moves", "HEAL_COST Begin Adjust Heal heal"),
    (f"{_RULES}.setup", f"{_PACK}.rules.setup", "headhunter_cards pincer_threat main_scheme_threat removed"),
    (f"{_RULES}.setup", _RETIRED, "Setup"),
    (f"{_RULES}.victory", f"{_PACK}.rules.victory", "VICTORY_CAP Win bonuses earnings artifact_codes"),
    (f"{_RULES}.view", f"{_PACK}.rules.view", "LogView view"),
    (f"{_RULES}.view", _RETIRED, "View"),
    (f"{_RULES}.board.cards", f"{_RULES}.board.areas", "Collect Release NameCollected collect release name_collected"),
    (f"{_RULES}.board.scenarios", f"{_PACK}.rules.facts", "ENGINEER BOMBARDMENT"),
    (f"{_RULES}.board.scenarios", f"{_PACK}.rules.badoon", "BARRAGE Badoon"),
    (f"{_RULES}.board.scenarios", f"{_PACK}.rules.collector", "Museum Escape"),
    (f"{_RULES}.board.scenarios", f"{_PACK}.rules.nebula", "Nebula"),
    (f"{_RULES}.board.scenarios", f"{_PACK}.rules.ronan", "Ronan"),
    (f"{_RULES}.board.view", f"{_RULES}.declared", "HeldView"),
    (f"{_RULES}.board.view", _RETIRED, "BoardView"),
    (f"{_PANELS}.dial", f"{_RETIRED}_gauge", "Gauge"),
    (f"{_PANELS}.screens", "assistant.games.champions.packs.screens", "SCREENS"),
    (f"{_PANELS}.scenario.answers", "assistant.released.retired.champions_answers", "Answers victory_cards"),
)

MOVED: dict[str, str] = {
    f"{_RULES}.log": f"{_PACK}.rules.log",
    f"{_RULES}.market": f"{_PACK}.rules.market",
    f"{_PANELS}.board.controls": f"{_RETIRED}_controls",
    f"{_PANELS}.market": f"{_PACK}.panels.market",
    f"{_PANELS}.new_table": f"{_PACK}.panels.new_table",
    f"{_PANELS}.ware": f"{_PACK}.panels.ware",
    f"{_RULES}.setup:Step": f"{_RULES}.declared:SetupStep",
    **{f"{old}:{name}": f"{new}:{name}" for old, new, names in _NAMES for name in names.split()},
}
