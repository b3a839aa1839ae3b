"""The numbering of actions, which trained policies depend on."""

import tilehall


def test_newer_actions_come_after_those_that_policies_were_trained_on():
    match = tilehall.new("demonweb")
    actions = match.game.encoding(match.setup, {}, None).actions
    newer = actions[actions.index("deploy all") :]
    assert (actions[4], actions[5]) == ("deploy", "spend-gem power")
    assert {action.split()[0] for action in newer[1:]} == {"accept", "show"}
