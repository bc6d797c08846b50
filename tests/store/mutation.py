"""Spoiling JSON in seeded ways."""

from copy import deepcopy

ODD_VALUES = (
    None,
    True,
    0,
    -1,
    7,
    10**12,
    10**30,
    1.5,
    "",
    "x",
    "<b>",
    "\0",
    "\ud800",
    "y" * 3000,
    [],
    [[]],
    {},
    {"": 1},
)


def _places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from _places(data[key])


def with_a_changed_value(rng, data):
    data = deepcopy(data)
    places = list(_places(data))
    holder, key = rng.choice(places)
    way = rng.randrange(5)
    if way == 0:
        del holder[key]
    elif way == 1:
        other, other_key = rng.choice(places)
        holder[key] = deepcopy(other[other_key])
    elif way == 2 and type(holder[key]) is int:
        holder[key] += rng.choice((-1, 1, 5))
    else:
        holder[key] = deepcopy(rng.choice(ODD_VALUES))
    return data


def with_changed_bytes(rng, data):
    at, length = rng.randrange(len(data)), rng.randrange(1, 40)
    return rng.choice(
        (
            data[:at],
            data[:at] + data[at + length :],
            data[:at] + rng.randbytes(1) + data[at + 1 :],
            data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :],
            data[: at + length] + data[at:],
        )
    )
