"""The manual's measured passages: each function writes the one that has its name."""

from collections.abc import Callable, Iterable, Sequence

from bench.results import MIXES, PEER_MIX, PHASES, Rates, Record, Results, name_length

# By device: the GB/s, and the TMAC/s in int8, that a roofline is drawn from. f16 has half that rate.
PEAKS = {"NVIDIA H100 80GB HBM3": (3238, 989)}
SMALLEST_SHARE = 0.02  # of the kernels' time, for a kernel to be listed
ACCEPTANCES = (0.6, 0.8, 0.9)
DRAFTS = 3
SETTINGS = {
    "export.group-64": "groups of 64",
    "export.fast": "`--fast`",
    "export.kv-f16": "`--kv f16`",
    "export.exact": "`--exact`",
    "export.chunk-8192": "`--chunk 8192`",
}
MODELS = {mix: f"GGUF `{mix}`" for mix in MIXES} | {"export.portable": "the export, without matrix units"}


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [header, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(header), *lines[1:]])


def rate(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}"


def source(machine: Record) -> str:
    driver = f", driver {machine['driver']}" if machine.get("driver") else ""
    weights = f", {machine['weights']} weights" if "weights" in machine else ""
    return f"{machine['device']}{driver}, kernels `{machine['kernels']}`{weights}"


def by_context(results: Results, labels: dict[str, str], title: str) -> str:
    names = results.measured(list(labels))
    rows = [
        [labels[name], name_length(length), *(rate(run[phase]["tokens_per_second"]) for phase in PHASES)]
        for name in names
        for length, run in results.runs(name).items()
    ]
    return f"On {source(results.machine(*names))}:\n\n{table([title, 'context', *PHASES], rows)}"


def ratios(results: Results, mix: str, phase: str) -> Rates:
    ours, theirs = results.rates(mix, phase), results.peer_rates(mix, phase)
    return {length: ours[length] / theirs[length] for length in ours if length in theirs}


def spread(values: Rates) -> str:
    least, most = (f"{pick(values.values()):.1f}" for pick in (min, max))
    return least if least == most else f"{least} to {most}"


def claim(results: Results) -> str:
    machine = results.machine(PEER_MIX)
    return (
        f"With {machine['weights']} weights on one {machine['device']}, it writes\n"
        f"  [{spread(ratios(results, PEER_MIX, 'decode'))} times as fast as llama.cpp's "
        f"{results.peer_back_end(PEER_MIX)} back end](#speed)."
    )


def headline(results: Results) -> str:
    machine = results.machine("export", PEER_MIX)
    length, run = next(iter(results.runs("export").items()))
    prefill, decode = (rate(run[phase]["tokens_per_second"]) for phase in PHASES)
    reads, writes = (spread(ratios(results, PEER_MIX, phase)) for phase in PHASES)
    return (
        f"With **{machine['weights']}** weights, one {machine['device']} writes {decode} tokens a second "
        f"and reads {prefill}, at a context of {name_length(length)}.\n"
        f"On the same GGUF file, qwarc writes {writes} times and reads {reads} times as fast as llama.cpp's "
        f"{results.peer_back_end(PEER_MIX)} back end."
    )


def contexts(results: Results) -> str:
    rows = [
        [
            name_length(length),
            *(rate(run[phase]["tokens_per_second"]) for phase in PHASES),
            f"{run['follow_up']['ms']:.1f}",
        ]
        for length, run in results.runs("export").items()
    ]
    header = ["context", *PHASES, "a further turn of 200 tokens, ms"]
    return f"On {source(results.machine('export'))}:\n\n{table(header, rows)}"


def files(results: Results) -> str:
    return by_context(results, MODELS, "model")


def settings(results: Results) -> str:
    return by_context(results, SETTINGS, "with")


def peer(results: Results) -> str:
    mixes = [mix for mix in MIXES if results.has(f"{mix}.llama-decode.json")] or [PEER_MIX]
    rows = []
    for mix in mixes:
        theirs = {phase: results.peer_rates(mix, phase) for phase in PHASES}
        times = {phase: ratios(results, mix, phase) for phase in PHASES}
        for length in sorted(times["prefill"].keys() & times["decode"].keys()):
            row = [f"`{mix}`", name_length(length)]
            for phase in PHASES:
                row += [rate(theirs[phase][length]), f"{times[phase][length]:.2f}"]
            rows.append(row)
    header = ["file", "context", "its prefill", "qwarc's over that", "its decode", "qwarc's over that"]
    test = results.peer_tests(mixes[0], "decode")[0]
    return (
        f"llama.cpp ran the very same files with its **{results.peer_back_end(mixes[0])}** back end, on "
        f"{test['gpu_info'] or test['cpu_info']}.\nqwarc ran on {source(results.machine(*mixes))}.\n\n"
        + table(header, rows)
    )


def pictures(results: Results) -> str:
    machine = results.machine("export")
    rows = [[f"{each['tokens']:,}", f"{each['encode']['ms']:.1f}"] for each in machine["pictures"]]
    return f"On {source(machine)}:\n\n{table(['tokens of an image', 'encoded in, ms'], rows)}"


def times(results: Results) -> str:
    rows = [
        [
            name_length(length),
            *(f"{run['prefill'][key]:,.0f}" for key in ("ms", "kernel_ms")),
            *(f"{run['decode'][key]:.2f}" for key in ("ms", "kernel_ms")),
            f"{run['decode_p95_over_p50']:.2f}",
        ]
        for length, run in results.runs("export").items()
    ]
    header = ["context", "prefill, ms", "in kernels", "decode, ms a token", "in kernels", "P95/P50"]
    return f"On {source(results.machine('export'))}:\n\n{table(header, rows)}"


def batches(results: Results) -> str:
    names = results.measured([f"{model}.batches" for model in ("export", *MIXES)])
    columns = {}
    for model in (name.removesuffix(".batches") for name in names):
        columns[f"qwarc, {model}"] = results.batch_rates(model)
        if results.has(f"{model}.llama-batches.jsonl"):
            columns[f"llama.cpp ({results.peer_back_end(model)}), {model}"] = results.peer_batch_rates(model)
    sizes = sorted({size for rates in columns.values() for size in rates})
    rows = [[label, *(rate(rates.get(size)) for size in sizes)] for label, rates in columns.items()]
    return f"On {source(results.machine(*names))}:\n\n{table(['requests', *map(str, sizes)], rows)}"


def clients(results: Results) -> str:
    machine, measures = results.http()
    keys = ("clients", "tokens_per_second", "last_first_token_ms", "longest_gap_ms")
    rows = [[rate(each[key]) for key in keys] for each in measures if each["measure"] == "together"]
    header = ["clients", "tok/s in all", "last first token, ms", "longest gap in a stream, ms"]
    return f"On {source(machine)}:\n\n{table(header, rows)}"


def cached(results: Results) -> str:
    machine, measures = results.http()
    keys = ("prompt_tokens", "cold_ms", "follow_up_ms")
    rows = [[rate(each[key]) for key in keys] for each in measures if "cold_ms" in each]
    header = ["prompt tokens", "first token, ms", "that of a follow-up of 200 tokens, ms"]
    return f"On {source(machine)}:\n\n{table(header, rows)}"


def speculation(results: Results) -> str:
    rows = []
    for length, run in results.runs("export").items():
        step = run["verify"]["ms"]
        rates = [rate(1000 * sum(p**n for n in range(DRAFTS + 1)) / step) for p in ACCEPTANCES]
        rows.append([name_length(length), f"{step:.2f}", f"{step / run['decode']['ms']:.2f}", *rates])
    header = ["context", f"drafting and verifying {DRAFTS} MTP tokens, ms", "in plain steps"]
    header += [f"tok/s if p = {p:.0%}" for p in ACCEPTANCES]
    return f"On {source(results.machine('export'))}:\n\n{table(header, rows)}"


def kernel_table(title: str, work: Record, peaks: tuple[float, float] | None) -> str:
    rows = []
    for kernel in sorted(work["kernels"], key=lambda kernel: -kernel["kernel_ms"]):
        seconds, share = kernel["kernel_ms"] / 1e3, kernel["kernel_ms"] / work["kernel_ms"]
        if share < SMALLEST_SHARE:
            break
        gigabytes, teramacs = kernel["bytes"] / seconds / 1e9, kernel["multiply_adds"] / seconds / 1e12
        name = f"`{kernel['name']}`" + (", two planes" if kernel["two_planes"] else "")
        row = [name, f"{share:.0%}", f"{kernel['launches']:.0f}", rate(gigabytes)]
        if peaks:
            arithmetic = peaks[1] if kernel["two_planes"] else peaks[1] / 2
            row.append(f"{max(gigabytes / peaks[0], teramacs / arithmetic):.0%}")
        rows.append(row)
    return table([title, "share of the time", "launches", "GB/s", *["of its roofline"] * bool(peaks)], rows)


def kernels(results: Results) -> str:
    machine, runs = results.machine("export"), results.runs("export")
    tables = [
        kernel_table(f"{phase} at {name_length(length)}", runs[length][phase], PEAKS.get(machine["device"]))
        for phase in reversed(PHASES)
        for length in sorted({min(runs), max(runs)})
    ]
    return "\n\n".join([f"On {source(machine)}:", *tables])


FOR_USERS = (claim, headline, contexts, files, peer, pictures)
FOR_CONTRIBUTORS = (times, settings, batches, clients, cached, speculation, kernels)
PASSAGES: dict[str, Callable[[Results], str]] = {
    write.__name__: write for write in (*FOR_USERS, *FOR_CONTRIBUTORS)
}
