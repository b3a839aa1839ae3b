"""The tool `skirmish-workshop`."""

from functools import partial
from typing import Any

from pydantic import NonNegativeInt
from pydantic.alias_generators import to_camel

from tilehall.content.drafts import (
    DraftRequest,
    Tasks,
    WorkshopStart,
    check_draft,
    open_draft,
    run_task,
    start_of,
)
from tilehall.core.errors import BadInput
from tilehall.core.events import Json
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.cards import Card
from tilehall.games.skirmish.content.checks.cards import UNUSED_FIELDS
from tilehall.games.skirmish.content.decks import DECK_SIZE, MAX_COPIES
from tilehall.games.skirmish.content.keywords import KEYWORDS
from tilehall.games.skirmish.content.reading import PACK_FILE, read_pack, shipped_pack
from tilehall.games.skirmish.presentation.catalogue import card_face
from tilehall.games.skirmish.presentation.wire import SkirmishCard
from tilehall.games.skirmish.workshop.trial import trial


class SkirmishWorkshopStart(WorkshopStart):
    unusedKeys: dict[str, list[str]]
    """For each type of card, the keys that it cannot have."""
    deckSize: int
    mostCopies: int
    keywords: dict[str, str]
    """What each keyword means."""


class _FaceRequest(DraftRequest):
    number: NonNegativeInt
    """The card's place among the draft's."""


def _start(_: Json) -> SkirmishWorkshopStart:
    return {
        **start_of(PACK_FILE, shipped_pack()),
        "unusedKeys": {kind: list(map(to_camel, names)) for kind, names in UNUSED_FIELDS.items()},
        "deckSize": DECK_SIZE,
        "mostCopies": MAX_COPIES,
        "keywords": {key: f"{term.name}: {term.meaning}" for key, term in KEYWORDS.items()},
    }


def _face(request: Json) -> SkirmishCard:
    """A malformed value shows as its default, so that a face stays in sight while its card is typed."""
    wanted = parse(_FaceRequest, request)
    own = PACK_FILE.read(wanted.file)[0]
    if wanted.number >= len(own.cards):
        raise BadInput(f"number: the draft has {len(own.cards)} cards")
    card, whole = own.cards[wanted.number], own.added_to(shipped_pack())
    for made in card.makes:
        whole.cards_by_id.setdefault(made, Card(id=made, name="?"))
    return card_face(whole, card)


def workshop_tool(request: Json) -> Any:
    tasks: Tasks = {
        "start": _start,
        "open": partial(open_draft, PACK_FILE),
        "check": partial(check_draft, read_pack),
        "face": _face,
        "trial": trial,
    }
    return run_task(tasks, request)
