"""Measures each speed target beside its floor, and prints a Markdown table. Exits 1 if any is missed."""

import argparse
import shutil
import sys
import tempfile
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.ui.backing_up import auto_backup_of
from assistant.ui.live.watch import watch_play
from tests.benchmark import keys, start, stores, taps
from tests.benchmark.scenes import SCENES

missed = []


def report(what, figure, floor, verdict, holds):
    print(f"| {what} | {figure} | {floor} | {verdict}{'' if holds else ' (missed)'} |", flush=True)
    if not holds:
        missed.append(what)


def report_ratio(what, figure, floor, unit, most):
    report(
        what,
        f"{figure:.1f} {unit}",
        f"{floor:.1f} {unit}",
        f"{figure / floor:.2f} times, of {most}",
        figure <= floor * most,
    )


def staged(folder, scene):
    app = taps.opened(folder)
    app.load(*scene.lines)
    app.shell.go(scene.page)
    app.settle()
    return app


def against_the_floors(root, rounds):
    for game, scene in SCENES.items():
        app = staged(root / game, scene)
        times = taps.games(app, scene, rounds * 20)
        app.close()
        tap, floor = taps.p95(times), taps.p95(taps.floor(root, rounds * 20))
        report(f"Tap, {game}", f"{tap:.1f} ms", f"{floor:.1f} ms", f"{tap - floor:+.1f} ms, of 16", tap <= floor + 16)
    starts = start.measure({game: root / game for game in SCENES}, rounds)
    for part, (what, unit, most) in enumerate((("Start", "ms", 3), ("Peak memory", "MiB", 2.5))):
        for game in SCENES:
            report_ratio(f"{what}, {game}", starts[game][part], starts["floor"][part], unit, most)


def with_many_tables(root, rounds):
    few, many, scene = root / "few", root / "many", SCENES["United"]
    size = stores.fill(root / "played", 60, 120)
    report("Store size", f"{size:.0f} bytes an entry", "", "of 2,048", size <= 2048)
    stores.fill(few, 9, 120)
    shutil.copytree(root / "played", many)
    tables, entries = stores.multiply(many, 1000, 100_000)
    times = {folder: {"Tap": [], "Home": [], "Log": []} for folder in (few, many)}
    for turn in range(rounds):  # In turn, so that both share the machine's noise.
        for folder, kept in times.items():
            app = taps.opened(folder) if turn else staged(folder, scene)
            start_of_game = app.table.head
            kept["Tap"] += [took for took, _name in islice(taps.played(app, scene, Random(turn)), 24)][6:]
            app.window.sheets.dismiss_all()
            app.table.branch("Again", start_of_game)
            kept["Home"] += taps.visits(app, "Home tab", "United tab", 3)
            kept["Log"] += taps.visits(app, "Log page", "Table page", 3)
            app.close()
    crowd = f"with {tables:,} tables and {entries:,} entries"
    starts = start.measure({"few": few, "many": many}, rounds)
    report_ratio(f"Start {crowd}", starts["many"][0], starts["few"][0], "ms", 1.25)
    for what, pick in (("Tap", taps.p95), ("Home", median), ("Log", median)):
        report_ratio(f"{what}, likewise", pick(times[many][what]), pick(times[few][what]), "ms", 1.25)


def when_typing(root, rounds):
    app = taps.opened(root / "typing")
    places = keys.measure(app)
    app.close()
    floor = taps.p95(taps.floor(root, rounds * 20))
    for place, times in places.items():
        key = taps.p95(times)
        report(f"Key, {place}", f"{key:.1f} ms", f"{floor:.1f} ms", f"{key - floor:+.1f} ms, of 30", key <= floor + 30)


def when_idle(root):
    app = staged(root / "idle", SCENES["United"])
    watch = watch_play(app.shell)
    auto_backup_of(app.shell).start()
    QTest.qWait(5000)
    others = [timer for timer in app.window.findChildren(QTimer) if timer.isActive() and timer is not watch.timer]
    report("Timers when idle, besides the game clock", len(others), "", "of 0", not others)
    watch.close()
    app.close()


def main():
    parts = {"floors": against_the_floors, "keys": when_typing, "many": with_many_tables}
    parts["idle"] = lambda root, _rounds: when_idle(root)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    _qt = QApplication([sys.argv[0], "-style", "fusion"])
    print("| What | Measured | Floor | Against the target |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as root:
        for name, part in parts.items():
            if arguments.only in (None, name):
                part(Path(root), arguments.rounds)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
