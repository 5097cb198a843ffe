"""Checking a request against an OpenAPI 3.1 description."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from benchmarks.standin.world import Json

_BOOLEANS = {"true": True, "True": True, "1": True, "false": False, "False": False, "0": False}
_LONGEST_COMPLAINT = 200


@dataclass(frozen=True, slots=True)
class Sent:
    method: str
    path: str
    """From the API's root, as in `/users/@me`."""
    query: Mapping[str, str] = field(default_factory=dict)
    body: Any = None
    content_type: str = "application/json"


class Description:
    def __init__(self, document: Json) -> None:
        self._paths: Json = document["paths"]
        self._components = document.get("components", {})
        # The fewest variables first, so that `/users/@me` is not taken for `/users/{id}`.
        self._patterns = {
            template: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(template)))
            for template in sorted(self._paths, key=lambda template: template.count("{"))
        }

    def faults_in(self, sent: Sent) -> list[str]:
        for template, pattern in self._patterns.items():
            if match := pattern.fullmatch(sent.path):
                faults = self._faults(sent, self._paths[template], match.groupdict())
                return [f"{sent.method} {template}: {fault}" for fault in faults]
        return [f"{sent.method} {sent.path}: no such path"]

    def _faults(self, sent: Sent, path: Json, variables: Mapping[str, str]) -> Iterator[str]:
        if (operation := path.get(sent.method.lower())) is None:
            yield "no such method"
            return
        declared = [*path.get("parameters", ()), *operation.get("parameters", ())]
        for place, given in (("path", variables), ("query", sent.query)):
            here = {each["name"]: each for each in declared if each["in"] == place}
            yield from self._parameter_faults(here, given)
        yield from self._body_faults(operation.get("requestBody", {}), sent)

    def _parameter_faults(self, declared: Json, given: Mapping[str, str]) -> Iterator[str]:
        for name, parameter in declared.items():
            if parameter.get("required") and name not in given:
                yield f"{name} is missing"
        for name, text in given.items():
            if name not in declared:
                yield f"{name} is not a parameter"
            elif not any(map(self._validator(declared[name]["schema"]).is_valid, _readings(text))):
                yield f"{name} cannot be {text!r}"

    def _body_faults(self, declared: Json, sent: Sent) -> Iterator[str]:
        if sent.body is None:
            if declared.get("required"):
                yield "the body is missing"
        elif (content := declared.get("content", {}).get(sent.content_type)) is None:
            yield f"it takes no body of type {sent.content_type}"
        else:
            body = _without_known_differences(sent.body)
            for error in map(_cause_of, self._validator(content["schema"]).iter_errors(body)):
                yield f"{error.json_path}: {error.message[-_LONGEST_COMPLAINT:]}"

    def _validator(self, schema: Json) -> Draft202012Validator:
        return Draft202012Validator(schema | {"components": self._components})


def _cause_of(error: ValidationError) -> ValidationError:
    """Of a union's alternatives, the one that was meant is the one whose `type` fits."""
    inner = error.context or []
    others = {each.relative_schema_path[0] for each in inner if list(each.path) == ["type"]}
    causes = (_cause_of(each) for each in inner if each.relative_schema_path[0] not in others)
    return max(causes, key=lambda cause: len(cause.absolute_path), default=error)


def _readings(text: str) -> Iterator[Any]:
    """An address holds only text, which may stand for a number or a truth value."""
    yield text
    if re.fullmatch(r"-?\d+", text):
        yield int(text)
    if text in _BOOLEANS:
        yield _BOOLEANS[text]


def _without_known_differences(body: Any) -> Any:
    """discord.py sends three kinds of id as numbers, which Discord takes but calls strings."""
    if not isinstance(body, dict):
        return body
    body = deepcopy(body)
    message = body.get("data") or body  # an interaction's answer wraps its message
    if "recipient_id" in body:
        body["recipient_id"] = _as_text(body["recipient_id"])
    for attachment in message.get("attachments") or ():
        if "id" in attachment:
            attachment["id"] = _as_text(attachment["id"])
    if users := (message.get("allowed_mentions") or {}).get("users"):
        users[:] = map(_as_text, users)
    return body


def _as_text(value: object) -> object:
    return str(value) if type(value) is int else value
