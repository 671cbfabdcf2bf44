"""A friend in another network plays through nginx: over wss://, and under a path."""

import base64
import hashlib

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from hosts.visitor import add_stranger
from nginx import OPTIONS, start_nginx
from webdriver import Chromium


def pin(certificate):
    key = x509.load_pem_x509_certificate(certificate.encode()).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
    return base64.b64encode(digest.digest()).decode()


def test_a_move_each_and_a_restart(network, start_server, hold, tmp_path):
    home = network.add_host("home", avahi=False)
    server = start_server("--no-discovery", "--port", "18585", *OPTIONS, host=home)
    link = server.wait_for_log(r"Link for browsers: (\S+)")[1]
    flags = [
        f"--ignore-certificate-errors-spki-list={pin(start_nginx(home))}",
        f"--host-resolver-rules=MAP example.org {home.address}",
    ]
    far = add_stranger(network, home, "far")
    phone = hold(Chromium(far, tmp_path / "phone", more_flags=flags))
    ada = server.join("Ada")
    seats = [{"kind": "open"}, {"kind": "player", "person": 0}]
    table = ada.request("open", game="kex", variant="3x3", shuffle=False, seats=seats)["table"]

    phone.join(link, "Pia")
    server.wait_for_log(f"address {far.address}, name Pia")
    phone.tap("Sit Down")
    ada.wait(lambda: ada.tables[table]["seats"][0]["kind"] == "player")
    ada.request("start", table=table)
    phone.play("a1")
    revision = ada.wait_for("action", action="a1")["revision"]
    ada.request("move", table=table, revision=revision, move="c3")
    phone.wait_cell("c3", "one proton, Ada")

    server.stop()
    server.start()
    server.wait_for_log("name Pia")
    phone.play("a3")
    assert phone.run("return location.href").startswith("https://example.org/kex/")
