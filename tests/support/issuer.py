"""npm's oidc-provider, as the issuer that OAuth servers trust in tests."""

import json
import os
import shutil
import uuid
from contextlib import contextmanager
from dataclasses import dataclass

from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from mcp_new.probe.targets import free_port
from support import REPOSITORY
from support.deploy import listening, send
from support.npm import npm_package

RESOURCE = "https://mcp.example.com/mcp"


@dataclass
class Issuer:
    url: str
    key: rsa.RSAPrivateKey
    key_id: str

    @property
    def settings(self):
        names = {"MCP_OAUTH_ISSUER": self.url, "MCP_PUBLIC_URL": RESOURCE}
        return names | {"MCP_OAUTH_SCOPES": "mcp:use"}

    def grant(self, client="ana", scope="mcp:use", resource=RESOURCE):
        form = {"grant_type": "client_credentials", "scope": scope, "resource": resource}
        granted = send("POST", f"{self.url}/token", data=form, auth=(client, "secret"))
        return granted.raise_for_status().json()["access_token"]


def new_key():
    return rsa.generate_private_key(65537, 2048)


@contextmanager
def issuing(port=None):
    """An issuer with a new signing key."""
    port = port or free_port()
    issuer = Issuer(f"http://127.0.0.1:{port}", new_key(), uuid.uuid4().hex)
    jwk = RSAAlgorithm.to_jwk(issuer.key, as_dict=True) | {"kid": issuer.key_id}
    del jwk["key_ops"]
    node = shutil.which("node", path=os.environ.get("MCP_NEW_NODE24"))
    argv = [node, REPOSITORY / "tests/deploy/issuer.mjs"]
    env = {"PORT": port, "KEY": json.dumps(jwk)}
    with listening(argv, port, env, cwd=npm_package("oidc-provider@9.16.1")):
        yield issuer
