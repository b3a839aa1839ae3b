"""Shares the server's own process between addresses.

Workers take the slow jobs, but many cheap requests can still fill the event loop. So the processor time that
each address uses is counted, and one that is over its share waits. An address that is alone never waits.
"""

import asyncio
import ipaddress
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

from starlette.types import ASGIApp, Message, Receive, Scope, Send

P = ParamSpec("P")
T = TypeVar("T")

SHARE = 1 / 3
"""The part of one processor that an address may use."""
BURST_SECONDS = 0.1
"""How much processor time an address may use at once, before its share applies."""
# An open page pings more often than this.
_PRESENT_SECONDS = 60

_current_account: ContextVar["_Account | None"] = ContextVar("serving", default=None)


class _Account:
    def __init__(self, address: str = "") -> None:
        self.address = address
        self.admitted_at = self.paid_until = time.monotonic()
        self.queue = asyncio.Lock()
        self.thread = asyncio.Lock()

    def charge(self, seconds: float) -> None:
        self.paid_until = max(self.paid_until, self.admitted_at) + seconds / SHARE

    def overdue(self) -> float:
        """How many seconds the address has to wait."""
        return self.paid_until - BURST_SECONDS / SHARE - time.monotonic()


class Shares:
    def __init__(self) -> None:
        self._accounts: dict[str, _Account] = {}
        self._last: _Account | None = None
        self._loop_seconds = 0.0

    async def wait(self, address: str) -> None:
        """Waits while the address is over its share. The loop's time until the next call is charged to it."""
        account = self._accounts.get(address) or self._accounts.setdefault(address, _Account(address))
        _current_account.set(account)
        if len(self._accounts) == 1:
            account.admitted_at = account.paid_until = time.monotonic()
            self._last = None
            return
        async with account.queue:
            # Yielding lets the request ahead run first, so that its cost is known.
            await asyncio.sleep(0)
            self._charge_last_address()
            while (seconds := account.overdue()) > 0:
                await asyncio.sleep(seconds)
                self._charge_last_address()
            account.admitted_at, self._last = time.monotonic(), account

    def _charge_last_address(self) -> None:
        before, self._loop_seconds = self._loop_seconds, time.thread_time()
        if self._last:
            self._last.charge(self._loop_seconds - before)

    def forget_absent(self) -> None:
        since = time.monotonic() - _PRESENT_SECONDS
        self._accounts = {
            address: account
            for address, account in self._accounts.items()
            if max(account.admitted_at, account.paid_until) > since
        }


def current_address() -> str:
    """The address whose request started this task, or an empty string."""
    return account.address if (account := _current_account.get()) else ""


def charged(work: Callable[[], T]) -> Callable[[], T]:
    """Wraps work for another thread, so that its processor time is charged to the current address."""
    if (account := _current_account.get()) is None:
        return work

    def timed() -> T:
        start = time.thread_time()
        try:
            return work()
        finally:
            account.charge(time.thread_time() - start)

    return timed


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Like asyncio.to_thread, but charged, and one at a time for each address."""
    async with (_current_account.get() or _Account()).thread:
        return await asyncio.to_thread(charged(lambda: work(*args, **kwargs)))


def address_of(scope: Scope) -> str:
    """The address that shares and limits count by. For IPv6 it is the /64, since one home has that."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host.partition("%")[0])
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, 64), strict=False))


class ShareMiddleware:
    """Makes each request, each part of a body and each socket message wait for its address's share."""

    def __init__(self, app: ASGIApp, shares: Shares) -> None:
        self._app, self._shares = app, shares

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        address = address_of(scope)

        async def receive_in_turn() -> Message:
            message = await receive()
            await self._shares.wait(address)
            return message

        await self._shares.wait(address)
        await self._app(scope, receive_in_turn, send)
