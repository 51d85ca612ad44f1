// The shuffle maps a run of rows onto a run of indices, which differ only in their last four
// bits. So the first 28 direction numbers are summed once a run, and a cell selects from four.

const_assert RUN == 16u;

// Entries 4 * part to 4 * part + 3 of a dimension's matrix are at part * DIMENSIONS + dimension.
@group(0) @binding(2) var<storage, read> directions: array<vec4u, 8u * DICEGRID_DIMENSIONS>;

struct Column {
    base_rev: u32,
    last_directions: vec4u,
    addend: u32,
    multiplier: u32,
}

// The XOR of the direction numbers that one part of the index selects.
fn selected(numbers: vec4u, index_rev: u32, part: u32) -> u32 {
    let bits = vec4(index_rev) & (vec4(1u, 2u, 4u, 8u) << vec4(4u * part));
    let terms = select(vec4u(), numbers, bits != vec4u());
    return terms.x ^ terms.y ^ terms.z ^ terms.w;
}

fn term(dimension: u32, index_rev: u32, part: u32) -> u32 {
    return selected(directions[part * DICEGRID_DIMENSIONS + dimension], index_rev, part);
}

fn shuffled_rev(row_rev: u32) -> u32 {
    return dicegrid_shuffle_rev(row_rev, piece.key.zw);
}

fn start_run(row: u32, dimension: u32) -> Column {
    let index_rev = shuffled_rev(reverseBits(row));
    let base_rev = term(dimension, index_rev, 0u) ^ term(dimension, index_rev, 1u)
        ^ term(dimension, index_rev, 2u) ^ term(dimension, index_rev, 3u)
        ^ term(dimension, index_rev, 4u) ^ term(dimension, index_rev, 5u)
        ^ term(dimension, index_rev, 6u);

    var keys = piece.key.xy + dimension * DICEGRID_COLUMN_STEPS;
    keys = (keys ^ (keys >> vec2(16u))) * DICEGRID_MIX_FACTORS.x;
    keys = (keys ^ (keys >> vec2(15u))) * DICEGRID_MIX_FACTORS.y;
    keys ^= keys >> vec2(16u);
    return Column(base_rev, directions[7u * DICEGRID_DIMENSIONS + dimension], keys.x, keys.y);
}

// The indices of rows 2k and 2k + 1 differ in the last bit alone, so four rows need two shuffles.
fn four_rows_of_run(column: Column, row: u32) -> vec4u {
    let even_rev = vec2(column.base_rev) ^ vec2(
        selected(column.last_directions, shuffled_rev(reverseBits(row)), 7u),
        selected(column.last_directions, shuffled_rev(reverseBits(row + 2u)), 7u),
    );
    let points_rev = vec4(even_rev, even_rev ^ column.last_directions.ww).xzyw;
    return reverseBits(
        dicegrid_scramble_rev(points_rev, vec4(column.addend), vec4(column.multiplier))
    );
}
