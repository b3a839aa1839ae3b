"""A Demonweb pack of ten times the size of ours."""

import json

from tilehall.games.demonweb.content.reading import shipped_pack

_ENDS = [f"-{copy}" for copy in range(9)]


def tenfold_pack() -> bytes:
    """Ten times our tiles, layouts, pools and cards. There can be only 20 half-decks, so each is doubled."""
    pack = shipped_pack().model_dump(mode="json", exclude_defaults=True)
    pack["tiles"] += [{**tile, "id": tile["id"] + end} for end in _ENDS for tile in pack["tiles"]]
    pack["halfDecks"] = [
        {
            "id": f"{deck['id']}-{copy}",
            "cards": [
                {**card, "name": f"{card['name']} {copy}{twin}"} for twin in "ab" for card in deck["cards"]
            ],
        }
        for copy in range(5)
        for deck in pack["halfDecks"]
    ]
    pack["layouts"] = {
        f"{name}-{copy}": {
            **layout,
            "layout": [
                {**slot, "tilePool": [tile + end for tile in slot["tilePool"] for end in ["", *_ENDS]]}
                for slot in layout["layout"]
            ],
        }
        for copy in range(10)
        for name, layout in pack["layouts"].items()
    }
    return json.dumps(pack).encode()
