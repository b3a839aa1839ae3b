"""The JSON shapes that Skirmish's pages are sent, apart from the view."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tilehall.games.skirmish.content.cards import CardType
from tilehall.games.skirmish.presentation.forecasts import Tone
from tilehall.tiles.wire import Kit, LayerSet


class SkirmishCard(TypedDict):
    id: str
    name: str
    faction: str | None
    type: CardType
    token: bool
    cost: int
    attack: int
    health: int
    tribe: str
    text: str
    marks: list[str]
    """The marks that its unit arrives with. A mark is a key of the terms, then perhaps a number."""
    terms: list[str]
    """The marks that its text mentions."""
    makes: list[str]
    """The ids of the tokens that it makes."""
    helps: bool
    picture: str
    """Its picture is the asset of this name with `.svg`."""
    voice: str
    """Its sounds are the assets `VOICE.CUE.wav`."""
    silhouette: str
    """20 by 20 squares, as 5 hex digits for each row from the top. The highest bit is the leftmost."""


class SkirmishFaction(TypedDict):
    id: str
    name: str
    about: str
    palette: str
    general: str
    power: str | None


class SkirmishDeck(TypedDict):
    id: str
    name: str
    about: str
    faction: str
    cards: dict[str, int]
    code: str
    starter: bool


class SkirmishTerm(TypedDict):
    name: str
    meaning: str
    """`{}` stands for the mark's number."""
    kind: Literal["keyword", "status", "other"]
    icon: str
    """An SVG path in a box of 24 by 24."""


class SkirmishCatalogue(TypedDict):
    """What a pack, or one match, has to play with."""

    factions: list[SkirmishFaction]
    cards: list[SkirmishCard]
    """In order of cost."""
    decks: list[SkirmishDeck]
    """A match has these only if a seat picks its deck at the table."""
    terms: dict[str, SkirmishTerm]
    deckSize: int
    mostCopies: int


class SkirmishForm(TypedDict):
    sides: list[str]
    catalogue: SkirmishCatalogue


class SkirmishPackReport(TypedDict):
    name: str
    faults: list[str]
    warnings: list[str]
    catalogue: SkirmishCatalogue | None
    """The pack added to the shipped one. It is null if there are faults."""


class SkirmishDeckReport(TypedDict):
    faction: str
    cards: dict[str, int]
    code: str | None
    """It is null if there are faults."""
    faults: list[str]


class SkirmishFigures(TypedDict):
    """The size and place of a figure, from `silhouettes.py`."""

    size: float
    top: float
    numbers: list[float]


class StyleJson(TypedDict):
    """See `overlays.Style`."""

    name: str
    form: Literal["region", "outline", "route", "each"]
    tint: int
    opacity: float
    z: int
    frame: str
    pulses: bool
    jumps: bool
    meets: str
    dimmed: str
    """The letter of the style that takes its place while the pointer is on a move."""


class SkirmishDisplay(TypedDict):
    sides: list[str]
    catalogue: SkirmishCatalogue
    mostHand: int
    mostMana: int
    mostSwaps: int
    opening: str
    """What a player is asked while the opening hand can be swapped."""
    squares: dict[str, str]
    """The name that players see for each cell, by `x,y`."""
    letters: dict[str, list[int]]
    """The cell that each letter stands for in the guides."""
    styles: dict[str, StyleJson]
    """By the letter that stands for each in the guides."""
    crossed: list[str]
    """The names of the layers whose cells are marked with crossed swords."""
    figures: SkirmishFigures
    kit: Kit
    floor: LayerSet


class PlaysJson(TypedDict):
    """The guides of one choice whose actions start alike. Each list has an entry for each of `cells`."""

    start: str
    """The action is this, a space and the cell as `x,y`."""
    at: NotRequired[str]
    """If it is there, every action ends with this cell instead, and each list has one entry for all."""
    cells: str
    overlays: list[str]
    forecasts: NotRequired[list[list[int]]]
    """Places in `SkirmishGuides.forecasts`."""
    warnings: NotRequired[dict[str, int]]
    """By the cell's letter."""


class ChoiceJson(TypedDict):
    origin: str
    resting: str
    pointer: str
    plays: list[PlaysJson]
    prompt: int
    hints: list[tuple[int, str]]
    """Each text, and the cells that have it."""
    elsewhere: int


class ActingJson(TypedDict):
    overlays: str
    arcFrom: str
    arcTo: str


class SkirmishGuides(TypedDict):
    """The JSON form of `Guides`, which is written to be small.

    A cell is a letter, and no cell is "". Overlays are words with spaces between, each a style's letter and
    then its cells' letters. A number that stands for a text is its place in `texts`.
    """

    texts: list[str]
    forecasts: list[tuple[str, Tone, int, int, str]]
    """The fields of a `Forecast`: its cell, tone, label, detail and card."""
    pointer: str
    previews: dict[str, str]
    choices: dict[str, ChoiceJson]
    refusals: dict[str, int]
    acting: ActingJson | None
    marks: dict[str, list[str]]
    notes: dict[str, str]
    costs: dict[str, int]
    prompt: str
    warning: str


class SkirmishMarks(TypedDict):
    """What to highlight for a suggestion."""

    overlays: str
    cards: list[str]
    """The ids of cards in the hand, or of the power."""
