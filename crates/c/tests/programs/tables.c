// The known answers for keys, cells, streams, fills, distributions and records.
#include "support.h"

static void key(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line)), parsed;
    for (char *label = strtok(text_field(line), "/"); label; label = strtok(NULL, "/")) {
        dicegrid_key parent = key;
        OK(dicegrid_key_named(parent, label, &key));
        if (*label >= '1' && *label <= '9')
            CHECK(same_key(key, dicegrid_key_child(parent, strtoull(label, NULL, 10))));
    }
    char text[DICEGRID_KEY_TEXT_SIZE];
    OK(dicegrid_key_format(key, text, sizeof text));
    CHECK(strcmp(text, text_field(line)) == 0);
    OK(dicegrid_key_parse(text, &parsed));
    CHECK(same_key(key, parsed));
}

static void cell(csv_line *line) {
    dicegrid_method method = method_field(line);
    uint64_t seed = decimal(line), row = decimal(line), column = decimal(line), word;
    dicegrid_table *plain = new_table(method, seed, "uniform");
    dicegrid_table *normal = new_table(method, seed, "normal");
    uint32_t high;
    float narrow;
    double wide;
    OK(dicegrid_get_u64(plain, row, column, &word));
    OK(dicegrid_get_u32(plain, row, column, &high));
    OK(dicegrid_get_f32(plain, row, column, &narrow));
    OK(dicegrid_get_f64(plain, row, column, &wide));
    CHECK(word == hex(line) && high == word >> 32);
    CHECK(BITS(narrow) == hex(line) && BITS(wide) == hex(line));

    dicegrid_key key = dicegrid_key_new(seed);
#define PLAIN(suffix)                                                                              \
    (method == DICEGRID_SOBOL ? dicegrid_sobol_##suffix                                            \
     : method == DICEGRID_ARS ? dicegrid_ars_##suffix                                              \
                              : dicegrid_philox_##suffix)(key, row, column)
    CHECK(word == PLAIN(u64) && high == PLAIN(u32) && narrow == PLAIN(f32) && wide == PLAIN(f64));

    OK(dicegrid_get_f32(normal, row, column, &narrow));
    OK(dicegrid_get_f64(normal, row, column, &wide));
    CHECK(BITS(narrow) == hex(line) && BITS(wide) == hex(line));
    dicegrid_table_free(plain);
    dicegrid_table_free(normal);
}

static void stream(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    dicegrid_rng rng, copy;
    OK(dicegrid_rng_init(key, decimal(line), &rng));
    uint64_t position = decimal(line), pair, reached;
    uint32_t low, high;
    OK(dicegrid_rng_seek(&rng, position));
    copy = rng;
    OK(dicegrid_rng_u32(&rng, &low));
    OK(dicegrid_rng_u32(&rng, &high));
    OK(dicegrid_rng_u64(&copy, &pair));
    OK(dicegrid_rng_position(&copy, &reached));
    CHECK(low == hex(line) && pair == ((uint64_t)high << 32 | low) && reached == position + 2);
}

// The floats are far enough into the stream to come from its SIMD refills.
static void draws(csv_line *line) {
    dicegrid_method method = strcmp(text_field(line), "ars") == 0 ? DICEGRID_ARS : DICEGRID_PHILOX;
    dicegrid_key key = dicegrid_key_new(decimal(line));
    dicegrid_rng rng;
    uint32_t word;
    float narrow;
    double uniform, wide;
    OK(dicegrid_rng_init_method(method, key, decimal(line), &rng));
    OK(dicegrid_rng_seek(&rng, decimal(line)));
    OK(dicegrid_rng_u32(&rng, &word));
    OK(dicegrid_rng_f64(&rng, &uniform));
    OK(dicegrid_rng_normal_f32(&rng, &narrow));
    OK(dicegrid_rng_normal_f64(&rng, &wide));
    CHECK(word == hex(line) && BITS(uniform) == hex(line));
    CHECK(BITS(narrow) == hex(line) && BITS(wide) == hex(line));
}

static void stream_floats(void) {
    dicegrid_rng words, uniforms, normals;
    OK(dicegrid_rng_init(dicegrid_key_new(1), 2, &words));
    uniforms = normals = words;
    for (int draw = 0; draw < 300; draw++) {
        uint32_t word;
        uint64_t pair;
        float u32, z32;
        double u64, z64;
        OK(dicegrid_rng_u32(&words, &word));
        OK(dicegrid_rng_u64(&words, &pair));
        OK(dicegrid_rng_f32(&uniforms, &u32));
        OK(dicegrid_rng_f64(&uniforms, &u64));
        OK(dicegrid_rng_normal_f32(&normals, &z32));
        OK(dicegrid_rng_normal_f64(&normals, &z64));
        CHECK(u32 == ((word >> 9) + 0.5) * 0x1p-23 && u64 == ((pair >> 12) + 0.5) * 0x1p-52);
        CHECK(fabs(erfc(-z32 / sqrt(2)) / 2 - u32) < 1e-6);
        CHECK(fabs(erfc(-z64 / sqrt(2)) / 2 - u64) < 1e-12);
    }
}

// Checks a region's digest in the named type, and returns the bits of one cell read alone.
static uint64_t check_fill(const dicegrid_table *table, const char *type, dicegrid_region region,
                           uint64_t expected) {
    size_t len = region.rows * region.columns, size = type[1] == '3' ? 4 : 8;
    uint64_t row = region.first_row + region.rows - 1, column = region.columns - 1;
    void *values = allocate(len, size), *last = allocate(1, size);
#define READ(name)                                                                                 \
    if (strcmp(type, #name) == 0) {                                                                \
        OK(dicegrid_fill_##name(table, &region, values, len));                                     \
        OK(dicegrid_get_##name(table, row, column, last));                                         \
    }
    READ(f32);
    READ(f64);
    READ(u64);
    READ(i64);
    uint64_t bits = bits_at(last, 0, size);
    CHECK(digest(values, len, size) == expected && bits == bits_at(values, len - 1, size));
    free(values);
    free(last);
    return bits;
}

static void fill(csv_line *line) {
    dicegrid_method method = method_field(line);
    uint64_t seed = decimal(line), first_row = decimal(line), rows = decimal(line);
    dicegrid_region region = rectangle(first_row, rows, 0, decimal(line));
    dicegrid_table *plain = new_table(method, seed, "uniform");
    dicegrid_table *normal = new_table(method, seed, "normal");
    check_fill(plain, "u64", region, hex(line));
    check_fill(normal, "f32", region, hex(line));
    check_fill(normal, "f64", region, hex(line));
    dicegrid_table_free(plain);
    dicegrid_table_free(normal);
}

// The end of a line of distributions.csv or distribution_tables.csv.
static void check_type_and_digest(dicegrid_table *table, csv_line *line) {
    const char *type = text_field(line);
    uint64_t rows = decimal(line), columns = decimal(line), last = hex(line);
    CHECK(check_fill(table, type, rectangle(0, rows, 0, columns), hex(line)) == last);
    dicegrid_table_free(table);
}

static char seen[64][128];
static size_t seen_count;

static void distribution(csv_line *line) {
    const char *text = text_field(line);
    if (seen_count == 0 || strcmp(text, seen[seen_count - 1]) != 0) {
        CHECK(seen_count < COUNT(seen) && strlen(text) < sizeof *seen);
        strcpy(seen[seen_count++], text);
    }
    dicegrid_method method = method_field(line);
    dicegrid_table *other = new_table(method, 1, text), *table;
    OK(dicegrid_table_with_key(other, dicegrid_key_new(decimal(line)), &table));
    dicegrid_table_free(other);
    check_type_and_digest(table, line);
}

static int designs;

static void design(csv_line *line) {
    if (strcmp(text_field(line), "the first 20 distributions") != 0)
        return;
    const char *columns[20];
    for (size_t column = 0; column < COUNT(columns); column++)
        columns[column] = seen[column];
    dicegrid_method method = method_field(line);
    dicegrid_table *table;
    OK(dicegrid_table_per_column(method, dicegrid_key_new(decimal(line)), columns, COUNT(columns),
                                 &table));
    check_type_and_digest(table, line);
    designs++;
}

static void parameters_and_narrow_integers(void) {
    const double bounds[] = {-3, 900};
    const dicegrid_region region = rectangle(5, 100, 0, 1);
    dicegrid_table *parsed = new_table(DICEGRID_SOBOL, 1, "integer(-3,900)"), *given;
    OK(dicegrid_table_from_parameters(DICEGRID_SOBOL, dicegrid_key_new(1), "integer", bounds, 2,
                                      &given));
    int64_t wide[100];
    int32_t narrow[100], cell;
    OK(dicegrid_fill_i64(parsed, &region, wide, 100));
    OK(dicegrid_fill_i32(given, &region, narrow, 100));
    for (int row = 0; row < 100; row++) {
        OK(dicegrid_get_i32(given, 5 + row, 0, &cell));
        CHECK(wide[row] == narrow[row] && wide[row] == cell);
    }
    dicegrid_table_free(parsed);
    dicegrid_table_free(given);
}

static dicegrid_table *recorded;

static void unscrambled(csv_line *line) {
    uint64_t row = decimal(line), column = decimal(line);
    uint32_t word;
    OK(dicegrid_get_u32(recorded, row, column, &word));
    CHECK(word == hex(line));
}

static void sobol_burley(csv_line *line) {
    uint64_t row = decimal(line), column = decimal(line);
    char seed[32];
    float value;
    snprintf(seed, sizeof seed, "\"%s\"", text_field(line));
    OK(load(record("sobol-burley-0.5", seed, UNIFORM, "f32"), &recorded));
    OK(dicegrid_get_f32(recorded, row, column, &value));
    CHECK(BITS(value) == hex(line));
    dicegrid_table_free(recorded);
}

static void record_types(void) {
    const char *names[] = {"f64", "f32", "i64", "u64", "u32"};
    const dicegrid_type types[] = {DICEGRID_F64, DICEGRID_F32, DICEGRID_I64, DICEGRID_U64,
                                   DICEGRID_U32};
    for (size_t index = 0; index < COUNT(types); index++) {
        const char *json =
            record("philox", "\"1\"", "\"distribution\": \"integer(1,7)\"", names[index]);
        dicegrid_record_info info;
        OK(dicegrid_table_from_record(json, strlen(json), &info, &recorded));
        CHECK(info.value_type == types[index] && info.region.layout == DICEGRID_ROW_MAJOR);
        CHECK(info.region.first_row == 0 && info.region.rows == 100);
        CHECK(info.region.first_column == 0 && info.region.columns == 2);
        dicegrid_table_free(recorded);
    }
}

#define CHECK_GATHER(table, type, suffix)                                                          \
    do {                                                                                           \
        type *out = (type *)malloc(COUNT(rows) * sizeof *out), one;                                \
        OK(dicegrid_gather_##suffix(table, rows, columns, out, COUNT(rows)));                      \
        for (size_t cell = 0; cell < COUNT(rows); cell++) {                                        \
            OK(dicegrid_get_##suffix(table, rows[cell], columns[cell], &one));                     \
            CHECK(out[cell] == one);                                                               \
        }                                                                                          \
        OK(dicegrid_gather_rows_##suffix(table, &(dicegrid_rows){rows, 100, 5, 3}, out, 300));     \
        for (size_t cell = 0; cell < 300; cell++) {                                                \
            OK(dicegrid_get_##suffix(table, rows[cell / 3], 5 + cell % 3, &one));                  \
            CHECK(out[cell] == one);                                                               \
        }                                                                                          \
        free(out);                                                                                 \
    } while (0)

static void gathers(dicegrid_method method) {
    dicegrid_table *plain = new_table(method, 7, "uniform");
    dicegrid_table *dice = new_table(method, 7, "integer(-3,4)");
    uint64_t rows[300], columns[300];
    for (uint64_t cell = 0; cell < COUNT(rows); cell++) {
        rows[cell] = cell * cell * cell * 1009;
        columns[cell] = cell % 7;
    }
    CHECK_GATHER(plain, double, f64);
    CHECK_GATHER(plain, float, f32);
    CHECK_GATHER(plain, uint64_t, u64);
    CHECK_GATHER(plain, uint32_t, u32);
    CHECK_GATHER(dice, int64_t, i64);
    CHECK_GATHER(dice, int32_t, i32);
    CHECK(dicegrid_gather_u64(plain, rows, columns, rows, 300) == DICEGRID_ERROR_POINTER);
    CHECK(dicegrid_gather_u64(plain, NULL, columns, rows, 300) == DICEGRID_ERROR_POINTER);
    OK(dicegrid_gather_u64(plain, NULL, NULL, NULL, 0));
    dicegrid_rows three = {rows, 3, UINT64_MAX, 1};
    OK(dicegrid_gather_rows_u64(plain, &three, columns, 3));
    CHECK(dicegrid_gather_rows_u64(plain, &three, columns, 4) == DICEGRID_ERROR_BUFFER);
    CHECK(dicegrid_gather_rows_u64(plain, &three, rows, 3) == DICEGRID_ERROR_POINTER);
    three.columns = 2;
    CHECK(dicegrid_gather_rows_u64(plain, &three, columns, 6) == DICEGRID_ERROR_RANGE);
    dicegrid_table_free(plain);
    dicegrid_table_free(dice);
}

int main(void) {
    CHECK(strcmp(dicegrid_version(), DICEGRID_VERSION) == 0);
    for_each_line("vectors/keys.csv", key);
    for_each_line("vectors/cells.csv", cell);
    for_each_line("vectors/ars_cells.csv", cell);
    for_each_line("vectors/streams.csv", stream);
    for_each_line("vectors/draws.csv", draws);
    stream_floats();
    for_each_line("vectors/fills.csv", fill);
    for_each_line("vectors/distributions.csv", distribution);
    for_each_line("vectors/distribution_tables.csv", design);
    CHECK(designs > 0);
    parameters_and_narrow_integers();
    gathers(DICEGRID_SOBOL);
    gathers(DICEGRID_ARS);
    gathers(DICEGRID_PHILOX);

    OK(load(record("sobol-unscrambled", "null", UNIFORM, "u32"), &recorded));
    for_each_line("vectors/unscrambled.csv", unscrambled);
    dicegrid_table_free(recorded);
    for_each_line("vectors/reference/sobol_burley_0_5.csv", sobol_burley);
    record_types();
    return 0;
}
