"""Converts what everybody can see of a duel to and from JSON. Views and snapshots share it."""

from collections.abc import Iterable
from typing import cast

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote
from tilehall.core.validation import parse
from tilehall.games.skirmish.content.effects import Grant
from tilehall.games.skirmish.content.match_content import Content
from tilehall.games.skirmish.rules.auras import attach_bonuses
from tilehall.games.skirmish.rules.board import CELL_BY_TEXT
from tilehall.games.skirmish.rules.duel import CostChange, Duel, LastAction, Pending, Relic, Side
from tilehall.games.skirmish.rules.layout import Layout
from tilehall.games.skirmish.rules.units import NEVER, SPENT, Change, Unit
from tilehall.games.skirmish.rules.wire import ChangeJson, Public, SideJson, UnitJson
from tilehall.grid.square import Cell


def write_public(duel: Duel, *, with_keywords: bool) -> Public:
    last, pending = duel.last, duel.pending
    return {
        "turn": duel.turn,
        "units": [_write_unit(duel.units[at], at, with_keywords) for at in sorted(duel.units)],
        "manaTiles": list(map(list, duel.mana_tiles)),
        "rot": [{"at": list(at), "seat": seat} for at, seat in sorted(duel.rot.items())],
        "replaced": duel.replaced,
        "nextId": duel.next_id,
        "last": last
        and {"seat": last.seat, "verb": last.verb, "cells": list(map(list, last.cells)), "card": last.card},
        "pending": pending and {"card": pending.card, "cells": list(map(list, pending.cells))},
        "chain": duel.chain,
    }


def write_side(side: Side) -> SideJson:
    return {
        "faction": side.faction,
        "mana": side.mana,
        "fullMana": side.full_mana,
        "spent": side.spent[:],
        "maySwap": side.may_swap,
        "powerReady": side.power_ready,
        "relics": [{"card": card, "charges": charges} for card, charges in side.relics],
        "costChanges": [
            {"cards": it.cards, "amount": it.amount, "nextOnly": it.next_only, "until": it.until}
            for it in side.cost_changes
        ],
    }


def _used(moved: bool, attacked: bool) -> tuple[int, int]:
    """The moves and attacks that the two flags stand for, unless a unit's `used` says otherwise."""
    return (SPENT, SPENT) if attacked else (int(moved), 0)


def _write_unit(unit: Unit, at: Cell, with_keywords: bool) -> UnitJson:
    moved, attacked = unit.moves >= unit.rounds, unit.attacks >= unit.rounds
    data: UnitJson = {
        "id": unit.id,
        "card": unit.card.id,
        "seat": unit.seat,
        "at": list(at),
        "attack": unit.attack,
        "health": unit.health,
        "fullHealth": unit.full_health,
        "moved": moved,
        "attacked": attacked,
    }
    if with_keywords and unit.traits.keywords:
        data["keywords"] = sorted(unit.traits.keywords)
    if (unit.moves, unit.attacks) != _used(moved, attacked):
        data["used"] = [unit.moves, unit.attacks]
    if unit.changes:
        data["changes"] = list(map(_write_change, unit.changes))
    if unit.is_stunned:
        data["stunnedUntil"] = unit.stunned_until
    if unit.dispelled:
        data["dispelled"] = True
    if unit.shield_used:
        data["shieldUsed"] = True
    if unit.token:
        data["token"] = True
    if unit.hatches:
        data["hatches"] = unit.hatches
    return data


def _write_change(change: Change) -> ChangeJson:
    grant = change.grant and change.grant.model_dump(mode="json", exclude_defaults=True)
    values = {**change._asdict(), "sets": change.sets or None, "grant": grant}
    return cast(ChangeJson, {key: value for key, value in values.items() if value is not None})


def read_cells(pairs: Iterable[list[int]]) -> tuple[Cell, ...]:
    try:
        return tuple(CELL_BY_TEXT[",".join(map(str, pair))] for pair in pairs)
    except KeyError as error:
        raise BadInput(f"{quote(error.args[0])} is not a cell of the board") from None


def read_side(data: SideJson, deck: list[str], hand: list[str]) -> Side:
    return Side(
        data["faction"],
        deck,
        sorted(hand),
        sorted(data["spent"]),
        data["mana"],
        data["fullMana"],
        data["maySwap"],
        data["powerReady"],
        tuple(Relic(it["card"], it["charges"]) for it in data["relics"]),
        tuple(
            CostChange(it["cards"], it["amount"], it["nextOnly"], it["until"]) for it in data["costChanges"]
        ),
    )


def read_public(duel: Duel, data: Public) -> None:
    """Fills in a duel that has only its content, generator and sides."""
    duel.units = {read_cells([each["at"]])[0]: _read_unit(duel.content, each) for each in data["units"]}
    duel.layout = Layout.of(duel.units)
    duel.mana_tiles = read_cells(data["manaTiles"])
    duel.rot = {read_cells([each["at"]])[0]: each["seat"] for each in data["rot"]}
    duel.turn, duel.replaced, duel.next_id, duel.chain = (
        data["turn"],
        data["replaced"],
        data["nextId"],
        data["chain"],
    )
    if last := data["last"]:
        duel.last = LastAction(last["seat"], last["verb"], read_cells(last["cells"]), last["card"])
    if pending := data["pending"]:
        duel.pending = Pending(pending["card"], read_cells(pending["cells"]))
    attach_bonuses(duel)


def _read_unit(content: Content, data: UnitJson) -> Unit:
    card = content.cards[data["card"]]
    moves, attacks = data.get("used") or _used(data["moved"], data["attacked"])
    return Unit(
        data["id"],
        card,
        data["seat"],
        data["attack"],
        data["health"],
        data["fullHealth"],
        card.traits,
        moves,
        attacks,
        tuple(map(_read_change, data.get("changes", ()))),
        (),
        data.get("stunnedUntil", NEVER),
        data.get("dispelled", False),
        data.get("shieldUsed", False),
        data.get("token", False),
        data.get("hatches"),
    )


def _read_change(data: ChangeJson) -> Change:
    grant = parse(Grant, data["grant"]) if "grant" in data else None
    return Change(data.get("attack"), data.get("health"), data.get("sets", False), grant, data.get("until"))
