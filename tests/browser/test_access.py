from tests.browser.axe import serious_faults


def test_the_audit_finds_a_button_with_no_name(player):
    player.page.goto(player.url)
    player.page.get_by_role("heading", name="Skirmish").wait_for()
    assert not serious_faults(player.page)
    player.page.evaluate("document.body.append(document.createElement('button'))")
    assert [fault.split(":")[0] for fault in serious_faults(player.page)] == ["button-name"]
