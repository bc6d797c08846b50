"""The engine's set-up form, for the packs that list it under their own name."""

from assistant.ui.page import Context, Page


def game_form(context: Context) -> Page:
    from assistant.games.united.panels.game_form import GameForm

    return GameForm(context)
