"""The shared widgets. They paint themselves from the theme, show text as typed, and do nothing when set to what
they already show, so a panel's `refresh` can set everything. Sizes given to the kit are before scaling."""

from assistant.ui.kit.button import Button
from assistant.ui.kit.card import Card, Divider
from assistant.ui.kit.checklist import ChecklistRow, Why
from assistant.ui.kit.choice import Check, Choice, Toggle
from assistant.ui.kit.do_now import DoNow
from assistant.ui.kit.field import Field, Picker
from assistant.ui.kit.flow import Flow
from assistant.ui.kit.host import attempt
from assistant.ui.kit.layout import (
    STRETCH,
    Rows,
    Scroll,
    boxed,
    column,
    even,
    grid,
    row,
    scroll_unless_stacked,
    show,
    side_by_side,
)
from assistant.ui.kit.marks import Bar, Icon, Pips, Tag
from assistant.ui.kit.number import BigNumber
from assistant.ui.kit.option import Option
from assistant.ui.kit.person import Disc, Person
from assistant.ui.kit.poster import Outcome, Poster, Prize, Recap
from assistant.ui.kit.stepper import Stepper
from assistant.ui.kit.steps import Step
from assistant.ui.kit.text import Text, tip
from assistant.ui.kit.turn import Turn

__all__ = [
    "STRETCH", "Bar", "BigNumber", "Button", "Card", "Check", "ChecklistRow", "Choice", "Disc", "Divider", "DoNow",
    "Field", "Flow", "Icon", "Option", "Outcome", "Person", "Picker", "Pips", "Poster", "Prize", "Recap", "Rows",
    "Scroll", "Step", "Stepper", "Tag", "Text", "Toggle", "Turn", "Why", "attempt", "boxed", "column", "even", "grid",
    "row", "scroll_unless_stacked", "show", "side_by_side", "tip",
]  # fmt: skip
