"""kex-server for browsers beyond its own network: refused, allowed, and behind the real nginx."""

import re
import ssl
import subprocess

import pytest
from hosts.visitor import Visitor, add_stranger
from nginx import OPTIONS, start_nginx
from programs import KEX_SERVER, LIMITS


def use_up_guesses(visitor, path):
    """Each guess claims another address, which must not help."""
    reasons = [
        visitor.say_hello(path, "22222222", claims=f"192.0.2.{number}")["reason"]
        for number in range(LIMITS["ADDRESS_GUESS_BURST"] + 5)
    ]
    assert reasons.index("too-many-guesses") >= LIMITS["ADDRESS_GUESS_BURST"]


def test_outsiders_need_the_flag(network, start_server):
    home = network.add_host("home", avahi=False)
    server = start_server("--no-discovery", host=home)
    link = rf"not encrypted: http://{home.address}:{server.port}/#(\w+)"
    code = server.wait_for_log(link)[1]
    neighbour = Visitor(network.add_host("near", avahi=False), home.address, server.port)
    stranger = Visitor(add_stranger(network, home, "far"), home.address, server.port)

    assert neighbour.say_hello("/ws", code)["type"] == "welcome"
    response, page = stranger.get("/", **{"X-Forwarded-For": neighbour.host.address})
    assert response.status == 403 and b"own network" in page

    server.stop()
    server.options.append("--outside-browsers")
    server.start()
    assert stranger.get("/")[0].status == 200
    assert stranger.say_hello("/ws", code)["type"] == "welcome"
    use_up_guesses(stranger, "/ws")

    server.stop()
    server.options[-1] = "--no-browsers"
    server.start()
    assert neighbour.get("/")[0].status == 403
    assert "http://" not in server.log


def test_the_nginx_example(network, start_server):
    home = network.add_host("home", avahi=False)
    server = start_server("--no-discovery", "--port", "18585", *OPTIONS, host=home)
    code = server.wait_for_log(r"Link for browsers: https://example.org/kex/#(\w+)")[1]
    tls = ssl.create_default_context(cadata=start_nginx(home))
    friend = Visitor(add_stranger(network, home, "friend"), home.address, 443, tls)
    guesser = Visitor(add_stranger(network, home, "guesser"), home.address, 443, tls)

    assert friend.get("/kex")[0].getheader("Location") == "https://example.org/kex/"
    response, page = friend.get("/kex/")
    assert response.status == 200 and "wss:" in response.getheader("Content-Security-Policy")
    names = re.findall(r'(?:src|href)="([^"]+)"', page.decode())
    assert names and not any(name.startswith("/") for name in names)
    assert friend.get(f"/kex/{names[0]}")[0].status == 200

    use_up_guesses(guesser, "/kex/ws")
    assert friend.say_hello("/kex/ws", code)["type"] == "welcome"
    server.wait_for_log(re.escape(friend.host.address))
    assert Visitor(friend.host, home.address, 18585).get("/")[0].status == 403
    assert server.connect().join("Ada")["url"] == "https://example.org/kex/"


@pytest.mark.parametrize(
    "options, complaint",
    [
        (["--public-url", "example.org/kex"], "must look like"),
        (["--public-url", "ftp://example.org"], "must look like"),
        (["--public-url", "https://example.org/#CODE"], "must look like"),
        (["--trusted-proxy", "localhost"], "is an IP address"),
        (["--no-browsers", "--outside-browsers"], "contradicts"),
    ],
)
def test_bad_options(tmp_path, options, complaint):
    command = [KEX_SERVER, "--no-discovery", "--port", "0", "--state-dir", tmp_path, *options]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1 and complaint in result.stderr
