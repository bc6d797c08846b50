"""Recording a loss, which a campaign may ask one question about."""

from assistant.core.model import Move
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.ui.kit import Check, Text, column
from assistant.ui.page import Offer


def record_loss(panel: ChampionsPanel, move: Move) -> None:
    question = panel.view.campaign.loss_question
    if question is None:
        panel.play(move)
        return
    checks = {each.value: Check(each.label, elide=True) for each in question.options}

    def record() -> None:
        ticked = [value for value, check in checks.items() if check.checked]
        sheet.dismiss()
        panel.play(panel.move_called(**{**move.stored(), question.key: ticked}))

    content = column(Text(question.detail, tone="quiet", wrap=True), *checks.values(), gap=4)
    sheet = panel.shell.sheet(question.title, content, [Offer("Record the loss", record, primary=True)])
