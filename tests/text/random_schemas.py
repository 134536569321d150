"""Seeded schemas, each with a function that proposes documents. jsonschema decides which are valid."""

import math

NAMES = [
    "id",
    "name",
    "names",
    "a",
    "b/c",
    "é",
    "日本",
    "with space",
    'q"uote',
    "type",
    "pattern",
    "$ref",
    "😀",
]
PATTERNS = {
    r"^[a-z]+$": ["abc", "z", "aB"],
    r"^\d{3}-\d{2,4}$": ["123-45", "123-45678"],
    r"^(red|gr[ae]y)(-\w+)?$": ["red", "grey-x_1", "gr"],
    r"ab|^c": ["xxaby", "c日", "xc"],
    r"^(?!x)(?=.*\d).{2,6}$": ["a1", "x1", "é😀9"],
    r"^[^\s@]+@[^\W\d]+$": ["a.b@cd", "a b@c"],
    r"^[\u4e00-\u9fff]{1,3}[\"\\\n]?\Z": ["日本", '日"', "日\n", "x"],
    r"^((?!ab).)*$": ["aacb", "", "cab"],
    r"\.txt$": ["a.txt", "a.txt.x"],
}
FORMATS = {
    "date": ["2024-02-29", "2023-02-29", "1999-12-31"],
    "date-time": ["2024-01-31T23:59:59.25+05:30", "2024-01-31T24:00:00Z"],
    "time": ["01:02:03Z"],
    "duration": ["P1Y0M2DT3M", "P4W"],
    "email": ["first.last+tag@mail.example.org"],
    "uuid": ["123e4567-e89b-12d3-A456-426614174000"],
    "ipv4": ["192.0.2.255", "192.0.2.256"],
    "ipv6": ["::1", "2001:db8::8:800:200c:417a", "::ffff:192.0.2.1", "1::2::3"],
    "hostname": ["a-b.example.org", "-a"],
    "uri": ["https://user@example.org:8080/a%20b?q=1#x", "urn:isbn:1", "no scheme"],
    "uri-reference": ["../a?b", "#c", "https://example.org/"],
}
SCALARS = [None, True, False, 0, -3, 12, 2.5, 1e-7, "", "a", "ab", "12", "null", "é\n😀", 'say "hi"\\']


def sometimes(rng, chance=0.4, **keywords):
    return {name: value for name, value in keywords.items() if rng.random() < chance}


def string(rng, depth):
    if rng.random() < 0.25:
        name = rng.choice(list(FORMATS))
        return {"type": "string", "format": name}, lambda: rng.choice(FORMATS[name])
    schema = {"type": "string"} | sometimes(rng, minLength=rng.randint(0, 3), maxLength=rng.randint(7, 50))
    if rng.random() < 0.35:
        pattern = rng.choice(list(PATTERNS))
        return schema | {"pattern": pattern}, lambda: rng.choice(PATTERNS[pattern])
    return schema, lambda: "".join(rng.choices('ab é日😀"\\/\n\t\0\x7f<>{', k=rng.choice([0, 1, 3, 8, 40])))


def number(rng, depth):
    whole, scale = rng.random() < 0.5, rng.choice([1, 1, 100, 1e-6, 1e12])
    low = rng.choice([0, rng.randint(-120, 120) * scale, rng.uniform(-50, 50) * scale])
    high = low + rng.choice([3, 10, 999]) * (max(scale, 1) if whole else scale)
    schema = {"type": "integer" if whole else "number"}
    schema |= sometimes(rng, 0.6, **{rng.choice(["minimum", "exclusiveMinimum"]): low})
    schema |= sometimes(rng, 0.6, **{rng.choice(["maximum", "exclusiveMaximum"]): high})
    if whole:
        schema |= sometimes(rng, 0.2, multipleOf=rng.choice([2, 5]))

    def propose():
        edge = rng.choice([low, high])
        near = [edge, edge + 1, edge - 1, math.nextafter(edge, 1e99), math.nextafter(edge, -1e99)]
        value = rng.choice([*near, rng.uniform(low, high), rng.uniform(low, high), 0])
        return round(value) if whole else value

    return schema, propose


def listed(rng, depth):
    values = rng.sample([*SCALARS, [1, "a"], {"k": [None], "j": 2}, []], rng.randint(1, 5))
    return ({"enum": values} if len(values) > 1 else {"const": values[0]}), lambda: rng.choice(values)


def simple(rng, depth):
    types = rng.sample(["null", "boolean", "string", "number"], rng.randint(1, 2))
    return rng.choice([{"type": types}, {"type": types[0]}, {}]), lambda: rng.choice(SCALARS)


def array(rng, depth):
    item, propose = any_schema(rng, depth - 1)
    leading = [any_schema(rng, depth - 1) for _ in range(rng.choice([0, 0, 0, 2]))]
    schema = {"type": "array", "items": item} | sometimes(
        rng, minItems=rng.randint(0, 2), maxItems=rng.randint(2, 4)
    )
    if leading:
        schema["prefixItems"] = [one for one, _ in leading]
    return schema, lambda: [
        leading[i][1]() if i < len(leading) else propose() for i in range(rng.randint(0, 4))
    ]


def record(rng, depth):
    fields = {name: any_schema(rng, depth - 1) for name in rng.sample(NAMES, rng.randint(0, 4))}
    required = [name for name in fields if rng.random() < 0.6]
    extra, propose_extra = any_schema(rng, 0)
    schema = {
        "type": "object",
        "properties": {name: one for name, (one, _) in fields.items()},
        "required": required,
    }
    schema |= sometimes(rng, 0.8, additionalProperties=rng.choice([False, False, extra]))
    schema |= sometimes(
        rng,
        0.1,
        maxProperties=len(required) + 1,
        propertyNames={"maxLength": 10},
        patternProperties={"^x-": {"type": "boolean"}},
    )

    def propose():
        document = {
            name: make() for name, (_, make) in fields.items() if name in required or rng.random() < 0.6
        }
        return document | sometimes(rng, 0.2, other=propose_extra(), **{"x-on": True})

    return schema, propose


def union(rng, depth):
    branches = [any_schema(rng, depth - 1) for _ in range(rng.randint(2, 3))]
    return {"anyOf": [one for one, _ in branches]}, lambda: rng.choice(branches)[1]()


def tagged_union(rng, depth):
    bodies = {tag: any_schema(rng, depth - 1) for tag in ("cat", "car", "dog")}
    branches = [
        {"properties": {"body": body, "tag": {"const": tag}}, "additionalProperties": False}
        for tag, (body, _) in bodies.items()
    ]

    def propose():
        tag = rng.choice(list(bodies))
        return {"body": bodies[tag][1](), "tag": tag}

    return {"type": "object", "oneOf": [one | {"required": ["body", "tag"]} for one in branches]}, propose


def intersection(rng, depth):
    first, propose = string(rng, depth)
    return {"allOf": [first, {"maxLength": 45}, {"type": ["string", "null"]}]}, propose


def recursive(rng, depth):
    leaf, propose_leaf = any_schema(rng, depth - 1)
    anchor = f"n{rng.getrandbits(48)}"
    below = {"anyOf": [{"$ref": f"#{anchor}"}, {"type": "null"}]}
    schema = {"$anchor": anchor, "type": "object", "properties": {"leaf": leaf, "next": below}}

    def propose():
        return {"leaf": propose_leaf(), "next": propose() if rng.random() < 0.5 else None}

    return schema | {"required": ["leaf", "next"], "additionalProperties": False}, propose


def any_schema(rng, depth):
    scalars = [string, string, number, number, listed, simple, intersection]
    nested = [record, record, record, array, array, union, tagged_union, recursive]
    return rng.choice(nested if depth and rng.random() < 0.7 else scalars)(rng, depth)
