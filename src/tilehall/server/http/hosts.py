"""Host names and addresses, as flags and headers write them."""

import ipaddress
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from tilehall.core.errors import BadInput
from tilehall.core.quoting import quote

_USUAL_PORTS = {"http": 80, "https": 443}


class Host(NamedTuple):
    name: str
    port: int | None = None


def is_loopback(name: str) -> bool:
    address = numeric_address(name)
    return address.is_loopback if address else name == "localhost"


def numeric_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def url_of(name: str, port: int) -> str:
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def parse_host(text: str) -> Host | None:
    """A Host header, an Origin, or an address that somebody typed. None if it is none of those."""
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        port = parts.port or (_USUAL_PORTS[parts.scheme] if parts.scheme else None)
        # Browsers send other alphabets in this encoding.
        name = (parts.hostname or "").removesuffix(".").encode("idna").decode()
    except (ValueError, KeyError):
        return None
    if "@" in parts.netloc or parts.path not in ("", "/") or not re.fullmatch(r"[\w.:%-]+", name):
        return None
    return Host(name, port)


def read_allowed_hosts(flags: Iterable[str]) -> list[Host]:
    hosts = []
    for text in _items(flags):
        if (host := Host(text.lower()) if numeric_address(text) else parse_host(text)) is None:
            raise BadInput(
                f"--allow-host: {quote(text)} is not a host name; write one like games.example or "
                "games.example:8443, with no path or wildcard"
            )
        hosts.append(host)
    return hosts


def read_proxies(flags: Iterable[str]) -> list[str]:
    proxies = list(_items(flags))
    for text in proxies:
        try:
            ipaddress.ip_network(text)
        except ValueError:
            raise BadInput(
                f"--proxy: {quote(text)} is not an address or a network, such as 10.0.0.0/8"
            ) from None
    return proxies


def _items(flags: Iterable[str]) -> Iterator[str]:
    for flag in flags:
        yield from flag.replace(",", " ").split()
