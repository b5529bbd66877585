"""HTTP. Only the server that the person named may be on a private network."""

import ipaddress
import socket
import time
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urljoin

import urllib3
from urllib3.util import Url, parse_url

from deckwright.content.sources import limits
from deckwright.findings import Phrase
from deckwright.version import __version__

_MOST_REDIRECTS = 5
_PORTS = {"http": 80, "https": 443}
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


class FetchError(Exception):
    def __init__(self, reason: Phrase, status: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        self.status = status


class Fetched(NamedTuple):
    content: bytes
    media_type: str


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        # These forms carry an IPv4 address, which is where the packets end up.
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else None
        if inner := ip.ipv4_mapped or ip.sixtofour or translated:
            return is_public(str(inner))
        if ip.is_site_local:
            return False
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


def fetch(
    address: str,
    *,
    given: str = "",
    body: bytes | None = None,
    headers: Mapping[str, str] | None = None,
    seconds: float = 30,
) -> Fetched:
    """`given` is the address that the person chose. Only its server gets `headers` and `body`."""
    deadline = time.monotonic() + seconds
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            url = parse_url(address)
            if url.scheme not in _PORTS or not url.host:
                raise FetchError(Phrase.of("fetch.scheme"))
            chosen = bool(given) and _is_same_server(url, parse_url(given))
            sent = (body, headers or {}) if chosen else (None, {})
            with _request(url, _addresses(url, chosen), *sent, seconds) as response:
                if not (location := response.get_redirect_location()):
                    return _received(response, url, deadline)
            address = urljoin(address, location)
    except (urllib3.exceptions.HTTPError, OSError, ValueError) as error:
        raise FetchError(Phrase.of("fetch.unreached", error=type(error).__name__)) from error
    raise FetchError(Phrase.of("fetch.redirects", most=_MOST_REDIRECTS))


def _is_same_server(url: Url, given: Url) -> bool:
    return (url.host, url.port) == (given.host, given.port) and url.scheme in (given.scheme, "https")


def _addresses(url: Url, chosen: bool) -> list[str]:
    answers = socket.getaddrinfo(str(url.host).strip("[]"), None, type=socket.SOCK_STREAM)
    addresses = list(dict.fromkeys(str(answer[4][0]) for answer in answers))
    if not chosen and not all(map(is_public, addresses)):
        raise FetchError(Phrase.of("fetch.private", host=str(url.host)))
    return addresses


def _request(
    url: Url, addresses: list[str], body: bytes | None, headers: Mapping[str, str], seconds: float
) -> urllib3.BaseHTTPResponse:
    """Connects to an address that was checked, so that a second DNS answer cannot change it."""
    port = url.port or _PORTS[str(url.scheme)]
    address, *others = addresses
    pool = (
        urllib3.HTTPSConnectionPool(address, port, server_hostname=str(url.host).strip("[]"))
        if url.scheme == "https"
        else urllib3.HTTPConnectionPool(address, port)
    )
    try:
        return pool.urlopen(
            "GET" if body is None else "POST",
            url.request_uri,
            body,
            {"Host": str(url.netloc), "User-Agent": f"Deckwright/{__version__}", **headers},
            retries=False,
            redirect=False,
            timeout=urllib3.Timeout(connect=10, read=seconds),
            preload_content=False,
        )
    except urllib3.exceptions.ConnectTimeoutError:
        if not others:
            raise
        return _request(url, others, body, headers, seconds)


def _received(response: urllib3.BaseHTTPResponse, url: Url, deadline: float) -> Fetched:
    host, status = str(url.host), response.status
    if status != 200:
        raise FetchError(Phrase.of("fetch.status", host=host, status=status), status)
    content = bytearray()
    while chunk := response.read1(1 << 16):
        content += chunk
        if len(content) > limits.FILE_BYTES:
            raise FetchError(Phrase.of("fetch.large", most=limits.FILE_BYTES // limits.MEGABYTE))
        if time.monotonic() > deadline:
            raise FetchError(Phrase.of("fetch.slow", host=host))
    return Fetched(bytes(content), response.headers.get("Content-Type", "").partition(";")[0].strip().lower())
