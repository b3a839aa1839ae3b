"""Plays a whole game, and keeps every byte that one seat and a spectator are sent."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from tests.support.shared_table import SharedTable

SEAT, OPPONENT = 1, 0
VIEWERS = (SEAT, None)
# Replays grow with the game, so the whole round of questions is asked only this often.
_ROUND_EVERY = 30
# Each takes the strongest bot a second or two.
_SUGGESTION_EVERY = 89


class Received(NamedTuple):
    viewer: int | None
    version: int
    """The table's, at the time."""
    question: str
    """A method and a route, or "socket"."""
    text: str
    action: str = ""
    status: int = 0
    headers: tuple = ()


@dataclass
class Recording:
    table: SharedTable
    received: list[Received] = field(default_factory=list)
    changes: list[tuple[str, str]] = field(default_factory=list)
    record: dict = field(default_factory=dict)
    """As the opponent got it at the end."""


class Recorder:
    def __init__(self, server, game):
        self._server = server
        self._table = SharedTable(server, game)
        self._random = Random(1)
        self.recording = Recording(self._table)

    @property
    def _version(self):
        return len(self.recording.changes)

    def play(self):
        with ExitStack() as joined:
            self._sockets = {
                viewer: joined.enter_context(self._table.socket(self._server, viewer))
                for viewer in (OPPONENT, *VIEWERS)
            }
            while (mover := self._sockets[SEAT].state["toMove"]) is not None:
                self._question(thoroughly=not self._version % _ROUND_EVERY)
                self._move(mover)
            self._question(thoroughly=True)
        self.recording.record = self._table.get(self._server, OPPONENT, "/record")
        return self.recording

    def _move(self, mover):
        state, luck = self._sockets[mover].state, self._random.random()
        if self._version % _SUGGESTION_EVERY == 6 and not state["suggestion"]:
            self._ask_for_suggestion(mover)
            return
        if state["canUndo"] and (luck < 0.04 or self.recording.changes[-1][0] == "suggest"):
            kind, action = "undo", ""
        elif state["canRedo"]:
            kind, action = "redo", ""
        else:
            kind, action = "play", self._choose(state)
        if mover == SEAT and luck > 0.5:
            route, body = ("/actions", {"action": action}) if action else (f"/{kind}", {})
            self.recording.changes.append((kind, action))
            self._ask(SEAT, "POST", route, version=self._version - 1, **body).raise_for_status()
        else:
            # A label is the mover's own, and this one would tell which card was replaced.
            label = "mine" if mover == SEAT else action[:40]
            self._sockets[mover].send(type=kind, version=self._version, action=action, request=label)
            self.recording.changes.append((kind, action))
        self._catch_up()

    def _ask_for_suggestion(self, mover):
        reply = self._table.ask(self._server, mover, "POST", "/suggestion").raise_for_status()
        self.recording.changes.append(("suggest", reply.json()["suggestion"]["action"]))
        if mover == SEAT:
            self._keep(SEAT, "POST /suggestion", reply)
        self._catch_up()

    def _catch_up(self):
        for socket in self._sockets.values():
            socket.reach(self._version)

    def _choose(self, state):
        """Mostly what shortens the game, which is to spend everything before ending a turn."""
        return self._random.choice([it for it in state["actions"] if it != "end"] or state["actions"])

    def _ask(self, viewer, method, route, **body):
        reply = self._table.ask(self._server, viewer, method, route, **body)
        self._keep(viewer, f"{method} {route}", reply, body.get("action", ""))
        return reply

    def _keep(self, viewer, question, reply, action=""):
        told = reply.text, action, reply.status_code, tuple(reply.headers.multi_items())
        self.recording.received.append(Received(viewer, self._version, question, *told))

    def _keep_socket(self, viewer, socket):
        self.recording.received += [Received(viewer, self._version, "socket", text) for text in socket.texts]
        socket.texts.clear()

    def _question(self, *, thoroughly):
        for viewer in VIEWERS:
            self._keep_socket(viewer, self._sockets[viewer])
            if thoroughly or not self._version % 5:
                self._ask(viewer, "GET", "")
                self._try_opponents_actions(viewer)
            if thoroughly:
                self._ask_everything(viewer)

    def _try_opponents_actions(self, viewer):
        """Try the opponent's actions, in the hope that a refusal tells a legal one from a made-up one."""
        socket, theirs = self._sockets[viewer], self._sockets[OPPONENT].state
        guesses = [f"{verb} {card}" for card in theirs["view"]["hand"][:1] for verb in ("play", "replace")]
        for action in [*theirs["actions"][-3:], *guesses, "play nothing"]:
            if action not in socket.state["actions"]:
                self._ask(viewer, "POST", "/actions", version=self._version, action=action)
                socket.send(type="play", version=self._version, action=action, request="mine")
                socket.next("refusal")
                self.recording.received.append(
                    Received(viewer, self._version, "socket", socket.texts.pop(), action)
                )

    def _ask_everything(self, viewer):
        state, version = self._sockets[viewer].state, self._version
        # Once it is over, the rules let a player see everything.
        entitled = viewer is not None and state["toMove"] is None
        for route in ("/company", "/par", "/replay", f"/replay?seat={SEAT}"):
            self._ask(viewer, "GET", route)
        if not entitled:
            for route in ("/record", f"/replay?seat={OPPONENT}", "/replay?seat=-2", "/replay?seat=2"):
                self._ask(viewer, "GET", route)
            self._ask(viewer, "GET", "/review")
            for route in ("/rematch", "/branches?step=0"):
                self._ask(viewer, "POST", route)
        for kind in ("undo", "redo", "restart"):
            if not state[f"can{kind.title()}"]:
                self._ask(viewer, "POST", f"/{kind}", version=version)
        self._ask(viewer, "POST", "/undo", version=version + 1)
        for route in ("/hint/prepare", "/hint"):
            self._ask(viewer, "POST", route)
        if state["suggestion"] or not state["actions"]:
            self._ask(viewer, "POST", "/suggestion")
        for route in ("/invitation", "/claim"):
            self._ask(viewer, "POST", route, invite=self._table.invites[SEAT])
        for method in ("POST", "DELETE"):
            self._ask(viewer, method, f"/seats/{OPPONENT}/invite")
        self._ask(viewer, "PUT", f"/seats/{OPPONENT}/bot")
        self._ask(viewer, "DELETE", f"/seats/{OPPONENT}/bot")
        self._ask(viewer, "PUT", "/name", name="Eve")
        self._ask(viewer, "DELETE", "")
        self._ask(viewer, "POST", "/accept")
        self._ask(viewer, "POST", f"/seats/{OPPONENT}/offer", player="nobody")
        if viewer is None:
            for route in ("/resign", "/leave", "/withdraw"):
                self._ask(viewer, "POST", route)
        held = [{"id": self._table.id, "token": "" if viewer is None else self._table.tokens[viewer]}]
        self._keep(viewer, "summaries", self._server.http.post("/api/summaries", json={"tables": held}))
        with self._table.socket(self._server, viewer) as latecomer:
            self._keep_socket(viewer, latecomer)
