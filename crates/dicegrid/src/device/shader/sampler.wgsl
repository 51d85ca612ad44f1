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
    let seed = vec2(path.first, path.second);
    return dicegrid_draw(seed, reverseBits(dicegrid_shuffle_rev(path.index_rev, seed)));
}

fn sampler_uniform(path: Sampler) -> vec4f {
    return f32_from_words(sampler_bits(path));
}

// Four stratified integers below `bound`. It needs bound > 0.
fn sampler_below(path: Sampler, bound: u32) -> vec4u {
    return dicegrid_scaled(sampler_bits(path), bound);
}

// The draw at a step of a path. Steps 0 to 3 are also stratified jointly, as are 4 to 7 and so on.
fn sampler_bits_at(path: Sampler, number: u32) -> vec4u {
    let group = dicegrid_child(vec2(path.second, path.first ^ DICEGRID_SALT_STEP), number / 4u);
    let own = dicegrid_child(group, number % 4u);
    let shuffled = reverseBits(dicegrid_shuffle_rev(path.index_rev, group));
    return dicegrid_draw(own, dicegrid_reorder(shuffled, number, own.x >> DICEGRID_COINS_BIT));
}

fn sampler_uniform_at(path: Sampler, number: u32) -> vec4f {
    return f32_from_words(sampler_bits_at(path, number));
}

fn sampler_below_at(path: Sampler, number: u32, bound: u32) -> vec4u {
    return dicegrid_scaled(sampler_bits_at(path, number), bound);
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

// ---- The sampler's private functions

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

fn dicegrid_rotate_right(x: u32, bits: u32) -> u32 {
    return (x >> bits) | (x << (32u - bits));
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

fn dicegrid_draw(seed: vec2u, shuffled: u32) -> vec4u {
    let shifted = dicegrid_shift_by_generator(shuffled);
    let point_rev = vec4(shuffled, dicegrid_pascal(shuffled), shifted, dicegrid_pascal(shifted));
    let first = DICEGRID_FIRST_KEY_FACTORS * seed.x;
    let second = DICEGRID_SECOND_KEY_FACTORS * seed.y;
    let addends = first ^ (second >> vec4(16u));
    return reverseBits(dicegrid_scramble_rev(point_rev, addends, second ^ (first >> vec4(16u))));
}

fn dicegrid_scaled(words: vec4u, bound: u32) -> vec4u {
    return vec4(
        dicegrid_multiply_high(words.x, bound), dicegrid_multiply_high(words.y, bound),
        dicegrid_multiply_high(words.z, bound), dicegrid_multiply_high(words.w, bound),
    );
}

fn dicegrid_reorder(index: u32, number: u32, coins: u32) -> u32 {
    var x = index;
    x ^= dicegrid_times((x >> 4u) & DICEGRID_RECEIVERS.y, DICEGRID_STEP_FACTORS_1, number);
    x ^= dicegrid_times((x >> 8u) & DICEGRID_RECEIVERS.z, DICEGRID_STEP_FACTORS_2, number);
    x ^= dicegrid_times((x >> 16u) & DICEGRID_RECEIVERS.w, DICEGRID_STEP_FACTORS_4, number);
    x = select(x, dicegrid_shift_by_generator(x), (coins & 2u) != 0u);
    x = select(x, dicegrid_pascal(x), (coins & 1u) != 0u);
    return x ^ select(0u, (x >> 1u) & DICEGRID_FIRST_BITS, (coins & 4u) != 0u);
}

// Each base-16 digit times a step's factor, which is packed as its products with a digit's bits.
fn dicegrid_times(digits: u32, factors: vec4u, number: u32) -> u32 {
    let columns = (vec4(dicegrid_pick(factors, number)) >> vec4(0u, 4u, 8u, 12u)) & vec4(15u);
    let terms = ((vec4(digits) >> vec4(0u, 1u, 2u, 3u)) & vec4(DICEGRID_DIGIT_ONES)) * columns;
    return terms.x ^ terms.y ^ terms.z ^ terms.w;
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
