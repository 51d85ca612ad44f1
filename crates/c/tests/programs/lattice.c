// Permutations, pairs, matchings and pair noise.
#include "support.h"

static void permutation(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    uint64_t len = decimal(line), count = len < 1500 ? len : 1500, element;
    uint64_t *elements = allocate(count, sizeof *elements);
    dicegrid_permutation *shuffle, *inverse;
    OK(dicegrid_permutation_new(key, len, &shuffle));
    OK(dicegrid_permutation_inverse(shuffle, &inverse));
    OK(dicegrid_permutation_get(shuffle, len - 1, &element));
    CHECK(element == decimal(line));
    OK(dicegrid_permutation_get(inverse, 0, &element));
    CHECK(element == decimal(line));
    OK(dicegrid_permutation_fill_u64(shuffle, 0, elements, count));
    CHECK(digest(elements, count, 8) == hex(line));
    if (len <= UINT32_MAX) {
        uint32_t narrow;
        OK(dicegrid_permutation_fill_u32(shuffle, count - 1, &narrow, 1));
        CHECK(narrow == elements[count - 1]);
    }
    OK(dicegrid_permutation_look_up(inverse, elements, count));
    for (uint64_t index = 0; index < count; index++)
        CHECK(elements[index] == index);
    dicegrid_permutation_free(shuffle);
    dicegrid_permutation_free(inverse);
    free(elements);

    uint64_t sweep = decimal(line), *partners = allocate(count, sizeof *partners);
    OK(dicegrid_matching_partners(key, sweep, len, 0, partners, count));
    CHECK(partners[0] == decimal(line) && digest(partners, count, 8) == hex(line));
    free(partners);
    if (len >= 4) {
        dicegrid_pair matched[2];
        OK(dicegrid_matching_pairs(key, sweep, len, len / 2 - 2, matched, 2));
        OK(dicegrid_matching_partners(key, sweep, len, matched[1].first, &element, 1));
        CHECK(element == matched[1].second);
    }
}

static void pairs(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    uint64_t sweep = decimal(line), extents[8], sites[500 * 2];
    dicegrid_pairs_settings settings = {.extents = extents};
    for (char *extent = strtok(text_field(line), "x"); extent; extent = strtok(NULL, "x")) {
        CHECK(settings.rank < COUNT(extents));
        extents[settings.rank++] = strtoull(extent, NULL, 10);
    }
    settings.kernel = text_field(line);
    settings.source = text_field(line);
    settings.boundary = text_field(line);
    settings.self_pairs = text_field(line);
    dicegrid_pairs *pairs;
    OK(dicegrid_pairs_new(key, &settings, &pairs));

    OK(dicegrid_pairs_fill_sites(pairs, sweep, AT(UINT64_MAX, 1, 1, 1), sites, 1));
    CHECK(sites[0] == decimal(line));
    size_t width = 3 * settings.rank;
    int64_t *coordinates = allocate(500 * width, sizeof *coordinates);
    OK(dicegrid_pairs_fill_coordinates(pairs, sweep, AT(0, 500, 0, width), coordinates,
                                       500 * width));
    CHECK(digest(coordinates, 500 * width, 8) == hex(line));
    OK(dicegrid_pairs_fill_sites(pairs, sweep, AT(0, 500, 0, 2), sites, COUNT(sites)));
    CHECK(digest(sites, COUNT(sites), 8) == hex(line));
    free(coordinates);
    dicegrid_pairs_free(pairs);
}

static void noise(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    uint64_t sweep = decimal(line), i = decimal(line), j = decimal(line), words[100];
    dicegrid_pair pairs[100];
    double uniforms[100], normals[100];
    for (int k = 0; k < 100; k++)
        pairs[k] = k % 2 ? (dicegrid_pair){i, j - k} : (dicegrid_pair){j - k, i};
    OK(dicegrid_pair_noise_bits(key, sweep, pairs, words, 100));
    OK(dicegrid_pair_noise_uniform(key, sweep, pairs, uniforms, 100));
    OK(dicegrid_pair_noise_normal(key, sweep, pairs, normals, 100));
    CHECK(words[0] == hex(line) && digest(words, 100, 8) == hex(line));
    for (int k = 0; k < 100; k++) {
        CHECK(uniforms[k] == ((words[k] >> 12) + 0.5) * 0x1p-52);
        CHECK(fabs(erfc(-normals[k] / sqrt(2)) / 2 - uniforms[k]) < 1e-12);
    }
}

static void extreme_settings_work_or_fail_clearly(void) {
    const struct {
        uint64_t extent;
        const char *kernel;
        int is_valid;
    } cases[] = {
        {8, "powerlaw(1,100,2000)", 1}, {8, "powerlaw(1,100,1e-15)", 1},
        {8, "powerlaw(1,1e19,2)", 0},   {8, "uniform(-5,-1)", 0},
        {UINT64_MAX, "nearest", 0},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        const dicegrid_pairs_settings settings = {
            .extents = &cases[index].extent, .rank = 1, .kernel = cases[index].kernel};
        char content[256];
        snprintf(content, sizeof content,
                 "\"pairs\": {\"shape\": \"%llu\", \"kernel\": \"%s\", \"source\": \"uniform\", "
                 "\"boundary\": \"periodic\", \"self_pairs\": \"keep\", \"sweep\": \"3\", "
                 "\"sites\": false}",
                 (unsigned long long)cases[index].extent, cases[index].kernel);
        dicegrid_pairs *pairs;
        dicegrid_table *table;
        dicegrid_status made = dicegrid_pairs_new(dicegrid_key_new(1), &settings, &pairs);
        dicegrid_status loaded = load(record("philox", "\"1\"", content, "i64"), &table);
        if (!cases[index].is_valid) {
            CHECK(made == DICEGRID_ERROR_PARAMETER);
            CHECK(loaded == DICEGRID_ERROR_PARAMETER || loaded == DICEGRID_ERROR_PARSE);
            continue;
        }
        int64_t jumps[1000], recorded[1000];
        OK(dicegrid_pairs_fill_coordinates(pairs, 3, AT(0, 1000, 1, 1), jumps, 1000));
        OK(dicegrid_fill_i64(table, AT(0, 1000, 1, 1), recorded, 1000));
        for (int pair = 0; pair < 1000; pair++)
            CHECK(jumps[pair] == recorded[pair] && 1 <= llabs(jumps[pair]) &&
                  llabs(jumps[pair]) <= 100);
        dicegrid_pairs_free(pairs);
        dicegrid_table_free(table);
    }
}

int main(void) {
    for_each_line("vectors/permutations.csv", permutation);
    for_each_line("vectors/pairs.csv", pairs);
    for_each_line("vectors/pair_noise.csv", noise);
    extreme_settings_work_or_fail_clearly();
    return 0;
}
