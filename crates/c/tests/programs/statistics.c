// Faults of other libraries that show only in many values. This is too long for valgrind.
#include "support.h"

enum { ROWS = 1 << 16 };

static int is_stratified(const float *values, size_t count) {
    static char seen[ROWS];
    memset(seen, 0, count);
    for (size_t index = 0; index < count; index++)
        seen[(size_t)(values[index] * count)] = 1;
    return memchr(seen, 0, count) == NULL;
}

static void rounding_stays_in_the_stratum(void) {
    static float column[ROWS];
    for (uint64_t seed = 0; seed < 100; seed++) {
        dicegrid_table *table = new_table(DICEGRID_SOBOL, seed, "uniform");
        for (uint64_t index = 0; index < 64; index++) {
            OK(dicegrid_fill_f32(table, AT(0, ROWS, index, 1), column, ROWS));
            CHECK(is_stratified(column, ROWS));
        }
        dicegrid_table_free(table);
    }
}

static void columns_have_no_ceiling(void) {
    const uint64_t indices[] = {0, 1024, 21200, 21201, 1000000};
    static float columns[COUNT(indices)][ROWS];
    dicegrid_table *table = new_table(DICEGRID_SOBOL, 1, "uniform");
    for (size_t a = 0; a < COUNT(indices); a++) {
        OK(dicegrid_fill_f32(table, AT(0, ROWS, indices[a], 1), columns[a], ROWS));
        CHECK(is_stratified(columns[a], ROWS));
        for (size_t b = 0; b < a; b++)
            CHECK(memcmp(columns[a], columns[b], sizeof *columns) != 0);
    }
    dicegrid_table_free(table);
}

static void intervals_cover_one_half(void) {
    const double student_7 = 2.3646;
    static double column[ROWS];
    int covered = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        double sum = 0, squares = 0;
        for (uint64_t replicate = 0; replicate < 8; replicate++) {
            dicegrid_table *table;
            OK(dicegrid_table_new(DICEGRID_SOBOL,
                                  dicegrid_key_child(dicegrid_key_new(seed), replicate), "uniform",
                                  &table));
            OK(dicegrid_fill_f64(table, AT(0, ROWS, 0, 1), column, ROWS));
            dicegrid_table_free(table);
            double error = 0;
            for (size_t row = 0; row < ROWS; row++)
                error += (column[row] - 0.5) / ROWS;
            sum += error;
            squares += error * error;
        }
        covered += fabs(sum / 8) <= student_7 * sqrt((squares - sum * sum / 8) / 7 / 8);
    }
    // 380 are expected, with a standard deviation of 4.4.
    CHECK(365 <= covered && covered <= 395);
}

static void blue_noise_goes_past_its_plan(void) {
    float values[64];
    for (uint32_t index = 0; index < 64; index++) {
        dicegrid_sampler sampler;
        OK(dicegrid_sampler_blue_noise(dicegrid_key_new(1), 16, 5, 6, index, &sampler));
        values[index] = dicegrid_sampler_uniform(sampler).v[0];
        for (uint32_t earlier = 0; earlier < index; earlier++)
            CHECK(values[index] != values[earlier]);
    }
    CHECK(is_stratified(values, 16) && is_stratified(values + 16, 16) &&
          is_stratified(values + 32, 32));
}

static void jumps_are_not_truncated(size_t rank) {
    enum { PAIRS = 400000 };
    const uint64_t extents[] = {9, 9, 9, 9};
    const dicegrid_pairs_settings settings = {
        .extents = extents, .rank = rank, .kernel = "powerlaw(1,100,2)"};
    static int64_t jumps[4 * PAIRS];
    dicegrid_pairs *pairs;
    OK(dicegrid_pairs_new(dicegrid_key_new(1), &settings, &pairs));
    OK(dicegrid_pairs_fill_coordinates(pairs, 0, AT(0, PAIRS, rank, rank), jumps, PAIRS * rank));
    dicegrid_pairs_free(pairs);
    double length = 0, cosine = 0;
    for (const int64_t *jump = jumps; jump < jumps + PAIRS * rank; jump += rank) {
        double square = 0;
        for (size_t axis = 0; axis < rank; axis++)
            square += jump[axis] * jump[axis];
        CHECK(square > 0);
        length += sqrt(square) / PAIRS;
        cosine += cos(4 * atan2(jump[1], jump[0])) / PAIRS;
    }
    CHECK(rank != 2 || (fabs(length / 1.98 - 1) < 0.02 && fabs(cosine) < 0.06));
}

static void proposals_at_a_wall_are_symmetric(void) {
    const uint64_t extent = 8;
    const dicegrid_pairs_settings settings = {
        .extents = &extent, .rank = 1, .kernel = "nearest", .boundary = "reflecting"};
    static uint64_t sites[2 * ROWS];
    dicegrid_pairs *pairs;
    OK(dicegrid_pairs_new(dicegrid_key_new(1), &settings, &pairs));
    OK(dicegrid_pairs_fill_sites(pairs, 0, AT(0, ROWS, 0, 2), sites, COUNT(sites)));
    dicegrid_pairs_free(pairs);
    int counts[8][8] = {{0}};
    for (size_t pair = 0; pair < ROWS; pair++)
        counts[sites[2 * pair]][sites[2 * pair + 1]]++;
    // Each has a mean of 4,096 and a standard deviation of 62.
    CHECK(abs(counts[0][1] - 4096) < 250 && abs(counts[1][0] - 4096) < 250 && counts[0][7] == 0);
}

int main(void) {
    rounding_stays_in_the_stratum();
    columns_have_no_ceiling();
    intervals_cover_one_half();
    blue_noise_goes_past_its_plan();
    for (size_t rank = 2; rank <= 4; rank++)
        jumps_are_not_truncated(rank);
    proposals_at_a_wall_are_symmetric();
    return 0;
}
