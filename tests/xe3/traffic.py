"""Holds the bytes that each launch declares (`bytes_moved`) against the global bytes that it touched.

The interpreter counts each cache line once if it is read and once if it is written. That is what a launch
costs when its buffers start outside the caches and nothing is fetched twice.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

# A declaration may be off by this share plus this many bytes, which cover small tables and whole cache lines.
SHARE, SLACK = 0.02, 4096

# What these move also depends on data that the host does not look at: repeated tokens, shared pages, loud
# channels, which tokens a mask allows, how many scores tie, and how far a chain of drafts has come.
FOLLOWS_DATA = re.compile("embed$|join_mtp|attend_step|merge_splits|scan_|rescore_head|select_tokens")
# These declare their average over steps that write the state and steps that do not.
AVERAGED = re.compile("delta_step|delta_batch")
FEWEST_AVERAGED = 64  # launches


@dataclass
class Launch:
    kernel: str
    declared: float
    buffers: dict  # by argument: its size, the bytes read and the bytes written

    @property
    def touched(self):
        return sum(read + written for _, read, written in self.buffers.values())

    @property
    def excess(self):
        """How far the declaration is outside what is allowed."""
        difference = self.touched - self.declared
        # The host does not know which of a batch's chains of drafts will have ended.
        may_skip_rows = self.kernel == "select_tokens" and self.buffers["listed"][1] > 0
        return (difference if may_skip_rows else abs(difference)) - (SHARE * self.touched + SLACK)

    @property
    def is_skipped(self):
        """As after a chain of drafts has ended: it read nothing but its table."""
        return "step" in self.buffers and not any(
            read for name, (_, read, _) in self.buffers.items() if name != "step"
        )

    def unread(self, argument):
        size, read, _ = self.buffers[argument]
        return size - read

    def __str__(self):
        parts = ", ".join(f"{name} {read}+{written}" for name, (_, read, written) in self.buffers.items())
        return f"declares {self.declared:.0f} bytes and touches {self.touched} ({parts})"


def read_launch(declared_line, executed_line):
    kernel, declared, *experts = declared_line.split()
    executed, _, *words = executed_line.split()
    assert kernel == executed
    buffers = {name: tuple(map(int, sizes)) for name, *sizes in (word.split(":") for word in words)}
    launch = Launch(kernel, float(declared), buffers)
    # probe.c makes these declare no routed expert's weights, every expert's list and every tile.
    if re.fullmatch("(gate_up|down)_(step|batch|rows)", kernel):
        always_read, each, declared_each = map(float, experts)
        launch.declared += round((buffers["weights"][1] - always_read) / each) * declared_each
    if kernel == "route_rows":  # a counter's line is read and written, and a list ends halfway through a line
        launch.declared -= 2.5 * launch.unread("counts")
    if kernel.startswith("rescore_head"):
        launch.declared -= launch.unread("low") + launch.unread("ranges")
    return launch


def read_launches(folder):
    """Pairs the probe's log with the interpreter's, by kernel."""
    logs = [(folder / name).read_text().splitlines() for name in ("declared", "executed")]
    by_kernel = defaultdict(list)
    for lines in zip(*logs, strict=True):
        launch = read_launch(*lines)
        by_kernel[launch.kernel].append(launch)
    assert by_kernel
    return by_kernel


def misdeclared(by_kernel, is_plain=False):
    """Describes a wrong launch for each kernel whose declarations are wrong.

    `is_plain` says that all launches came from distinct prompts, without masks or drafts. Otherwise only
    most launches of FOLLOWS_DATA must be right, and those of AVERAGED are not judged.
    """
    faults = {}
    for kernel, launches in by_kernel.items():
        if AVERAGED.match(kernel):
            steady = launches[len(launches) // 4 : -len(launches) // 4]  # at first there is no state to read
            declared, touched = sum(each.declared for each in steady), sum(each.touched for each in steady)
            if is_plain and len(steady) >= FEWEST_AVERAGED and abs(declared - touched) > SHARE * touched:
                faults[kernel] = f"declares {declared / touched:.3f} of what it touches"
            continue
        judged = sorted((each for each in launches if not each.is_skipped), key=lambda each: each.excess)
        if FOLLOWS_DATA.match(kernel) and not is_plain:
            del judged[(len(judged) + 1) // 2 :]
        if judged and judged[-1].excess > 0:
            faults[kernel] = str(judged[-1])
    return faults
