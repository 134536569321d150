"""Times the tokenizer beside Hugging Face's, and token masks, on a full-size vocabulary."""

import json
import lzma
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import tokenizers

ROOT = Path(__file__).resolve().parent.parent
MEGABYTE = 10**6


def run(program: str, folder: Path, mode: str, text: str) -> Any:
    command = [program, str(folder), mode, "/dev/stdin"]
    return json.loads(subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, check=True).stdout)


def read_all(*patterns: str) -> str:
    return "".join(path.read_text() for pattern in patterns for path in sorted(ROOT.glob(pattern)))


def texts() -> dict[str, str]:
    rng = random.Random(1)
    letters = "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=4 * MEGABYTE))
    han = [chr(code) for code in range(0x4E00, 0x5E00)]
    return {
        "code and prose": read_all("*.md", "docs/**/*.md", "*.c", "*/*.c", "*/*.py"),
        "CJK": "，".join("".join(rng.choices(han, k=10)) for _ in range(MEGABYTE // 33)),
        "letters, no space": letters[:MEGABYTE],
        "letters, no space, x4": letters,
        "spaces": " " * (MEGABYTE // 4),
        "combining marks": "a" + "\u0301\u0323" * (MEGABYTE // 4),
    }


def bench_tokenizer(program: str, folder: Path) -> None:
    tokenizers.set_max_threads(1)
    print(f"| text | MB | qwarc MB/s | tokenizers {tokenizers.__version__} MB/s |\n|---|---|---|---|")
    loads, peer_loads = [], []
    for name, text in texts().items():
        ours = run(program, folder, "encode", text)
        start = time.process_time()
        peer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        loaded = time.process_time()
        encoding = peer.encode(text)
        peer_seconds = time.process_time() - loaded
        assert len(encoding.ids) == ours["tokens"], name
        loads.append(ours["load_s"])
        peer_loads.append(loaded - start)
        size = len(text.encode()) / MEGABYTE
        print(f"| {name} | {size:.1f} | {size / ours['encode_s']:.1f} | {size / peer_seconds:.1f} |")
    print(f"\nload: {statistics.median(loads):.2f} s; tokenizers {statistics.median(peer_loads):.2f} s\n")


def record(**properties: Any) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def requests() -> dict[str, dict[str, Any]]:
    rng = random.Random(2)
    prose, code = read_all("LICENSE")[:8000], read_all("tok.c")[:8000]
    words = [word for word in prose.split() if word.isalpha()]
    string = {"type": "string"}

    def answer(schema: Any, value: Any) -> dict[str, Any]:
        return {"schema": schema, "text": json.dumps(value, ensure_ascii=False, indent=2)}

    def phrases(schema: Any) -> dict[str, Any]:
        return answer({"items": string | schema}, [" ".join(rng.choices(words, k=8)) for _ in range(60)])

    person = record(
        name=string | {"maxLength": 60},
        age={"type": "integer", "minimum": 0, "maximum": 150},
        email=string | {"format": "email"},
        seen=string | {"format": "date-time"},
        role={"enum": ["admin", "editor", "guest"]},
    )
    people = [
        {
            "name": " ".join(rng.choices(words, k=2)),
            "age": rng.randrange(99),
            "email": f"{rng.choice(words)}@example.org",
            "seen": f"20{i + 10}-03-14T15:09:{i + 10}Z",
            "role": "editor",
        }
        for i in range(20)
    ]
    call = f"<tool_call>\n<function=write>\n<parameter=text>\n{code}\n</parameter>\n</function>\n</tool_call>"
    return {
        "free string": answer(record(text=string), {"text": prose}),
        "string with maxLength": answer(record(text=string | {"maxLength": 9000}), {"text": prose}),
        "short strings with maxLength": phrases({"maxLength": 120}),
        "strings with a pattern": phrases({"pattern": "^[A-Za-z ]{1,120}$"}),
        "strings with a counting pattern": phrases({"pattern": r"^(\S+ ){0,9}\S+$"}),
        "records with formats": answer({"items": person, "maxItems": 50}, people),
        "any object": answer({"type": "object"}, {"people": people}),
        "strict tool writing a file": {"tool": "write", "schema": record(text=string), "text": call},
    }


def bench_masks(program: str, folder: Path) -> None:
    print("| request | masks | median ms | p99 ms | worst ms | compile ms |\n|---|---|---|---|---|---|")
    for name, job in requests().items():
        result = run(program, folder, "masks", json.dumps(job))
        times = sorted(result["mask_s"])
        figures = [statistics.median(times), times[len(times) * 99 // 100], times[-1], result["compile_s"]]
        print(f"| {name} | {len(times)} | " + " | ".join(f"{1000 * figure:.3f}" for figure in figures) + " |")
    print(f"\narranging the vocabulary, once: {result['arrange_s']:.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[2] if len(sys.argv) > 2 else scratch)
        if len(sys.argv) == 2:
            if not os.environ.get("QWARC_TEST_DATA"):
                sys.exit("name a model folder with MODEL=DIR")
            packed = Path(os.environ["QWARC_TEST_DATA"]) / "tokenizer.json.xz"
            (folder / "tokenizer.json").write_bytes(lzma.decompress(packed.read_bytes()))
        names = [line for line in Path("/proc/cpuinfo").read_text().splitlines() if "model name" in line]
        print(f"{names[0].split(': ')[1] if names else 'unknown processor'}, one thread\n")
        bench_tokenizer(sys.argv[1], folder)
        bench_masks(sys.argv[1], folder)


if __name__ == "__main__":
    main()
