/* Runs a TestU01 battery on the little-endian 32-bit words of standard input.
 *
 *     battery SmallCrush|Crush forward|reversed [TEST_NUMBER...]
 *
 * TestU01 looks mostly at high bits, so `reversed` turns each word round. With no numbers, every
 * test runs. batteries.py builds and drives this. */

#include <endian.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <testu01/bbattery.h>
#include <testu01/unif01.h>

enum { BUFFER = 1 << 14, SMALL_CRUSH_TESTS = 10, CRUSH_TESTS = 96 };

static uint32_t buffer[BUFFER];
static size_t drawn = BUFFER;
static int reversed;

static void fail(const char *message) {
    fprintf(stderr, "battery: %s\n", message);
    exit(2);
}

static uint32_t reverse_bits(uint32_t x) {
    x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    return __builtin_bswap32((x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f));
}

static unsigned next_word(void) {
    if (drawn == BUFFER) {
        if (fread(buffer, sizeof *buffer, BUFFER, stdin) != BUFFER) fail("the input ended");
        for (size_t i = 0; i < BUFFER; i++)
            buffer[i] = reversed ? reverse_bits(le32toh(buffer[i])) : le32toh(buffer[i]);
        drawn = 0;
    }
    return buffer[drawn++];
}

int main(int count, char **arguments) {
    const char *usage = "usage: battery SmallCrush|Crush forward|reversed [TEST_NUMBER...]";
    if (count < 3) fail(usage);
    int crush = !strcmp(arguments[1], "Crush");
    reversed = !strcmp(arguments[2], "reversed");
    if (!crush && strcmp(arguments[1], "SmallCrush")) fail(usage);
    if (!reversed && strcmp(arguments[2], "forward")) fail(usage);

    int tests = crush ? CRUSH_TESTS : SMALL_CRUSH_TESTS, repeats[CRUSH_TESTS + 1] = {0};
    for (int test = 1; test <= tests; test++) repeats[test] = count == 3;
    for (int i = 3; i < count; i++) {
        int test = atoi(arguments[i]);
        if (test < 1 || test > tests) fail("the battery has no such test");
        repeats[test] = 1;
    }

    unif01_Gen *generator = unif01_CreateExternGenBits("standard input", next_word);
    (crush ? bbattery_RepeatCrush : bbattery_RepeatSmallCrush)(generator, repeats);
    unif01_DeleteExternGenBits(generator);
}
