"""Correcting a wrong result is no break, but each correction is listed, with its reason, in `corrected/<game>.py`.

Both lists are keyed by the release that gave the wrong result. In `VALUES`, a reason has a test of one difference:
`lambda path, old, new: ...`. In `SCRIPTS`, a recorded script's index has the index of the line from which a corrected
rule leads its game elsewhere, and the reason. The lines before that one are still compared.
"""

from importlib import import_module

from tests.support.views import differences


def corrected(family):
    return import_module(f"tests.released.corrected.{family}")


def unexplained(release, family, old, new):
    excuses = corrected(family).VALUES.get(release, {}).values()
    return [each for each in differences(old, new) if not any(excuse(*each) for excuse in excuses)]
