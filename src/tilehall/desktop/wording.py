"""What the window says: whose turn it is, what is being asked, and who won."""

from tilehall.desktop import theme
from tilehall.desktop.controls import Controls
from tilehall.desktop.opponent import BOT_SEAT
from tilehall.desktop.table import Table
from tilehall.games.skirmish.rules.duel import SIDES


def player(table: Table, seat: int) -> str:
    if table.level is None:
        return SIDES[seat]
    return f"{table.level.capitalize()} bot" if seat == BOT_SEAT else "You"


def turn(table: Table, seat: int) -> str:
    return "Your turn" if table.level and seat != BOT_SEAT else f"{player(table, seat)}’s turn"


def hand_owner(table: Table) -> str:
    """Empty against a bot, and while the hands are hidden."""
    return "" if table.level or table.seat is None else f"{SIDES[table.seat]}’s hand"


def notices(controls: Controls) -> list[str]:
    """What has gone wrong with saving and with the bot."""
    opponent = controls.table.opponent
    return [text for text in (controls.session.problem, opponent and opponent.notice) if text]


def asked(table: Table, seat: int) -> str:
    """The window has no log, so this stays under the side's panel for the other player to see."""
    count = table.asks_by(seat)
    return f"Asked for {count} suggestion{'s' * (count > 1)}" if count else ""


def result(table: Table) -> tuple[str, str]:
    """A title, and a sentence."""
    winners = table.match.outcome.winners if table.match.outcome else []
    if len(winners) != 1:
        return "A draw", "Both generals fell together."
    title = ("Victory", "Defeat")[winners[0]] if table.level else f"{SIDES[winners[0]]} wins"
    fallen = table.duel.content.factions[1 - winners[0]].general.name
    return title, f"The {fallen} fell on turn {table.duel.turn // 2 + 1}."


def prompt(controls: Controls) -> tuple[str, str]:
    """A line, and its colour."""
    table, pointer = controls.table, controls.pointer
    if table.match.is_over:
        return "" if table.finished else table.show.caption, theme.TEXT
    if table.covered:
        return f"Hands are hidden. Pass the screen to {SIDES[table.duel.turn % 2]}.", theme.TEXT
    if table.opponent and table.opponent.stuck:
        return "Press Enter to ask the bot again.", theme.GOLD
    if not table.actions:
        return table.show.caption or "Thinking…", theme.QUIET
    if pointer.refusal:
        return pointer.refusal, theme.DANGER
    if pointer.selected:
        return _about_selection(controls)
    if controls.adviser.thinking:
        return "Thinking of a suggestion…", theme.SUGGESTED
    if pointed := controls.adviser.shown:
        return f"Suggestion: {pointed.text}", theme.SUGGESTED
    slot, unit = pointer.slot_at(pointer.at), table.duel.units.get(pointer.cell or (-1, -1))
    key = f"card:{table.hand[slot]}" if slot is not None else f"unit:{unit.id}" if unit else ""
    if key in table.guides.refusals:
        return table.guides.refusals[key], theme.QUIET
    if unit and unit.seat != table.seat and not table.show.busy:
        return f"The red cells are where {unit.card.name} could strike.", theme.TEXT
    return table.guides.prompt, theme.TEXT


def _about_selection(controls: Controls) -> tuple[str, str]:
    table, pointer = controls.table, controls.pointer
    choice, guide = pointer.choice, pointer.guide
    if choice is None:
        return f"{table.guides.refusals[pointer.selected or '']} You can replace it.", theme.GOLD
    if guide and guide.hint:
        return guide.hint, theme.GOLD
    if choice.origin and guide and guide.arc and pointer.cell:
        attacker, defender = (table.duel.units[at].card.name for at in (choice.origin, pointer.cell))
        return f"Attack {defender} with {attacker}.", theme.TEXT
    return choice.prompt, theme.TEXT
