"""Encrypt under a client's secret id. The id is never stored, and nor is anything that leads to the key."""

import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

NONCE = 12  # bytes
BLOCK = 4096  # lengths are rounded up to this, so that they say little about the content


class Seal:
    """HKDF gives two unrelated values: the row's name, and its AES-256-GCM key."""

    def __init__(self, secret: str) -> None:
        derived = HKDF(SHA256(), 64, None, b"evibot conversation 1").derive(
            secret.encode(errors="surrogatepass")
        )
        self.name, self._cipher = derived[:32], AESGCM(derived[32:])

    def close(self, text: bytes) -> bytes:
        nonce, padded = os.urandom(NONCE), text + b"\x80" + bytes(-(len(text) + 1) % BLOCK)
        return nonce + self._cipher.encrypt(nonce, padded, self.name)

    def open(self, sealed: bytes) -> bytes | None:
        """None if it was sealed for someone else, or has been altered."""
        try:
            return self._cipher.decrypt(sealed[:NONCE], sealed[NONCE:], self.name).rpartition(b"\x80")[0]
        except (InvalidTag, ValueError):
            return None
