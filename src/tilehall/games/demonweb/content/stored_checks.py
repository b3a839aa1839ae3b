"""Holds the cards and map of a record to the limits of a pack, before a server plays on with them."""

from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.json_text import to_text
from tilehall.games.demonweb.content.maps.saved_maps import rebuild
from tilehall.games.demonweb.content.pack import FORMAT
from tilehall.games.demonweb.content.reading import read_pack


def check_stored_content(content: Json) -> None:
    """`content` is a set-up's, and has the right shape."""
    # A record keeps only the tiles in play, which no layout of the pack could be drawn from.
    parts = {"format": FORMAT, "layouts": {}, **content["board"], **content["cards"]}
    stored, pack = content["map"], read_pack(to_text(parts).encode()).pack
    made = rebuild(pack, stored, "best").map.to_json()
    if any(stored[part] != made[part] for part in ("locations", "adjacency", "triads")):
        raise BadInput("content: its map is not the one that its tiles make")
