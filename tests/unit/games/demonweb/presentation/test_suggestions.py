from itertools import islice

import tilehall
from tests.support.demonweb.random_cards import random_pack_options
from tests.support.soak import checked_play
from tilehall.core.rng import Rng
from tilehall.games.demonweb.rules.main_phase import HANDLERS
from tilehall.games.demonweb.rules.prompts import ANSWER_VERBS


def test_every_kind_of_decision_is_put_in_words_that_name_its_card_or_place():
    verbs = set()
    for seed in (*range(14), 20, 46, 55):
        match = tilehall.new("demonweb", seed=seed, **random_pack_options(Rng(seed)))
        display = match.display()
        names = {key: card["name"] for key, card in display["cards"].items()}
        names |= {key: place["title"] for key, place in display["locations"].items()}
        for state in islice(checked_play(match, ["random"] * match.seats), 300):
            view = state.view(state.to_move)
            for action in state.legal_actions():
                text = match.game.suggestion(match.setup, view, action).text
                verb, *words = action.split(" ")
                verbs.add(verb)
                assert text[0].isupper()
                assert all(names[word] in text and word not in text for word in words if word in names)
    # These games are too short for anyone to have a gem to spend.
    assert match.game.suggestion(match.setup, view, "spend-gem power").text == "Spend a gem for 3 power"
    assert verbs | {"spend-gem"} == ANSWER_VERBS | set(HANDLERS)


def test_the_bot_suggests_every_decision_from_the_starting_site_to_the_end_of_a_turn():
    match, texts = tilehall.new("demonweb", seed=1, layout="2-player-compact"), []
    while "End your turn" not in texts:
        action, text, _ = match.suggest()
        texts.append(text)
        match.play(action)
    assert texts[0].startswith("Start at ")
    assert tilehall.load(match.record()).suggestions_asked == len(texts)
