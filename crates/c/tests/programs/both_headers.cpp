// One program can use both headers, pass keys and samplers between them, and get the same values.
#include <dicegrid.hpp>

#include "support.h"

static void same_streams(dicegrid::Key key, uint64_t item) {
    dicegrid::PhiloxRng ours = dicegrid::Philox(key).rng(item);
    dicegrid_rng theirs;
    OK(dicegrid_rng_init({key.low(), key.high()}, item, &theirs));
    for (int round = 0; round < 100; round++) {
        float narrow;
        double wide;
        OK(dicegrid_rng_f32(&theirs, &narrow));
        OK(dicegrid_rng_f64(&theirs, &wide));
        CHECK(ours.next<float>() == narrow && ours.next<double>() == wide);
        OK(dicegrid_rng_normal_f32(&theirs, &narrow));
        OK(dicegrid_rng_normal_f64(&theirs, &wide));
        CHECK(ours.normal<float>() == narrow && ours.normal<double>() == wide);
    }
}

int main() {
    const dicegrid_key parent = dicegrid_key_new(9);
    const dicegrid::Key key = dicegrid::Key::from_bits(parent.low, parent.high);
    for (const char *label : {"", "0", "00", "+1", "1 ", "eight by", "18446744073709551615",
                              "18446744073709551616", "184467440737095516150"}) {
        dicegrid_key named;
        OK(dicegrid_key_named(parent, label, &named));
        CHECK(key.named(label) == dicegrid::Key::from_bits(named.low, named.high));
    }
    same_streams(key, 0);
    same_streams(key, UINT64_MAX);

    const auto [first, second, third] = dicegrid::Sampler(key, {3, 4}, 5).to_words();
    const dicegrid_sampler started = dicegrid_sampler_new(parent, 3, 4, 5);
    CHECK(started.words[0] == first && started.words[1] == second && started.words[2] == third);
}
