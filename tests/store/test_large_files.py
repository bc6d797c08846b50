import json

import pytest

from assistant.core.refusal import Refusal
from assistant.store.transfer import export_file, recognising
from tests.store import foreign
from tests.store.laptop import content


@pytest.fixture(autouse=True)
def every_file_is_large(monkeypatch):
    monkeypatch.setattr(recognising, "_SMALL", 0)
    monkeypatch.setattr(recognising, "_BYTES_BESIDE_MOVES", 50_000)
    monkeypatch.setattr(recognising, "_PIECE", 1001)


@pytest.mark.parametrize("shape", foreign.SHAPES)
def test_a_large_foreign_file_is_refused_without_being_parsed(tmp_path, monkeypatch, shape):
    monkeypatch.setattr(export_file, "parsed", lambda *_: pytest.fail("It was parsed."))
    with pytest.raises(Refusal, match="not a Table Assistant export"):
        export_file.read_export(foreign.write(tmp_path / "foreign.json", shape, 100_000))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_a_large_export_is_known_wherever_its_label_stands(here, there, encoding):
    path = here.export(here.tally(1, title='🎲 \\"{[ "format":'))
    text = json.dumps(dict(reversed(json.loads(path.read_bytes()).items())), indent=1, ensure_ascii=False)
    path.write_bytes(text.replace("table-assistant", "table\\u002Dassistant").encode(encoding))
    there.take(path)
    assert content(there.store) == content(here.store)
