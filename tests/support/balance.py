"""A small Demonweb pack whose games are short, and whose cards are all alike unless a test changes one."""

import base64
import json


def twins_pack(designs=4, copies=3):
    def card(name):
        effects = [{"do": "gain", "power": 2, "influence": 1, "vp": 3}]
        return {"name": name, "copies": copies, "cost": 3, "effects": effects}

    decks = [
        {"id": deck, "cards": [card(f"{deck} {number}") for number in range(designs)]}
        for deck in ("moles", "voles")
    ]
    return {"supplyCards": [card("Spare")], "halfDecks": decks}


def encoded(pack):
    return base64.b64encode(json.dumps(pack).encode()).decode()
