"""The models of card effects. Each is an object whose `do` names its kind."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from tilehall.content.models import Amount, ContentModel, KindWording, Name, NeverEmpty
from tilehall.core.quoting import quote
from tilehall.core.validation import NO_SWITCH

MOST_REPEATS = 20


def _one_fault(value: object, check: ValidatorFunctionWrapHandler) -> object:
    """Gives one fault for a bad count, where pydantic would give one for each member of the union."""
    try:
        return check(value)
    except ValidationError:
        raise ValueError(f"it should be 1 to {MOST_REPEATS} or 'all', not {quote(value)}") from None


Count = Annotated[int, Field(ge=1, le=MOST_REPEATS), NO_SWITCH]
CountOrAll = Annotated[Count | Literal["all"], WrapValidator(_one_fault), NeverEmpty()]
MaxCost = Annotated[Amount | None, NeverEmpty()]
Aspect = Literal["ambition", "conquest", "malice", "guile", "obedience"]
Tally = Literal[
    "controlledSites",
    "totalControlSites",
    "markers",
    "spies",
    "kills",
    "trophies",
    "neutralTrophies",
    "playerTrophies",
    "innerCircle",
    "troopsThere",
    "spiesThere",
]
Effects = Annotated[list["Effect"], Field(min_length=1, max_length=12)]


class Scaled(ContentModel):
    """An effect whose amount may be multiplied by a tally."""

    per: Tally | None = None
    """Multiplies the amount by this tally, divided by `every` and rounded down."""
    every: Count = 1


class Repeated(ContentModel):
    """An effect that may happen several times."""

    count: Count = 1
    up_to: bool = False
    """The player may stop early, or not start."""


class Gain(Scaled):
    do: Literal["gain"]
    power: Amount = 0
    influence: Amount = 0
    vp: Amount = 0


class Draw(Scaled):
    do: Literal["draw"]
    count: Count = 1


class Deploy(Scaled, Repeated):
    do: Literal["deploy"]


class Assassinate(Scaled):
    do: Literal["assassinate"]
    count: CountOrAll = 1
    up_to: bool = False
    neutral_only: bool = False
    where: Literal["presence", "anywhere", "there", "oneSite"] = "presence"
    """`there` is the site of the spy just placed or taken back. With `oneSite`, all are on one site."""


class Supplant(Scaled, Repeated):
    do: Literal["supplant"]
    neutral_only: bool = False
    where: Literal["presence", "anywhere", "there"] = "presence"


class Move(Repeated):
    """Moves an enemy troop."""

    do: Literal["move"]


class Return(Repeated):
    do: Literal["return"]
    piece: Literal["either", "troop", "spy"] = "either"
    whose: Literal["opponent", "anyone", "own"] = "opponent"


class PlaceSpy(Repeated):
    """Places a spy, whose site is `there` for the effects that follow."""

    do: Literal["placeSpy"]


class Redeploy(Repeated):
    """Puts a trophy back on the map, in its own colour."""

    do: Literal["redeploy"]
    neutral_only: bool = False
    hall: Literal["any", "there"] = "any"
    """Whose trophies may be taken. With `there`, those of one opponent with a troop on the spy's site."""
    where: Literal["presence", "anywhere"] = "presence"


Zone = Literal["this", "hand", "discard", "played", "deck"]


class Promote(ContentModel):
    do: Literal["promote"]
    zones: Annotated[list[Zone], Field(alias="from", min_length=1, max_length=5)]
    """`deck` is its top card, and `played` is any other card played this turn."""
    count: CountOrAll = 1
    up_to: bool = False
    aspect: Aspect | None = None
    type: Name = ""


class DevourMarket(Repeated):
    do: Literal["devourMarket"]
    take_slot: bool = False
    """This card takes the devoured one's place in the market."""


class Recruit(Repeated):
    """Recruits a card for free."""

    do: Literal["recruit"]
    max_cost: MaxCost = None
    aspect: Aspect | None = None
    supply: bool = False
    """Cards in the supply piles may be recruited too."""


class GiveJunk(ContentModel):
    do: Literal["giveJunk"]
    count: Count = 1
    to: Literal["opponent", "eachOpponent", "self", "neighbour", "attacker"] = "opponent"
    """A `neighbour` has a troop next to one just deployed. The `attacker` forced this card's discard."""


class ForceDiscard(ContentModel):
    do: Literal["forceDiscard"]
    who: Literal["opponent", "eachOpponent", "there", "victim", "attacker"] = "opponent"
    """`there` is each opponent with a troop on the spy's site. The `victim` owned the troop just killed."""
    holding: Count = 4
    """Only a player who holds at least this many cards discards."""


class DumpDeck(ContentModel):
    """Puts the player's deck into their discard pile."""

    do: Literal["dumpDeck"]


class Borrow(ContentModel):
    """Resolves a card that is not in hand. One from the market is then devoured."""

    do: Literal["borrow"]
    zone: Annotated[Literal["innerCircle", "market"], Field(alias="from")]
    max_cost: MaxCost = None


class BuyDevoured(ContentModel):
    """Lets the player recruit the top devoured card this turn."""

    do: Literal["buyDevoured"]


class PutBack(ContentModel):
    """Sends the junk card back to its pile."""

    do: Literal["putBack"]


MOST_BRANCHES = 4


class Choose(ContentModel):
    do: Literal["choose"]
    branches: Annotated[list[Effects], Field(min_length=2, max_length=MOST_BRANCHES)]
    times: Count = 1


Cost = Literal["takeBackSpy", "takeBackSpies", "devourHand", "devourThis", "devourInner", "discardHand"]


class Pay(ContentModel):
    """An optional cost. With `takeBackSpies`, the effects happen once for each."""

    do: Literal["pay"]
    cost: Cost
    then: Effects


class May(ContentModel):
    """The player chooses whether its effects happen."""

    do: Literal["may"]
    then: Effects


class Focus(ContentModel):
    """Its effects happen if the player has played another card of this one's aspect, or shows one."""

    do: Literal["focus"]
    then: Effects


class If(ContentModel):
    do: Literal["if"]
    have: Tally
    at_least: Count = 1
    then: Effects


class EndOfTurn(ContentModel):
    """Delays promotions, forced discards and VP."""

    do: Literal["endOfTurn"]
    then: Effects


AnyEffect = (
    Gain
    | Draw
    | Deploy
    | Assassinate
    | Supplant
    | Move
    | Return
    | PlaceSpy
    | Redeploy
    | Promote
    | DevourMarket
    | Recruit
    | GiveJunk
    | ForceDiscard
    | DumpDeck
    | Borrow
    | BuyDevoured
    | PutBack
    | Choose
    | Pay
    | May
    | Focus
    | If
    | EndOfTurn
)
Effect = Annotated[
    AnyEffect, Field(discriminator="do"), KindWording("effect", "an effect reads like {do: gain, power: 2}")
]

WithThen = Pay | May | Focus | If | EndOfTurn
"""The effects that hold others in `then`."""

for _nesting in (Choose, *get_args(WithThen)):
    _nesting.model_rebuild()

EFFECT_KINDS: dict[str, type[ContentModel]] = {
    get_args(kind.model_fields["do"].annotation)[0]: kind for kind in get_args(AnyEffect)
}


def every_effect(effects: Sequence[AnyEffect]) -> Iterator[AnyEffect]:
    """These effects, and all the effects inside them."""
    for effect in effects:
        yield effect
        if isinstance(effect, Choose):
            for branch in effect.branches:
                yield from every_effect(branch)
        elif isinstance(effect, WithThen):
            yield from every_effect(effect.then)


def needs_spy_site(effect: AnyEffect) -> bool:
    """Whether the effect itself needs the site of a spy."""
    said = (getattr(effect, key, None) for key in ("where", "hall", "who", "have", "per"))
    return any(word in ("there", "troopsThere", "spiesThere") for word in said)
