// The C side of speed.rs: loops as a user writes them, linked to the installed shared library.
#include <dicegrid.h>
#include <stdlib.h>

enum { SEED = 7, DRAWS = 8 };

static void require(dicegrid_status status) {
    if (status != DICEGRID_OK)
        abort();
}

dicegrid_table *new_table(int is_sobol, const char *distribution) {
    dicegrid_table *table;
    require(dicegrid_table_new(is_sobol ? DICEGRID_SOBOL : DICEGRID_PHILOX, dicegrid_key_new(SEED),
                               distribution, &table));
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
