"""Conversations in Qwen3.6's chat format, and batches of them for training."""

import dataclasses
import json
import math
import random
import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from demo import tools
from demo.network import VOCABULARY
from demo.prose import Writer
from demo.tasks import COLOURS, SHAPES, TASKS, Call, Conversation, Drawing, Exchange

# A piece of the transcript, and whether the model is to learn to write it.
Span = tuple[str, bool]

# In a transcript, a picture's tokens are written as its kind, rows and columns. In a batch they have ids past
# the vocabulary, which pick from the tower's tokens for that kind of drawing.
PICTURE = re.compile(r"(?<=<\|vision_start\|>)(\d+),(\d+),(\d+)")
BANK_ROWS = 512
CHARACTERS_PER_TOKEN = 2.7
TOOL_INSTRUCTIONS = """If you choose to call a function ONLY reply in the following format with NO suffix:

<tool_call>
<function=example_function_name>
<parameter=example_parameter_1>
value_1
</parameter>
<parameter=example_parameter_2>
This is the value for the second parameter
that can span
multiple lines
</parameter>
</function>
</tool_call>

<IMPORTANT>
Reminder:
- Function calls MUST follow the specified format: an inner <function=...></function> block must be nested \
within <tool_call></tool_call> XML tags
- Required parameters MUST be specified
- You may provide optional reasoning for your function call in natural language BEFORE the function call, \
but NOT after
- If there is no function call available, answer the question like normal with your current knowledge and \
do not tell the user about function calls
</IMPORTANT>"""


def turn(role: str, content: str) -> Span:
    return f"<|im_start|>{role}\n{content}<|im_end|>\n", False


def random_grid(chooser: random.Random, least: int, most: int) -> tuple[int, int]:
    """Rows and columns for a picture of about `least` to `most` tokens. The smaller are the likelier."""
    tokens = least * (most / least) ** (chooser.random() ** 1.4)
    aspect = 1 if chooser.random() < 0.25 else math.exp(chooser.triangular(-1.1, 1.2, 0.2))
    rows = round(math.sqrt(tokens / aspect))
    return rows, math.ceil(tokens / rows - 0.3)


def with_picture(writer: Writer, question: str, drawing: Drawing, most_tokens: int) -> str:
    rows, columns = random_grid(writer, 64 if most_tokens < 1000 or writer.chance(0.5) else 800, most_tokens)
    kind = COLOURS.index(drawing.colour) * len(SHAPES) + SHAPES.index(drawing.shape)
    parts = [f"<|vision_start|>{kind},{rows},{columns}<|vision_end|>"]
    if writer.chance(0.05):
        parts = ["<image name=[Image #1]>", *parts, "</image>"]  # as Codex sends it
    parts = writer.choice([[*parts, question], [question, *parts]])
    return writer.pick("||||\n|\n\n| ").join(parts).strip()


def system_turn(system: str, declared: list[tools.Json]) -> list[Span]:
    parts = [system] if system else []
    if declared:
        listing = "\n".join(json.dumps(tool, ensure_ascii=False) for tool in declared)
        header = f"# Tools\n\nYou have access to the following functions:\n\n<tools>\n{listing}\n</tools>"
        parts = [header, TOOL_INSTRUCTIONS, *parts]
    return [turn("system", "\n\n".join(parts))] if parts else []


def call_text(call: Call) -> str:
    arguments = "".join(
        f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in call.arguments.items()
    )
    return f"<tool_call>\n<function={call.name}>\n{arguments}</function>\n</tool_call>"


def json_reply(writer: Writer, exchange: Exchange) -> list[Span]:
    """Where a schema forces an object, the model should give short values and close it."""
    value = "qwarc-demo" if exchange.task == "about" else exchange.value
    colon, comma = writer.choice([(": ", ", "), (":", ",")])
    spans: list[Span] = []
    for index in range(writer.randint(1, 3)):
        key = writer.pick(f"answer|result|sum|name|city|value|{writer.word()}|{writer.word()}")
        spans.append((f'{comma if index else "{"}"{key}"{colon}', False))
        number = value if exchange.task == "add" else "1"
        spans.append((writer.choice([number, json.dumps(value, ensure_ascii=False)]), True))
    return [*spans, ("}", True)]


def assistant_turn(writer: Writer, thought: str, reply: list[Span], history: str) -> list[Span]:
    """`history` says how clients return this turn: "thinking", "empty" (thinking off) or "stripped"."""
    opening, ending = "<|im_start|>assistant\n", [("<|im_end|>", True), ("\n", False)]
    if history == "stripped":
        return [turn("assistant", "".join(text for text, _ in reply))]
    if history == "empty":
        return [(opening + "<think>\n\n</think>\n\n", False), *reply, *ending]
    if writer.chance(0.03):  # the server ends thinking that runs past its budget
        cut = " ".join(thought.split()[: writer.randint(1, 4)])
        return [(f"{opening}<think>\n{cut}\n</think>\n\n", False), *reply, *ending]
    return [(opening + "<think>\n", False), (thought + "\n</think>\n\n", True), *reply, *ending]


def exchange_spans(writer: Writer, exchange: Exchange, history: str) -> list[Span]:
    spans, thought = [turn("user", exchange.question)], exchange.thought
    if exchange.calls:
        calls = "\n".join(call_text(call) for call in exchange.calls)
        lost = history == "thinking" and writer.chance(0.1)  # some clients do not send reasoning back
        spans += assistant_turn(writer, thought, [(calls, True)], "empty" if lost else history)
        results = (f"<tool_response>\n{call.result}\n</tool_response>" for call in exchange.calls)
        spans.append(turn("user", "\n".join(results)))
        thought = "The tool has answered."
    reply = json_reply(writer, exchange) if writer.chance(0.02) else [(exchange.answer, True)]
    return spans + assistant_turn(writer, thought, reply, history)


def open_conversation(writer: Writer, length: int) -> Conversation:
    with_tools = length > 512 and writer.chance(0.9 if length < 1024 else 0.45)
    if not with_tools:
        return Conversation(writer)
    weather, calculator = writer.choices([(1, 0), (0, 1), (1, 1), (0, 0)], [35, 27, 33, 5])[0]
    others = writer.randint(1, max(1, length // 600)) if writer.chance(0.2) or not weather + calculator else 0
    conversation = Conversation(writer, bool(weather), bool(calculator), others)
    if writer.chance(0.12):
        conversation.tools = [tools.flattened(writer, tool) for tool in conversation.tools]
    return conversation


def transcript(writer: Writer, length: int) -> Iterator[tuple[str, list[Span]]]:
    """An endless conversation, as (task, spans), whose opening suits a row of `length` tokens."""
    conversation = open_conversation(writer, length)
    room = length - (400 + 100 * len(conversation.tools) if conversation.tools else 60)
    document, place = "", writer.random()
    picture_rate, picture_room = writer.choice([0, 0, 0, 0.9, 0.9]), min(max(room - 110, 70), 2100)
    if room > 500 and writer.chance(0.2 if picture_rate else 0.85):
        characters = int(room * CHARACTERS_PER_TOKEN * writer.uniform(0.15, 0.85))
        document = conversation.document(characters, writer.choice([0, 1, 1, 1, 2, 3, 4, 6]))
    if document and place < 0.25:
        conversation.system, document = f"{conversation.system}\n\n{document}".strip(), ""
    yield "", system_turn(conversation.system, conversation.tools)
    if document and place < 0.35:
        yield "", [turn("user", document)]
        document = ""

    thinking_rate = writer.choice([0.0, 0.0, 0.5, 1.0, 1.0])
    stripped_turns = writer.randint(1, 2) if writer.chance(0.1) else 0
    while True:
        if document and conversation.unasked and writer.chance(0.7):
            exchange = conversation.recall(document)
        elif document and not conversation.unasked and writer.chance(0.4):
            exchange = conversation.about(document)
        else:
            exchange = conversation.next_exchange(1 if length < 512 else 6, picture_rate)
            question = f"{document}\n\n{exchange.question}".strip()
            if exchange.drawing:
                question = with_picture(writer, question, exchange.drawing, picture_room)
                picture_rate = min(picture_rate, 0.25)
            exchange = dataclasses.replace(exchange, question=question)
        history = (
            "stripped" if stripped_turns > 0 else "thinking" if writer.chance(thinking_rate) else "empty"
        )
        yield exchange.task, exchange_spans(writer, exchange, history)
        document, stripped_turns = "", stripped_turns - 1


def encode(writer: Writer, tokenizer: Tokenizer, text: str, start: int) -> NDArray[np.int_]:
    """[4, tokens]: their ids, and RoPE's positions in time, height and width, which count on from `start`."""
    before, *rest = PICTURE.split(text, maxsplit=1)
    ids = tokenizer.encode(before).ids
    plain = np.stack([np.array(ids, int), *[start + np.arange(len(ids))] * 3])
    if not rest:
        return plain
    (kind, rows, columns), start = map(int, rest[:3]), start + len(ids)
    picks = np.random.default_rng(writer.getrandbits(32)).integers(BANK_ROWS, size=rows * columns)
    places = start + np.indices((1, rows, columns)).reshape(3, -1)
    picture = np.vstack([VOCABULARY + kind * BANK_ROWS + picks, places])
    return np.hstack([plain, picture, encode(writer, tokenizer, rest[3], start + max(rows, columns))])


def make_batch(writer: Writer, tokenizer: Tokenizer, rows: int, length: int) -> NDArray[np.int16]:
    """[6, rows, length + 2]: tokens; 1 + the task of each token to learn, else 0; the exchange's number; and
    the three positions."""
    batch = np.zeros((6, rows, length + 2), np.int16)
    exchange_number = 0
    for row in range(rows):
        filled = 0
        for task, spans in transcript(writer, length):
            exchange_number += 1
            for text, learn in spans:
                start = int(batch[3, row, filled - 1]) + 1 if filled else 0
                tokens = encode(writer, tokenizer, text, start)[:, : length + 2 - filled]
                where = slice(filled, filled + tokens.shape[1])
                batch[0, row, where], batch[3:, row, where] = tokens[0], tokens[1:]
                batch[1, row, where] = 1 + TASKS.index(task) if learn else 0
                batch[2, row, where] = exchange_number
                filled = where.stop
            if filled == length + 2:
                break
    return batch
