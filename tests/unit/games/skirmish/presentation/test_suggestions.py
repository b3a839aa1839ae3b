import re

import tilehall
from tilehall.core.rng import Rng
from tilehall.games.skirmish.presentation.suggestions import describe_suggestion
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT, cell_name


def test_a_move_is_named_as_the_log_would_name_it():
    match = tilehall.new("skirmish", 1)
    texts = [
        match.game.presentation.suggestion(match.setup, match.view(0), it).text
        for it in ("move 0,2 1,3", "end")
    ]
    assert texts == ["Move Moon Marshal to B4", "End your turn"]


def test_each_action_has_words_of_its_own_and_marks_its_cells_and_card():
    verbs, rng = set(), Rng(1)
    for decks in ("choose,veil-starter", "frost-walls,frost-walls"):
        match = tilehall.new("skirmish", 1, decks=decks)
        while not match.is_over:
            duel, texts = match.game.sample(match.setup, match.view(match.to_move), rng), set()
            for action in match.legal_actions():
                suggested, words = describe_suggestion(duel, action), action.split(" ")[1:]
                texts.add(suggested.text)
                assert not re.search(r"\d,\d|-", suggested.text)
                assert {CELL_BY_TEXT[word] for word in words if word in CELL_BY_TEXT} <= {
                    cell for overlay in suggested.overlays for cell in overlay.cells
                }
                assert list(suggested.cards) == [word for word in words if word in duel.content.cards]
                if action.startswith("move"):
                    assert suggested.text.endswith(cell_name(CELL_BY_TEXT[words[1]]))
            assert len(texts) == len(match.legal_actions())
            verbs |= {text.split()[0] for text in texts}
            match.play(rng.choice(match.legal_actions()))
    assert verbs == {"Choose", "Swap", "Move", "Attack", "Summon", "Cast", "Take", "Aim", "Replace", "End"}
