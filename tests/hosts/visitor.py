"""A browser's requests, written by hand from docs/protocol.md, and sent from a test host."""

import http.client
import json
import secrets
import socket
import ssl

from .host import Host
from .network import Network
from .waiting import PATIENCE_SECONDS
from .wire import Message

TEXT_FRAME = 0x81


def add_stranger(network: Network, home: Host, name: str) -> Host:
    """A host whose address is in none of the subnets of `home`, though it has a route there."""
    host = network.add_host(name, avahi=False)
    host.address = f"198.51.100.{host.number}"
    host.shell(f"""
        ip address flush dev eth0 scope global
        ip address add {host.address}/24 dev eth0
        ip route add default dev eth0
    """)
    home.shell(f"ip route add {host.address} dev eth0")
    return host


def _frame(message: Message) -> bytes:
    """Padded to need two bytes of length. A mask of zeros leaves the text as it is."""
    text = json.dumps(message).encode().ljust(126)
    return bytes([TEXT_FRAME, 0x80 | 126]) + len(text).to_bytes(2) + bytes(4) + text


class Visitor:
    def __init__(
        self, host: Host, address: str, port: int, tls: ssl.SSLContext | None = None
    ) -> None:
        self.host = host
        self._target = (address, port)
        self._tls = tls

    def get(self, path: str, **headers: str) -> tuple[http.client.HTTPResponse, bytes]:
        connection = http.client.HTTPConnection("example.org")
        with self._connect() as connection.sock:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response, response.read()

    def say_hello(self, path: str, code: str, *more: Message, claims: str = "192.0.2.1") -> Message:
        """Return the host's first message, and hang up. It `claims` to forward for an address."""
        hello = {"type": "hello", "protocol": 1, "code": code, "secret": secrets.token_hex(32)}
        people = {"people": [{"index": 0, "name": self.host.name}]}
        with self._connect() as connection, connection.makefile("rb") as stream:
            connection.sendall(
                f"GET {path} HTTP/1.1\r\nHost: example.org\r\nConnection: keep-alive, Upgrade\r\n"
                "Upgrade: websocket\r\nSec-WebSocket-Key: S2V4IGluIGEgYnJvd3Nlcg==\r\n"
                f"Sec-WebSocket-Version: 13\r\nX-Forwarded-For: {claims}\r\n\r\n".encode()
            )
            assert b" 101 " in stream.readline()
            http.client.parse_headers(stream)
            connection.sendall(b"".join(map(_frame, [hello | people, *more])))
            while True:
                kind, length = stream.read(2)
                payload = stream.read(length if length < 126 else int.from_bytes(stream.read(2)))
                message: Message = json.loads(payload) if kind == TEXT_FRAME else {"type": "ping"}
                if message["type"] != "ping":
                    return message

    def _connect(self) -> socket.socket:
        plain = self.host.new_socket()
        plain.settimeout(PATIENCE_SECONDS)
        plain.connect(self._target)
        return self._tls.wrap_socket(plain, server_hostname="example.org") if self._tls else plain
