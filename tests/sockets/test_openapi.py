"""The check of requests, against a small description that is made up for the purpose."""

import pytest

from benchmarks.openapi import Description, Sent

ID = {"$ref": "#/components/schemas/Id"}
NOTE = {
    "type": "object",
    "required": ["text"],
    "properties": {
        "text": {"type": "string", "maxLength": 5},
        "author": ID,
        "part": {
            "oneOf": [
                {"properties": {"type": {"const": 1}, "size": {"maximum": 0}}},
                {"properties": {"type": {"const": 2}, "label": {"maxLength": 1}}},
            ]
        },
        "recipient_id": ID,
        "attachments": {"items": {"properties": {"id": ID}}},
        "allowed_mentions": {"properties": {"users": {"items": ID}, "roles": {"items": ID}}},
    },
}
DESCRIPTION = Description(
    {
        "components": {"schemas": {"Id": {"type": "string", "pattern": "^[0-9]+$"}}},
        "paths": {
            "/notes/{note}": {
                "parameters": [{"name": "note", "in": "path", "schema": ID, "required": True}],
                "get": {
                    "parameters": [
                        {"name": "most", "in": "query", "schema": {"enum": [5, 10]}},
                        {"name": "whole", "in": "query", "schema": {"type": "boolean"}},
                    ]
                },
                "put": {
                    "requestBody": {
                        "required": True,
                        "content": {"application/json": {"schema": NOTE}},
                    }
                },
            },
            "/notes/@mine": {"get": {}},
        },
    }
)


def put(**body):
    return Sent("PUT", "/notes/1", body={"text": "hi", **body})


@pytest.mark.parametrize(
    "sent",
    [
        Sent("GET", "/notes/@mine"),
        Sent("GET", "/notes/1", {"most": "10", "whole": "1"}),
        put(author="2"),
        put(recipient_id=2, attachments=[{"id": 0}], allowed_mentions={"users": [2]}),
    ],
)
def test_a_right_request_passes_and_so_do_the_three_known_differences(sent):
    assert DESCRIPTION.faults_in(sent) == []


@pytest.mark.parametrize(
    ("sent", "fault"),
    [
        (Sent("GET", "/notes/1/pages"), "no such path"),
        (Sent("DELETE", "/notes/1"), "no such method"),
        (Sent("GET", "/notes/one"), "note cannot be 'one'"),
        (Sent("GET", "/notes/1", {"most": "11"}), "most cannot be '11'"),
        (Sent("GET", "/notes/1", {"least": "1"}), "least is not a parameter"),
        (Sent("GET", "/notes/1", body={}), "no body"),
        (Sent("PUT", "/notes/1"), "the body is missing"),
        (put(text="too long"), "$.text"),
        (put(part={"type": 2, "size": 1, "label": "ab"}), "$.part.label"),
        (put(author=2), "$.author"),
        (put(allowed_mentions={"roles": [2]}), "$.allowed_mentions.roles[0]"),
    ],
)
def test_any_other_difference_is_named(sent, fault):
    [found] = DESCRIPTION.faults_in(sent)
    assert fault in found
