"""The list of games: the only file that a new game touches outside its own folders."""

from assistant.games import champions, legendary, united

GAMES = (champions.LISTING, united.LISTING, legendary.LISTING)
