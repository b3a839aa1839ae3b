"""What the crash trial's clients sent and were told, and its comparison with what the database holds."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.core.events import Json


@dataclass(eq=False)
class Sent:
    """One change, however many times it was sent."""

    version: int
    """The version that it answers."""
    seat: int
    kind: str
    action: str
    label: str | None
    acknowledged: set[int] = field(default_factory=set)
    """The versions that a server said it made."""
    in_doubt: bool = False
    """Some attempt got no clear answer, so it may be stored without having been acknowledged."""
    in_flight: bool = False
    """It was unanswered when the server or the database was killed."""


class Pushed(NamedTuple):
    """An update on a socket. It counts as an acknowledgement, and is the only one for a bot's move."""

    version: int
    kind: str
    event_kinds: list[str]


@dataclass
class Ledger:
    """What was sent to one table, and what its servers answered."""

    id: str
    tokens: dict[int, str]
    """By seat. The other seats are bots'."""
    sent: list[Sent] = field(default_factory=list)
    pushed: list[Pushed] = field(default_factory=list)
    newest: int = 0
    """The highest version that any server has shown."""
    went_back: bool = False
    """A server then showed a lower one."""


class Entry(NamedTuple):
    """A row of the stored log."""

    version: int
    kind: str
    step: Json | None
    request: str | None

    def is_of(self, sent: Sent) -> bool:
        played = (self.step["seat"], self.step["action"]) if self.step else (sent.seat, "")
        return (self.kind, self.request, played) == (sent.kind, sent.label, (sent.seat, sent.action))


@dataclass
class Findings:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def fault(self, kind: str, what: str) -> None:
        self.counts[kind] += 1
        self.faults.append(f"{kind}: {what}")


def compare(ledger: Ledger, log: list[Entry], findings: Findings) -> None:
    """`log` is in order of version."""
    table = f"table {ledger.id}"
    if [entry.version for entry in log] != list(range(1, len(log) + 1)):
        findings.fault("gaps", table)
    entries = {entry.version: entry for entry in log}
    owners: dict[int, Sent] = {}
    # The latest first: if two were acknowledged at one version, the earlier was lost.
    for sent in reversed(ledger.sent):
        entry = entries.get(version := sent.version + 1)
        could_be = (sent.acknowledged or sent.in_doubt) and version not in owners
        if stored := bool(could_be and entry and entry.is_of(sent)):
            owners[version] = sent
        findings.counts["acknowledged"] += bool(sent.acknowledged)
        if sent.acknowledged and not stored:
            findings.fault("lost", f"{table}: {sent}")
        elif sent.acknowledged - {version}:
            findings.fault("doubled", f"{table}: {sent}")
        if sent.in_flight:
            # Had it not been stored, its retry would have been acknowledged.
            survived = stored and not sent.acknowledged
            findings.counts["in flight, stored" if survived else "in flight, not stored"] += 1

    for entry in log:
        if entry.version in owners:
            findings.counts[entry.kind] += 1
        elif entry.step and entry.step["seat"] not in ledger.tokens:
            findings.counts["bots' moves"] += 1
        elif not (again := [sent for sent in owners.values() if entry.is_of(sent)]):
            findings.fault("sent by nobody", f"{table}: {entry}")
        elif not any(entry.version in sent.acknowledged for sent in again):
            findings.fault("doubled", f"{table}: {entry}")

    for update in ledger.pushed:
        if not ((entry := entries.get(update.version)) and _describes(update, entry)):
            findings.fault("shown and not stored", f"{table}: {update}")
    if ledger.went_back or ledger.newest > len(log):
        findings.fault("shown and not stored", f"{table}: version {ledger.newest}")


def _describes(update: Pushed, entry: Entry) -> bool:
    if update.kind != entry.kind:
        return False
    return not entry.step or update.event_kinds == [event["kind"] for event in entry.step["events"]]
