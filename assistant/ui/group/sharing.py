"""Saving the group's entered facts for another group, and reading theirs."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from assistant.core.game import Fact
from assistant.core.listing import Listing
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.store.facts_file import FactsFile, described, read_facts, write_facts
from assistant.ui.files import ask_to_open, ask_to_save
from assistant.ui.kit import STRETCH, Check, Scroll, Text, column
from assistant.ui.page import Offer
from assistant.ui.shell import Shell
from assistant.ui.theme import px


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def in_words(fact: Fact[Any] | None, value: Any) -> str:
    return (fact and fact.in_words(value)) or as_text(value)


def save_facts(shell: Shell, listing: Listing) -> None:
    facts = shell.store.facts(listing.id)
    if not facts:
        raise Refusal(f"You have entered no facts for {listing.title} yet.")
    if path := ask_to_save(shell, "Save our facts", f"{listing.title} facts", "Facts", ".json"):
        write_facts(path, listing.id, facts)
        shell.say(f"Saved {counted(len(facts), 'fact')} for {listing.title} as {path.name}.")


def open_facts(shell: Shell, offer_back: Callable[[Callable[[], object]], None]) -> None:
    """Nothing is stored until any fact that differs from the group's own has been shown."""
    path = ask_to_open(shell, "Read another group's facts", "Facts (*.json)")
    if path is None:
        return
    file = read_facts(path, shell.library.listings)
    ours = shell.store.facts(file.listing.id)
    # For each of their facts that would replace or hide one of ours, the key of ours.
    rivals = {key: key if key in ours else _hidden(file, key) for key in file.facts if ours.get(key) != file.facts[key]}
    differing = {key: rival for key, rival in rivals.items() if rival in ours}

    def take(theirs: list[str]) -> None:
        taken = {
            key: value for key, value in file.facts.items() if key in theirs or (key in rivals and key not in differing)
        }
        shell.store.remember(file.listing.id, taken)
        if taken:
            offer_back(partial(shell.store.remember, file.listing.id, {key: ours.get(key) for key in taken}))
        said = [f"{file.listing.title}: took {counted(len(taken), 'fact')}, for new tables."]
        if kept := len(differing) - len(theirs):
            said.append(f"Kept {kept} of yours.")
        if file.unknown:
            said.append(
                f"Left out {len(file.unknown)} that this version does not use, such as “{file.unknown[0][:40]}”."
            )
        shell.say(" ".join(said))

    if differing:
        _ask_which(
            shell,
            file,
            {key: in_words(described(file.listing, rival), ours[rival]) for key, rival in differing.items()},
            take,
        )
    else:
        take([])


def _hidden(file: FactsFile, key: str) -> str:
    fact = described(file.listing, key)
    return fact.hides if fact else ""


def _ask_which(shell: Shell, file: FactsFile, ours: dict[str, str], take: Callable[[list[str]], None]) -> None:
    def finish(keys: list[str]) -> None:
        take(keys)
        sheet.dismiss()

    checks = {key: Check(fact.label, elide=True) for key in ours if (fact := described(file.listing, key))}
    entries = [
        column(
            check,
            Text(f"Yours: {ours[key]}", tone="quiet", wrap=True),
            Text(f"Theirs: {in_words(described(file.listing, key), file.facts[key])}", wrap=True),
            gap=0,
        )
        for key, check in checks.items()
    ]
    listed = Scroll(column(*entries, STRETCH))
    listed.setMinimumHeight(px(min(360, 100 * len(entries))))
    about = Text("Tick where you want theirs. Facts that you lack are added either way.", tone="quiet", wrap=True)
    offers = [
        Offer("Take all of theirs", lambda: finish(list(checks))),
        Offer("Read the file", lambda: finish([key for key, check in checks.items() if check.checked]), primary=True),
    ]
    sheet = shell.sheet(f"{file.listing.title}: facts that differ", column(about, listed), offers, width=760)
