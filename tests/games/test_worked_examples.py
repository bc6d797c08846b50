import pytest

from tests.support.worked import EXAMPLES, run_example


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_worked_example(script, path):
    run_example(script, path)
