// Assertions, and a reader of vectors/, for the C and C++ programs. They run in the repository
// root.
#ifndef SUPPORT_H
#define SUPPORT_H

#include <dicegrid.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == DICEGRID_OK)
// The call fails with this status, and its message contains these words.
#define FAILS(call, status, words)                                                                 \
    CHECK((call) == DICEGRID_ERROR_##status && strstr(dicegrid_last_error(), words) != NULL)

static inline void check(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, condition,
                dicegrid_last_error());
        exit(1);
    }
}

static const dicegrid_method METHODS[] = {DICEGRID_SOBOL, DICEGRID_PHILOX};

// Never cleared, so that valgrind sees a result that depends on what an output held before.
static inline void *allocate(size_t count, size_t size) {
    void *memory = malloc(count * size);
    CHECK(memory != NULL);
    return memory;
}

static inline dicegrid_region rectangle(uint64_t first_row, uint64_t rows, uint64_t first_column,
                                        uint64_t columns) {
    dicegrid_region region = {first_row, rows, first_column, columns, DICEGRID_ROW_MAJOR};
    return region;
}

// A pointer to a row-major region, in C.
#define AT(...) (&(dicegrid_region){__VA_ARGS__, DICEGRID_ROW_MAJOR})

static inline dicegrid_table *new_table(dicegrid_method method, uint64_t seed,
                                        const char *distribution) {
    dicegrid_table *table;
    OK(dicegrid_table_new(method, dicegrid_key_new(seed), distribution, &table));
    return table;
}

static inline int same_key(dicegrid_key a, dicegrid_key b) {
    return a.low == b.low && a.high == b.high;
}

// The bits of an element of 4 or 8 bytes.
static inline uint64_t bits_at(const void *values, size_t index, size_t size) {
    const char *start = (const char *)values + index * size;
    uint32_t narrow;
    uint64_t wide;
    memcpy(size == 4 ? (void *)&narrow : (void *)&wide, start, size);
    return size == 4 ? narrow : wide;
}
#define BITS(value) bits_at(&(value), 0, sizeof(value))

// The digest that vectors/ uses.
static inline uint64_t digest(const void *values, size_t count, size_t size) {
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t index = 0; index < count; index++)
        hash = ((hash << 32 | hash >> 32) ^ bits_at(values, index, size)) * 0x100000001b3;
    return hash;
}

// A record of rows 0 to 99 and columns 0 and 1. The arguments are pieces of JSON.
static inline const char *record(const char *method, const char *seed, const char *content,
                                 const char *type) {
    static char json[1024];
    int len = snprintf(
        json, sizeof json,
        "{\"format_version\": 1, \"method\": \"%s\", \"method_version\": 1, \"seed\": %s, "
        "\"path\": [], \"rows\": \"0..100\", \"columns\": \"0..2\", %s, \"dtype\": \"%s\", "
        "\"digest\": \"xxh3-128:00000000000000000000000000000000\"}",
        method, seed, content, type);
    CHECK(len < (int)sizeof json);
    return json;
}
#define UNIFORM "\"distribution\": \"uniform\""

static inline dicegrid_status load(const char *json, dicegrid_table **table) {
    dicegrid_record_info info;
    return dicegrid_table_from_record(json, strlen(json), &info, table);
}

// A line of a CSV file, which is read from left to right.
typedef struct {
    char text[512];
    size_t next;
} csv_line;

static inline char *text_field(csv_line *line) {
    char *start = line->text + line->next;
    int quoted = *start == '"';
    size_t len = strcspn(start += quoted, quoted ? "\"" : ",\n");
    start[len] = 0;
    line->next += len + 1 + 2 * quoted;
    return start;
}

static inline uint64_t number_field(csv_line *line, int base) {
    char *text = text_field(line), *end;
    uint64_t number = strtoull(text, &end, base);
    CHECK(end != text && *end == 0);
    return number;
}

static inline uint64_t decimal(csv_line *line) {
    return number_field(line, 10);
}

static inline uint64_t hex(csv_line *line) {
    return number_field(line, 16);
}

static inline dicegrid_method method_field(csv_line *line) {
    const char *name = text_field(line);
    if (strcmp(name, "ars") == 0)
        return DICEGRID_ARS;
    return strcmp(name, "sobol") == 0 ? DICEGRID_SOBOL : DICEGRID_PHILOX;
}

// Calls `visit` on each line below the heading, of which there must be some.
static inline void for_each_line(const char *path, void (*visit)(csv_line *)) {
    FILE *file = fopen(path, "r");
    csv_line line;
    int count = 0;
    CHECK(file != NULL && fgets(line.text, sizeof line.text, file) != NULL);
    for (; fgets(line.text, sizeof line.text, file); count++) {
        CHECK(strchr(line.text, '\n') != NULL);
        line.next = 0;
        visit(&line);
    }
    CHECK(count > 0);
    fclose(file);
}

#endif
