"""A guest written from docs/protocol.md alone, on OpenSSL: it shares no code with Kex."""

import base64
import datetime
import hashlib
import hmac
import itertools
import json
import select
import socket
import threading
import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from OpenSSL import SSL, crypto

from .waiting import PATIENCE_SECONDS

Message = dict[str, Any]
T = TypeVar("T")


class Refused(Exception):
    """The host answered with `error` or `bye`; `why` is its code or reason."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
        self.why = message.get("code") or message.get("reason")


class Identity:
    """A computer's certificate. Its `key` is the fingerprint."""

    def __init__(self) -> None:
        secret = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
        now = datetime.datetime.now()
        builder = x509.CertificateBuilder(name, name, secret.public_key(), 1, now, now)
        certificate = builder.sign(secret, hashes.SHA256())
        self.key: str = certificate.fingerprint(hashes.SHA256()).hex()
        self.context = SSL.Context(SSL.TLS_METHOD)
        self.context.use_certificate(crypto.X509.from_cryptography(certificate))
        self.context.use_privatekey(crypto.PKey.from_cryptography_key(secret))


def shake_hands(
    address: tuple[str, int], identity: Identity, via: socket.socket | None = None
) -> SSL.Connection:
    """A blocking TLS connection. `via` is an unconnected socket, as from Host.new_socket()."""
    via = via or socket.socket(socket.AF_INET6 if ":" in address[0] else socket.AF_INET)
    via.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection = SSL.Connection(identity.context, via)
    try:
        connection.connect(address)
        connection.do_handshake()
    except (OSError, SSL.Error) as error:
        via.close()
        raise ConnectionError(error) from error
    return connection


class Guest:
    """One connection. A thread answers pings, and keeps `messages`, `players` and `tables`."""

    def __init__(
        self,
        address: tuple[str, int],
        identity: Identity | None = None,
        via: socket.socket | None = None,
    ) -> None:
        self.identity = identity or Identity()
        self.messages: list[Message] = []
        self.players: dict[int, Message] = {}
        self.tables: dict[int, Message] = {}
        self.closed = False
        self._tags = itertools.count(1)
        self._changed = threading.Condition()
        self._tls = shake_hands(address, self.identity, via)
        self._tls.setblocking(False)
        certificate = self._tls.get_peer_certificate().to_cryptography()
        self.host_key: str = certificate.fingerprint(hashes.SHA256()).hex()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def id(self) -> int:
        """This computer's first player."""
        with self._changed:
            return next(id for id, p in self.players.items() if p["key"] == self.identity.key)

    def join(self, name: str, password: str = "", **fields: Any) -> Message:
        """Say hello, prove the password if asked, wait for `ready`, and return `welcome`."""
        self.send("hello", **{"protocol": 1, "people": [{"index": 0, "name": name}], **fields})
        answer = self._expect("welcome", "challenge")
        if answer["type"] == "challenge":
            proof, signature = self.prove(password, answer)
            self.send("proof", proof=proof)
            answer = self._expect("welcome")
            assert answer["signature"] == signature, "the host does not know the password"
        self._expect("ready")
        return answer

    def prove(self, password: str, challenge: Message) -> tuple[str, str]:
        """The proof for this connection, and the signature that the host must answer with."""
        secret = unicodedata.normalize("NFKC", password).encode()
        salt = base64.b64decode(challenge["salt"])
        salted = hashlib.pbkdf2_hmac("sha256", secret, salt, challenge["iterations"])
        client_key = hmac.digest(salted, b"Client Key", "sha256")
        server_key = hmac.digest(salted, b"Server Key", "sha256")
        with self._changed:
            binding = self._tls.export_keying_material(b"EXPORTER-Channel-Binding", 32, b"")
        transcript = base64.b64decode(challenge["nonce"]) + binding
        mask = hmac.digest(hashlib.sha256(client_key).digest(), transcript, "sha256")
        proof = bytes(a ^ b for a, b in zip(client_key, mask))
        signature = hmac.digest(server_key, transcript, "sha256")
        return base64.b64encode(proof).decode(), base64.b64encode(signature).decode()

    def send(self, type: str, /, **fields: Any) -> None:
        self.send_bytes(json.dumps({"type": type, **fields}, ensure_ascii=False).encode() + b"\n")

    def send_bytes(self, data: bytes) -> None:
        """What does not get through is lost: waiting for the answer reports the end."""
        while data and not self.closed:
            try:
                with self._changed:
                    data = data[self._tls.send(data):]
            except SSL.WantWriteError:
                self._wait_for_socket(select.POLLOUT)
            except SSL.Error:
                return

    def request(self, type: str, /, **fields: Any) -> Message:
        """Return the `ok`, or raise Refused."""
        tag, start = next(self._tags), len(self.messages)
        self.send(type, tag=tag, **fields)
        return self._expect("ok", "error", start=start, tag=tag)

    def wait(self, condition: Callable[[], T | None], what: str = "a condition") -> T:
        """Return the first true value of `condition`; ConnectionError if the connection ends."""
        with self._changed:
            self._changed.wait_for(lambda: self.closed or condition(), PATIENCE_SECONDS)
            if value := condition():
                return value
        error = ConnectionError if self.closed else TimeoutError
        raise error(f"gave up waiting for {what}; the last messages were {self.messages[-3:]}")

    def wait_for(self, type: str, /, **fields: Any) -> Message:
        """The first message of this type with these fields, which may have come already."""
        return self.wait(lambda: self.find(type, **fields), f"{type} {fields}")[0]

    def find(self, type: str, /, **fields: Any) -> list[Message]:
        return [m for m in self.messages if m["type"] == type and fields.items() <= m.items()]

    def close(self) -> None:
        """Break the connection without a `bye`."""
        self.closed = True
        try:
            self._tls.sock_shutdown(socket.SHUT_RDWR)
        except OSError:
            pass
        self._reader.join()
        self._tls.close()

    def _expect(self, *types: str, start: int = 0, tag: int | None = None) -> Message:
        def answers() -> list[Message]:
            return [
                m
                for m in self.messages[start:]
                if m["type"] == "bye" or (m["type"] in types and m.get("tag") == tag)
            ]

        answer = self.wait(answers, " or ".join(types))[0]
        if answer["type"] in ("bye", "error"):
            raise Refused(answer)
        return answer

    def _wait_for_socket(self, event: int) -> None:
        poll = select.poll()
        poll.register(self._tls.fileno(), event)
        poll.poll()

    def _read(self) -> None:
        pending = b""
        while not self.closed:
            self._wait_for_socket(select.POLLIN)
            with self._changed:
                try:
                    *lines, pending = (pending + self._tls.recv(65536)).split(b"\n")
                    for line in lines:
                        self._take(json.loads(line))
                except SSL.WantReadError:
                    continue
                except SSL.Error:
                    self.closed = True
                self._changed.notify_all()

    def _take(self, message: Message) -> None:
        match message["type"]:
            case "ping":
                self.send("pong")
                return
            case "player":
                self.players[message["id"]] = message
            case "player-gone":
                self.players.pop(message["id"], None)
            case "table":
                self.tables[message["id"]] = dict(message)
            case "table-gone":
                self.tables.pop(message["id"], None)
            case "action":
                table = self.tables[message["table"]]
                table["log"] = f"{table['log']} {message['action']}".strip()
                table["revision"] = message["revision"]
        self.messages.append(message)
