// The C side of speed.rs: loops as a user writes them, linked to the installed shared library.
#include <dicegrid.h>
#include <stdlib.h>

enum { SEED = 7, DRAWS = 8 };

static void require(dicegrid_status status) {
    if (status != DICEGRID_OK)
        abort();
}

dicegrid_table *new_table(const char *method, const char *distribution) {
    dicegrid_table *table;
    require(dicegrid_table_from_text(method, dicegrid_key_new(SEED), distribution, &table));
    return table;
}

// Fills one array with `calls` rectangles, each below the last.
#define FILLS(type)                                                                                \
    void fills_##type(const dicegrid_table *table, uint64_t rows, uint64_t columns,                \
                      uint64_t calls, void *out) {                                                 \
        for (uint64_t call = 0; call < calls; call++) {                                            \
            dicegrid_region region = {call * rows, rows, 0, columns, DICEGRID_ROW_MAJOR};          \
            require(dicegrid_fill_##type(table, &region, out, rows * columns));                    \
        }                                                                                          \
    }
FILLS(f32)
FILLS(f64)
FILLS(i32)

void look_ups(const dicegrid_table *table, double *out, size_t len) {
    for (size_t row = 0; row < len; row++)
        require(dicegrid_get_f64(table, row, 3, &out[row]));
}

// These write `len` outputs, by calls that make `step` each.
#define IN_STEPS(name, Input, Output, ...)                                                         \
    void name(const dicegrid_table *table, const Input *in, Output *out, size_t len,               \
              size_t step) {                                                                       \
        const dicegrid_key key = dicegrid_key_new(SEED);                                           \
        (void)table, (void)in, (void)key;                                                          \
        for (size_t at = 0; at < len; at += step) {                                                \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

// clang-format off
IN_STEPS(gathers, uint64_t, double,
    require(dicegrid_gather_f64(table, in + at, in + len + at, out + at, step));)
IN_STEPS(listed_rows, uint64_t, double,
    const dicegrid_rows rows = {in + at / 4, step / 4, 0, 4};
    require(dicegrid_gather_rows_f64(table, &rows, out + at, step));)
IN_STEPS(streams, uint64_t, double,
    dicegrid_rng rng;
    require(dicegrid_rng_init(key, at, &rng));
    for (size_t draw = 0; draw < step; draw++) require(dicegrid_rng_f64(&rng, out + at + draw));)
IN_STEPS(ars_streams, uint64_t, double,
    dicegrid_rng rng;
    require(dicegrid_rng_init_method(DICEGRID_ARS, key, at, &rng));
    for (size_t draw = 0; draw < step; draw++) require(dicegrid_rng_f64(&rng, out + at + draw));)
IN_STEPS(quantiles, double, double,
    const dicegrid_parameter mean = {.each = in + len + at};
    require(dicegrid_quantile("poisson", &mean, 1, in + at, out + at, step));)
IN_STEPS(pair_noise, dicegrid_pair, double,
    require(dicegrid_pair_noise_uniform(key, 3, in + at, out + at, step));)
IN_STEPS(matchings, uint64_t, uint64_t,
    require(dicegrid_matching_partners(key, 3, len, at, out + at, step));)
IN_STEPS(permutations, uint64_t, uint64_t,
    dicegrid_permutation *shuffle;
    require(dicegrid_permutation_new(dicegrid_key_child(key, at), step, &shuffle));
    require(dicegrid_permutation_fill_u64(shuffle, 0, out + at, step));
    dicegrid_permutation_free(shuffle);)
IN_STEPS(sites, uint64_t, uint64_t,
    static dicegrid_pairs *pairs;
    const dicegrid_pairs_settings settings = {(uint64_t[]){200, 200}, 2, .kernel = "nearest"};
    const dicegrid_region region = {at / 2, step / 2, 0, 2, DICEGRID_ROW_MAJOR};
    if (!pairs) require(dicegrid_pairs_new(key, &settings, &pairs));
    require(dicegrid_pairs_fill_sites(pairs, 3, &region, out + at, step));)
// clang-format on

void verify(const char *json, size_t size) { require(dicegrid_record_verify(json, size)); }

// A new domain for every draw.
void draws(const dicegrid_pixel *pixels, const uint32_t *indices, size_t paths,
           dicegrid_f32x4 *out) {
    dicegrid_key key = dicegrid_key_new(SEED);
    for (size_t path = 0; path < paths; path++) {
        dicegrid_sampler sampler =
            dicegrid_sampler_new(key, pixels[path].x, pixels[path].y, indices[path]);
        for (uint32_t label = 0; label < DRAWS; label++) {
            sampler = dicegrid_sampler_domain(sampler, label);
            *out++ = dicegrid_sampler_uniform(sampler);
        }
    }
}

// Each draw is the next step.
void steps(const dicegrid_pixel *pixels, const uint32_t *indices, size_t paths,
           dicegrid_f32x4 *out) {
    dicegrid_key key = dicegrid_key_new(SEED);
    for (size_t path = 0; path < paths; path++) {
        dicegrid_sampler sampler =
            dicegrid_sampler_new(key, pixels[path].x, pixels[path].y, indices[path]);
        for (uint32_t step = 0; step < DRAWS; step++)
            *out++ = dicegrid_sampler_uniform_at(sampler, step);
    }
}

// The same draws in packets, of which there must be a whole number.
void packets(const dicegrid_pixel *pixels, const uint32_t *indices, size_t paths, float *out) {
    enum { COUNT = 64 };
    dicegrid_key key = dicegrid_key_new(SEED);
    dicegrid_sampler samplers[COUNT];
    for (size_t path = 0; path < paths; path += COUNT) {
        require(
            dicegrid_packet_new(key, pixels + path, COUNT, indices + path, COUNT, samplers, COUNT));
        for (uint32_t step = 0; step < DRAWS; step++, out += 4 * COUNT)
            require(dicegrid_packet_uniform_at(samplers, COUNT, step, 4, out, 4 * COUNT));
    }
}
