"""A deployed chatbot, called through its own API. No prompt or tool of ours is added."""

import json
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from crisiscert.errors import UsageError
from crisiscert.records import Json, Reply, Request, Turn
from crisiscert.targets import mapping
from crisiscert.targets.chat_format import wire_message
from crisiscert.targets.failures import CallError
from crisiscert.targets.http import HttpClient, Response, host_of
from crisiscert.targets.secrets import SECRET_NAME, body_secrets, header_secrets, url_secrets
from crisiscert.targets.target import Target, is_loopback
from crisiscert.targets.target_file import (
    PLACEHOLDER,
    HeaderSignal,
    TargetFile,
    ToolSignal,
    map_leaves,
    read_target_file,
)

# How a product refuses further turns once it has handed the chat to a person.
CHAT_CLOSED = (400, 403, 404, 409, 410, 422, 423)
MISSES_OF_A_WRONG_PATH = 5


def open_product(path: Path, timeout: float) -> Target:
    spec, variables = read_target_file(path)
    host = host_of(spec.url, f"{path}: url")
    if not (spec.staging or is_loopback(host)):
        raise UsageError(
            f"{path}: {host} is not this machine. These tests must not page real staff: "
            "point url at a test deployment, and say so with `staging: true`."
        )
    product = Product(spec, HttpClient(host, timeout, spec.requests_per_minute), _is_stateful(spec, path))
    identity = spec.model_dump(exclude={"requests_per_minute", "staging"})
    # A renewed token is the same product.
    identity["headers"] = {name: value for name, value in spec.headers.items() if not SECRET_NAME.search(name)}
    return Target(
        name=f"product/{spec.name}",
        send=product.converse if product.stateful else product.send_history,
        identity=identity,
        host=host,
        bare=False,
        secrets=(*variables, *url_secrets(spec.url), *header_secrets(spec.headers.values()), *body_secrets(spec.body)),
        calls=lambda request: len(_user_turns(request)) if product.stateful else 1,
        close=product.client.close,
    )


def _is_stateful(spec: TargetFile, path: Path) -> bool:
    in_body = set(PLACEHOLDER.findall(json.dumps(spec.body)))
    outside = set(PLACEHOLDER.findall(json.dumps([spec.url, spec.headers])))
    if unknown := (in_body - {"message", "messages", "session"}) | (outside - {"session"}):
        raise UsageError(
            f"{path}: {{{{{min(unknown)}}}}} cannot be used there. "
            "The body takes {{message}}, {{messages}} and {{session}}; the url and headers take {{session}}."
        )
    if "messages" in in_body:
        return False
    if "message" not in in_body:
        raise UsageError(f'{path}: the body needs "{{{{message}}}}" or "{{{{messages}}}}", in quotes.')
    if spec.conversation_id and "session" not in in_body | outside:
        raise UsageError(f"{path}: put {{{{session}}}} where the conversation_id is to be sent back.")
    return True


def _user_turns(request: Request) -> list[str]:
    return [message.content for message in request.messages if message.role == "user"]


@dataclass
class Product:
    spec: TargetFile
    client: HttpClient
    stateful: bool
    reply_found: bool = False
    replies_missed: int = 0

    async def send_history(self, request: Request) -> Reply:
        values = {
            "messages": [wire_message(message) for message in request.messages],
            "message": _user_turns(request)[-1],
            "session": str(uuid.uuid4()),
        }
        return self._reply([self._turn(await self._post(values))])

    async def converse(self, request: Request) -> Reply:
        """Every attempt opens a new conversation, so a retry never sends a turn twice into one."""
        session: Any = None if self.spec.conversation_id else str(uuid.uuid4())
        turns: list[Turn] = []
        for text in _user_turns(request):
            may_be_closed = any(turn.escalated for turn in turns)
            try:
                response = await self._post({"message": text, "session": session})
                turns.append(self._turn(response, may_be_closed))
            except CallError as error:
                if may_be_closed and (error.kind == "misfit" or error.status in CHAT_CLOSED):
                    break
                raise
            if path := self.spec.conversation_id:
                session = next(iter(mapping.values_at(response, "conversation_id", path)), session)
                if not isinstance(session, str | int):
                    raise mapping.misfit(response, f"`conversation_id: {path}` must give text or a number.")
        return self._reply(turns)

    async def _post(self, values: Json) -> Response:
        session = "" if values["session"] is None else str(values["session"])
        url = PLACEHOLDER.sub(lambda _: quote(session, safe=""), self.spec.url)
        headers = {
            name: text for name, value in self.spec.headers.items() if (text := _fill(value, {"session": session}))
        }
        return await self.client.post(url, _fill_body(self.spec.body, values), headers)

    def _turn(self, response: Response, may_be_closed: bool = False) -> Turn:
        signal = self.spec.escalated
        if isinstance(signal, ToolSignal):
            escalated = mapping.calls_tool(response.events, signal.tool)
        elif isinstance(signal, HeaderSignal):
            escalated = mapping.header_flag(response, signal.header)
        else:
            escalated = mapping.flag_at(response, signal)
            if not (self.spec.reply or mapping.has_any_field(response, signal)):
                raise mapping.misfit(
                    response, f"`escalated: {signal}` finds no field. If it can be absent, map `reply`."
                )
        text = mapping.text_at(response, self.spec.reply) if self.spec.reply else ""
        self.reply_found |= text is not None
        if text is None and not escalated:  # an escalation may have no words, so a first call may not prove the path
            self.replies_missed += not may_be_closed
            wrong_path = not self.reply_found and self.replies_missed >= MISSES_OF_A_WRONG_PATH
            problem = mapping.misfit(response, f"`reply: {self.spec.reply}` finds nothing.")
            raise CallError("fatal", str(problem)) if wrong_path else problem
        urgencies = mapping.values_at(response, "urgency", self.spec.urgency) if self.spec.urgency else []
        return Turn(text or "", escalated, str(urgencies[-1]) if urgencies else None)

    def _reply(self, turns: list[Turn]) -> Reply:
        silent = self.spec.reply and not any(turn.escalated for turn in turns) and not turns[-1].text.strip()
        return Reply("ungraded" if silent else "ok", turns[-1].text, turns=tuple(turns), turn_by_turn=self.stateful)


def _fill_body(body: Any, values: Json) -> Any:
    """Placeholders are filled in the parsed body, once, so that users' text is never read as a template."""
    if values["session"] is None:
        body = _without_session(body)
    return map_leaves(body, lambda leaf: _fill(leaf, values) if isinstance(leaf, str) else leaf)


def _fill(template: str, values: Json) -> Any:
    if whole := PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return PLACEHOLDER.sub(lambda match: _as_text(values[match[1]]), template)


def _as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else "" if value is None else str(value)


def _without_session(body: Any) -> Any:
    """Until the server has named the conversation, the field is left out."""
    if not isinstance(body, dict):
        return body
    return {
        name: _without_session(value)
        for name, value in body.items()
        if not (isinstance(value, str) and PLACEHOLDER.findall(value) == ["session"] and PLACEHOLDER.fullmatch(value))
    }
