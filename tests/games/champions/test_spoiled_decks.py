"""A spoiled deck list is refused in words, with nothing stored, or is read for what is left of it."""

import random
from xml.sax.saxutils import escape

import pytest

from assistant.core.refusal import Refusal
from assistant.games.champions.rules.player_cards.catalogue import player_cards, starter_deck
from tests.store.mutation import with_changed_bytes

CARDS = {player_cards()[code].name: copies for code, copies in starter_deck("16001a").items()}
TEXT = ("Twigs\n\nGroot\nPacks: Core Set\n\nEvents\n", "{count}x {title} (Core Set)\n", "")
TYPED = ("", "{title} x{count}\n", "")
OCTGN = (
    '<?xml version="1.0"?>\n<deck><section name="Cards">\n<card qty="1" id="a">Groot</card>\n',
    '<card qty="{count}" id="b">{title}</card>\n',
    "</section></deck>",
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("form", [TEXT, TYPED, OCTGN], ids=["text", "typed", "octgn"])
def test_a_spoiled_list_gets_a_clear_message_or_a_correct_read(group, store, tmp_path, form, encoding):
    rng, path, refused = random.Random(7), tmp_path / "deck", 0
    head, line, foot = form
    lines = {title: line.format(count=count, title=escape(title)) for title, count in CARDS.items()}
    whole = (head + "".join(lines.values()) + foot).encode(encoding)
    group.at(1)
    for _ in range(80):
        data = with_changed_bytes(rng, whole)
        path.write_bytes(data)
        before = (group.script.table.state, store.database.read("SELECT total_changes()")[0][0])
        try:
            group("deck", player="Ana", file=str(path))
        except Refusal as refusal:
            refused += 1
            assert "Text or OCTGN" in refusal.message or "is for" in refusal.message, data
            assert (group.script.table.state, store.database.read("SELECT total_changes()")[0][0]) == before
            continue
        read, text = group.view["decks"]["Ana"]["cards"], "\n" + data.decode(encoding, "replace")
        intact = {title: CARDS[title] for title in CARDS if text.count("\n" + lines[title]) == 1}
        assert all(read.get(title, 0) >= count for title, count in intact.items()), data
        # One mutation reaches at most 40 bytes, so it can repeat or garble only a few lines.
        assert sum(read.get(title) != count for title, count in intact.items()) <= 3, data
        assert len(read.keys() - CARDS.keys()) <= 2, data
        assert not any("\ufffd" in title for title in read), data
        assert f"{sum(read.values())} card" in group.notes
    assert refused < 80
    assert refused or form is not OCTGN
