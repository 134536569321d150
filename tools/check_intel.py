"""Runs a program on Intel's real GPU driver, posing as a B390 that executes nothing, and reads the machine
code that the driver's compiler made for it: check_intel.py [--keep DIR] [--dpas REGEX] PROGRAM [ARGUMENT...]

It fails if the program fails, if a kernel spills, if one that should use the matrix units does not, if a core
holds too few work-groups of a large one, or if attention has a move that is indexed per lane.
The program names the large decode kernels in lines of "moves KERNEL BYTES_PER_SUB_GROUP". Their instructions
may take at most half as long as their bytes.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(os.environ.get("QWARC_TOOLS", Path.home() / ".cache" / "qwarc")) / "intel-gpu"
LIBRARIES = FOLDER / "root/usr/lib/x86_64-linux-gnu"
CACHE_TRAILER_BYTES = 16  # base/cache.c
REGISTER_BYTES = 64
INSTRUCTIONS_PER_BYTE = 96 * 2.5e9 / 112e9  # what a B390 can issue while its memory delivers a byte
MOST_ALU_SHARE = 0.5
FEWEST_DECODE_GROUPS = 4  # that a core holds at once
FEWEST_GROUPS = {"attend_rows": 3, "attend_step_4": FEWEST_DECODE_GROUPS}
WITHOUT_INDEXED_MOVES = r"attend_(rows|step_\d)"
INDEXED_MOVE_CLOCKS = 16  # for a move whose source differs by lane; other instructions take one
EUS_PER_CORE = 8
LOCAL_KB_STEPS = (
    0,
    1,
    2,
    4,
    8,
    16,
    24,
    32,
    48,
    64,
    96,
    128,
)  # what the driver rounds to; the last is a core's
DRY_B390 = {
    # The driver's debug keys: no hardware, no capture file, and Panther Lake with 12 Xe cores.
    "NEOReadDebugKeys": "1",
    "SetCommandStreamReceiver": "5",
    "UseAubStream": "0",
    "UseExternalAllocatorForSshAndDsh": "0",
    "ProductFamilyOverride": "ptl",
    "HardwareInfoOverride": "2x6x8",
    "NEO_CACHE_PERSISTENT": "0",
    "OCL_ICD_VENDORS": str(LIBRARIES / "intel-opencl/libigdrcl.so"),
    "ZE_ENABLE_ALT_DRIVERS": str(LIBRARIES / "libze_intel_gpu.so.1"),
    "ZE_ENABLE_VALIDATION_LAYER": "1",
    "ZE_ENABLE_PARAMETER_VALIDATION": "1",
    "ZE_ENABLE_HANDLE_LIFETIME": "1",
}


@dataclass(frozen=True, order=True)
class Loop:
    instructions: int  # by issue clocks
    dpas: int
    global_bytes: int  # loaded
    local_bytes: int

    def __str__(self) -> str:
        others, from_global, from_local = self.instructions - self.dpas, self.global_bytes, self.local_bytes
        return f"{others / self.dpas:.1f} ({from_global // self.dpas}+{from_local // self.dpas} B)"


@dataclass(frozen=True, order=True)
class Kernel:
    name: str
    simd: int
    registers: int
    threads_per_eu: int
    spill_bytes: int
    private_bytes: int
    local_bytes: int
    groups_per_core: int
    instructions: int  # by issue clocks
    indexed_moves: int
    dpas: int
    loops: tuple[Loop, ...]  # the innermost ones that have any dpas

    def row(self) -> str:
        name, *numbers, loops = vars(self).values()
        return f"{name:28}" + "".join(f"{number:8}" for number in numbers) + "  " + ", ".join(map(str, loops))


HEADINGS = ("simd", "regs", "thr/EU", "spill", "private", "local", "groups", "instr", "indexed", "dpas")


def read_code(assembly: str) -> tuple[list[str], list[range]]:
    """The instructions, and the span of each jump backwards."""
    code: list[str] = []
    labels: dict[str, int] = {}
    loops = []
    for line in assembly.splitlines():
        if label := re.match(r"(L\d+):", line):
            labels[label[1]] = len(code)
        elif line.strip() and not re.match(r"\s*(illegal|nop)", line):
            code.append(line)
            loops += [range(labels[to], len(code)) for to in re.findall(r"\bL\d+\b", line) if to in labels]
    return code, loops


def count_dpas(code: list[str]) -> int:
    return sum("dpas." in line for line in code)


def count_indexed_moves(code: list[str]) -> int:
    return sum(bool(re.search(r"r\[a0[^]]*\]<1,0>", line)) for line in code)


def issue_clocks(code: list[str]) -> int:
    return len(code) + (INDEXED_MOVE_CLOCKS - 1) * count_indexed_moves(code)


def groups_per_core(sub_groups: int, threads_per_eu: int, local_bytes: int) -> int:
    """How many work-groups a core holds at once, by its threads and by its local memory."""
    by_threads = EUS_PER_CORE * threads_per_eu // sub_groups
    rounded = next(step for step in LOCAL_KB_STEPS if step * 1024 >= local_bytes)
    return min(by_threads, LOCAL_KB_STEPS[-1] // rounded) if rounded else by_threads


def loaded_bytes(code: list[str], unit: str) -> int:
    """Bits 20 to 24 of a send's descriptor count the registers that come back."""
    sends = (re.search(rf"send\.{unit}\b.*\b(0x[0-9A-F]{{8}})\b", line.split("//")[0]) for line in code)
    return REGISTER_BYTES * sum(int(send[1], 16) >> 20 & 31 for send in sends if send)


def matrix_loops(code: list[str], spans: list[range]) -> tuple[Loop, ...]:
    spans = [span for span in spans if count_dpas(code[span.start : span.stop])]
    bodies = [
        code[a.start : a.stop]
        for a in spans
        if not any(a != b and a.start <= b.start and b.stop <= a.stop for b in spans)
    ]
    loops = (
        Loop(issue_clocks(b), count_dpas(b), loaded_bytes(b, "ugm"), loaded_bytes(b, "slm")) for b in bodies
    )
    return tuple(dict.fromkeys(loops))


def read_kernel(name: str, notes: str, assembly: str) -> Kernel:
    def field(key: str) -> int:
        found = re.search(rf"^\s+{key}:[\s[]+(\d+)", notes, re.MULTILINE)
        return int(found[1]) if found else 0

    keys = ("simd_size", "grf_count", "eu_thread_count", "spill_size", "private_size", "slm_size")
    simd, registers, threads, spill, private, local = map(field, keys)
    if not (simd and registers):
        raise SystemExit(f"the notes on kernel {name} are not in the form that this script reads")
    code, spans = read_code(assembly)
    groups = groups_per_core(-(-field("required_work_group_size") // simd), threads, local)
    counts = (issue_clocks(code), count_indexed_moves(code), count_dpas(code))
    return Kernel(
        name, simd, registers, threads, spill, private, local, groups, *counts, matrix_loops(code, spans)
    )


def disassemble(entry: Path, folder: Path) -> list[Kernel]:
    folder.mkdir(parents=True)
    (folder / "module.bin").write_bytes(entry.read_bytes()[:-CACHE_TRAILER_BYTES])
    ocloc = next((FOLDER / "root/usr/bin").glob("ocloc*"))
    command = [
        FOLDER / "on-testing",
        ocloc,
        "disasm",
        "-file",
        "module.bin",
        "-device",
        "ptl-h",
        "-dump",
        ".",
    ]
    subprocess.run([str(word) for word in command], cwd=folder, check=True, capture_output=True)
    notes = re.split(r"^(?=\w)", (folder / ".ze_info").read_text(), flags=re.MULTILINE)
    section = next(part for part in notes if part.startswith("kernels:"))
    _, *pieces = re.split(r"^  - name:\s+(\w+)", section, flags=re.MULTILINE)
    return [
        read_kernel(name, text, (folder / f".text.{name}.asm").read_text())
        for name, text in zip(pieces[::2], pieces[1::2], strict=True)
        if not name.startswith("Intel_")  # the compiler's own
    ]


def faults_of(kernels: list[Kernel], needs_dpas: list[str]) -> list[str]:
    faults = [f"{kernel.name} spills {kernel.spill_bytes} bytes" for kernel in kernels if kernel.spill_bytes]
    for pattern in needs_dpas:
        matching = [kernel for kernel in kernels if re.fullmatch(pattern, kernel.name)]
        faults += [f"{kernel.name} has no dpas" for kernel in matching if not kernel.dpas]
        faults += [] if matching else [f"no kernel is called {pattern}"]
    return faults if kernels else ["the program built no kernel"]


def alu_share(kernel: Kernel, bytes_per_sub_group: int) -> float:
    """A kernel that streams through a loop is judged by that loop, and any other by all its code, once."""
    streams = [loop.instructions / loop.global_bytes for loop in kernel.loops if loop.global_bytes]
    return max(streams, default=kernel.instructions / bytes_per_sub_group) / INSTRUCTIONS_PER_BYTE


def judge_decode(output: str, kernels: list[Kernel], by_token: bool) -> list[str]:
    """Prints each large decode kernel's share, for its first form in `kernels`, and returns the faults."""
    shares: dict[str, float] = {}
    busy_bytes, all_bytes = 0.0, 0
    for name, each, sub_groups in re.findall(r"^moves (\w+) (\d+) (\d+)$", output, re.MULTILINE):
        share = alu_share(next(kernel for kernel in kernels if kernel.name == name), int(each))
        shares[name] = max(shares.get(name, 0), share)
        busy_bytes += share * int(each) * int(sub_groups)
        all_bytes += int(each) * int(sub_groups)
    if not shares:
        return ["the program named no decode kernel"]
    token = {"a whole token": busy_bytes / all_bytes} if by_token else {}
    print(
        "ALU time over memory time:",
        ", ".join(f"{name} {share:.0%}" for name, share in (shares | token).items()),
    )
    return [
        f"{name} needs the ALUs for too long"
        for name, share in (token or shares).items()
        if share > MOST_ALU_SHARE
    ]


def judge_occupancy(output: str, kernels: list[Kernel]) -> list[str]:
    large = re.findall(r"^moves (\w+) ", output, re.MULTILINE)
    fewest = dict.fromkeys(large, FEWEST_DECODE_GROUPS) | FEWEST_GROUPS
    return [
        f"a core holds only {kernel.groups_per_core} work-groups of {kernel.name}"
        for kernel in kernels
        if kernel.groups_per_core < fewest.get(kernel.name, 0)
    ]


def judge_attention(kernels: list[Kernel]) -> list[str]:
    return [
        f"{kernel.name} has {kernel.indexed_moves} indexed moves"
        for kernel in kernels
        if re.fullmatch(WITHOUT_INDEXED_MOVES, kernel.name) and kernel.indexed_moves
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a new folder for the disassembly")
    parser.add_argument("--dpas", action="append", default=[], help="kernels that must contain dpas")
    parser.add_argument(
        "--by-token", action="store_true", help="judge the ALU time of a step, not of each kernel"
    )
    parser.add_argument("program", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | DRY_B390 | {"CACHE_DIRECTORY": scratch}
        command = [FOLDER / "on-testing", *options.program]
        ran = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
        print(re.sub(r"^moves .*\n", "", ran.stdout, flags=re.MULTILINE), end="")
        entries = sorted(Path(scratch).glob("kernels/*"), key=lambda entry: entry.stat().st_mtime)
        output = options.keep or Path(scratch)
        modules = [disassemble(entry, output / f"module-{index}") for index, entry in enumerate(entries)]

    # Most kernels come out the same in every module, so each form is listed once, under its first module.
    first_module: dict[Kernel, int] = {}
    for index, module in enumerate(modules):
        for kernel in module:
            first_module.setdefault(kernel, index)
    print(
        f"{'module kernel':35}"
        + "".join(f"{name:>8}" for name in HEADINGS)
        + "  per dpas: other instructions (global+local loads)"
    )
    for kernel in sorted(first_module):
        print(f"{first_module[kernel]:6} {kernel.row()}")
    faults = faults_of(sorted(first_module), options.dpas) + judge_decode(
        ran.stdout, list(first_module), options.by_token
    )
    faults += [] if options.by_token else judge_occupancy(ran.stdout, list(first_module))
    faults += judge_attention(list(first_module))
    faults += [f"the program's exit status was {ran.returncode}"] if ran.returncode else []
    print(*faults or [f"{len(modules)} modules, {len(first_module)} distinct kernels, no spills"], sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
