import json
import lzma
import subprocess

import pytest

from tests.harness import BUILD, ROOT

SMALL_MODEL = ROOT / "build" / "models" / "tiny"


@pytest.fixture(scope="session")
def full_tokenizer(test_data, tmp_path_factory):
    """A folder with only the real model's tokenizer.json."""
    folder = tmp_path_factory.mktemp("tokenizer")
    packed = (test_data / "tokenizer.json.xz").read_bytes()
    (folder / "tokenizer.json").write_bytes(lzma.decompress(packed))
    return folder


def drive(folder):
    command = [BUILD / "tests" / "text" / "driver", folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as driver:

        def constrain(schema=None, answer="schema", strict=True, **job):
            job = {"schema": schema, "answer": answer, "strict": strict} | job
            print(json.dumps(job), file=driver.stdin, flush=True)
            reply = driver.stdout.readline()
            assert reply, f"the driver died on {json.dumps(job)}"
            return json.loads(reply)

        yield constrain
    assert driver.returncode == 0


@pytest.fixture
def constrain():
    """Sends one job to tests/text/driver.c, on a small vocabulary."""
    yield from drive(SMALL_MODEL)


@pytest.fixture(scope="session")
def constrain_full(full_tokenizer):
    yield from drive(full_tokenizer)
