"""The shared widgets. They paint themselves from the theme, show text as typed, and do nothing when set to what
they already show, so a panel's `refresh` can set everything. Sizes given to the kit are before scaling."""

from assistant.ui.kit.button import Button
from assistant.ui.kit.card import Card, Divider
from assistant.ui.kit.checklist import ChecklistRow, Why
from assistant.ui.kit.choice import Check, Choice
from assistant.ui.kit.field import Field, Picker
from assistant.ui.kit.flow import Flow
from assistant.ui.kit.host import attempt
from assistant.ui.kit.layout import STRETCH, Rows, Scroll, boxed, column, even, grid, row, show
from assistant.ui.kit.marks import Icon, Pips
from assistant.ui.kit.stepper import Stepper
from assistant.ui.kit.text import Text, tip

__all__ = [
    "STRETCH", "Button", "Card", "Check", "ChecklistRow", "Choice", "Divider", "Field", "Flow", "Icon", "Picker",
    "Pips", "Rows", "Scroll", "Stepper", "Text", "Why", "attempt", "boxed", "column", "even", "grid", "row", "show",
    "tip",
]  # fmt: skip
