"""The files in vectors/, which pin the values that Rust gives."""

import json

import numpy as np
import pytest
from scipy.special import ndtr
from support import LAST, VECTORS, answers, bits, digest, same

import dicegrid as dg

DTYPES = {"f32": np.float32, "f64": np.float64, "i64": np.int64, "u64": np.uint64}


def table_of(line):
    return {"sobol": dg.Sobol, "philox": dg.Philox, "ars": dg.Ars}[line["method"]](line["seed"])


def check(value, hexadecimal):
    assert bits(value).ravel().tolist() == [int(word, 16) for word in hexadecimal.split()]


def test_keys():
    for line in answers("keys.csv"):
        labels = [label for label in str(line["path"]).split("/") if label]
        numbers = [int(one) if one.isdigit() and one != "03" else one for one in labels]
        for path in (labels, numbers):
            assert dg.BitGenerator(line["seed"], path).state["state"]["key"] == line["key_hex"]


def test_cells():
    for line in [*answers("cells.csv"), *answers("ars_cells.csv")]:
        table, at = table_of(line), (line["row"], line["column"])
        check(table.astype(np.uint64)[at], line["word_hex"])
        for name in ("f32", "f64"):
            check(table.astype(DTYPES[name])[at], line[f"uniform_{name}_hex"])
            check(table.astype(DTYPES[name]).map(dg.Normal())[at], line[f"normal_{name}_hex"])
    for line in answers("unscrambled.csv"):
        table = dg.Sobol.unscrambled().astype(np.uint32)
        check(table[line["row"], line["column"]], line["high_word_hex"])


def test_streams():
    for line in answers("streams.csv"):
        stream = dg.BitGenerator(line["seed"], item=line["item"]).advance(line["position"] // 2)
        words = np.random.Generator(stream).integers(2**32, size=2, dtype=np.uint32)
        check(words[line["position"] % 2], line["word_hex"])


def test_streams_of_each_method():
    for line in answers("draws.csv"):
        kind = {"philox": dg.BitGenerator, "ars": dg.ArsBitGenerator}[line["method"]]
        stream = kind(line["seed"], item=line["item"])
        stream.state = stream.state | {
            "state": stream.state["state"] | {"position": line["position"]}
        }
        rng = np.random.Generator(stream)
        check(rng.integers(2**32, dtype=np.uint32), line["word_hex"])
        check(np.float64(rng.random()), line["uniform_f64_hex"])


def test_fills():
    for line in answers("fills.csv"):
        table = table_of(line)
        at = np.s_[line["first_row"] : line["first_row"] + line["rows"], 0 : line["columns"]]
        assert digest(table.astype(np.uint64)[at]) == line["words_hex"]
        for name in ("f32", "f64"):
            assert (
                digest(table.map("normal").astype(DTYPES[name])[at]) == line[f"normal_{name}_hex"]
            )


def check_table(table, line):
    table = table.astype(DTYPES[line["type"]])
    check(table[line["rows"] - 1, line["columns"] - 1], line["last_cell_hex"])
    assert digest(table[0 : line["rows"], 0 : line["columns"]]) == line["digest_hex"], line


def test_distributions():
    for line in answers("distributions.csv"):
        parsed = dg.Distribution.parse(line["distribution"])
        if parsed != dg.Uniform() or line["type"].startswith("f"):
            check_table(table_of(line).map(type(parsed)(**parsed.parameters)), line)


def test_tables_of_distributions():
    texts = list(dict.fromkeys(line["distribution"] for line in answers("distributions.csv")))
    steps = np.arange(1, 21)
    for line in answers("distribution_tables.csv"):
        name = line["table"]
        if name.startswith("Latin hypercube of "):
            table = dg.LatinHypercube(int(name.split()[-1]), line["seed"])
        elif name.startswith("normal with mean i and covariance min(i+1,j+1,"):
            covariance = np.minimum.outer(steps, steps).clip(max=int(name[:-1].split(",")[-1]))
            table = table_of(line).map(dg.MultivariateNormal(steps - 1, covariance))
        else:
            laws = {"sphere": dg.Sphere(line["columns"]), "the first 20 distributions": texts[:20]}
            table = table_of(line).map(laws[name])
        check_table(table, line)


@pytest.mark.filterwarnings("ignore::dicegrid.IntegrationWarning")
def test_intervals():
    def outputs(x, y):
        square = (1e5 * (x - 0.3)) ** 2
        peak = 1 / (1 + square * square)
        return np.c_[x * y, y * y + (x < 0.50001), 1 / (x + y), 1 / x, peak, 2 + 0 * x]

    def bounded(p):
        return outputs(p[:, 0], 1 / p[:, 1]) / (p[:, 1:] * p[:, 1:] * p[:, 1:])

    for line in answers("intervals.csv"):
        result = dg.integrate(
            bounded if line["bounded"] else lambda p: outputs(*p.T),
            dimensions=2,
            bounds=[(0, 3), (1, np.inf)] if line["bounded"] else None,
            seed=line["seed"],
            method=line["method"],
            points=line["first_points"],
            replicates=line["replicates"],
            abs_tol=line["absolute"] or None,
            max_points=5000,
        )
        ratio = result.apply(lambda m: m[1] / m[2])
        assert result.points == line["points"]
        assert [*result.statuses, ratio.status][line["output"]] == line["status"]
        for field in ("value", "half_width"):
            found = np.r_[getattr(result, field), getattr(ratio, field)]
            check(found[line["output"]], line[f"{field}_hex"])


def test_integrals():
    for line in answers("integrals.csv"):
        result = dg.integrate(
            lambda p, k=line["outputs"]: np.c_[p[:, 0] * p[:, 0] + p[:, 1], p.prod(axis=1)][:, :k],
            dimensions=2,
            seed=line["seed"],
            method=line["method"],
            distribution=line["distribution"],
            points=line["first_points"],
            replicates=line["replicates"],
            confidence=float(line["confidence"]),
            abs_tol=line["absolute"] or None,
            guards=False,
        )
        assert result.points == line["points"]
        for field in ("value", "standard_error", "low", "high"):
            check(getattr(result, field)[line["output"]], line[f"{field}_hex"])


def test_paths():
    for line in answers("paths.csv"):
        times, flat = (np.array(line[name].split(), float) for name in ("times", "covariance"))
        covariance = flat.reshape(int(len(flat) ** 0.5), -1) if len(flat) else None
        for name in ("f32", "f64"):
            paths = table_of(line).map(dg.Brownian(times, covariance)).astype(DTYPES[name])
            check(paths[line["row"], line["column"]], line[f"cell_{name}_hex"])
            assert (
                digest(paths[line["row"] : line["row"] + line["rows"]]) == line[f"fill_{name}_hex"]
            )


def test_permutations():
    for line in answers("permutations.csv"):
        shuffle = dg.Permutation(line["len"], line["seed"])
        assert shuffle[line["len"] - 1] == line["last"]
        assert shuffle.inverse()[0] == line["position_of_0"]
        assert digest(shuffle[:1500]) == line["elements_hex"]
        matching, sweep = dg.Matching(line["len"], line["seed"]), line["sweep"]
        assert matching.partners(sweep, 0) == line["partner_of_0"]
        partners = matching.partners(sweep, np.arange(min(line["len"], 1500)))
        assert digest(partners) == line["partners_hex"]


def test_pair_noise():
    for line in answers("pair_noise.csv"):
        noise, at = dg.PairNoise(line["seed"]), (line["sweep"], line["i"])
        check(noise.bits(*at, line["j"]), line["word_hex"])
        others = [line["j"] - k for k in range(100)]
        words = noise.bits(*at, others)
        assert digest(words) == line["words_hex"]
        same(noise.uniform(*at, others), ((words >> 12) + 0.5) / 2**52)
        np.testing.assert_allclose(ndtr(noise.normal(*at, others)), noise.uniform(*at, others))


def test_pairs():
    for line in answers("pairs.csv"):
        shape = map(int, str(line["shape"]).split("x"))
        source = (
            map(int, line["source"][5:-1].split(",")) if "(" in line["source"] else line["source"]
        )
        rules = {name: line[name] for name in ("boundary", "self_pairs")}
        pairs = dg.Pairs(shape, line["kernel"], line["seed"], source=source, **rules)
        batch = pairs.batch(line["sweep"], 500)
        coordinates = np.c_[batch.sources, batch.displacements, batch.targets]
        assert digest(coordinates) == line["coordinates_hex"]
        assert digest(pairs.sites(line["sweep"])[0:500]) == line["sites_hex"]
        assert pairs.sites(line["sweep"])[LAST, 1] == line["last_target"]


def samplers(line, x, y, index):
    start = dg.Sampler.at(x, y, index, line["seed"], blue_noise=line["planned"] or None)
    end = start.domain(line["label"]).split(line["count"], line["branch"])
    draws = {
        "bits": end.bits(),
        "uniform": end.uniform(),
        "below": end.below(line["bound"]),
        "random_bits": end.random_bits(line["attempt"]),
    }
    return start, end, draws


def test_sampler():
    for line in answers("sampler.csv"):
        start, end, draws = samplers(line, line["x"], line["y"], line["index"])
        for name, values in (draws | {"start": start.words, "end": end.words}).items():
            check(values, line[f"{name}_hex"])
    for line in answers("packets.csv"):
        n = np.arange(line["len"])
        _, end, draws = samplers(line, n % 61, n // 61, n % 37)
        for name, values in (draws | {"random": end.random(line["attempt"])}).items():
            assert digest(values) == line[f"{name}_hex"]
        for dimensions in (1, 2, 3):
            same(end.uniform(dimensions), draws["uniform"][:, :dimensions])


def test_steps():
    for line in answers("steps.csv"):
        index = (line["index"] + np.arange(line["len"])) % 2**32
        blue_noise = line["planned"] or None
        paths = dg.Sampler.at(line["x"], line["y"], index, line["seed"], blue_noise=blue_noise)
        step = line["step"]
        draws = {
            "bits": paths.bits(step=step),
            "uniform": paths.uniform(4, step=step),
            "below": paths.below(line["bound"], step=step),
        }
        for name, values in draws.items():
            check(values[0], line[f"{name}_hex"])
            assert digest(values) == line[f"all_{name}_hex"]
        same(paths.uniform(2, step=step), draws["uniform"][:, :2])


@pytest.mark.parametrize("step", [-1, 2**32, 0.5, [1, 2]])
def test_a_bad_step_is_named(step):
    with pytest.raises((TypeError, ValueError), match="step"):
        dg.Sampler.at(0, 0, 0, seed=1).uniform(step=step)


def columns_of(name):
    lines = answers(f"reference/{name}.csv")
    return [
        np.array([int(one[k], 16) if k.endswith("_hex") else one[k] for one in lines], np.uint64)
        for k in lines[0]
    ]


@pytest.mark.parametrize("version", ["0.3", "0.5"])
def test_sobol_burley(version):
    *address, expected = columns_of(f"sobol_burley_{version.replace('.', '_')}")
    same(bits(dg.reference.sobol_burley(*address, version)), expected.astype(np.uint32))


def test_indexed():
    *address, words, units = columns_of("indexed_v1")
    same(dg.reference.indexed_word(*address), words)
    same(bits(dg.reference.indexed_unit(*address)), units)
    *address, integers = columns_of("indexed_v1_index")
    same(dg.reference.indexed_below(*address), integers)
    *address, normals = columns_of("indexed_v1_normal")
    np.testing.assert_array_max_ulp(dg.reference.indexed_normal(*address), normals.view(float), 4)


def test_reference_tables():
    item, component = np.ogrid[77:3108, 0:7]
    indexed, at = "splitmix64_indexed key=17 sweep=2 domain=3", (17, 2, 3, item, component)
    found = {
        "sobol_burley 0.3 seed=17 f32": dg.reference.sobol_burley(item, component, 17),
        "sobol_burley 0.5 seed=17 f64": dg.MethodTable("sobol-burley-0.5", 17)[77:3108, 0:7],
        f"{indexed} words draw=6": dg.reference.indexed_word(*at, 6),
        f"{indexed} units draw=0": dg.reference.indexed_unit(*at, 0),
        f"{indexed} normals": dg.reference.indexed_normal(*at),
        f"{indexed} integers bound=6": dg.reference.indexed_below(*at, 6),
    }
    expected = {line["table"]: line["fill_hex"] for line in answers("reference_tables.csv")}
    for name, values in found.items():
        assert digest(values) == expected[name]


def test_reference_pairs():
    compared = 0
    for case in map(json.loads, (VECTORS / "reference/pairs_v1.jsonl").read_text().splitlines()):
        ((name, law),) = case["kernel"].items()
        if case["note"] != "ordinary" or law.get("c", 0) < 0:
            continue
        forms = {"PowerLaw": "powerlaw({c},{l},{mu})", "Uniform": "uniform({c},{l})"}
        kernel = forms.get(name, "nearest").format_map(law)
        source = [0] * len(case["shape"]) if case["source_mode"] == "origin" else None
        for boundary, targets in [("open", "targets"), ("reflecting", "targets_reflective")]:
            rules = {"source": source, "boundary": boundary, "method": "splitmix64-indexed"}
            pairs = dg.Pairs(case["shape"], kernel, case["key"], **rules)
            arrays = (np.array(case[part]) for part in ("sources", "displacements", targets))
            assert pairs.batch(case["sweep"], case["num_pairs"]) == dg.PairBatch(*arrays)
            compared += 1
    assert compared > 40


def test_records():
    files = sorted((VECTORS / "records").glob("*.json"))
    assert files
    for file in files:
        record = dg.Record.load(file)
        record.verify()
        assert record.table.record(record.rows, record.columns) == record, file
