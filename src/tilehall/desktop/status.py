"""Chooses the line of text above the board, and the notices under it."""

from tilehall.desktop.input.controls import Controls
from tilehall.games.skirmish.presentation import messages
from tilehall.games.skirmish.presentation.selection import Prompt


def prompt(controls: Controls) -> Prompt:
    """What the player is asked to do, or what the window is waiting for."""
    local, selection, suggester = controls.local, controls.selection, controls.suggester
    if local.match.is_over:
        return Prompt("" if local.finished else local.animator.caption)
    if local.hands_are_hidden:
        return Prompt(messages.pass_the_screen(local.match.to_move or 0))
    if local.opponent and local.opponent.is_stuck:
        return Prompt("Press Enter to ask the bot again.", "hint")
    if not local.actions:
        return Prompt(local.animator.caption or "Thinking…", "quiet")
    if not selection.refusal and (selection.is_targeting or not selection.key):
        if suggester.thinking:
            return Prompt("Thinking of a suggestion…", "suggestion")
        if suggester.move:
            keeps = controls.opening.is_open and not suggester.is_swap
            return Prompt(f"Suggestion: {messages.KEEP_HAND if keeps else suggester.move.text}", "suggestion")
        if controls.opening.is_open:
            return controls.opening.prompt
        if local.animator.caption_is_news and not selection.key:
            return Prompt(local.animator.caption, "quiet")
    return selection.prompt(controls.pointer.target, previews_shown=not local.animator.busy)


def notices(controls: Controls) -> list[str]:
    """What has gone wrong with saving, and with the bot."""
    opponent = controls.local.opponent
    return [text for text in (controls.session.problem, opponent and opponent.notice) if text]
