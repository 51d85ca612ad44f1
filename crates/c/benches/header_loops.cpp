// The C++ side of header.rs: loops as a user writes them, with dicegrid.hpp and with Random123.
#include <Random123/boxmuller.hpp>
#include <Random123/philox.h>
#include <Random123/uniform.hpp>
#include <dicegrid.hpp>

// It needs the macros of the others.
#include <Random123/MicroURNG.hpp>

using dicegrid::Key;
using dicegrid::Philox;
using dicegrid::Sampler;
using std::size_t;

// Each loop has a list of scattered items, and writes a few values for each. `words` is a key.
// All calls are inlined, on both sides.
#define LOOP(name, T, PER_ITEM, ...)                                                               \
    extern "C" [[gnu::flatten]] void name(const uint64_t *words, const uint64_t *items,            \
                                          size_t count, T *out) {                                  \
        [[maybe_unused]] const Philox table(Key::from_bits(words[0], words[1]));                   \
        [[maybe_unused]] const r123::Philox4x32::key_type key = {                                  \
            {uint32_t(words[0]), uint32_t(words[0] >> 32)}};                                       \
        [[maybe_unused]] const uint64_t column = words[1];                                         \
        for (size_t n = 0; n < count; n++, out += PER_ITEM) {                                      \
            const uint64_t item = items[n];                                                        \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

using Block = r123::Philox4x32::ctr_type;

[[gnu::always_inline]] static inline Block block(r123::Philox4x32::key_type key, uint64_t item,
                                                 uint64_t number) {
    return r123::Philox4x32()(
        {{uint32_t(item), uint32_t(item >> 32), uint32_t(number), uint32_t(number >> 32)}}, key);
}

static inline uint64_t pair(const Block &words, size_t number) {
    return uint64_t(words[2 * number]) << 32 | words[2 * number + 1];
}

// clang-format off
LOOP(our_one_float, float, 1, *out = table.get<float>(item, column);)
LOOP(peer_one_float, float, 1, *out = r123::u01fixedpt<float>(block(key, item, column)[0]);)

LOOP(our_four_floats, float, 4,
    const auto cells = table.get_four<float>(item, column);
    for (size_t k = 0; k < 4; k++) out[k] = cells[k];)
LOOP(peer_four_floats, float, 4,
    const Block bits = block(key, item, column);
    for (size_t k = 0; k < 4; k++) out[k] = r123::u01fixedpt<float>(bits[k]);)

LOOP(our_one_double, double, 1, *out = table.get<double>(item, column);)
LOOP(peer_one_double, double, 1, *out = r123::u01fixedpt<double>(pair(block(key, item, column), 0));)

LOOP(our_four_doubles, double, 4,
    const auto cells = table.get_four<double>(item, column);
    for (size_t k = 0; k < 4; k++) out[k] = cells[k];)
LOOP(peer_four_doubles, double, 4,
    const Block first = block(key, item, column), second = block(key, item, column + 1);
    out[0] = r123::u01fixedpt<double>(pair(first, 0));
    out[1] = r123::u01fixedpt<double>(pair(first, 1));
    out[2] = r123::u01fixedpt<double>(pair(second, 0));
    out[3] = r123::u01fixedpt<double>(pair(second, 1));)

LOOP(our_three_floats, float, 3,
    auto rng = table.rng(item);
    out[0] = rng.next<float>();
    out[1] = rng.next<float>();
    out[2] = rng.next<float>();)
LOOP(peer_three_floats, float, 3,
    const Block bits = block(key, item, 0);
    for (size_t k = 0; k < 3; k++) out[k] = r123::u01fixedpt<float>(bits[k]);)

LOOP(our_three_doubles, double, 3,
    auto rng = table.rng(item);
    out[0] = rng.next<double>();
    out[1] = rng.next<double>();
    out[2] = rng.next<double>();)
LOOP(peer_three_doubles, double, 3,
    const Block first = block(key, item, 0), second = block(key, item, 1);
    out[0] = r123::u01fixedpt<double>(pair(first, 0));
    out[1] = r123::u01fixedpt<double>(pair(first, 1));
    out[2] = r123::u01fixedpt<double>(pair(second, 0));)

LOOP(our_long_stream, float, 64,
    auto rng = table.rng(item);
    for (size_t k = 0; k < 64; k++) out[k] = rng.next<float>();)
LOOP(peer_long_stream, float, 64,
    r123::MicroURNG<r123::Philox4x32> rng({{uint32_t(item), uint32_t(item >> 32), 0, 0}}, key);
    for (size_t k = 0; k < 64; k++) out[k] = r123::u01fixedpt<float>(rng());)

LOOP(our_filled_stream, float, 64, table.rng(item).fill(out, 64);)
LOOP(peer_filled_stream, float, 64,
    for (size_t k = 0; k < 64; k += 4) {
        const Block bits = block(key, item, k / 4);
        for (size_t word = 0; word < 4; word++) out[k + word] = r123::u01fixedpt<float>(bits[word]);
    })

LOOP(our_two_normals, double, 2,
    auto rng = table.rng(item);
    out[0] = rng.normal<double>();
    out[1] = rng.normal<double>();)
LOOP(peer_two_normals, double, 2,
    const Block bits = block(key, item, 0);
    const r123::double2 normals = r123::boxmuller(pair(bits, 0), pair(bits, 1));
    out[0] = normals.x;
    out[1] = normals.y;)
// clang-format on

// Whole buffers of Random123's values, for the library's fills. Each block gives all its bits.
extern "C" [[gnu::flatten]] void peer_fill_f32(uint32_t key, size_t count, float *out) {
    for (size_t n = 0; n < count / 4; n++) {
        const Block bits = block({{key, 0}}, uint32_t(n), 0);
        for (size_t k = 0; k < 4; k++)
            out[4 * n + k] = r123::u01fixedpt<float>(bits[k]);
    }
}

extern "C" [[gnu::flatten]] void peer_fill_f64(uint32_t key, size_t count, double *out) {
    for (size_t n = 0; n < count / 2; n++) {
        const Block bits = block({{key, 0}}, uint32_t(n), 0);
        for (size_t k = 0; k < 2; k++)
            out[2 * n + k] = r123::u01fixedpt<double>(pair(bits, k));
    }
}

// An item is a path: x in its low 16 bits, then y, then the sample's index.
static inline Sampler start(Key key, uint64_t item) {
    return {key, {item & 0xffff, item >> 16 & 0xffff}, uint32_t(item >> 32)};
}

template <class Draw>
static inline void walk(const uint64_t *words, const uint64_t *items, size_t count, float *out,
                        Draw draw) {
    const Key key = Key::from_bits(words[0], words[1]);
    const uint32_t draws = uint32_t(words[2]);
    for (size_t n = 0; n < count; n++) {
        Sampler path = start(key, items[n]);
        for (uint32_t number = 0; number < draws; number++, out += 4)
            std::memcpy(out, draw(path, number).values, 4 * sizeof(float));
    }
}

extern "C" void our_domains(const uint64_t *words, const uint64_t *items, size_t count,
                            float *out) {
    walk(words, items, count, out, [](Sampler &path, uint32_t label) {
        path = path.domain(label);
        return path.uniform<4>();
    });
}

extern "C" void our_steps(const uint64_t *words, const uint64_t *items, size_t count, float *out) {
    walk(words, items, count, out,
         [](Sampler &path, uint32_t step) { return path.uniform_at<4>(step); });
}
