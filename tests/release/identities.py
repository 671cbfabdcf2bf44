from hosts.wire import Identity
from OpenSSL import SSL, crypto


def load_identity(profile):
    """Lets a Guest come with the key of the profile in this folder."""
    pem = (profile / "identity.pem").read_bytes()
    certificate = crypto.load_certificate(crypto.FILETYPE_PEM, pem)
    identity = Identity()
    identity.key = certificate.digest("sha256").decode().replace(":", "").lower()
    identity.context = SSL.Context(SSL.TLS_METHOD)
    identity.context.use_certificate(certificate)
    identity.context.use_privatekey(crypto.load_privatekey(crypto.FILETYPE_PEM, pem))
    return identity
