"""Restore Mutant DNA: the track drawn large, and matching it to the printed card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.corrections import Correct, EnterFact
from assistant.games.united.packs.age_of_apocalypse import dna_layout
from assistant.games.united.packs.age_of_apocalypse.panels.dna_editor import DnaEditor
from assistant.games.united.packs.age_of_apocalypse.panels.track import LiveTrack, takes, view_of
from assistant.games.united.packs.age_of_apocalypse.state import Slot
from assistant.games.united.panels import keys, questions
from assistant.games.united.panels.base import TOKEN_ICONS
from assistant.games.united.panels.instructed import InstructedPanel, crowded, fill_do_now
from assistant.games.united.panels.missions import TeamTabs, next_words
from assistant.games.united.panels.offers import play_offers
from assistant.games.united.rules.heroes import Knockout
from assistant.games.united.rules.missions import RemoveToken, Switch
from assistant.ui.kit import STRETCH, Button, Card, Check, DoNow, Stepper, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer
from assistant.ui.theme import px

_REWARDS = "he can be damaged, each hero draws 1, and mutants may use Special Effects (our reading)."


class DnaPanel(InstructedPanel):
    def build(self) -> QLayout:
        self.track = LiveTrack(self, 150)
        self.track.on_slot = self._tap
        self.next, self.example = Text(role="large", elide=True), Text(tone="accent", role="strong", elide=True)
        self.editor = DnaEditor(self)
        self.edit = Button("Edit the layout", self.editor.begin, icon="edit")
        track = Card(row((self.next, 1), self.example, self.edit, gap=12), (self.track, 1), gap=4, margin=(14, 8))
        self._counters = self._effects()
        self.playing = boxed(row((self._tokens(), 5), (self._counters, 4)))
        self.do_now = self._area = DoNow(empty="Play on.", width=320)
        return row((column((track, 1), self.playing, self.editor), 1), self._area)

    def _tokens(self) -> Card:
        self.tabs = TeamTabs(self)
        buttons = [
            Button(
                kind.capitalize(),
                partial(self.place_token, kind),
                "tile",
                icon=icon,
                hint=keys.TOKENS[kind].shown,
                role="strong",
                height=56,
                repeat=True,
            )
            for kind, icon in TOKEN_ICONS.items()
        ]
        self.buttons = dict(zip(TOKEN_ICONS, buttons, strict=True))
        remove = Button("Remove a token", lambda: self.play(RemoveToken(team=self.team.name or None)))
        knockout = Button("KO…", lambda: self.with_hero("Who is KO'd?", lambda hero: self.play(Knockout(hero=hero))))
        self.usual = boxed(row(*((button, 1) for button in buttons), gap=4))
        return Card(self.usual, STRETCH, row((self.tabs, 2), (remove, 1), (knockout, 1), gap=4), gap=4)

    def _effects(self) -> Card:
        self.pool = Stepper("Gene Pool", lambda number: self.play(Correct(key="gene_pool", to=number)), highest=99)
        self.pressure = Check("Under Pressure", self._press)
        self.rewards = Text(tone="quiet", lines=3)
        top = row(Text("Gene Pool", "strong"), self.pool, STRETCH, self.pressure)
        return Card(top, row((self.rewards, 1), Why("dna-rewards")), gap=4)

    def _press(self, on: bool) -> None:
        self.pressure.set(lit=not on)
        self.play(Switch(what="under_pressure", on=on))

    def _tap(self, slot: Slot) -> None:
        if self.editor.columns:
            self.editor.flip(slot)
        else:
            self.track.offer(slot)

    def refresh(self) -> None:
        view, layout = view_of(self), self.editor.columns
        assert view.dna_track
        show(self.playing, not layout)
        show(self.editor, layout)
        show(self.edit, not layout)
        show(self._area, not layout)
        wide = crowded(fill_do_now(self, self._area, questions.current(self)))
        self._area.setFixedWidth(px(600 if wide else 320))
        show(self._counters, not wide)
        self.example.set("Example: match it to your card" if view.dna_track.example and not layout else "")
        if layout:
            every = [(column, row) for column in range(len(layout)) for row in (0, 1)]
            self.track.set(layout, (), every, self.editor.marker)
            self.next.set("Tap each slot until it matches your card")
            self.editor.refresh()
            return
        self.track.refresh()
        rows = [
            f"{team.name} ({('top', 'bottom')[n]}): {team.missions[0].wants or 'complete'}"
            for n, team in enumerate(view.teams)
        ]
        self.next.set(" · ".join(rows) if self.team.name else next_words(self.team))
        self.tabs.refresh()
        for kind, button in self.buttons.items():
            button.set(lit=takes(self.team, kind))
        self.pool.set(view.gene_pool)
        self.pressure.set(lit=view.under_pressure)
        done = not self.team.missions[0].wants
        self.rewards.set(f"{'Complete' if done else 'Once complete'}: {_REWARDS}", "text" if done else "quiet")

    def _save(self) -> None:
        text, marker, track = dna_layout.written(self.editor.columns), self.editor.marker, view_of(self).dna_track
        assert track
        facts = {
            dna_layout.LAYOUT: dict(self.view.entered).get(dna_layout.LAYOUT),
            dna_layout.MARKER: track.pressure_column,
        }
        changes = {dna_layout.LAYOUT: text, dna_layout.MARKER: marker}
        if all(facts.get(key) == value or self.play(EnterFact(key=key, value=value)) for key, value in changes.items()):
            self.editor.end()

    def offers(self) -> Sequence[Offer]:
        if self.editor.columns:
            return [Offer("Cancel", self.editor.end), Offer("It matches my card", self._save, primary=True)]
        return play_offers(self)
