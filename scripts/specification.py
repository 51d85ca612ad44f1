"""Keys, both tables and the renderer's sampler in plain Python, written from docs/specification.

Running it checks the pages against the known answers in vectors/, which shows that they suffice.
"""

import csv
import re
import struct
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from math import comb
from operator import xor
from pathlib import Path

ROOT = Path(__file__).parent.parent
WORD = 2**32 - 1
Words = tuple[int, ...]


def philox(counter: Words, key: Words) -> Words:
    a, b, c, d = counter
    for r in range(10):
        p, q = a * 0xD2511F53, c * 0xCD9E8D57
        k0, k1 = (key[0] + r * 0x9E3779B9) & WORD, (key[1] + r * 0xBB67AE85) & WORD
        a, b, c, d = q >> 32 ^ b ^ k0, q & WORD, p >> 32 ^ d ^ k1, p & WORD
    return a, b, c, d


def block(key: Words, plane: int, position: int, column: int) -> Words:
    first = position & WORD, position >> 32 | plane << 30
    return philox((*first, column & WORD ^ key[2], column >> 32 ^ key[3]), key)


def derive(key: Words, purpose: int, label: int) -> Words:
    blocks = block(key, 3, purpose, label), block(key, 3, 0, 0)
    return tuple(k ^ x ^ y for k, x, y in zip(key, *blocks, strict=True))


def seed_key(seed: int) -> Words:
    return derive((0, 0, 0, 0), 1, seed)


def named(key: Words, text: str) -> Words:
    if re.fullmatch("0|[1-9][0-9]*", text) and int(text) < 2**64:
        return derive(key, 2, int(text))
    data = text.encode()
    key = derive(key, 3, len(data))
    for at in range(0, len(data), 8):
        key = derive(key, 3, int.from_bytes(data[at : at + 8], "little"))
    return key


def word(key: Words, plane: int, row: int, column: int) -> int:
    position = (row & WORD) >> 2 << 32 | row >> 32
    return block(key, plane, position, (column & WORD) << 32 | column >> 32)[row & 3]


def philox_cell(key: Words, row: int, column: int) -> int:
    return word(key, 0, row, column) << 32 | word(key, 1, row, column)


@cache
def joe_kuo() -> list[str]:
    return (ROOT / "crates/dicegrid/data/new-joe-kuo-6.21201").read_text().splitlines()


def point(index: int, dimension: int) -> int:
    m = [1] * 32
    if dimension > 0:
        _, s, a, *m = map(int, joe_kuo()[dimension].split())
        while len(m) < 32:
            taps = (m[-i] << i for i in range(1, s) if a >> (s - 1 - i) & 1)
            m.append(reduce(xor, taps, m[-s] ^ m[-s] << s))
    return reduce(xor, (m[bit] << (31 - bit) for bit in range(32) if index >> bit & 1), 0)


def rev(x: int) -> int:
    return int(f"{x:032b}"[::-1], 2)


def mix(x: int) -> int:
    x = (x ^ x >> 16) * 0x7FEB352D & WORD
    x = (x ^ x >> 15) * 0x846CA68B & WORD
    return x ^ x >> 16


def owen(value: int, addend: int, multiplier: int) -> int:
    x = rev(value)
    x ^= x * 0x3D20ADEA
    x = (x + addend) * (multiplier | 1)
    x ^= x * 0x05526C56
    x ^= x * 0x53A22864
    return rev(x & WORD)


def sobol_cell(key: Words, row: int, column: int) -> int:
    k = derive(key, 4, int.from_bytes(b"sobol   ", "little"))
    group, j = divmod(column, 21201)
    if row >> 32 or group:
        k = derive(derive(k, 2, row >> 32), 2, group)
    addend, multiplier = mix((k[0] + j * 0x9E3779B9) & WORD), mix((k[1] + j * 0xBB67AE85) & WORD)
    high = owen(point(owen(row & WORD, k[2], k[3]), j), addend, multiplier)
    x = (high ^ (mix(addend ^ k[1]) + multiplier)) * 0x9E3779B9 & WORD
    return high << 32 | x ^ x >> 20


def rotr(x: int, bits: int) -> int:
    x &= WORD
    return (x >> bits | x << (32 - bits)) & WORD


def child(seed: Words, label: int) -> Words:
    t = (seed[0] + (label ^ label >> 16) + 0x510E527F) * 0x7FEB352D & WORD
    return rotr((seed[1] ^ rotr(t, 17)) * 0x21F0AAAD, 16), rotr((t ^ t >> 15) * 0x846CA68B, 15)


def pair(seed: Words, salt: int, first: int, second: int) -> Words:
    return child(child((seed[0], seed[1] ^ salt), first), second)


def sampler(key: Words, planned: int, x: int, y: int, index: int) -> tuple[Words, int]:
    """The seed and index of the plain sampler, or if samples are planned, of blue noise."""
    root = key[0] ^ key[2], key[1] ^ key[3]
    if not planned:
        return pair(root, 0x9B05688C, x, y), index
    m = min(31, (planned - 1).bit_length())
    batch, bits = (0, m) if index < 2**m else (index.bit_length(), index.bit_length() - 1)
    tile, square = pair(root, 0x1F83D9AB, x >> 3, y >> 3), 1
    for k in (2, 1, 0):
        u, v = x >> k & 1, y >> k & 1
        if tile[0] >> square & 1:
            u, v = v, u
        square = 4 * square + 2 * v + u
    offset = (square - 64) << bits
    return child(tile, 64 * (offset >> 32) + batch), offset & WORD ^ index


def times(x: int, y: int) -> int:
    """The product in GF(4)."""
    return ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))[x][y]


def coordinate(index: int, d: int) -> int:
    word = 0
    for r in range(16):
        odd = (c for c in range(r, 16) if comb(c, r) % 2)
        y = reduce(xor, (reduce(times, [d] * (c - r), index >> 2 * c & 3) for c in odd))
        y ^= y >> 1 & d
        word |= (y & 1) << (31 - 2 * r) | (y >> 1) << (30 - 2 * r)
    return word


def scrambled(seed: Words, shuffled: int, d: int) -> int:
    p = seed[0] * (0xCBBB9D5D, 0x629A292B, 0x9159015B, 0x152FECD9)[d] & WORD
    q = seed[1] * (0x67332667, 0x8EB44A87, 0xDB0C2E0D, 0x47B5481D)[d] & WORD
    return owen(coordinate(shuffled, d), p ^ q >> 16, q ^ p >> 16)


def draw(seed: Words, index: int, d: int) -> int:
    return scrambled(seed, owen(index, seed[0], seed[1]), d)


def times_16(x: int, y: int) -> int:
    """The product in GF(16)."""
    (v, u), (t, s) = divmod(x, 4), divmod(y, 4)
    return times(u, s) ^ times(2, times(v, t)) | (times(u, t) ^ times(v, s) ^ times(v, t)) << 2


def draw_at(seed: Words, index: int, step: int, d: int) -> int:
    group = child((seed[1], seed[0] ^ 0xAE5F9156), step >> 2)
    own, shift = child(group, step & 3), (0, 6, 10, 12)[step & 3]
    i, j = owen(index, group[0], group[1]), 0
    for r in range(8):
        for c in (c for c in range(r, 8) if comb(c, r) % 2):
            j ^= reduce(times_16, [shift] * (c - r), i >> 4 * c & 15) << 4 * r
    j = rev(coordinate(j, own[0] >> 13 & 3))
    if own[0] >> 15 & 1:
        j ^= j >> 1 & 0x55555555
    return scrambled(own, j, d)


def f32_hex(high: int) -> str:
    return struct.pack(">f", ((high >> 9) + 0.5) / 2**23).hex()


def words_hex(words: Iterable[int]) -> str:
    return " ".join(f"{word:08x}" for word in words)


def rows(name: str) -> Iterator[tuple[dict[str, str], dict[str, int]]]:
    """Each line of a file, and its decimal fields as numbers."""
    with (ROOT / "vectors" / name).open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            yield row, {field: int(text) for field, text in row.items() if text.isdigit()}


def comparisons() -> Iterator[tuple[dict[str, str], dict[str, str]]]:
    """Each known answer, beside the fields that the specification gives for it."""
    for row, n in rows("keys.csv"):
        key = reduce(named, filter(None, row["path"].split("/")), seed_key(n["seed"]))
        yield row, {"key_hex": words_hex(reversed(key)).replace(" ", "")}
    for row, n in rows("cells.csv"):
        method = {"sobol": sobol_cell, "philox": philox_cell}[row["method"]]
        cell = method(seed_key(n["seed"]), n["row"], n["column"])
        yield row, {"word_hex": f"{cell:016x}", "uniform_f32_hex": f32_hex(cell >> 32)}
        yield row, {"uniform_f64_hex": struct.pack(">d", ((cell >> 12) + 0.5) / 2**52).hex()}
    for row, n in rows("unscrambled.csv"):
        yield row, {"high_word_hex": f"{point(n['row'], n['column']):08x}"}
    for row, n in rows("streams.csv"):
        drawn = word(seed_key(n["seed"]), 2, n["position"], n["item"])
        yield row, {"word_hex": f"{drawn:08x}"}
    for row, n in rows("sampler.csv"):
        seed, index = sampler(seed_key(n["seed"]), n["planned"], n["x"], n["y"], n["index"])
        yield row, {"start_hex": words_hex([*seed, rev(index)])}
        high, index = divmod(index * n["count"] + n["branch"], 2**32)
        seed = pair(child(seed, n["label"]), 0x5BE0CD19, n["count"], high)
        words = tuple(draw(seed, index, d) for d in range(4))
        random = philox((*seed, rev(index), n["attempt"]), (0x646E6572, 0x00007265))
        yield row, {"end_hex": words_hex([*seed, rev(index)]), "bits_hex": words_hex(words)}
        yield row, {"uniform_hex": " ".join(map(f32_hex, words))}
        yield row, {"below_hex": words_hex(word * n["bound"] >> 32 for word in words)}
        yield row, {"random_bits_hex": words_hex(random)}
    for row, n in rows("steps.csv"):
        seed, index = sampler(seed_key(n["seed"]), n["planned"], n["x"], n["y"], n["index"])
        words = tuple(draw_at(seed, index, n["step"], d) for d in range(4))
        yield row, {"bits_hex": words_hex(words), "uniform_hex": " ".join(map(f32_hex, words))}
        yield row, {"below_hex": words_hex(word * n["bound"] >> 32 for word in words)}


def report(compared: Iterable[tuple[dict[str, str], dict[str, str]]]) -> None:
    results = list(compared)
    failures = [(known, made) for known, made in results if not made.items() <= known.items()]
    for known, made in failures:
        print(f"expected {known}, made {made}")
    print(f"{len(results) - len(failures)} passed, {len(failures)} failed")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    report(comparisons())
