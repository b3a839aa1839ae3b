"""Changing one value, anywhere in JSON data."""

import copy


def paths_in(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*path, key)
            yield from paths_in(value, (*path, key))


def tampered(data, path, value):
    """With `...`, that entry is taken out."""
    twin = copy.copy(data)
    if path[1:]:
        twin[path[0]] = tampered(data[path[0]], path[1:], value)
    elif value is ...:
        del twin[path[0]]
    else:
        twin[path[0]] = value
    return twin
