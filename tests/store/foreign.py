"""Measures the memory in which large JSON files that are no export are refused. On Linux or macOS:

python -m tests.store.foreign
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

LABEL = '"format":"table-assistant-export"'
SHAPES = {
    "records": ('{"cards":[', '{"id":12345,"name":"Zoë","tags":["a","b"]},', "0]}", "utf-8"),
    "empty lists": ('{"a":[', "[],", "0]}", "utf-8"),
    "empty objects": ('{"a":[', "{},", "0]}", "utf-8"),
    "numbers": ('{"a":[', "1.5,", "0]}", "utf-8"),
    "one text, with an emoji": ('{"a":"', "text ", '🎲"}', "utf-8"),
    "Chinese in UTF-16": ('{"a":[', '"漢字漢字漢字漢字",', "0]}", "utf-16"),
    "a list": ("[", "{},", "0]", "utf-8"),
    "lines": ("", '{"do":"show"}\n', "", "utf-8"),
    "our label, nested": ('{"a":[', '{"draws":[]},', f"{{{LABEL}}}]}}", "utf-8"),
    "our label on other data": (f'{{{LABEL},"version":1,"tables":[', "[],", "0]}", "utf-8"),
}


def write(path, shape, size):
    head, item, tail, encoding = SHAPES[shape]
    piece = item * 1000
    with path.open("w", encoding=encoding) as file:
        file.write(head)
        file.writelines(piece for _ in range(size // len(piece.encode(encoding))))
        file.write(tail)
    return path


def main():
    for shape in SHAPES:
        with TemporaryDirectory() as scratch:
            path = write(Path(scratch) / "foreign.json", shape, 10**8)
            command = [sys.executable, "-m", "assistant", "--data-dir", scratch, "import", path]
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
                message = process.stderr.read().strip()
                peak = os.wait4(process.pid, 0)[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            print(f"{shape}\t{peak / 10**6:.0f} MB\t{message}", flush=True)


if __name__ == "__main__":
    main()
