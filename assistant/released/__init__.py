"""Where the released names that have moved are now. `core.moved` answers for them; the app itself never asks.

Each list maps `"old.module"` to `"new.module"` for all of a module's names, or `"old.module:name"` to
`"new.module:name"` for one.
"""
