"""Prints the JSON Schema of everything the client sends or receives. `make wire` turns it into TypeScript."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from tilehall.balance import tools as balance
from tilehall.browser.exports import Imported
from tilehall.content import drafts
from tilehall.games.demonweb import tools
from tilehall.games.demonweb.map_files import OpenedMap
from tilehall.games.demonweb.presentation.display import DemonwebDisplay, DemonwebForm
from tilehall.games.demonweb.presentation.guides import DemonwebGuides
from tilehall.games.demonweb.presentation.map_report import MapReply
from tilehall.games.demonweb.presentation.pack_report import PackReport
from tilehall.games.demonweb.rules.views import DemonwebView
from tilehall.games.demonweb.workshop.previews import StaticPreview, TilePreview
from tilehall.games.demonweb.workshop.tool import DemonwebWorkshopStart
from tilehall.games.skirmish.presentation.wire import (
    SkirmishDeckReport,
    SkirmishDisplay,
    SkirmishForm,
    SkirmishGuides,
    SkirmishMarks,
    SkirmishPackReport,
)
from tilehall.games.skirmish.rules.wire import SkirmishView
from tilehall.games.skirmish.workshop.tool import SkirmishWorkshopStart
from tilehall.games.unscramble.presentation.display import UnscrambleDisplay
from tilehall.games.unscramble.presentation.form import UnscrambleForm
from tilehall.games.unscramble.rules.state import UnscrambleView
from tilehall.printing.demonweb.tools import PrintContents, PrintReply, PrintRequest
from tilehall.site.writing import SiteInfo
from tilehall.tables import exercises, player_wire, review_parts, wire

TYPES: list[Any] = [
    balance.BalanceChoices,
    balance.BalanceGames,
    balance.BalanceReport,
    wire.BotRequest,
    wire.Change,
    wire.Claim,
    wire.Claimed,
    wire.PlayersChanged,
    wire.NewInvite,
    wire.Hint,
    wire.Invitation,
    wire.Par,
    wire.NewName,
    wire.Ping,
    wire.Pong,
    wire.PreparedHint,
    wire.Rematch,
    wire.RematchRequest,
    wire.Replay,
    wire.HallInfo,
    wire.HeldSeats,
    wire.Join,
    wire.NewTable,
    wire.Refusal,
    wire.TableCreated,
    wire.TableSummary,
    wire.Update,
    wire.Welcome,
    review_parts.ReviewPart,
    exercises.OpenedExercise,
    exercises.PlayedExercise,
    Imported,
    SiteInfo,
    player_wire.DeviceLink,
    player_wire.HeldTable,
    player_wire.Hiding,
    player_wire.Item,
    player_wire.ItemChanges,
    player_wire.LinkPreview,
    player_wire.Me,
    player_wire.NewPlayer,
    player_wire.Opponent,
    player_wire.PlayerChanged,
    player_wire.PlayerTables,
    player_wire.SeatOffer,
    player_wire.TableFilter,
    drafts.DraftReport,
    drafts.OpenedDraft,
    drafts.Trial,
    drafts.WorkshopStart,
    DemonwebWorkshopStart,
    StaticPreview,
    TilePreview,
    tools.DrawingReply,
    MapReply,
    OpenedMap,
    tools.MapRequest,
    PackReport,
    DemonwebDisplay,
    DemonwebForm,
    DemonwebGuides,
    DemonwebView,
    PrintContents,
    PrintReply,
    PrintRequest,
    SkirmishDeckReport,
    SkirmishDisplay,
    SkirmishForm,
    SkirmishGuides,
    SkirmishMarks,
    SkirmishPackReport,
    SkirmishView,
    SkirmishWorkshopStart,
    UnscrambleDisplay,
    UnscrambleForm,
    UnscrambleView,
]


class _Untitled(GenerateJsonSchema):
    """A titled field would become a TypeScript alias of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def main() -> None:
    mode: JsonSchemaMode = "validation"
    inputs = [(kind.__name__, mode, TypeAdapter(kind)) for kind in TYPES]
    roots, definitions = TypeAdapter.json_schemas(inputs, schema_generator=_Untitled)
    print(json.dumps({"title": "Wire", "anyOf": list(roots.values()), **definitions}))


if __name__ == "__main__":
    main()
