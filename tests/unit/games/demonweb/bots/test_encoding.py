"""The numbering of actions, which trained policies depend on."""

import tilehall


def test_deploy_all_comes_after_the_actions_that_policies_were_trained_on():
    match = tilehall.new("demonweb")
    actions = match.game.encoding(match.setup, {}, None).actions
    assert (actions[4], actions[5], actions[-1]) == ("deploy", "spend-gem power", "deploy all")
