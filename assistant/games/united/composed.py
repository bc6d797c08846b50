"""The game's state, first move and views with every pack's fields, for programs that construct them."""

from assistant.games.united.rules import battle, setup, views
from assistant.games.united.rules.composing import whole

Battle = whole(battle.Battle)
Hero = whole(battle.Hero)
Location = whole(battle.Location)
Threat = whole(battle.Threat)
Turn = whole(battle.Turn)
NewBattle = whole(setup.NewGame)
BattleView = whole(views.BattleView)
TeamView = whole(views.TeamView)
ThreatView = whole(views.ThreatView)
