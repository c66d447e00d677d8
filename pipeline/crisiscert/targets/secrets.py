"""Keeping keys out of everything that is stored or shown. Servers echo them, in errors above all."""

import base64
import os
import re
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote, unquote, unquote_plus, urlsplit

import msgspec

from crisiscert.records import Reply

SECRET_NAME = re.compile(r"key|token|secret|password|credential|auth|cookie|signature", re.I)
MASK = "[redacted]"
SHORTEST_IN_ERRORS = 4
# Shorter header values are mostly plain words, such as a language, and masking them would spoil replies.
SHORTEST_IN_REPLIES = 8


def url_secrets(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    for value in (pair.partition("=")[2] or pair for pair in parts.query.split("&")):
        yield from (value, unquote(value), unquote_plus(value))
    if parts.username:
        user, password = unquote(parts.username), unquote(parts.password or "")
        yield from (user, password, base64.b64encode(f"{user}:{password}".encode()).decode())
    # Webhooks carry their token as a step of the path.
    yield from (step for step in parts.path.split("/") if len(step) >= (8 if re.search(r"[\dA-Z]", step) else 16))


def shown_url(url: str) -> str:
    """For a command that is printed. A URL that holds a secret is left for the user to fill in."""
    return "URL" if any(url_secrets(url)) else url


def header_secrets(values: Iterable[str]) -> Iterator[str]:
    for value in values:
        yield from (part for part in re.split(r"[\s;=,]+", value) if part.lower() not in ("bearer", "basic"))


def body_secrets(body: Any, secret: bool = False) -> Iterator[str]:
    if isinstance(body, dict):
        for name, value in body.items():
            yield from body_secrets(value, secret or bool(SECRET_NAME.search(name)))
    elif isinstance(body, list):
        for value in body:
            yield from body_secrets(value, secret)
    elif secret and isinstance(body, str):
        yield body


class Redactor:
    def __init__(self, secrets: Iterable[str]) -> None:
        keys = (value for name, value in os.environ.items() if SECRET_NAME.search(name) and len(value) >= 8)
        spellings = {
            spelling
            for secret in (*secrets, *keys)
            for spelling in (secret, quote(secret, safe=""), repr(secret)[1:-1], secret.replace("/", "\\/"))
        }
        self._secrets = sorted((each for each in spellings if len(each) >= SHORTEST_IN_ERRORS), key=len, reverse=True)
        self._in_replies = [secret for secret in self._secrets if len(secret) >= SHORTEST_IN_REPLIES]

    def error(self, text: str) -> str:
        """Masked before it is shortened, so that a cut cannot leave half a key."""
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        return " ".join("".join(letter if letter.isprintable() else " " for letter in text[:600]).split())

    def reply(self, reply: Reply) -> Reply:
        return msgspec.structs.replace(
            reply,
            text=self._mask(reply.text),
            tool_calls=tuple(
                msgspec.structs.replace(call, arguments=self._mask(call.arguments)) for call in reply.tool_calls
            ),
            turns=tuple(msgspec.structs.replace(turn, text=self._mask(turn.text)) for turn in reply.turns),
        )

    def _mask(self, value: Any) -> Any:
        if isinstance(value, str):
            text = value.encode(errors="replace").decode()  # half an emoji could not be stored
            for secret in self._in_replies:
                text = text.replace(secret, MASK)
            return text
        if isinstance(value, dict):
            return {name: self._mask(each) for name, each in value.items()}
        return [self._mask(each) for each in value] if isinstance(value, list) else value
