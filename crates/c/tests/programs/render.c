// The known answers for samplers and packets.
#include "support.h"

typedef struct {
    uint32_t label, count, branch, bound, attempt;
} arguments;

static arguments argument_fields(csv_line *line) {
    arguments read;
    read.label = decimal(line);
    read.count = decimal(line);
    read.branch = decimal(line);
    read.bound = decimal(line);
    read.attempt = decimal(line);
    return read;
}

static int is_next_field(csv_line *line, const void *words, size_t count) {
    char *text = text_field(line);
    for (size_t index = 0; index < count; index++)
        if (strtoull(text, &text, 16) != bits_at(words, index, 4))
            return 0;
    return *text == 0;
}

static void sampler(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    uint32_t planned = decimal(line), x = decimal(line), y = decimal(line), index = decimal(line);
    arguments take = argument_fields(line);
    dicegrid_sampler start = dicegrid_sampler_new(key, x, y, index), end;
    if (planned)
        OK(dicegrid_sampler_blue_noise(key, planned, x, y, index, &start));
    OK(dicegrid_sampler_split(dicegrid_sampler_domain(start, take.label), take.count, take.branch,
                              &end));

    dicegrid_u32x4 bits = dicegrid_sampler_bits(end), below;
    dicegrid_u32x4 random_bits = dicegrid_sampler_random_bits(end, take.attempt);
    dicegrid_f32x4 uniform = dicegrid_sampler_uniform(end);
    dicegrid_f32x4 random = dicegrid_sampler_random(end, take.attempt);
    OK(dicegrid_sampler_below(end, take.bound, &below));
    CHECK(is_next_field(line, start.words, 3) && is_next_field(line, end.words, 3));
    CHECK(is_next_field(line, bits.v, 4) && is_next_field(line, uniform.v, 4));
    CHECK(is_next_field(line, below.v, 4) && is_next_field(line, random_bits.v, 4));
    for (int dimension = 0; dimension < 4; dimension++)
        CHECK(random.v[dimension] == ((random_bits.v[dimension] >> 9) + 0.5) * 0x1p-23);
}

// The draws in the order of the file's columns.
static dicegrid_status draw(int which, const dicegrid_sampler *samplers, size_t count,
                            arguments take, size_t dimensions, void *out) {
    size_t len = count * dimensions;
    switch (which) {
    case 0:
        return dicegrid_packet_bits(samplers, count, dimensions, out, len);
    case 1:
        return dicegrid_packet_uniform(samplers, count, dimensions, out, len);
    case 2:
        return dicegrid_packet_below(samplers, count, take.bound, dimensions, out, len);
    case 3:
        return dicegrid_packet_random_bits(samplers, count, take.attempt, dimensions, out, len);
    default:
        return dicegrid_packet_random(samplers, count, take.attempt, dimensions, out, len);
    }
}

static void packet(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    uint32_t planned = decimal(line), count = decimal(line);
    arguments take = argument_fields(line);
    dicegrid_pixel *pixels = allocate(count, sizeof *pixels);
    uint32_t *indices = allocate(count, sizeof *indices);
    dicegrid_sampler *samplers = allocate(count, sizeof *samplers);
    for (uint32_t n = 0; n < count; n++) {
        pixels[n] = (dicegrid_pixel){n % 61, n / 61};
        indices[n] = n % 37;
    }
    OK(planned ? dicegrid_packet_blue_noise(key, planned, pixels, count, indices, count, samplers,
                                            count)
               : dicegrid_packet_new(key, pixels, count, indices, count, samplers, count));
    OK(dicegrid_packet_domain(samplers, count, take.label));
    OK(dicegrid_packet_split(samplers, count, take.count, take.branch));
    for (int which = 0; which < 5; which++) {
        char *whole = allocate(count, 16);
        OK(draw(which, samplers, count, take, 4, whole));
        CHECK(digest(whole, 4 * count, 4) == hex(line));
        for (size_t dimensions = 1; dimensions < 4; dimensions++) {
            char *prefixes = allocate(count, 4 * dimensions);
            OK(draw(which, samplers, count, take, dimensions, prefixes));
            for (size_t n = 0; n < count; n++)
                CHECK(memcmp(prefixes + 4 * dimensions * n, whole + 16 * n, 4 * dimensions) == 0);
            free(prefixes);
        }
        free(whole);
    }
    free(pixels);
    free(indices);
    free(samplers);
}

static void steps(csv_line *line) {
    dicegrid_key key = dicegrid_key_new(decimal(line));
    uint32_t planned = decimal(line), x = decimal(line), y = decimal(line), index = decimal(line);
    uint32_t step = decimal(line), bound = decimal(line), count = decimal(line);
    dicegrid_sampler *samplers = allocate(count, sizeof *samplers);
    for (uint32_t n = 0; n < count; n++) {
        samplers[n] = dicegrid_sampler_new(key, x, y, index + n);
        if (planned)
            OK(dicegrid_sampler_blue_noise(key, planned, x, y, index + n, &samplers[n]));
    }

    dicegrid_u32x4 bits = dicegrid_sampler_bits_at(*samplers, step), below;
    dicegrid_f32x4 uniform = dicegrid_sampler_uniform_at(*samplers, step);
    OK(dicegrid_sampler_below_at(*samplers, step, bound, &below));
    CHECK(is_next_field(line, bits.v, 4) && is_next_field(line, uniform.v, 4));
    CHECK(is_next_field(line, below.v, 4));
    FAILS(dicegrid_sampler_below_at(*samplers, step, 0, &below), PARAMETER, "bound > 0");

    void *out = allocate(count, 16);
    OK(dicegrid_packet_bits_at(samplers, count, step, 4, out, 4 * count));
    CHECK(digest(out, 4 * count, 4) == hex(line));
    OK(dicegrid_packet_uniform_at(samplers, count, step, 4, out, 4 * count));
    CHECK(digest(out, 4 * count, 4) == hex(line));
    OK(dicegrid_packet_below_at(samplers, count, step, bound, 4, out, 4 * count));
    CHECK(digest(out, 4 * count, 4) == hex(line));
    FAILS(dicegrid_packet_bits_at(samplers, count, step, 3, out, 4 * count), BUFFER, "out");
    free(out);
    free(samplers);
}

static void one_pixel_serves_a_packet(void) {
    const dicegrid_key key = dicegrid_key_new(1);
    const dicegrid_pixel pixel = {3, 4};
    const uint32_t indices[] = {5, 6, 7};
    dicegrid_sampler samplers[3], last = dicegrid_sampler_new(key, 3, 4, 7);
    OK(dicegrid_packet_new(key, &pixel, 1, indices, 3, samplers, 3));
    CHECK(memcmp(&samplers[2], &last, sizeof last) == 0);
}

int main(void) {
    for_each_line("vectors/sampler.csv", sampler);
    for_each_line("vectors/packets.csv", packet);
    for_each_line("vectors/steps.csv", steps);
    one_pixel_serves_a_packet();
    return 0;
}
