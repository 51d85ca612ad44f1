// Faults of other libraries that concern seeds, keys, addresses and the ends of a distribution.
#include "support.h"

// Rows of column 0 whose high words are the lowest and the highest, for seed 1. A scan found them.
static const uint64_t EXTREME_ROWS[2][2] = {{4150377484, 2566902254}, {220451073, 2471242953}};

static void extreme_cells_stay_in_the_support(void) {
    const struct {
        const char *distribution;
        double min, max;
    } supports[] = {
        {"uniform", 0x1p-53, 1 - 0x1p-53},
        {"uniform(300,400)", 300, 400},
        {"loguniform(0.25,8)", 0.25, 8},
        {"triangular(1,2,5)", 1, 5},
        {"normal", -9, 9},
        {"lognormal", 1e-4, 1e4},
        {"truncatednormal(0,1,8,9)", 8, 9},
        {"truncatednormal(0,1,-100,100)", -100, 100},
        {"exponential", 0, 40},
        {"powerlaw(1,100,2)", 1, 100},
        {"powerlaw(1,100,2000)", 1, 100},
        {"powerlaw(1,100,1e-15)", 1, 100},
        {"integer(2,9)", 2, 8},
        {"bernoulli", 0, 1},
        {"categorical(0,1,2,0)", 1, 2},
    };
    for (size_t method = 0; method < 2; method++) {
        const uint64_t *rows = EXTREME_ROWS[method];
        for (size_t index = 0; index < COUNT(supports); index++) {
            dicegrid_table *table = new_table(METHODS[method], 1, supports[index].distribution);
            float narrow[2];
            double wide, min = supports[index].min, max = supports[index].max;
            for (int end = 0; end < 2; end++) {
                uint32_t word = (method ? dicegrid_philox_u32
                                        : dicegrid_sobol_u32)(dicegrid_key_new(1), rows[end], 0);
                CHECK(word == (end ? UINT32_MAX : 0));
                OK(dicegrid_get_f32(table, rows[end], 0, &narrow[end]));
                OK(dicegrid_get_f64(table, rows[end], 0, &wide));
                CHECK(min <= narrow[end] && narrow[end] <= max && min <= wide && wide <= max);
            }
            if (strcmp(supports[index].distribution, "normal") == 0)
                CHECK(narrow[0] == -narrow[1] && narrow[1] > 6);
            dicegrid_table_free(table);
        }
    }
}

static void unscrambled_sobol_refuses_a_normal_and_a_seed(void) {
    dicegrid_table *table;
    FAILS(load(record("sobol-unscrambled", "null", "\"distribution\": \"normal\"", "f64"), &table),
          PARAMETER, "origin");
    FAILS(load(record("sobol-unscrambled", "\"1\"", UNIFORM, "f64"), &table), PARAMETER, "no seed");
}

// Equal to look-ups, a fill cannot depend on its shape. The rows straddle each carry.
static void fills_equal_look_ups(dicegrid_method method, const char *distribution) {
    const uint64_t starts[] = {0,
                               7,
                               (1 << 16) - 99,
                               (1 << 30) - 99,
                               (1ull << 31) - 99,
                               (1ull << 32) - 99,
                               UINT64_MAX - 199};
    dicegrid_table *table = new_table(method, 1, distribution);
    for (size_t start = 0; start < COUNT(starts); start++) {
        for (int shape = 0; shape < 4; shape++) {
            dicegrid_region region =
                rectangle(starts[start], shape & 1 ? 20 : 200, 1, shape & 1 ? 2 : 3);
            region.layout = shape & 2 ? DICEGRID_COLUMN_MAJOR : DICEGRID_ROW_MAJOR;
            size_t len = region.rows * region.columns;
            double *wide = allocate(len, sizeof *wide), wide_cell;
            float *narrow = allocate(len, sizeof *narrow), narrow_cell;
            OK(dicegrid_fill_f64(table, &region, wide, len));
            // The values are the caller's own: editing them changes no later read.
            memset(wide, 0, len * sizeof *wide);
            OK(dicegrid_fill_f64(table, &region, wide, len));
            OK(dicegrid_fill_f32(table, &region, narrow, len));
            for (size_t at = 0; at < len; at++) {
                uint64_t row =
                    region.first_row + (shape & 2 ? at % region.rows : at / region.columns);
                uint64_t column = 1 + (shape & 2 ? at / region.rows : at % region.columns);
                OK(dicegrid_get_f64(table, row, column, &wide_cell));
                OK(dicegrid_get_f32(table, row, column, &narrow_cell));
                CHECK(wide[at] == wide_cell && narrow[at] == narrow_cell);
            }
            free(wide);
            free(narrow);
        }
    }
    OK(dicegrid_fill_f64(table, AT(1ull << 31, 0, 0, UINT64_MAX), NULL, 0));
    OK(dicegrid_fill_f64(table, AT(0, UINT64_MAX, 0, 0), NULL, 0));
    dicegrid_table_free(table);
}

static void no_coordinate_is_narrowed(void) {
    const uint64_t steps[] = {0, 1ull << 32, 1ull << 40, 1ull << 63};
    const dicegrid_key key = dicegrid_key_new(1);
    uint64_t values[4][8];
    for (size_t step = 0; step < COUNT(steps); step++) {
        uint64_t c = 1 + steps[step], *value = values[step];
        dicegrid_rng rng;
        value[0] = dicegrid_sobol_u64(key, c, 1);
        value[1] = dicegrid_sobol_u64(key, 1, c);
        value[2] = dicegrid_philox_u64(key, c, 1);
        value[3] = dicegrid_philox_u64(key, 1, c);
        value[4] = dicegrid_philox_u64(dicegrid_key_new(c), 1, 1);
        value[5] = dicegrid_philox_u64(dicegrid_key_child(key, c), 1, 1);
        OK(dicegrid_rng_init(key, c, &rng));
        OK(dicegrid_rng_u64(&rng, &value[6]));
        OK(dicegrid_matching_partners(key, c, UINT64_MAX, 0, &value[7], 1));
        for (size_t earlier = 0; earlier < step; earlier++)
            for (size_t index = 0; index < COUNT(*values); index++)
                CHECK(value[index] != values[earlier][index]);
    }
}

static void keys_know_their_order(void) {
    const dicegrid_key root = dicegrid_key_new(1), zero = dicegrid_key_child(root, 0);
    const dicegrid_key one = dicegrid_key_child(root, 1), two = dicegrid_key_child(root, 2);
    const dicegrid_key keys[] = {root,
                                 zero,
                                 dicegrid_key_child(zero, 0),
                                 dicegrid_key_child(one, 2),
                                 dicegrid_key_child(two, 1),
                                 dicegrid_key_child(one, 1)};
    for (size_t a = 0; a < COUNT(keys); a++)
        for (size_t b = 0; b < a; b++)
            CHECK(!same_key(keys[a], keys[b]));
}

static void a_record_keeps_all_64_bits_of_a_seed(void) {
    dicegrid_table *table;
    uint64_t word;
    FAILS(load(record("philox", "\"-1\"", UNIFORM, "u64"), &table), PARSE, "seed");
    FAILS(load(record("philox", "\"18446744073709551616\"", UNIFORM, "u64"), &table), PARSE,
          "seed");
    OK(load(record("philox", "\"18446744073709551615\"", UNIFORM, "u64"), &table));
    OK(dicegrid_get_u64(table, 5, 1, &word));
    CHECK(word == dicegrid_philox_u64(dicegrid_key_new(UINT64_MAX), 5, 1));
    dicegrid_table_free(table);
}

// Two of Random123's known answers: all zeros, and the digits of pi, which are in a stream.
static void philox_is_the_published_generator(void) {
    const uint32_t zeros[] = {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8};
    const uint32_t pi[] = {0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1};
    dicegrid_rng rng;
    OK(dicegrid_rng_init((dicegrid_key){0x299f31d0a4093822, 0}, 0x13198a2e03707344, &rng));
    OK(dicegrid_rng_seek(&rng, 0x243f6a8800000000 + 4 * 0x05a308d3));
    for (int index = 0; index < 4; index++) {
        uint32_t word;
        OK(dicegrid_rng_u32(&rng, &word));
        CHECK(word == pi[index] &&
              dicegrid_philox_u32((dicegrid_key){0, 0}, index, 0) == zeros[index]);
    }
}

int main(void) {
    extreme_cells_stay_in_the_support();
    unscrambled_sobol_refuses_a_normal_and_a_seed();
    for (size_t method = 0; method < COUNT(METHODS); method++) {
        fills_equal_look_ups(METHODS[method], "uniform");
        fills_equal_look_ups(METHODS[method], "normal");
        fills_equal_look_ups(METHODS[method], "integer(0,1000000)");
    }
    no_coordinate_is_narrowed();
    keys_know_their_order();
    a_record_keeps_all_64_bits_of_a_seed();
    philox_is_the_published_generator();
    return 0;
}
