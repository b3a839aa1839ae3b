"""Checks that each byte of a recording is public, or would be the same at a table with other secrets."""

import hashlib
import json
from copy import deepcopy

from tests.integration.network.recording import OPPONENT, SEAT
from tests.integration.network.twins import Leak, same, shown
from tests.support.edits import apply_edits
from tilehall.core.events import ASKS

_ABOUT_THE_OPPONENTS_SEAT = [f"DELETE /seats/{OPPONENT}/{what}" for what in ("bot", "invite")]
# The last three follow from the size of the body, which is checked by itself.
_VARYING_HEADERS = {"date", "content-length", "content-encoding", "vary"}


def _last_decision(match):
    """Whose it was, and whether it revealed something."""
    return next(((step.seat, step.reveals) for step in reversed(match.steps) if step.action != ASKS), ())


class LeakCheck:
    def __init__(self, recording, twins):
        self._recording, self._twins = recording, twins
        self._following = {}
        self._constants = {}

    def check(self, received):
        """In the order that it was received."""
        for it in received:
            self._search(it)
            self._headers(it)
            told = json.loads(it.text)
            if it.question == "socket":
                getattr(self, f"_{told['type']}")(it, told)
            elif it.status >= 400:
                same(list(told), ["detail"], "a refusal")
                self._detail(it, it.status, told["detail"])
            elif "/replay" in it.question:
                self._replay(it, told)
            elif it.question == "summaries":
                self._summaries(it, told)
            elif it.question in ("GET /company", "PUT /name", "POST /accept", *_ABOUT_THE_OPPONENTS_SEAT):
                self._same_company(it, told)
            else:
                self._same_state(told, self._twins.state(it.version, it.viewer))

    def _search(self, it):
        table, seed = self._recording.table, int(self._recording.record["seed"])
        keys = [*table.tokens, *filter(None, table.invites)]
        hashes = [hashlib.sha256(key.encode()).hexdigest() for key in keys]
        text = it.text + repr(it.headers)
        for secret in (str(seed), f"{seed:x}", *keys, *hashes):
            if secret in text:
                raise Leak(f"{it.question} holds {secret}")

    def _constant(self, key, value):
        same(value, self._constants.setdefault(key, value), f"{key} varies")

    def _headers(self, it):
        steady = [header for header in it.headers if header[0] not in _VARYING_HEADERS]
        self._constant(("headers", it.question, it.status), steady)

    def _same_state(self, told, expected):
        same(told, expected, "state")
        # The order of keys could tell too.
        same(json.dumps(told["view"]), json.dumps(expected["view"]), "the view's order")

    def _follow(self, state, edits, expected):
        for edit in edits:
            value = expected
            for key in edit["path"]:
                value = value.get(key, {})
            same(edit, {"path": edit["path"], "value": value}, "edit")
        same(apply_edits(state, edits), expected, "edited state")

    def _welcome(self, it, told):
        steps = self._twins.moments[it.version].match.steps
        self._same_state(told["state"], self._twins.state(it.version, it.viewer))
        self._same_company(it, told["company"])
        expected = {
            **{key: told[key] for key in ("type", "state", "company")},
            "display": self._twins.display(),
            "log": shown([event for step in steps for event in step.events], it.viewer),
            "lastRequest": told["lastRequest"] and it.viewer and "mine",
            "others": [],
        }
        same(told, expected, "welcome")
        self._following.setdefault(it.viewer, told["state"])

    def _update(self, it, told):
        moment = self._twins.moments[it.version]
        self._follow(self._following[it.viewer], told["edits"], self._twins.state(it.version, it.viewer))
        expected = {
            "type": "update",
            "kind": moment.kind,
            "request": told["request"] and it.viewer and "mine",
            "events": shown(moment.events, it.viewer),
            "edits": told["edits"],
        }
        same(told, expected, "update")

    def _company(self, it, told):
        same(list(told), ["type", "company"], "news")
        self._same_company(it, told["company"])

    def _same_company(self, received, told):
        """All that may change is who is connected, and the name that our seat gave."""
        card = {"open": False, "bot": None, "standIn": False, "resigned": False, "agreed": [], "awaited": []}
        # A list that was sent just before the last move is read after it.
        nobody_may_ask = not any(player["mayAsk"] for player in told["players"])
        over = self._twins.moments[received.version].match.is_over and nobody_may_ask
        voters = [] if over else range(len(told["players"]))
        players = [
            {
                **card,
                "mayAsk": [other for other in voters if other == seat or not it["connected"]],
                "proposed": None,
                "fallback": None,
                "offered": False,
                "invited": False,
                "vacated": None,
                "stoodIn": None,
                "standInMoves": 0,
                "credited": True,
                "title": title,
                "name": it["name"] and "Eve",
                "connected": bool(it["connected"]),
            }
            for seat, (title, it) in enumerate(zip(self._titles(), told["players"], strict=True))
        ]
        expected = {"players": players, "spectators": min(told["spectators"], 9), "hasBots": True}
        same(told, {**expected, "endsOnResignation": len(players) == 2, "rematch": None}, "company")

    def _titles(self):
        return self._twins.game.seat_titles(self._twins.setup)

    def _refusal(self, it, told):
        same(
            {**told, "status": 0, "detail": ""},
            {"type": "refusal", "request": "mine", "status": 0, "detail": ""},
            "refusal",
        )
        self._detail(it, told["status"], told["detail"])

    def _detail(self, it, status, detail):
        match = self._twins.moments[it.version].match
        if it.action and it.viewer == match.to_move == SEAT:
            same(detail, self._twins.refusal(it.version, it.viewer, it.action), "refusal")
            detail = ""
        # Otherwise one question has one answer all game, but for whose turn it is and what can be undone.
        last = match.steps and (match.steps[-1].seat, *_last_decision(match))
        undoing = (last or None, match.can_undo, match.can_redo) if "do" in it.question else None
        if status == 409 and "version" in detail:
            undoing, detail = "stale", detail.replace(str(it.version + 1), "").replace(str(it.version), "")
        self._constant(("refusal", it.viewer, it.question, match.to_move, undoing), (status, detail))

    def _summaries(self, it, told):
        match = self._twins.moments[it.version].match
        expected = {
            "id": self._recording.table.id,
            "game": match.game.name,
            "title": match.setup.title,
            "picture": None,
            "version": it.version,
            "helped": False,
            "moves": len(match.steps) - match.suggestions_asked,
            "over": match.is_over,
            "clock": 0,
            "updated": told and float(told[0]["updated"]),
            "yourTurn": match.to_move == it.viewer,
            "others": ["A guest"],
            "openSeats": 0,
            "mayDelete": it.viewer == OPPONENT,
            "seats": 2,
            "bots": [],
            "result": _result(match, it.viewer),
            "winners": match.outcome and list(match.outcome.winners),
            "held": [it.viewer],
            "players": [],
            "gone": [],
            "standIns": [],
            "credited": True,
            "offer": None,
            "isRematch": False,
            "progress": self._twins.glance(it.version),
            "removal": "remove" if match.is_over else "leave",
        }
        same(told, [] if it.viewer is None else [expected], "summaries")

    def _replay(self, it, told):
        moment = self._twins.moments[it.version]
        self._same_state(told["state"], self._replayed(0, 0, it.viewer))
        state, frames = deepcopy(told["state"]), []
        for number, (frame, step) in enumerate(zip(told["frames"], moment.match.steps, strict=True), 1):
            self._follow(state, frame["edits"], self._replayed(moment.line[number], number, it.viewer))
            frames.append(
                {"seat": step.seat, "events": shown(step.events, it.viewer), "edits": frame["edits"]}
            )
        own = [] if it.viewer is None else [it.viewer]
        expected = {
            "state": told["state"],
            "display": self._twins.display(),
            "frames": frames,
            "titles": self._titles(),
            "names": [name and "Eve" for name in told["names"]],
            "viewpoints": [0, 1] if own and moment.match.is_over else own,
            "exactFrom": 0,
            "standIns": [None, None],
            "helped": False,
            "reviewable": bool(own) and moment.match.is_over,
        }
        same(told, expected, "replay")

    def _replayed(self, version, number, viewer):
        state = self._twins.state(version, viewer)
        guides = self._twins.idle_guides(version, viewer)
        return {
            **state,
            "version": number,
            "actions": [],
            "guides": guides,
            "canUndo": False,
            "canRedo": False,
            "suggestion": None,
        }


def _result(match, seat):
    if not match.is_over:
        return None
    winners = list(match.outcome.winners)
    return "lost" if seat not in winners else "won" if winners == [seat] else "drawn"
