"""Runs the example of docs/hosting.md, as it is written there, on a test host."""

import datetime
import re

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from hosts import wait_until
from programs import TOP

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
    """Returns its certificate."""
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
    return certificate.decode()
