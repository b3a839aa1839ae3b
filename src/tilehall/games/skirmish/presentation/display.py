"""What a browser gets to draw a duel: its cards and the renderer's kit once, and guides at each step."""

from typing_extensions import TypedDict

from tilehall.games.skirmish.content.cards import Card, Content, Faction, Trait
from tilehall.games.skirmish.presentation.guides import CROSSED, Choice, Guides
from tilehall.games.skirmish.presentation.silhouettes import NUMBERS, SIZE, SOLID, TOP, silhouettes
from tilehall.games.skirmish.presentation.suggestions import Pointed
from tilehall.games.skirmish.rules.duel import MOST_HAND, MOST_MANA, SIDES, square
from tilehall.games.skirmish.rules.field import COLUMNS, ROWS, WORDS
from tilehall.tiles import layers
from tilehall.tiles.perspective import Perspective
from tilehall.tiles.wire import Kit, LayerSet, LayerSetBuilder, kit


class SkirmishCard(TypedDict):
    id: str
    name: str
    copies: int
    cost: int
    attack: int
    health: int
    traits: list[Trait]
    text: str
    spell: bool
    helps: bool


class FactionCard(TypedDict):
    id: str
    name: str
    about: str
    general: SkirmishCard
    cards: list[SkirmishCard]


class SkirmishForm(TypedDict):
    sides: list[str]
    factions: list[FactionCard]


class SkirmishFigures(TypedDict):
    """The constants and the data of `silhouettes`."""

    size: float
    top: float
    numbers: list[float]
    solid: str
    silhouettes: dict[str, list[str]]


class SkirmishDisplay(TypedDict):
    sides: list[str]
    factions: list[FactionCard]
    """By seat."""
    mostHand: int
    mostMana: int
    squares: dict[str, str]
    """By `x,y`, what the log calls each cell."""
    crossed: list[str]
    """The layers whose cells get crossed swords."""
    figures: SkirmishFigures
    kit: Kit
    floor: LayerSet


class ForecastJson(TypedDict):
    at: list[int]
    attack: int
    health: int


class GuideJson(TypedDict):
    layers: list[int]
    action: str | None
    arc: bool
    forecasts: list[ForecastJson]
    hint: str
    warning: str


class ChoiceJson(TypedDict):
    origin: list[int] | None
    resting: list[int]
    pointer: int
    over: dict[str, GuideJson]
    prompt: str
    refusals: dict[str, str]
    elsewhere: str


class ActingJson(TypedDict):
    layers: list[int]
    arcFrom: list[int] | None
    arcTo: list[int] | None


class SkirmishGuides(TypedDict):
    """`Guides`, with each layer as its number in the layer set, and each key that was a cell as `x,y`."""

    layerSet: LayerSet
    pointer: int
    previews: dict[str, list[int]]
    choices: dict[str, ChoiceJson]
    refusals: dict[str, str]
    acting: ActingJson | None
    prompt: str
    warning: str


class SkirmishMarks(TypedDict):
    """What points out a suggestion: every layer of the layer set, and a card in the hand."""

    layerSet: LayerSet
    card: str | None


def _card(card: Card) -> SkirmishCard:
    return {
        "id": card.id,
        "name": card.name,
        "copies": card.copies,
        "cost": card.cost,
        "attack": card.attack,
        "health": card.health,
        "traits": list(card.traits),
        "text": card.text,
        "spell": card.spell is not None,
        "helps": card.helps,
    }


def faction_card(faction: Faction) -> FactionCard:
    cards = [_card(card) for card in sorted(faction.cards, key=lambda card: card.cost)]
    return {
        "id": faction.id,
        "name": faction.name,
        "about": faction.about,
        "general": _card(faction.general),
        "cards": cards,
    }


def display_of(content: Content) -> SkirmishDisplay:
    builder = LayerSetBuilder()
    builder.number(layers.floor(COLUMNS, ROWS))
    return {
        "sides": list(SIDES),
        "factions": list(map(faction_card, content.factions)),
        "mostHand": MOST_HAND,
        "mostMana": MOST_MANA,
        "squares": {word: square(cell) for cell, word in WORDS.items()},
        "crossed": list(CROSSED),
        "figures": {
            "size": SIZE,
            "top": TOP,
            "numbers": list(NUMBERS),
            "solid": SOLID,
            "silhouettes": {card: rows[:] for card, rows in silhouettes().items() if card in content.cards},
        },
        "kit": kit(Perspective(COLUMNS, ROWS)),
        "floor": builder.layer_set,
    }


def write_guides(guides: Guides) -> SkirmishGuides:
    builder, acting = LayerSetBuilder(), None
    if guides.acting:
        start, end = guides.acting.arc or (None, None)
        acting = ActingJson(
            layers=list(map(builder.number, guides.acting.layers)),
            arcFrom=list(start) if start else None,
            arcTo=list(end) if end else None,
        )
    return {
        "layerSet": builder.layer_set,
        "pointer": builder.number(guides.pointer),
        "previews": {WORDS[at]: list(map(builder.number, shown)) for at, shown in guides.previews.items()},
        "choices": {key: _choice(choice, builder) for key, choice in guides.choices.items()},
        "refusals": guides.refusals,
        "acting": acting,
        "prompt": guides.prompt,
        "warning": guides.warning,
    }


def write_marks(pointed: Pointed) -> SkirmishMarks:
    builder = LayerSetBuilder()
    for layer in pointed.layers:
        builder.number(layer)
    return {"layerSet": builder.layer_set, "card": pointed.card}


def _choice(choice: Choice, builder: LayerSetBuilder) -> ChoiceJson:
    return {
        "origin": list(choice.origin) if choice.origin else None,
        "resting": list(map(builder.number, choice.resting)),
        "pointer": builder.number(choice.pointer),
        "over": {
            WORDS[at]: {
                "layers": list(map(builder.number, guide.layers)),
                "action": guide.action,
                "arc": guide.arc,
                "forecasts": [
                    {"at": list(it.at), "attack": it.attack, "health": it.health} for it in guide.forecasts
                ],
                "hint": guide.hint,
                "warning": guide.warning,
            }
            for at, guide in choice.over.items()
        },
        "prompt": choice.prompt,
        "refusals": {WORDS[at]: reason for at, reason in choice.refusals.items()},
        "elsewhere": choice.elsewhere,
    }
