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
    return dicegrid_quad(key, DICEGRID_PLANE_HIGH_WORDS, row, column);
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

// ---- The renderer's sampler

// The twelve bytes of Rust's Sampler.
struct Sampler {
    first: u32,
    second: u32,
    index_rev: u32,
}

fn sampler_new(key: Key, pixel: vec2u, index: u32) -> Sampler {
    let seed = dicegrid_grandchild(key.xy ^ key.zw, DICEGRID_SALT_PIXEL, pixel);
    return Sampler(seed.x, seed.y, reverseBits(index));
}

// The same sample in an independent domain, for another use or the next bounce.
fn sampler_domain(path: Sampler, label: u32) -> Sampler {
    let seed = dicegrid_child(vec2(path.first, path.second), label);
    return Sampler(seed.x, seed.y, path.index_rev);
}

// Sub-sample `branch` of `count`, in a new domain. It needs branch < count.
fn sampler_split(path: Sampler, count: u32, branch: u32) -> Sampler {
    let index = reverseBits(path.index_rev);
    let low = index * count + branch;
    let high = dicegrid_multiply_high(index, count) + u32(low < branch);
    let parent = vec2(path.first, path.second);
    let seed = dicegrid_grandchild(parent, DICEGRID_SALT_SPLIT, vec2(count, high));
    return Sampler(seed.x, seed.y, reverseBits(low));
}

// Four stratified words. For fewer, take a prefix such as .xy.
fn sampler_bits(path: Sampler) -> vec4u {
    let shuffled_rev = dicegrid_shuffle_rev(path.index_rev, vec2(path.first, path.second));
    let index = reverseBits(shuffled_rev);
    let shifted = dicegrid_shift_by_generator(index);
    let point_rev = vec4(index, dicegrid_pascal(index), shifted, dicegrid_pascal(shifted));
    let first = DICEGRID_FIRST_KEY_FACTORS * path.first;
    let second = DICEGRID_SECOND_KEY_FACTORS * path.second;
    let addends = first ^ (second >> vec4(16u));
    return reverseBits(dicegrid_scramble_rev(point_rev, addends, second ^ (first >> vec4(16u))));
}

fn sampler_uniform(path: Sampler) -> vec4f {
    return f32_from_words(sampler_bits(path));
}

// Four stratified integers below `bound`. It needs bound > 0.
fn sampler_below(path: Sampler, bound: u32) -> vec4u {
    let words = sampler_bits(path);
    return vec4(
        dicegrid_multiply_high(words.x, bound), dicegrid_multiply_high(words.y, bound),
        dicegrid_multiply_high(words.z, bound), dicegrid_multiply_high(words.w, bound),
    );
}

// Four pseudo-random words for each attempt of a rejection loop.
fn sampler_random_bits(path: Sampler, attempt: u32) -> vec4u {
    let counter = vec4(path.first, path.second, path.index_rev, attempt);
    return dicegrid_philox4x32_10(counter, DICEGRID_RANDOM_KEY);
}

fn sampler_random(path: Sampler, attempt: u32) -> vec4f {
    return f32_from_words(sampler_random_bits(path, attempt));
}

// Makes samplers whose error is blue noise across the image.
struct BlueNoise {
    seed: vec2u,
    planned_bits: u32,
}

// Plans for `samples` samples a pixel. It needs samples > 0.
fn blue_noise_new(key: Key, samples: u32) -> BlueNoise {
    return BlueNoise(key.xy ^ key.zw, min(32u - countLeadingZeros(samples - 1u), 31u));
}

fn blue_noise_sampler(image: BlueNoise, pixel: vec2u, index: u32) -> Sampler {
    let corner = pixel >> vec2(DICEGRID_TILE_BITS);
    let tile = dicegrid_grandchild(image.seed, DICEGRID_SALT_BLUE_NOISE, corner);
    let rank = dicegrid_z_order(pixel, tile.x);

    let bit_length = 32u - countLeadingZeros(index);
    let batch = select(0u, bit_length, bit_length > image.planned_bits);
    let sample_bits = select(image.planned_bits, batch - 1u, batch != 0u);

    let overflow = (rank >> 1u) >> (31u - sample_bits);
    let seed = dicegrid_child(tile, (overflow << 6u) | batch);
    return Sampler(seed.x, seed.y, reverseBits((rank << sample_bits) ^ index));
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

fn dicegrid_block(key: Key, plane: u32, position: vec2u, column: vec2u) -> vec4u {
    return dicegrid_philox4x32_10(vec4(position.x, position.y | plane, column ^ key.zw), key.xy);
}

fn dicegrid_quad(key: Key, plane: u32, row: vec2u, column: vec2u) -> vec4u {
    return dicegrid_block(key, plane, vec2(row.y, row.x >> 2u), column.yx);
}

// Indexing a vector by a variable would send it through memory on some GPUs.
fn dicegrid_pick(quad: vec4u, row: u32) -> u32 {
    let pair = select(quad.xy, quad.zw, (row & 2u) != 0u);
    return select(pair.x, pair.y, (row & 1u) != 0u);
}

fn dicegrid_refill(rng: ptr<function, PhiloxRng>) {
    (*rng).block = dicegrid_quad((*rng).key, DICEGRID_PLANE_STREAMS, (*rng).position, (*rng).item);
}

fn dicegrid_derive(key: Key, derivation: u32, label: vec2u) -> Key {
    return key ^ dicegrid_block(key, DICEGRID_PLANE_KEYS, vec2(derivation, 0u), label)
        ^ dicegrid_block(key, DICEGRID_PLANE_KEYS, vec2(DICEGRID_DERIVATION_ORIGIN, 0u), vec2u());
}

fn dicegrid_horner(c: array<f32, 10>, t: f32) -> f32 {
    let upper = (((c[9] * t + c[8]) * t + c[7]) * t + c[6]) * t + c[5];
    return ((((upper * t + c[4]) * t + c[3]) * t + c[2]) * t + c[1]) * t + c[0];
}

// Vegdahl's hash (2021) in place of Owen's scramble, with a multiplier key of its own.
fn dicegrid_scramble_rev(values_rev: vec4u, addends: vec4u, multipliers: vec4u) -> vec4u {
    var x = values_rev ^ (values_rev * DICEGRID_SCRAMBLE_FACTORS.x);
    x = (x + addends) * (multipliers | vec4(1u));
    x ^= x * DICEGRID_SCRAMBLE_FACTORS.y;
    return x ^ (x * DICEGRID_SCRAMBLE_FACTORS.z);
}

fn dicegrid_shuffle_rev(index_rev: u32, key: vec2u) -> u32 {
    return dicegrid_scramble_rev(vec4(index_rev), key.xxxx, key.yyyy).x;
}

fn dicegrid_rotate_right(x: u32, places: u32) -> u32 {
    return (x >> places) | (x << (32u - places));
}

fn dicegrid_child(seed: vec2u, label: u32) -> vec2u {
    let x = (seed.x + (label ^ (label >> 16u)) + DICEGRID_LABEL_OFFSET) * DICEGRID_CHILD_FACTORS.x;
    let halves = vec2(seed.y ^ dicegrid_rotate_right(x, 17u), x ^ (x >> 15u))
        * DICEGRID_CHILD_FACTORS.yz;
    return vec2(dicegrid_rotate_right(halves.x, 16u), dicegrid_rotate_right(halves.y, 15u));
}

fn dicegrid_grandchild(seed: vec2u, salt: u32, labels: vec2u) -> vec2u {
    return dicegrid_child(dicegrid_child(vec2(seed.x, seed.y ^ salt), labels.x), labels.y);
}

fn dicegrid_pascal(digits: u32) -> u32 {
    var x = digits ^ ((digits >> 2u) & DICEGRID_RECEIVERS.x);
    x ^= (x >> 4u) & DICEGRID_RECEIVERS.y;
    x ^= (x >> 8u) & DICEGRID_RECEIVERS.z;
    x ^= (x >> 16u) & DICEGRID_RECEIVERS.w;
    return x ^ ((x >> 1u) & DICEGRID_FIRST_BITS);
}

fn dicegrid_shift_by_generator(digits: u32) -> u32 {
    var x = digits ^ dicegrid_times_generator((digits >> 2u) & DICEGRID_RECEIVERS.x);
    var terms = (x >> 4u) & DICEGRID_RECEIVERS.y;
    x ^= dicegrid_times_generator(terms) ^ terms;
    x ^= dicegrid_times_generator((x >> 8u) & DICEGRID_RECEIVERS.z);
    terms = (x >> 16u) & DICEGRID_RECEIVERS.w;
    return x ^ dicegrid_times_generator(terms) ^ terms;
}

fn dicegrid_times_generator(x: u32) -> u32 {
    return ((x >> 1u) & DICEGRID_FIRST_BITS) | ((x ^ (x << 1u)) & ~DICEGRID_FIRST_BITS);
}

fn dicegrid_z_order(pixel: vec2u, coins: u32) -> u32 {
    var square = 1u;
    for (var level = DICEGRID_TILE_BITS; level > 0u; level--) {
        let bits = (pixel >> vec2(level - 1u)) & vec2(1u);
        let swapped = select(bits, bits.yx, ((coins >> square) & 1u) != 0u);
        square = 4u * square + 2u * swapped.y + swapped.x;
    }
    return square - (1u << (2u * DICEGRID_TILE_BITS));
}
