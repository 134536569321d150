"""oneOf, not, if, dependencies, uniqueItems and references, against Python's jsonschema."""

import json
import random

import pytest
from jsonschema import Draft202012Validator
from jsonschema.validators import validator_for

from tests.text.test_schemas import SCHEMAS, allowed

DRAFT_7 = "http://json-schema.org/draft-07/schema#"
SCALARS = [None, True, False, 0, 1, 2, 7, -3, 2.5, "", "a", "ab", "b", "é"]
NAMES = "abc"


def any_value(rng, depth=2):
    kind = rng.random() if depth else 1
    if kind < 0.4:
        return {name: any_value(rng, depth - 1) for name in NAMES if rng.random() < 0.5}
    return (
        [any_value(rng, depth - 1) for _ in range(rng.randint(0, 3))] if kind < 0.55 else rng.choice(SCALARS)
    )


def any_logic(rng, depth):
    """A schema over few names and values, so that its parts often overlap."""

    def inner():
        return any_logic(rng, depth - 1)

    def branches():
        return [inner() for _ in range(rng.randint(2, 3))]

    plain = [
        lambda: {
            "type": rng.sample(["null", "boolean", "integer", "number", "string", "array", "object"], 3)
        },
        lambda: {"enum": rng.sample(SCALARS, 4)},
        lambda: {rng.choice(["minimum", "maximum", "exclusiveMinimum", "multipleOf"]): rng.choice([1, 2])},
        lambda: {rng.choice(["minLength", "maxLength", "minItems", "maxItems"]): rng.randint(0, 2)},
        lambda: {"pattern": rng.choice(["^a", "b$"])},
        lambda: {"required": rng.sample(NAMES, rng.randint(1, 2))},
        lambda: {"dependentRequired": {rng.choice(NAMES): [rng.choice(NAMES)]}},
    ]
    nested = [
        lambda: {rng.choice(["oneOf", "oneOf", "anyOf", "allOf"]): branches()},
        lambda: {"not": inner()},
        lambda: {"if": inner(), "then": inner(), "else": inner()},
        lambda: {"properties": {rng.choice(NAMES): inner()}},
        lambda: {"dependentSchemas": {rng.choice(NAMES): inner()}},
        lambda: {rng.choice(["items", "additionalProperties"]): inner()},
    ]
    return rng.choice(nested if depth else plain)() | (rng.choice(plain)() if rng.random() < 0.3 else {})


def test_random_logic_admits_nothing_invalid_and_nearly_all_that_is_valid(constrain):
    accepted = valid = admitted = 0
    for seed in range(SCHEMAS):
        rng = random.Random(seed)
        schema = {"properties": dict.fromkeys(NAMES, True)} | {"allOf": [any_logic(rng, 2)]}
        documents = [any_value(rng) for _ in range(30)]
        reply = constrain(schema, documents=list(map(json.dumps, documents)), samples=3, seed=seed, limit=300)
        if "error" in reply:
            continue
        accepted += 1
        judge = Draft202012Validator(schema)
        passed = [one for one, passes in zip(documents, reply["allowed"], strict=True) if passes]
        for document in passed + [json.loads(output) for output in reply["outputs"] if output]:
            assert judge.is_valid(document), (seed, json.dumps(schema), document)
        valid += sum(map(judge.is_valid, documents))
        admitted += len(passed)
    print(f"{accepted}/{SCHEMAS} accepted, {admitted}/{valid} valid documents admitted")
    assert accepted >= 0.9 * SCHEMAS and admitted >= 0.95 * valid


def check(constrain, schema, good, bad):
    judge = validator_for(schema)(schema)
    expected = [True] * len(good) + [False] * len(bad)
    assert [judge.is_valid(document) for document in good + bad] == expected
    assert allowed(constrain, schema, *map(json.dumps, good + bad)) == expected


def test_one_of_admits_what_meets_exactly_one_branch(constrain):
    check(constrain, {"oneOf": [{"type": "integer"}, {"minimum": 7}]}, [6, 7.5, "x"], [7, 6.5])
    either = {"properties": {"a": {}, "b": {}}, "oneOf": [{"required": ["a"]}, {"required": ["b"]}]}
    check(constrain, either, [{"a": 1}, {"b": 1}], [{}, {"a": 1, "b": 1}])
    closed = [{"type": "object", "properties": {name: {}}, "additionalProperties": False} for name in "ab"]
    check(constrain, {"oneOf": closed}, [{"a": 1}, {"b": 1}], [{}, {"a": 1, "b": 1}])


def test_dependencies_keep_the_order_of_properties(constrain):
    schema = {"$schema": DRAFT_7, "dependencies": {"b": ["a"], "a": {"properties": {"c": {"const": 1}}}}}
    schema["allOf"] = [{"properties": {"a": {}, "b": {}, "c": {}}}]
    check(constrain, schema, [{"c": 2}, {"a": 0, "b": 0, "c": 1}], [{"b": 0}, {"a": 0, "c": 2}])


@pytest.mark.parametrize("required", [[], ["kind"]])
def test_many_conditions_on_one_property_do_not_multiply(constrain, required):
    cases = [
        {"if": {"properties": {"kind": {"const": f"k{i}"}}}, "then": {"required": [f"p{i}"]}}
        for i in range(20)
    ]
    schema = {
        "type": "object",
        "properties": {"kind": {"type": "string"}},
        "required": required,
        "allOf": cases,
    }
    good = [{"kind": "k0", "p0": 1}, {"kind": "k19", "p19": 1}, {"kind": "other"}]
    check(constrain, schema, good, [{}, {"kind": "k7"}, {"kind": "k7", "p8": 1}])


def unique(items, **more):
    return {"type": "array", "uniqueItems": True, "items": items, **more}


def test_unique_items_are_compared_by_value(constrain):
    schema = {"items": unique({"type": ["string", "number", "null"]})}
    good = ['[["a", "ab", "", "1", 1, 10, 1.5, null], ["a"]]', '[["é", "\\u00e8", "a\\"", "a"]]']
    bad = [
        '["a", "b", "a"]',
        "[1, 1.0]",
        "[0, -0]",
        "[10, 1e1]",
        '["é", "\\u00e9"]',
        '["😀", "\\ud83d\\ude00"]',
    ]
    assert all(allowed(constrain, schema, *good))
    assert not any(allowed(constrain, schema, *(f"[{text}]" for text in bad)))
    assert allowed(constrain, {"anyOf": [unique({"type": "null"}), {"items": {"const": 1}}]}, "[1, 1]") == [
        True
    ]


@pytest.mark.parametrize(
    "items",
    [
        {"enum": ["a", "ab", "", "\n", "é", 1, 1.0, 12, None]},
        {"type": "integer", "minimum": -1, "maximum": 11},
        {"type": "string", "pattern": "^[ab]{1,2}$"},
        {"type": "boolean"},
    ],
)
def test_a_model_that_would_go_on_for_ever_runs_out_of_unique_items(constrain, items):
    schema = unique(items, minItems=2)
    for prefer in [], [","]:
        for output in constrain(schema, samples=15, prefer=prefer)["outputs"]:
            Draft202012Validator(schema).validate(json.loads(output))


def test_tokens_that_span_items_cannot_repeat_one(constrain_full):
    schema = unique({"enum": ["", "a", ","]}, minItems=2)
    for output in constrain_full(schema, samples=40)["outputs"]:
        Draft202012Validator(schema).validate(json.loads(output))


def test_references_resolve_by_base_uri(constrain):
    def resource(uri, kind):
        definitions = {"v": {"$anchor": "v", "type": kind}}
        return {"$id": uri, "$defs": definitions, "prefixItems": [{"$ref": "#v"}, {"$ref": "#/$defs/v"}]}

    schema = {
        "$id": "https://example.org/a/root",
        "default": {"$id": "text", "type": "null"},
        "$defs": {"n": resource("number", "integer"), "s": resource("text", "string"), "v": {"type": "null"}},
        "properties": {"s": {"$ref": "../a/./text"}, "n": {"$ref": "https://example.org/a/number#v"}},
    }
    check(constrain, schema, [{"s": ["x", "y"], "n": 7}], [{"s": [7]}, {"s": ["x", None]}, {"n": "x"}])


def test_draft_7_ignores_what_stands_beside_a_reference(constrain):
    schema = {"definitions": {"s": {"type": "string"}}, "items": {"$ref": "#/definitions/s", "maxLength": 1}}
    check(constrain, schema, [["a"]], [["ab"], [7]])
    check(constrain, schema | {"$schema": DRAFT_7}, [["ab"]], [[7]])
