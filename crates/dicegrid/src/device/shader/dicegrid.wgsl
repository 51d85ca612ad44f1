// dicegrid for shaders: the same numbers as the Rust library, under the same names.
// Licence: MIT or Apache-2.0.
//
// A 64-bit seed, label, row, column, item or position is a vec2u, low word first.
// Names that start with dicegrid_ or DICEGRID_ are private.

// ---- Keys

// The 128 bits of a key, lowest word first.
alias Key = vec4u;

fn key_new(seed: vec2u) -> Key {
    return dicegrid_derive(Key(), DICEGRID_DERIVATION_SEED, seed);
}

fn key_child(key: Key, label: vec2u) -> Key {
    return dicegrid_derive(key, DICEGRID_DERIVATION_CHILD, label);
}

// ---- From words to floats

// Uniforms strictly inside (0, 1). Both steps are exact, so no driver can change them.
fn f32_from_words(words: vec4u) -> vec4f {
    return vec4f((words >> vec4(8u)) | vec4(1u)) * 0x1p-24f;
}

fn f32_from_word(word: u32) -> f32 {
    return f32_from_words(vec4(word)).x;
}

// A standard normal by inversion, exactly odd and within 6.34 of 0. The CPU's table of pieces
// would need a binding, so this takes a logarithm, which GPUs have in hardware.
fn normal_quantile(word: u32) -> f32 {
    let upper = word >= 0x80000000u;
    let folded = select(word, ~word, upper);
    // |2u - 1| and its complement, each from an integer so that it is precise when it is small.
    let x = f32(~(2u * folded)) * 0x1p-32f;
    let complement = f32(2u * folded + 1u) * 0x1p-32f;
    let w = -log2(complement * (1.0 + x));
    var ratio = dicegrid_horner(DICEGRID_CENTRE, w - DICEGRID_CENTRE_ORIGIN);
    if w > DICEGRID_TAIL_START {
        ratio = dicegrid_horner(DICEGRID_TAIL, sqrt(w) - DICEGRID_TAIL_ORIGIN);
    }
    return select(-x, x, upper) * ratio;
}

fn normal_quantiles(words: vec4u) -> vec4f {
    return vec4(
        normal_quantile(words.x), normal_quantile(words.y),
        normal_quantile(words.z), normal_quantile(words.w),
    );
}

// ---- The Philox table

// The words of the four rows from row - row % 4 on, for the cost of one.
fn philox_quad(key: Key, row: vec2u, column: vec2u) -> vec4u {
    return dicegrid_four_rows(key, DICEGRID_SECTION_HIGH_WORDS, row, column);
}

fn philox_bits(key: Key, row: vec2u, column: vec2u) -> u32 {
    return dicegrid_pick(philox_quad(key, row, column), row.x);
}

fn philox_uniform(key: Key, row: vec2u, column: vec2u) -> f32 {
    return f32_from_word(philox_bits(key, row, column));
}

fn philox_normal(key: Key, row: vec2u, column: vec2u) -> f32 {
    return normal_quantile(philox_bits(key, row, column));
}

// ---- Streams

// One item's generator. Read `position` freely, but change it only with rng_seek.
struct PhiloxRng {
    key: Key,
    item: vec2u,
    position: vec2u,
    block: vec4u,
}

fn philox_rng(key: Key, item: vec2u) -> PhiloxRng {
    return PhiloxRng(key, item, vec2u(), vec4u());
}

fn rng_seek(rng: ptr<function, PhiloxRng>, position: vec2u) {
    (*rng).position = position;
    if position.x % 4u != 0u {
        dicegrid_refill(rng);
    }
}

fn rng_next_word(rng: ptr<function, PhiloxRng>) -> u32 {
    let position = (*rng).position;
    if position.x % 4u == 0u {
        dicegrid_refill(rng);
    }
    (*rng).position = position + vec2(1u, u32(position.x == 0xffffffffu));
    return dicegrid_pick((*rng).block, position.x);
}

// ---- Private. The Rust functions of the same names say why each is as it is.

// Philox4x32-10, of Salmon, Moraes, Dror and Shaw (2011). The rounds are written out, because the
// counters that wgpu adds to loops may stop a driver from unrolling them.
fn dicegrid_philox4x32_10(counter: vec4u, key: vec2u) -> vec4u {
    var x = dicegrid_round(dicegrid_round(counter, key, 0u), key, 1u);
    x = dicegrid_round(dicegrid_round(x, key, 2u), key, 3u);
    x = dicegrid_round(dicegrid_round(x, key, 4u), key, 5u);
    x = dicegrid_round(dicegrid_round(x, key, 6u), key, 7u);
    return dicegrid_round(dicegrid_round(x, key, 8u), key, 9u);
}

fn dicegrid_round(x: vec4u, key: vec2u, number: u32) -> vec4u {
    let round_key = key + DICEGRID_KEY_STEPS * number;
    let low = x.xz * DICEGRID_MULTIPLIERS;
    let high_x = dicegrid_multiply_high(x.x, DICEGRID_MULTIPLIERS.x);
    let high_z = dicegrid_multiply_high(x.z, DICEGRID_MULTIPLIERS.y);
    return vec4(high_z ^ x.y ^ round_key.x, low.y, high_x ^ x.w ^ round_key.y, low.x);
}

// The top two bits of the position keep cells, streams and keys in sections of their own.
fn dicegrid_block(key: Key, section: u32, position: vec2u, column: vec2u) -> vec4u {
    return dicegrid_philox4x32_10(vec4(position.x, position.y | section, column ^ key.zw), key.xy);
}

fn dicegrid_four_rows(key: Key, section: u32, row: vec2u, column: vec2u) -> vec4u {
    return dicegrid_block(key, section, vec2(row.y, row.x >> 2u), column.yx);
}

// Indexing a vector by a variable would send it through memory on some GPUs.
fn dicegrid_pick(words: vec4u, number: u32) -> u32 {
    let pair = select(words.xy, words.zw, (number & 2u) != 0u);
    return select(pair.x, pair.y, (number & 1u) != 0u);
}

fn dicegrid_refill(rng: ptr<function, PhiloxRng>) {
    let state = *rng;
    (*rng).block = dicegrid_four_rows(state.key, DICEGRID_SECTION_STREAMS, state.position, state.item);
}

fn dicegrid_derive(key: Key, derivation: u32, label: vec2u) -> Key {
    return key ^ dicegrid_block(key, DICEGRID_SECTION_KEYS, vec2(derivation, 0u), label)
        ^ dicegrid_block(key, DICEGRID_SECTION_KEYS, vec2(DICEGRID_DERIVATION_ORIGIN, 0u), vec2u());
}

fn dicegrid_horner(c: array<f32, 10>, t: f32) -> f32 {
    let upper = (((c[9] * t + c[8]) * t + c[7]) * t + c[6]) * t + c[5];
    return ((((upper * t + c[4]) * t + c[3]) * t + c[2]) * t + c[1]) * t + c[0];
}
