import json

import pytest

import tilehall
from tests.support.demonweb.scenes import (
    at_end_of_turn,
    borrow,
    card,
    choose,
    do,
    gain,
    pay,
    probe,
    promote,
    scene,
)
from tests.support.tampering import paths_in, tampered
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.match_content import content_of

ODD_VALUES = [None, -1, 0, 1, 3, 7, 10**30, "", "wares", "T.Keep", [], [9], {}]


def nested_cards():
    """A game, and actions that stop in every kind of half-finished card."""
    lent = card(
        "Lent",
        do("placeSpy"),
        do("move"),
        do("redeploy"),
        choose([do("supplant")], [gain(power=1)]),
        do("forceDiscard", who="victim"),
        do("giveJunk", to="neighbour"),
        pay("takeBackSpy", do("assassinate", where="there"), gain(vp=1, per="kills")),
    )
    wary = card("Wary", gain(power=1), reaction=[do("forceDiscard", who="attacker", holding=1)])
    game = scene(
        probe(at_end_of_turn(promote("played")), borrow("market"), gain(influence=1)),
        lent,
        wary,
        market="wares lent",
        troops={"Keep": "red blue blue", "Well": "blue"},
        spies=dict.fromkeys(("Keep", "Mine", "Fort", "Gate", "Oak"), "red"),
        red={"hand": "probe coin blade", "trophies": "neutral"},
        blue={"hand": "wary coin coin coin"},
    )
    actions = (
        "play coin, play probe, borrow lent, take-back Oak, spy Well, move Keep blue, to path, "
        "trophy red neutral, to nook, choose 1, supplant Keep blue, discard wary, discard blade, "
        "take-back Well, assassinate Well blue, end, promote coin played"
    )
    return game, actions.split(", ")


def after(last):
    game, actions = nested_cards()
    return game.do(*actions[: actions.index(last) + 1])


def can_go_on(game, setup, state):
    """Whether it can be shown and played on, and saved again."""
    rng = Rng(1)
    for _ in range(8):
        if state.to_move is None:
            break
        state.view(state.to_move)
        state.apply(rng.choice(state.legal_actions()))
    return game.restore(setup, state.snapshot()).view(None) == state.view(None)


def test_a_game_saved_in_mid_card_goes_on_as_if_it_had_not_been():
    (straight, actions), (broken, _) = nested_cards(), nested_cards()
    for action in actions:
        assert broken.do(action).steps[-1] == straight.do(action).steps[-1]
        broken = broken.reloaded()
        assert (broken.red_view, broken.offers()) == (straight.red_view, straight.offers())
    assert broken.snapshot() == straight.snapshot()
    assert (broken.red["vp"], broken.blue["discard"], broken.red_view["devoured"]) == (
        2,
        ["wary", "web"],
        ["lent"],
    )


def test_a_record_saved_in_mid_card_can_still_be_undone():
    match = tilehall.load(json.loads(json.dumps(after("to path").record())))
    match.undo()
    assert match.snapshot() == after("move Keep blue").snapshot()


def test_a_record_opens_whatever_the_order_of_its_keys():
    game = scene(troops=dict.fromkeys(("Ash", "Elm", "Oak"), "red")).do("end")
    places = {"Zed": {"points": 1, "start": True}, "Abe": {"points": 1, "start": True}}
    for match in (game, scene(places=places, power=1)):
        loaded = tilehall.load(json.loads(json.dumps(match.record(), sort_keys=True)))
        assert (loaded.view(0), loaded.legal_actions()) == (match.view(0), match.legal_actions())


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], 3, "upgrade"),
        (["seed"], "many", "seed"),
        (["active"], 2, "seat past the last"),
        (["junk"], 10**12, "too many or too few of web"),
        (["marketDeck", 0], "probe", "too many or too few"),
        (["players", 0, "troops"], 40, "40 troops"),
        (["players", 1, "spies"], 6, "5 spies"),
        (["players", 0, "spiesAt", 0], "T.pit", "spy in a tunnel"),
        (["players", 0, "trophies", "green"], 1, "nobody plays green"),
        (["troops", "T.Well", "neutral"], 2, "more troops than spaces"),
        (["troops", "T.Moon"], {"neutral": 1}, "T.Moon"),
        (["phase"], "over", "outside any turn"),
        (["turn", "stack", 1, "picked"], [0, 3], "nothing to decide"),
        (["turn", "stack", 1, "slot"], 0, "market slot"),
        (["turn", "stack", 1, "index"], 0, "does not fit"),
        (["turn", "delayed", 0, "todo"], [], "delayed"),
    ],
)
def test_a_tampered_snapshot_is_refused_with_the_cause(path, value, cause):
    game = after("move Keep blue")
    with pytest.raises(tilehall.BadInput, match=cause):
        game.game.restore(game.setup, tampered(game.snapshot(), path, value))


@pytest.mark.parametrize("last", ["play coin", "take-back Oak", "trophy red neutral", "discard wary", "end"])
def test_a_snapshot_with_any_field_tampered_is_refused_or_can_be_played(last):
    game, rng, refused = after(last), Rng(1), 0
    snapshot = game.snapshot()
    for path in paths_in(snapshot):
        if path[0] == "marketDeck" and path[1:] > (0,):
            continue
        for value in (..., rng.choice(ODD_VALUES), rng.choice(ODD_VALUES)):
            try:
                state = game.game.restore(game.setup, tampered(snapshot, path, value))
            except tilehall.BadInput:
                refused += 1
            else:
                assert can_go_on(game.game, game.setup, state), (path, value)
    assert refused


def test_a_record_with_any_field_tampered_is_refused_or_can_be_shown():
    record, rng, refused = after("discard wary").record(), Rng(1), 0
    paths = list(paths_in(record))
    # Every part is tried whole, and the many fields inside them by lot.
    for path in [path for path in paths if len(path) <= 2 + (path[0] == "content") or not rng.below(8)]:
        try:
            match = tilehall.load(tampered(record, path, ... if rng.below(2) else rng.choice(ODD_VALUES)))
        except tilehall.BadInput:
            refused += 1
        else:
            assert match.display(), path
            assert match.view(0), path
    assert refused


@pytest.mark.parametrize(
    "path", [["board"], ["map", "format"], ["cards", "junkCard"], ["cards", "halfDecks"]]
)
def test_a_record_that_lacks_part_of_its_content_is_refused(path):
    with pytest.raises(tilehall.BadInput):
        tilehall.load(tampered(scene().record(), ["content", *path], ...))


def test_a_record_whose_card_is_nested_past_any_packs_limit_is_refused():
    effect = gain(power=1)
    for _ in range(44):
        effect = {"do": "focus", "then": [effect]}
    with pytest.raises(tilehall.BadInput, match="over 40 effects"):
        tilehall.load(tampered(scene().record(), ["content", "cards", "junkCard", "effects"], [effect]))


def test_a_matchs_content_is_made_once_however_many_matches_are_open():
    first, *others = [tilehall.new("demonweb", seed=seed, map_type="static") for seed in range(70)]
    assert len({id(content_of(match.setup)) for match in others}) == len(others)
    assert content_of(first.setup) is first.start.position.content
