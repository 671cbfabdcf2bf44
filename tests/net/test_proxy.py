"""kex-server for browsers beyond its own network: refused, allowed, and behind the real nginx."""

import datetime
import re
import ssl
import subprocess

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from hosts import wait_until
from hosts.visitor import Visitor, add_stranger
from programs import KEX_SERVER, LIMITS, TOP

HOSTING = (TOP / "docs/hosting.md").read_text()
EXAMPLE = re.search(r"```nginx\n(.*?)```", HOSTING, re.S)[1]
OPTIONS = re.search(r"^kex-server (--public-url .*)$", HOSTING, re.M)[1].split()

# Only what Debian's own nginx.conf would supply, with every file under the test host's /run.
NGINX_CONF = """daemon off; master_process off; user root; pid /run/nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path /run/body; proxy_temp_path /run/proxy; fastcgi_temp_path /run/fastcgi;
    uwsgi_temp_path /run/uwsgi; scgi_temp_path /run/scgi;
    include /run/kex.conf;
}"""


def start_nginx(host):
    """Returns a TLS context that trusts it."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "example.org")])
    now, day = datetime.datetime.now(), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    certificate = builder.sign(key, hashes.SHA256()).public_bytes(pem)
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())

    host.shell("mount -t tmpfs tmpfs /etc/ssl/private")
    host.path("/etc/ssl/private/example.org.pem").write_bytes(certificate)
    host.path("/etc/ssl/private/example.org.key").write_bytes(secret)
    host.path("/run/kex.conf").write_text(EXAMPLE)
    host.path("/run/nginx.conf").write_text(NGINX_CONF)
    nginx = host.spawn(["/usr/sbin/nginx", "-e", "stderr", "-c", "/run/nginx.conf"])
    wait_until(lambda: host.path("/run/nginx.pid").exists() or nginx.poll() is not None, "nginx")
    assert nginx.poll() is None
    return ssl.create_default_context(cadata=certificate.decode())


def use_up_guesses(visitor, path):
    """Each guess claims another address, which must not help."""
    reasons = [
        visitor.say_hello(path, "22222222", f"192.0.2.{number}")["reason"]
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
    tls = start_nginx(home)
    friend = Visitor(add_stranger(network, home, "friend"), home.address, 443, tls)
    guesser = Visitor(add_stranger(network, home, "guesser"), home.address, 443, tls)

    assert friend.get("/kex")[0].getheader("Location") == "https://example.org/kex/"
    response, page = friend.get("/kex/")
    assert response.status == 200 and "wss:" in response.getheader("Content-Security-Policy")

    assert friend.get("/kex/gettext.js")[0].status == 200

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
