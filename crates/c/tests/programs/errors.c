// Bad arguments give a status and a message, and leave the outputs alone.
#include "support.h"

#define NULL_FAILS(call, name) FAILS(call, POINTER, name " must not be null")

static dicegrid_key key;

static void statuses(void) {
    CHECK(*dicegrid_last_error() == 0);
    for (dicegrid_status a = DICEGRID_OK; a <= DICEGRID_ERROR_INTERNAL; a++)
        for (dicegrid_status b = -1; b < a; b++)
            CHECK(strcmp(dicegrid_status_message(a), dicegrid_status_message(b)) != 0);
    char level[16];
    OK(dicegrid_simd_level(level, sizeof level));
    CHECK(strlen(level) >= 4);
    NULL_FAILS(dicegrid_simd_level(NULL, 16), "out");
}

static void keys(void) {
    char text[DICEGRID_KEY_TEXT_SIZE] = "kept";
    dicegrid_key out = key;
    NULL_FAILS(dicegrid_key_named(key, NULL, &out), "label");
    NULL_FAILS(dicegrid_key_named(key, "a", NULL), "out");
    FAILS(dicegrid_key_named(key, "gr\xf6\xdf", &out), PARSE, "UTF-8");
    NULL_FAILS(dicegrid_key_parse(NULL, &out), "text");
    FAILS(dicegrid_key_parse("12", &out), PARSE, "32 hexadecimal digits");
    NULL_FAILS(dicegrid_key_format(key, NULL, sizeof text), "out");
    FAILS(dicegrid_key_format(key, text, 32), BUFFER, "33 bytes, got 32");
    CHECK(same_key(out, key) && strcmp(text, "kept") == 0);
}

static void constructors(void) {
    dicegrid_table *kept = new_table(DICEGRID_SOBOL, 1, "normal"), *table = kept;
    const char *columns[] = {"normal", NULL};
    const double nan = NAN;
    FAILS(dicegrid_table_new(0, key, "normal", &table), PARAMETER, "DICEGRID_PHILOX, got 0");
    CHECK(table == NULL);
    dicegrid_table_free(table);
    FAILS(dicegrid_table_new(UINT32_MAX, key, "normal", &table), PARAMETER, "got 4294967295");
    FAILS(dicegrid_table_new(DICEGRID_SOBOL, key, "gauss", &table), PARSE, "the names are");
    NULL_FAILS(dicegrid_table_new(DICEGRID_SOBOL, key, NULL, &table), "distribution");
    NULL_FAILS(dicegrid_table_new(DICEGRID_SOBOL, key, "normal", NULL), "out");
    NULL_FAILS(dicegrid_table_from_parameters(DICEGRID_SOBOL, key, NULL, &nan, 1, &table), "name");
    NULL_FAILS(dicegrid_table_from_parameters(DICEGRID_SOBOL, key, "normal", NULL, 1, &table),
               "parameters");
    FAILS(dicegrid_table_from_parameters(DICEGRID_SOBOL, key, "normal", &nan, 1, &table), PARAMETER,
          "NaN");
    NULL_FAILS(dicegrid_table_per_column(DICEGRID_SOBOL, key, NULL, 1, &table), "distributions");
    NULL_FAILS(dicegrid_table_per_column(DICEGRID_SOBOL, key, columns, 2, &table),
               "each distribution");
    FAILS(dicegrid_table_per_column(DICEGRID_SOBOL, key, columns, 0, &table), PARAMETER,
          "needs a column");
    NULL_FAILS(dicegrid_table_with_key(NULL, key, &table), "table");
    dicegrid_table_free(kept);
}

static void reads(void) {
    dicegrid_table *plain = new_table(DICEGRID_PHILOX, 1, "uniform");
    dicegrid_table *normal = new_table(DICEGRID_PHILOX, 1, "normal");
    dicegrid_table *large = new_table(DICEGRID_PHILOX, 1, "integer(0,5000000000)");
    dicegrid_region region = rectangle(0, 2, 0, 2), unknown = region;
    unknown.layout = 2;
    double out[5] = {0};
    int32_t integers[4] = {0};
    NULL_FAILS(dicegrid_fill_f64(NULL, &region, out, 4), "table");
    NULL_FAILS(dicegrid_fill_f64(plain, &region, NULL, 4), "out");
    NULL_FAILS(dicegrid_fill_f64(plain, NULL, out, 4), "region");
    NULL_FAILS(dicegrid_get_f64(NULL, 0, 0, out), "table");
    NULL_FAILS(dicegrid_get_f64(plain, 0, 0, NULL), "out");
    FAILS(dicegrid_fill_f64(plain, &region, (double *)((uintptr_t)out + 1), 4), POINTER,
          "aligned to 8");
    FAILS(dicegrid_fill_f64(plain, &region, out, 3), BUFFER, "3 elements for 2 rows by 2 columns");
    FAILS(dicegrid_fill_f64(plain, &region, out, 5), BUFFER, "5 elements");
    FAILS(dicegrid_fill_f64(plain, &region, NULL, 0), BUFFER, "0 elements");
    FAILS(dicegrid_fill_f64(plain, &region, out, SIZE_MAX), TOO_LARGE, "must fit in memory");
    FAILS(dicegrid_fill_f64(plain, &region, out, SIZE_MAX / 8 + 5), TOO_LARGE,
          "must fit in memory");
    FAILS(dicegrid_fill_f64(plain, &unknown, out, 4), PARAMETER, "DICEGRID_COLUMN_MAJOR, got 2");
    FAILS(dicegrid_fill_f64(plain, AT(UINT64_MAX, 2, 0, 2), out, 4), RANGE, "2^64");
    FAILS(dicegrid_fill_f64(plain, AT(0, 2, UINT64_MAX, 2), out, 4), RANGE, "2^64");
    // The number of cells wraps to 4.
    FAILS(dicegrid_fill_f64(plain, AT(0, (1ull << 62) + 1, 0, 4), out, 4), TOO_LARGE, "overflow");
    FAILS(dicegrid_fill_i32(plain, &region, integers, 4), PARAMETER, "raw bits");
    FAILS(dicegrid_fill_i32(normal, &region, integers, 4), PARAMETER, "needs f32 or f64");
    FAILS(dicegrid_get_i32(large, 0, 0, integers), PARAMETER, "exactly");
    for (int index = 0; index < 4; index++)
        CHECK(out[index] == 0 && integers[index] == 0);
    dicegrid_table_free(plain);
    dicegrid_table_free(normal);
    dicegrid_table_free(large);
}

static void records(void) {
    const char *json = record("sobol-unscrambled", "null", UNIFORM, "f32");
    dicegrid_table *table, *other;
    dicegrid_record_info info;
    double wide;
    float narrow;
    NULL_FAILS(dicegrid_table_from_record(NULL, 5, &info, &table), "json");
    NULL_FAILS(dicegrid_table_from_record(json, strlen(json), NULL, &table), "info");
    NULL_FAILS(dicegrid_record_verify(NULL, 5), "json");
    FAILS(dicegrid_table_from_record(json, 40, &info, &table), PARSE, "EOF");
    FAILS(dicegrid_record_verify(json, strlen(json)), MISMATCH, "digest");
    OK(load(json, &table));
    FAILS(dicegrid_get_f64(table, 0, 0, &wide), PARAMETER, "the record's type");
    FAILS(dicegrid_get_f32(table, 1ull << 32, 0, &narrow), RANGE, "2^32");
    FAILS(dicegrid_table_with_key(table, key, &other), PARAMETER, "keeps its key");
    dicegrid_table_free(table);
}

static void streams(void) {
    static dicegrid_rng rng;
    uint64_t out;
    FAILS(dicegrid_rng_u64(&rng, &out), PARAMETER, "dicegrid_rng_init");
    NULL_FAILS(dicegrid_rng_init(key, 0, NULL), "out");
    FAILS(dicegrid_rng_init_method(DICEGRID_SOBOL, key, 0, &rng), PARAMETER, "has streams");
    OK(dicegrid_rng_init(key, 0, &rng));
    NULL_FAILS(dicegrid_rng_u64(NULL, &out), "rng");
    NULL_FAILS(dicegrid_rng_u64(&rng, NULL), "out");
    NULL_FAILS(dicegrid_rng_seek(NULL, 0), "rng");
    NULL_FAILS(dicegrid_rng_position(NULL, &out), "rng");
    OK(dicegrid_rng_position(&rng, &out));
    CHECK(out == 0);
}

static void samplers(void) {
    dicegrid_sampler sampler = dicegrid_sampler_new(key, 0, 0, 0), packet[2] = {sampler, sampler};
    const dicegrid_pixel pixels[2] = {{0, 0}, {1, 0}};
    uint32_t index = 0, out[10];
    dicegrid_u32x4 draw;
    FAILS(dicegrid_sampler_blue_noise(key, 0, 0, 0, 0, &sampler), PARAMETER, "planned");
    FAILS(dicegrid_sampler_split(sampler, 4, 4, &sampler), PARAMETER, "branch < count");
    FAILS(dicegrid_sampler_below(sampler, 0, &draw), PARAMETER, "bound");
    NULL_FAILS(dicegrid_sampler_blue_noise(key, 1, 0, 0, 0, NULL), "out");
    NULL_FAILS(dicegrid_sampler_split(sampler, 4, 0, NULL), "out");
    NULL_FAILS(dicegrid_sampler_below(sampler, 1, NULL), "out");

    NULL_FAILS(dicegrid_packet_new(key, NULL, 2, &index, 1, packet, 2), "pixels");
    NULL_FAILS(dicegrid_packet_new(key, pixels, 2, NULL, 1, packet, 2), "indices");
    NULL_FAILS(dicegrid_packet_new(key, pixels, 2, &index, 1, NULL, 2), "out");
    FAILS(dicegrid_packet_new(key, pixels, 2, &index, 1, packet, 1), BUFFER, "2 pixels");
    FAILS(dicegrid_packet_new(key, pixels, 2, &packet[1].words[2], 1, packet, 2), POINTER,
          "overlap indices");
    FAILS(dicegrid_packet_new(key, (dicegrid_pixel *)packet, 1, &index, 1, packet, 2), POINTER,
          "overlap pixels");
    FAILS(dicegrid_packet_blue_noise(key, 0, pixels, 2, &index, 1, packet, 2), PARAMETER,
          "planned");
    NULL_FAILS(dicegrid_packet_domain(NULL, 2, 0), "samplers");
    NULL_FAILS(dicegrid_packet_split(NULL, 2, 4, 0), "samplers");
    FAILS(dicegrid_packet_split(packet, 2, 4, 4), PARAMETER, "branch < count");
    NULL_FAILS(dicegrid_packet_bits(NULL, 2, 4, out, 8), "samplers");
    NULL_FAILS(dicegrid_packet_bits(packet, 2, 4, NULL, 8), "out");
    FAILS(dicegrid_packet_bits(packet, 2, 4, out, 9), BUFFER, "2 times 4 elements, got 9");
    FAILS(dicegrid_packet_bits(packet, 2, 5, out, 10), PARAMETER, "1 to 4 dimensions, got 5");
    FAILS(dicegrid_packet_bits(packet, 2, 0, out, 0), PARAMETER, "1 to 4 dimensions, got 0");
    FAILS(dicegrid_packet_bits(packet, 2, 1, &packet[1].words[1], 2), POINTER, "overlap samplers");
    FAILS(dicegrid_packet_below(packet, 2, 0, 4, out, 8), PARAMETER, "bound");
    CHECK(memcmp(&packet[1], &sampler, sizeof sampler) == 0);
    // Arrays may touch, and empty ones may be null.
    OK(dicegrid_packet_bits(packet, 1, 3, packet[1].words, 3));
    OK(dicegrid_packet_bits(NULL, 0, 4, NULL, 0));
}

static void permutations(void) {
    dicegrid_permutation *shuffle;
    uint64_t out[2] = {0, UINT64_MAX};
    uint32_t narrow;
    NULL_FAILS(dicegrid_permutation_new(key, 10, NULL), "out");
    NULL_FAILS(dicegrid_permutation_inverse(NULL, &shuffle), "permutation");
    NULL_FAILS(dicegrid_permutation_get(NULL, 0, out), "permutation");
    NULL_FAILS(dicegrid_permutation_fill_u64(NULL, 0, out, 2), "permutation");
    NULL_FAILS(dicegrid_permutation_look_up(NULL, out, 2), "permutation");
    dicegrid_permutation_free(NULL);
    OK(dicegrid_permutation_new(key, UINT64_MAX, &shuffle));
    NULL_FAILS(dicegrid_permutation_fill_u64(shuffle, 0, NULL, 2), "out");
    FAILS(dicegrid_permutation_get(shuffle, UINT64_MAX, out), RANGE, "index < length");
    FAILS(dicegrid_permutation_look_up(shuffle, out, 2), RANGE, "index < length");
    FAILS(dicegrid_permutation_fill_u64(shuffle, UINT64_MAX - 1, out, 2), RANGE, "below 2^64 - 1");
    FAILS(dicegrid_permutation_fill_u32(shuffle, 0, &narrow, 1), TOO_LARGE, "u64");
    CHECK(out[0] == 0 && out[1] == UINT64_MAX);
    dicegrid_permutation_free(shuffle);
}

static void lattices(void) {
    const uint64_t extents[] = {8, 8};
    dicegrid_pairs_settings settings = {.rank = 2};
    dicegrid_pairs *pairs;
    dicegrid_pair matched[2] = {{0, 1}, {2, 3}};
    uint64_t sites[3];
    double noise[2];
    NULL_FAILS(dicegrid_pairs_new(key, NULL, &pairs), "settings");
    NULL_FAILS(dicegrid_pairs_new(key, &settings, &pairs), "extents");
    settings.extents = extents;
    NULL_FAILS(dicegrid_pairs_new(key, &settings, &pairs), "kernel");
    settings.kernel = "nearest";
    settings.boundary = "sticky";
    FAILS(dicegrid_pairs_new(key, &settings, &pairs), PARSE, "reflecting");
    settings.boundary = NULL;
    OK(dicegrid_pairs_new(key, &settings, &pairs));
    NULL_FAILS(dicegrid_pairs_fill_sites(NULL, 0, AT(0, 1, 0, 2), sites, 2), "pairs");
    NULL_FAILS(dicegrid_pairs_fill_coordinates(pairs, 0, AT(0, 1, 0, 6), NULL, 6), "out");
    FAILS(dicegrid_pairs_fill_sites(pairs, 0, AT(0, 1, 0, 2), sites, 3), BUFFER, "3 elements");
    FAILS(dicegrid_pairs_fill_sites(pairs, 0, AT(0, 1, 0, 3), sites, 3), RANGE, "columns");
    dicegrid_pairs_free(pairs);
    dicegrid_pairs_free(NULL);

    NULL_FAILS(dicegrid_matching_pairs(key, 0, 5, 0, NULL, 2), "out");
    NULL_FAILS(dicegrid_matching_partners(key, 0, 5, 0, NULL, 2), "out");
    FAILS(dicegrid_matching_pairs(key, 0, 5, 1, matched, 2), RANGE, "half as many");
    FAILS(dicegrid_matching_partners(key, 0, 5, 3, sites, 3), RANGE, "of 5");
    NULL_FAILS(dicegrid_pair_noise_uniform(key, 0, NULL, noise, 2), "pairs");
    NULL_FAILS(dicegrid_pair_noise_normal(key, 0, matched, NULL, 2), "out");
    FAILS(dicegrid_pair_noise_normal(key, 0, matched, (double *)&matched[1], 2), POINTER,
          "overlap pairs");
}

int main(void) {
    key = dicegrid_key_new(1);
    statuses();
    keys();
    constructors();
    reads();
    records();
    streams();
    samplers();
    permutations();
    lattices();
    return 0;
}
