"""Table Assistant: bookkeeping for Marvel Champions, Marvel United and Legendary."""

import sys

from assistant.core.moved import MovedModules

sys.meta_path.append(MovedModules())
