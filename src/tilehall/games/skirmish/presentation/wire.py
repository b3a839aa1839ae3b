"""The JSON shapes that Skirmish's pages are sent, apart from the view."""

from typing_extensions import TypedDict

from tilehall.games.skirmish.content.cards import Trait
from tilehall.tiles.wire import Kit, LayerSet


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
    """The outlines of the units' figures and their sizes, from `silhouettes.py`."""

    size: float
    top: float
    numbers: list[float]
    solid: str
    silhouettes: dict[str, list[str]]


class SkirmishDisplay(TypedDict):
    sides: list[str]
    factions: list[FactionCard]
    """Each seat's faction."""
    mostHand: int
    mostMana: int
    squares: dict[str, str]
    """The name that players see for each cell, by `x,y`."""
    crossed: list[str]
    """The names of the layers whose cells are marked with crossed swords."""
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
    """The JSON form of `Guides`. A layer is its number in `layerSet`, and a cell as a key is `x,y`."""

    layerSet: LayerSet
    pointer: int
    previews: dict[str, list[int]]
    choices: dict[str, ChoiceJson]
    refusals: dict[str, str]
    acting: ActingJson | None
    prompt: str
    warning: str


class SkirmishMarks(TypedDict):
    """What to highlight for a suggestion: every layer of `layerSet`, and a card in the hand."""

    layerSet: LayerSet
    card: str | None
