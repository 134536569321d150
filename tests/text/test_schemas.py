"""Structured output against Python's jsonschema and pydantic."""

import datetime
import enum
import ipaddress
import json
import os
import random
import uuid
from typing import Annotated, Literal

import pydantic
import pytest
from jsonschema import Draft202012Validator

from tests.text.random_schemas import FORMATS, any_schema

SCHEMAS = int(os.environ.get("QWARC_TEST_SCHEMAS", "300"))
STYLES = [{}, {"ensure_ascii": False, "separators": (",", ":")}, {"indent": 2}, {"indent": 4}]


def validator(schema):
    return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)


def allowed(constrain, schema, *documents, **job):
    return constrain(schema, documents=documents, **job)["allowed"]


def check_random_schemas(constrain, seeds):
    accepted = finished = drawn = valid = invalid = 0
    for seed in seeds:
        rng = random.Random(seed)
        schema, propose = any_schema(rng, 3)
        documents = [propose() for _ in range(8)]
        texts = [json.dumps(document, **rng.choice(STYLES)) for document in documents]
        reply = constrain(schema, documents=texts, samples=3, seed=seed)
        if "error" in reply:
            print(seed, reply["error"])
            continue
        accepted += 1
        assert "overrun" not in reply, (seed, json.dumps(schema))
        judge = validator(schema)
        for document, text, passed in zip(documents, texts, reply["allowed"], strict=True):
            assert passed == judge.is_valid(document), (seed, json.dumps(schema), text)
            valid += passed
            invalid += not passed
        for output in reply["outputs"]:
            drawn += 1
            finished += output is not None
            assert output is None or judge.is_valid(json.loads(output)), (seed, json.dumps(schema), output)
    print(f"{accepted}/{len(seeds)} accepted, {finished}/{drawn} finished, {valid} valid, {invalid} invalid")
    assert accepted >= 0.95 * len(seeds) and finished >= 0.9 * drawn
    assert min(valid, invalid) > len(seeds)


def test_random_schemas(constrain):
    assert set(FORMATS) <= set(Draft202012Validator.FORMAT_CHECKER.checkers)
    check_random_schemas(constrain, range(SCHEMAS))


def test_random_schemas_on_the_full_vocabulary(constrain_full):
    check_random_schemas(constrain_full, range(10**6, 10**6 + SCHEMAS // 10))


@pytest.mark.parametrize("name", [*FORMATS, "json-pointer", "relative-json-pointer"])
def test_every_output_of_a_format_is_valid(constrain, name):
    schema = {"type": "string", "format": name, "maxLength": 60}
    for output in constrain(schema, samples=150)["outputs"]:
        validator(schema).validate(json.loads(output))


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("duration", ["P1Y", "P1Y0M2D", "P2M3DT4S", "PT1H2M", "P4W"], ["P", "P1YT", "P1Y2D", "PT1H2S"]),
        ("hostname", ["xn.example", "axn--b.example"], ["xn--X", "a.XN--7a"]),
    ],
)
def test_formats_keep_to_the_corners_of_their_rfcs(constrain, name, good, bad):
    documents = map(json.dumps, good + bad)
    assert allowed(constrain, {"format": name}, *documents) == [True] * len(good) + [False] * len(bad)


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blue"


class Cat(pydantic.BaseModel):
    kind: Literal["cat"] = "cat"
    lives: int = pydantic.Field(ge=1, le=9)


class Dog(pydantic.BaseModel):
    kind: Literal["dog"] = "dog"
    weight: float = pydantic.Field(gt=0, lt=100)


class Tree(pydantic.BaseModel):
    label: Annotated[str, pydantic.StringConstraints(pattern=r"^\w{1,8}$")]
    children: list["Tree"] = pydantic.Field(default=[], max_length=2)


class Owner(pydantic.BaseModel):
    id: uuid.UUID
    token: pydantic.UUID4
    born: datetime.date
    seen: datetime.datetime
    address: ipaddress.IPv4Address | ipaddress.IPv6Address
    nickname: str | None = pydantic.Field(default=None, max_length=12)
    colour: Colour = pydantic.Field(description="beside a $ref")
    pets: list[Annotated[Cat | Dog, pydantic.Field(discriminator="kind")]]
    tree: Tree
    place: tuple[float, bool]
    votes: dict[Colour, int]


class Contact(pydantic.BaseModel):
    email: pydantic.EmailStr
    site: pydantic.HttpUrl
    wait: datetime.timedelta


def test_what_pydantic_writes(constrain):
    from openai.lib._pydantic import to_strict_json_schema

    for schema in Owner.model_json_schema(), to_strict_json_schema(Owner):
        outputs = constrain(schema, samples=20, limit=200_000)["outputs"]
        assert None not in outputs
        for output in outputs:
            validator(schema).validate(json.loads(output))
            owner = Owner.model_validate_json(output)
    contact = Contact(email="a.b@example.org", site="https://example.org/a?b=c", wait=3600)
    assert allowed(constrain, Contact.model_json_schema(), contact.model_dump_json()) == [True]
    owner.tree = Tree(label="a", children=[Tree(label="b")])
    assert allowed(constrain, Owner.model_json_schema(), owner.model_dump_json()) == [True]


def test_the_constructs_that_zod_writes(constrain):
    properties = {
        "count": {"type": "integer", "minimum": -9007199254740991, "maximum": 9007199254740991},
        "email": {
            "type": "string",
            "format": "email",
            "pattern": r"^(?!\.)(?!.*\.\.)[\w.]*\w@\w+\.[a-z]{2,}$",
        },
        "time": {"type": "string", "format": "time", "pattern": r"^\d\d:\d\d$"},
        "maybe": {"anyOf": [{"not": {}}, {"type": "boolean"}]},
        "again": {"$ref": "#/properties/count"},
        "pair": {"type": "array", "items": [{"const": 1}, {"type": "null"}], "additionalItems": False},
    }
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "type": "object",
        "properties": properties,
    }
    good = {
        "count": -9007199254740991,
        "email": "a.b@c.de",
        "time": "10:30",
        "maybe": True,
        "pair": [1, None],
    }
    bad = [{"again": 9007199254740992}, {"email": "a..b@c.de"}, {"maybe": 1}, {"pair": [1, None, 2]}]
    assert allowed(constrain, schema, *map(json.dumps, [good, *bad])) == [True] + [False] * len(bad)


@pytest.mark.parametrize(
    ("keyword", "inner"),
    [
        ("pattern", {"pattern": "("}),
        ("pattern", {"pattern": r"(a)\1"}),
        ("pattern", {"pattern": "(?<=a)b"}),
        ("pattern", {"pattern": "^[ab]*a[ab]{30}$"}),
        ("format", {"format": "regex"}),
        ("oneOf", {"oneOf": [{"type": "string"}, {"format": "date"}]}),
        ("$ref", {"$ref": "#/$defs/missing"}),
        ("$ref", {"$ref": "#/properties/a~1b/items"}),
        ("not", {"not": {"propertyNames": {"maxLength": 1}}}),
        ("contains", {"contains": {"type": "null"}}),
        ("uniqueItems", {"uniqueItems": True}),
        ("uniqueItems", {"uniqueItems": True, "items": {"enum": [1, 1.0]}, "minItems": 2}),
        ("minProperties", {"minProperties": 2}),
        ("minLength", {"minLength": "3"}),
        ("multipleOf", {"multipleOf": 0}),
        ("type", {"type": "text"}),
    ],
)
def test_what_cannot_be_enforced_is_named_if_strict_and_skipped_if_not(constrain, keyword, inner):
    schema = {"type": "object", "properties": {"a/b": {"type": "array", "items": inner}}}
    error = constrain(schema)["error"]
    assert f'"{keyword}"' in error and "#/properties/a~1b/items:" in error
    assert allowed(constrain, schema, '{"a/b": [7]}', '{"a/b": 7}', strict=False) == [True, False]


def test_an_impossible_schema_is_refused_with_its_path(constrain):
    empty = {"type": "integer", "exclusiveMinimum": 1, "exclusiveMaximum": 2}
    schema = {"type": "object", "properties": {"n": empty}, "required": ["n"]}
    assert constrain(schema)["error"] == "the schema at #/properties/n allows no value"
    assert "allows no value" in constrain({"type": "array", "items": {"$ref": "#"}, "minItems": 1})["error"]


def test_a_schema_that_multiplies_out_is_refused(constrain):
    schema = {"allOf": [{"anyOf": [{"minLength": i}, {"maxLength": 99 + i}]} for i in range(40)]}
    assert "too large or complex" in constrain(schema)["error"]
    assert allowed(constrain, schema, "{}", "nope", strict=False) == [True, False]


def test_large_ordinary_schemas_are_accepted(constrain):
    cities = [f"{uuid.UUID(int=random.Random(i).getrandbits(128))}" for i in range(1000)]
    assert allowed(constrain, {"enum": cities}, json.dumps(cities[-1]), '"x"') == [True, False]
    fields = {f"field_{i}": {"type": "number", "minimum": 0, "maximum": 100} for i in range(2000)}
    assert allowed(constrain, {"properties": fields}, '{"field_1999": 3}', '{"field_7": 101}') == [
        True,
        False,
    ]
    tagged = [
        {
            "type": "object",
            "properties": {"op": {"const": f"op{i}"}, "x": {"type": "string"}},
            "required": ["op"],
        }
        for i in range(60)
    ]
    assert allowed(constrain, {"oneOf": tagged}, '{"op": "op59"}', '{"op": "op60"}') == [True, False]


def test_numbers_are_exact_at_their_bounds(constrain):
    schema = {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1}
    assert all(allowed(constrain, schema, "0.5", "1e-300", "9.99e-1", "0.9999999999999999"))
    assert not any(
        allowed(constrain, schema, "0", "-0.1", "1.0", "1e0", "0.99999999999999999999", "1e-999", ".5")
    )
    assert allowed(constrain, {"multipleOf": 0.25}, "1.75", "-3", "1.7") == [True, True, False]
    assert allowed(constrain, {"minimum": 2, "exclusiveMinimum": True}, "2", "2.5") == [False, True]
    assert allowed(constrain, {"type": "integer"}, "1000", "1000.0", "01") == [True, False, False]


def test_json_object_mode_is_strict_json(constrain):
    assert all(allowed(constrain, None, "\n\n{}", '{"a": [1.5e3, {"\\u00e9": null}]}', answer="object"))
    bad = ["[]", "{} x", '{"a": 1,}', '{"a": "\n"}', '{"a": "\\ud800"}', '{"a": NaN}', '{"a": "<|im_end|>"}']
    assert not any(allowed(constrain, None, *bad, answer="object"))


@pytest.mark.parametrize("habit", ["\n", " ", "1", "["])
def test_a_model_stuck_on_one_token_still_finishes(constrain, habit):
    schema = {"type": ["array", "number"], "items": {"$ref": "#"}, "minItems": 1, "maxItems": 1}
    (output,) = constrain(schema, samples=1, prefer=[habit, "1"], limit=400)["outputs"]
    validator(schema).validate(json.loads(output))


def test_overlapping_recursive_unions_do_not_multiply(constrain):
    def operation(name):
        return {
            "type": "object",
            "properties": {"of": {"$ref": "#"}, "op": {"const": name}},
            "required": ["of", "op"],
        }

    schema, document = {"anyOf": [*map(operation, "abcd"), {"type": "null"}]}, None
    for i in range(40):
        document = {"of": document, "op": "abcd"[i % 4]}
    assert allowed(constrain, schema, json.dumps(document)) == [True]


def test_a_long_counted_string_outlives_the_cache(constrain_full):
    schema = {"type": "object", "properties": {"a": {"items": {"maxLength": 9000}}, "b": {"const": 1}}}
    texts = [json.dumps({"a": ["word " * count], "b": 1}) for count in (1800, 1801)]
    assert allowed(constrain_full, schema, *texts) == [True, False]


def nested_arrays(forms):
    return {"anyOf": [{"type": "array", "maxItems": i, "items": {"$ref": "#"}} for i in range(forms)]}


def test_hundreds_of_recursive_alternatives_stay_within_the_budget(constrain_full):
    deep = "[" * 40 + "[], []" + "]" * 40
    assert constrain_full(nested_arrays(300), documents=[deep, "[1]"]) == {
        "allowed": [True, False],
        "outputs": [],
    }
    sides = {"left": {"$ref": "#"}, "right": {"$ref": "#"}}
    operations = [
        {"type": "object", "properties": sides | {"op": {"const": f"op{i}"}}, "required": [*sides, "op"]}
        for i in range(100)
    ]
    tree = 1
    for i in range(30):
        tree = {"left": tree, "right": i, "op": f"op{i}"}
    assert allowed(constrain_full, {"anyOf": [*operations, {"type": "integer"}]}, json.dumps(tree)) == [True]


def test_thousands_of_optional_properties_stay_within_the_budget(constrain_full):
    fields = {f"field_{i}": {"type": "integer"} for i in range(4000)}
    document = json.dumps({f"field_{i}": i for i in range(0, 4000, 200)})
    assert allowed(constrain_full, {"properties": fields}, document) == [True]
