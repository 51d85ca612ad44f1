// dicegrid for C++17, CUDA and HIP: the same numbers as the Rust library, with nothing to link.
// Licence: MIT or Apache-2.0.
//
//     const dicegrid::Key key = dicegrid::Key(9).child(3);
//     double u = dicegrid::Philox(key).get<double>(row, column);
//     double z = dicegrid::Philox(key).normal<double>(row, column);
//     auto [light_u, light_v] = dicegrid::Sampler(key, {x, y}, index).uniform_at<2>(1);
//
// The manual is docs/cpp.md, and docs/specification defines every value. The Rust functions of the
// same names say why each is as it is. In order, this file has: support for each compiler,
// generated constants, keys, Philox, the renderer's sampler, and the normal's generated tables.
#ifndef DICEGRID_HPP
#define DICEGRID_HPP

// ---- Support for each compiler

// A run-time compiler has no standard library.
#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
#define DICEGRID_NO_STD
#else
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <utility>
#endif

#if defined(__CUDA__) || defined(__HIP__) // Clang, which needs no toolkit header for these
#define DICEGRID_INLINE __attribute__((host, device, always_inline)) inline
#elif defined(__CUDACC__)
#define DICEGRID_INLINE __host__ __device__ __forceinline__
#elif defined(__GNUC__)
#define DICEGRID_INLINE __attribute__((always_inline)) inline
#else
#define DICEGRID_INLINE inline
#endif

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define DICEGRID_ON_DEVICE
#elif defined(__GNUC__) && !defined(__CUDACC__) && !defined(DICEGRID_NO_VECTORS)
#define DICEGRID_VECTORS
#ifdef __SSE2__
#include <smmintrin.h>
#endif
// SSE2 lacks a 32-bit multiply and a byte shuffle, which costs more than a call to SSE4.1 code.
#if defined(__SSE2__) && !defined(__SSE4_1__)
#define DICEGRID_DISPATCH
#define DICEGRID_VECTOR_FUNCTION __attribute__((target("sse4.1"), visibility("hidden"))) inline
#else
#define DICEGRID_VECTOR_FUNCTION DICEGRID_INLINE
#endif
#endif

#if defined(DICEGRID_ON_DEVICE) || defined(__clang__)
#define DICEGRID_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && !defined(__CUDACC__)
#define DICEGRID_UNROLL _Pragma("GCC unroll 10")
#else
#define DICEGRID_UNROLL
#endif

namespace dicegrid {

#ifdef DICEGRID_NO_STD
using uint32_t = unsigned int;
using uint64_t = unsigned long long;
#else
using std::uint32_t;
using std::uint64_t;
#endif
using size_t = decltype(sizeof(0));

/// A few values, like std::array but usable on a device. Structured bindings work.
template <class T, size_t N> struct Array {
    T values[N];

    DICEGRID_INLINE constexpr T &operator[](size_t index) { return values[index]; }
    DICEGRID_INLINE constexpr const T &operator[](size_t index) const { return values[index]; }
    DICEGRID_INLINE constexpr const T *begin() const { return values; }
    DICEGRID_INLINE constexpr const T *end() const { return values + N; }
    DICEGRID_INLINE constexpr size_t size() const { return N; }
    template <size_t Index> DICEGRID_INLINE constexpr T get() const { return values[Index]; }
};

namespace detail {

using Words = Array<uint32_t, 4>;

/// Throws std::invalid_argument. Where that cannot be done, prints the message and stops.
#ifdef DICEGRID_ON_DEVICE
DICEGRID_INLINE void refuse(const char *, uint32_t, uint32_t) {
#ifdef __clang__
    __builtin_trap();
#else
    __trap();
#endif
}
#else
[[noreturn]] inline void refuse(const char *format, uint32_t first, uint32_t second) {
    char message[128];
    std::snprintf(message, sizeof message, format, unsigned(first), unsigned(second));
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw std::invalid_argument(message);
#else
    std::fprintf(stderr, "%s\n", message);
    std::abort();
#endif
}
#endif

template <class To, class From> DICEGRID_INLINE To bit_cast(From from) {
    To to;
#ifdef __clang__
    __builtin_memcpy(&to, &from, sizeof to);
#else
    memcpy(&to, &from, sizeof to);
#endif
    return to;
}

/// A product that the compiler cannot fuse with the next sum, which would change its rounding.
/// Pragmas do not suffice: GCC ignores them, and so does Clang under -ffp-contract=fast.
template <class T> DICEGRID_INLINE T rounded_product(T a, T b) {
#if defined(__CUDA_ARCH__)
    if constexpr (sizeof(T) == 4)
        asm("mul.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    else
        asm("mul.rn.f64 %0, %0, %1;" : "+d"(a) : "d"(b));
    return a;
#elif defined(__HIP_DEVICE_COMPILE__) || (defined(__GNUC__) && defined(__x86_64__))
    T product = a * b;
    __asm__("" : "+v"(product));
    return product;
#elif defined(__GNUC__) && defined(__aarch64__)
    T product = a * b;
    __asm__("" : "+w"(product));
    return product;
#else
    volatile T product = a * b;
    return product;
#endif
}

/// Exchanges the bits under a mask with those `distance` above them.
template <class Lanes>
DICEGRID_INLINE constexpr Lanes exchange(Lanes x, uint32_t mask, int distance) {
    return ((x >> distance) & mask) | ((x & mask) << distance);
}

template <class Lanes> DICEGRID_INLINE constexpr Lanes reverse_by_shifts(Lanes x) {
    x = exchange((x >> 16) | (x << 16), 0x00ff00ff, 8);
    return exchange(exchange(exchange(x, 0x0f0f0f0f, 4), 0x33333333, 2), 0x55555555, 1);
}

DICEGRID_INLINE uint32_t reverse_bits(uint32_t x) {
#if defined(__clang__)
    return __builtin_bitreverse32(x);
#elif defined(__CUDA_ARCH__)
    return __brev(x);
#else
    return reverse_by_shifts(x);
#endif
}

DICEGRID_INLINE constexpr uint32_t rotate_right(uint32_t x, int bits) {
#ifdef __clang__ // It would make two multiplies of a rotated product.
    return __builtin_rotateright32(x, uint32_t(bits));
#else
    return (x >> bits) | (x << (32 - bits));
#endif
}

DICEGRID_INLINE constexpr uint32_t bit_length(uint32_t x) {
#if defined(__clang__) || (defined(__GNUC__) && !defined(__CUDACC__))
    return x == 0 ? 0 : uint32_t(32 - __builtin_clz(x));
#else
    uint32_t length = 0;
    for (uint32_t half = 16; half > 0; half /= 2)
        length += (x >> length >> half) != 0 ? half : 0;
    return length + (x >> length);
#endif
}

DICEGRID_INLINE constexpr uint32_t low(uint64_t x) { return uint32_t(x); }
DICEGRID_INLINE constexpr uint32_t high(uint64_t x) { return uint32_t(x >> 32); }
DICEGRID_INLINE constexpr uint64_t join(uint32_t upper, uint32_t lower) {
    return uint64_t(upper) << 32 | lower;
}

// ---- Generated constants. Arrays are functions, because a device cannot read a host's array.
// clang-format off
DICEGRID_INLINE constexpr Array<uint32_t, 2> kMultipliers() {
    return {{0xd2511f53, 0xcd9e8d57}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 2> kKeySteps() {
    return {{0x9e3779b9, 0xbb67ae85}};
}
constexpr uint32_t kSectionHighWords = 0x0;
constexpr uint32_t kSectionLowWords = 0x40000000;
constexpr uint32_t kSectionStreams = 0x80000000;
constexpr uint32_t kSectionKeys = 0xc0000000;
constexpr uint32_t kDerivationOrigin = 0x0;
constexpr uint32_t kDerivationSeed = 0x1;
constexpr uint32_t kDerivationChild = 0x2;
constexpr uint32_t kDerivationText = 0x3;
DICEGRID_INLINE constexpr Array<uint32_t, 3> kScrambleFactors() {
    return {{0x3d20adea, 0x5526c56, 0x53a22864}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 3> kChildFactors() {
    return {{0x7feb352d, 0x21f0aaad, 0x846ca68b}};
}
constexpr uint32_t kLabelOffset = 0x510e527f;
constexpr uint32_t kSaltPixel = 0x9b05688c;
constexpr uint32_t kSaltBlueNoise = 0x1f83d9ab;
constexpr uint32_t kSaltSplit = 0x5be0cd19;
constexpr uint32_t kSaltStep = 0xae5f9156;
constexpr uint32_t kDigitOnes = 0x11111111;
constexpr uint32_t kCoinsBit = 0xd;
DICEGRID_INLINE constexpr Array<uint32_t, 4> kStepFactors1() {
    return {{0x0, 0x7eb6, 0x13fa, 0x6d4c}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 4> kStepFactors2() {
    return {{0x0, 0x32a5, 0xa57e, 0x97db}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 4> kStepFactors4() {
    return {{0x0, 0xfa97, 0xdbc8, 0x215f}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 4> kFirstKeyFactors() {
    return {{0xcbbb9d5d, 0x629a292b, 0x9159015b, 0x152fecd9}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 4> kSecondKeyFactors() {
    return {{0x67332667, 0x8eb44a87, 0xdb0c2e0d, 0x47b5481d}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 2> kRandomKey() {
    return {{0x646e6572, 0x7265}};
}
DICEGRID_INLINE constexpr Array<uint32_t, 4> kReceivers() {
    return {{0x33333333, 0xf0f0f0f, 0xff00ff, 0xffff}};
}
constexpr uint32_t kFirstBits = 0x55555555;
constexpr uint32_t kTileBits = 0x3;
// clang-format on

// ---- Blocks and values

/// Philox4x32-10, of Salmon, Moraes, Dror and Shaw (2011).
DICEGRID_INLINE constexpr Words philox4x32_10(Words x, uint32_t key0, uint32_t key1) {
    DICEGRID_UNROLL
    for (int round = 0; round < 10; round++) {
        const uint64_t p = uint64_t(x[0]) * kMultipliers()[0],
                       q = uint64_t(x[2]) * kMultipliers()[1];
        x = {{high(q) ^ x[1] ^ key0, low(q), high(p) ^ x[3] ^ key1, low(p)}};
        key0 += kKeySteps()[0];
        key1 += kKeySteps()[1];
    }
    return x;
}

/// Indexing by a variable would send the words through memory, and keep loops from vectorising.
DICEGRID_INLINE constexpr uint32_t pick(Words words, uint64_t number) {
    const uint32_t is_odd = 0u - (low(number) & 1), is_late = 0u - (low(number) >> 1 & 1);
    const uint32_t early = words[0] ^ ((words[0] ^ words[1]) & is_odd);
    const uint32_t late = words[2] ^ ((words[2] ^ words[3]) & is_odd);
    return early ^ ((early ^ late) & is_late);
}

template <class T> constexpr bool is_float = T(0.5) != T(0);

/// A cell as a T. A type of four bytes ignores the low word.
template <class T> DICEGRID_INLINE T uniform(uint32_t high_word, uint32_t low_word) {
    static_assert((sizeof(T) == 4 || sizeof(T) == 8) && (is_float<T> || T(-1) > T(0)),
                  "a cell is a float, a double, or an unsigned integer of 32 or 64 bits");
    if constexpr (!is_float<T>)
        return T(sizeof(T) == 4 ? high_word : join(high_word, low_word));
    else if constexpr (sizeof(T) == 4)
        return float(int(high_word >> 8 | 1)) * 0x1p-24f;
    else
        return bit_cast<double>(join(high_word, low_word) >> 12 | join(0x3ff00000, 0)) -
               (1 - 0x1p-53);
}

DICEGRID_INLINE const Array<float, 4> *normal_pieces(float);
DICEGRID_INLINE const Array<double, 8> *normal_pieces(double);

/// The quantile's magnitude at a tail probability. Each octave of it has 16 polynomials, and the
/// tables start at 2^-33 for float and at 2^-53 for double.
template <class T, class Bits> DICEGRID_INLINE T normal_magnitude(T tail, T smallest) {
    constexpr int shift = sizeof(T) == 4 ? 23 - 4 : 52 - 4;
    const Bits bits = bit_cast<Bits>(tail);
    const auto &piece = normal_pieces(tail)[(bits - bit_cast<Bits>(smallest)) >> shift];
    const T t = bit_cast<T>(bit_cast<Bits>(T(1)) | (bits & ((Bits(1) << shift) - 1))) - T(1.0625);
    T sum = piece[piece.size() - 1];
    DICEGRID_UNROLL
    for (size_t term = piece.size() - 1; term > 0; term--)
        sum = rounded_product(sum, t) + piece[term - 1];
    return sum;
}

/// A cell as a standard normal, by inversion. The lower half of the cells is negative.
template <class T> DICEGRID_INLINE T normal(uint32_t high_word, uint32_t low_word) {
    static_assert((sizeof(T) == 4 || sizeof(T) == 8) && is_float<T>,
                  "a normal is a float or a double");
    const uint32_t mirror = 0u - (high_word >> 31), sign = ~high_word & 0x80000000;
    if constexpr (sizeof(T) == 4) {
        const float tail = (float(int(high_word ^ mirror)) + 0.5f) * 0x1p-32f;
        const float magnitude = normal_magnitude<float, uint32_t>(tail, 0x1p-33f);
        return bit_cast<float>(bit_cast<uint32_t>(magnitude) ^ sign);
    } else {
        const double tail = uniform<double>(high_word ^ mirror, low_word ^ mirror);
        const double magnitude = normal_magnitude<double, uint64_t>(tail, 0x1p-53);
        return bit_cast<double>(bit_cast<uint64_t>(magnitude) ^ join(sign, 0));
    }
}

} // namespace detail

// ---- Keys

/// The 128-bit name of a table, and the parent of a tree of further keys.
class Key {
  public:
    /// The key of a seed. Every seed is as good as any other, and no two share a key.
    DICEGRID_INLINE constexpr explicit Key(uint64_t seed)
        : Key(from_bits(0, 0).derive(detail::kDerivationSeed, seed)) {}

    /// An independent key for a sweep, a replicate or any other number. It costs two blocks.
    [[nodiscard]] DICEGRID_INLINE constexpr Key child(uint64_t label) const {
        return derive(detail::kDerivationChild, label);
    }

    /// An independent key for `size` bytes of UTF-8. A number as it prints names that child.
    [[nodiscard]] DICEGRID_INLINE constexpr Key named(const char *text, size_t size) const {
        uint64_t number = 0;
        bool is_number = size == 1 || (size > 1 && text[0] != '0');
        for (size_t at = 0; is_number && at < size; at++) {
            const uint64_t digit = uint64_t(text[at] - '0');
            is_number = digit < 10 && number <= ~uint64_t(0) / 10 && 10 * number <= ~digit;
            number = 10 * number + digit;
        }
        if (is_number)
            return child(number);
        Key key = derive(detail::kDerivationText, size);
        for (size_t start = 0; start < size; start += 8) {
            uint64_t chunk = 0;
            for (size_t at = 0; at < 8 && start + at < size; at++)
                chunk |= uint64_t(static_cast<unsigned char>(text[start + at])) << (8 * at);
            key = key.derive(detail::kDerivationText, chunk);
        }
        return key;
    }

    /// The same for text that ends in a NUL.
    [[nodiscard]] DICEGRID_INLINE constexpr Key named(const char *text) const {
        size_t size = 0;
        while (text[size] != 0)
            size++;
        return named(text, size);
    }

    /// The key with exactly these bits, which are the fields of C's dicegrid_key.
    DICEGRID_INLINE static constexpr Key from_bits(uint64_t low, uint64_t high) {
        return Key(low, high);
    }
    DICEGRID_INLINE constexpr uint64_t low() const { return low_; }
    DICEGRID_INLINE constexpr uint64_t high() const { return high_; }

    DICEGRID_INLINE constexpr bool operator==(const Key &other) const {
        return low_ == other.low_ && high_ == other.high_;
    }
    DICEGRID_INLINE constexpr bool operator!=(const Key &other) const { return !(*this == other); }

  private:
    friend class Philox;
    friend class PhiloxRng;

    DICEGRID_INLINE constexpr Key(uint64_t low, uint64_t high) : low_(low), high_(high) {}

    /// The top two bits of the second word keep cells, streams and keys in sections of their own.
    DICEGRID_INLINE constexpr detail::Words block(uint32_t section, detail::Words x) const {
        return detail::philox4x32_10(
            {{x[0], x[1] | section, x[2] ^ detail::low(high_), x[3] ^ detail::high(high_)}},
            detail::low(low_), detail::high(low_));
    }

    /// A block holds one word from each of four consecutive rows.
    DICEGRID_INLINE constexpr detail::Words four_rows(uint32_t section, uint64_t row,
                                                      uint64_t column) const {
        return block(section, {{detail::high(row), detail::low(row) / 4, detail::high(column),
                                detail::low(column)}});
    }

    DICEGRID_INLINE constexpr Key derive(uint32_t derivation, uint64_t label) const {
        const detail::Words a =
            block(detail::kSectionKeys, {{derivation, 0, detail::low(label), detail::high(label)}});
        const detail::Words b = block(detail::kSectionKeys, {{detail::kDerivationOrigin, 0, 0, 0}});
        return Key(low_ ^ detail::join(a[1] ^ b[1], a[0] ^ b[0]),
                   high_ ^ detail::join(a[3] ^ b[3], a[2] ^ b[2]));
    }

    uint64_t low_, high_;
};

// ---- Philox
//
// T is float or double, for a uniform strictly inside (0, 1), or uint32_t or uint64_t, for raw
// bits. A normal is a float or a double.

/// One item's stream, for an unknown number of draws. It uses every bit that it computes. It is a
/// UniformRandomBitGenerator, though what <random> makes of one differs between libraries.
class PhiloxRng {
  public:
    using result_type = uint32_t;

    DICEGRID_INLINE constexpr PhiloxRng(Key key, uint64_t item) : key_(key), item_(item) {}

    /// The next value. A type of eight bytes takes two words, the low one first.
    template <class T> DICEGRID_INLINE T next() {
        const uint32_t low_word = sizeof(T) == 8 ? (*this)() : 0;
        return detail::uniform<T>((*this)(), low_word);
    }

    /// The next standard normal, from the words that next<T>() would take.
    template <class T> DICEGRID_INLINE T normal() {
        const uint32_t low_word = sizeof(T) == 8 ? (*this)() : 0;
        return detail::normal<T>((*this)(), low_word);
    }

    /// The next values, as next<T>() would give them, in a loop that compilers can vectorise.
    template <class T> DICEGRID_INLINE void fill(T *out, size_t count) {
        constexpr size_t words = sizeof(T) / 4, per_block = 4 / words;
        for (; count > 0 && position_ % 4 != 0; count--)
            *out++ = next<T>();
        const PhiloxRng start = *this;
        const size_t blocks = count / per_block;
        for (size_t n = 0; n < blocks; n++) {
            const detail::Words block =
                start.key_.four_rows(detail::kSectionStreams, start.position_ + 4 * n, start.item_);
            DICEGRID_UNROLL
            for (size_t k = 0; k < per_block; k++)
                out[n * per_block + k] =
                    detail::uniform<T>(block[words * k + words - 1], block[words * k]);
        }
        position_ += 4 * blocks;
        for (size_t n = blocks * per_block; n < count; n++)
            out[n] = next<T>();
    }

    /// The index of the next word.
    DICEGRID_INLINE constexpr uint64_t position() const { return position_; }

    /// Moves to any word, in constant time.
    DICEGRID_INLINE constexpr void seek(uint64_t position) {
        position_ = position;
        if (position % 4 != 0)
            refill();
    }

    /// The next 32 bits.
    DICEGRID_INLINE constexpr uint32_t operator()() {
        if (position_ % 4 == 0)
            refill();
#ifdef DICEGRID_ON_DEVICE
        return detail::pick(block_, position_++);
#else
        return block_[position_++ % 4];
#endif
    }

    // The brackets keep Windows' macros of these names away.
    DICEGRID_INLINE static constexpr uint32_t(min)() { return 0; }
    DICEGRID_INLINE static constexpr uint32_t(max)() { return 0xffffffff; }

  private:
    DICEGRID_INLINE constexpr void refill() {
        block_ = key_.four_rows(detail::kSectionStreams, position_, item_);
    }

    Key key_;
    uint64_t item_, position_ = 0;
    detail::Words block_ = {};
};

/// The table of independent pseudo-random cells that a key names.
class Philox {
  public:
    DICEGRID_INLINE constexpr explicit Philox(Key key) : key_(key) {}

    DICEGRID_INLINE constexpr Key key() const { return key_; }

    /// One cell.
    template <class T> DICEGRID_INLINE T get(uint64_t row, uint64_t column) const {
        const uint64_t bits = cell<T>(row, column);
        return detail::uniform<T>(detail::high(bits), detail::low(bits));
    }

    /// One cell, as a standard normal.
    template <class T> DICEGRID_INLINE T normal(uint64_t row, uint64_t column) const {
        const uint64_t bits = cell<T>(row, column);
        return detail::normal<T>(detail::high(bits), detail::low(bits));
    }

    /// The cells of the four rows from row - row % 4 on, for the cost of one.
    template <class T> DICEGRID_INLINE Array<T, 4> get_four(uint64_t row, uint64_t column) const {
        const detail::Words high = high_words(row, column), low = low_words<T>(row, column);
        return {{detail::uniform<T>(high[0], low[0]), detail::uniform<T>(high[1], low[1]),
                 detail::uniform<T>(high[2], low[2]), detail::uniform<T>(high[3], low[3])}};
    }

    /// The same four, as standard normals.
    template <class T>
    DICEGRID_INLINE Array<T, 4> normal_four(uint64_t row, uint64_t column) const {
        const detail::Words high = high_words(row, column), low = low_words<T>(row, column);
        return {{detail::normal<T>(high[0], low[0]), detail::normal<T>(high[1], low[1]),
                 detail::normal<T>(high[2], low[2]), detail::normal<T>(high[3], low[3])}};
    }

    /// The stream of one particle, site or other item. It shares no bits with any other, or with
    /// the table's cells.
    DICEGRID_INLINE constexpr PhiloxRng rng(uint64_t item) const { return {key_, item}; }

  private:
    /// A cell's bits, of which a type of four bytes needs only the high word.
    template <class T> DICEGRID_INLINE uint64_t cell(uint64_t row, uint64_t column) const {
        return detail::join(detail::pick(high_words(row, column), row),
                            detail::pick(low_words<T>(row, column), row));
    }

    DICEGRID_INLINE detail::Words high_words(uint64_t row, uint64_t column) const {
        return key_.four_rows(detail::kSectionHighWords, row, column);
    }

    template <class T>
    DICEGRID_INLINE detail::Words low_words(uint64_t row, uint64_t column) const {
        return sizeof(T) == 8 ? key_.four_rows(detail::kSectionLowWords, row, column)
                              : detail::Words{};
    }

    Key key_;
};

// ---- The renderer's sampler

namespace detail {

/// The 64-bit name of a domain.
struct Seed {
    uint32_t first, second;

    DICEGRID_INLINE static constexpr Seed of(Key key) {
        return {low(key.low() ^ key.high()), high(key.low() ^ key.high())};
    }

    DICEGRID_INLINE constexpr Seed child(uint32_t label) const {
        const uint32_t x = (first + (label ^ (label >> 16)) + kLabelOffset) * kChildFactors()[0];
        return {rotate_right((second ^ rotate_right(x, 17)) * kChildFactors()[1], 16),
                rotate_right((x ^ (x >> 15)) * kChildFactors()[2], 15)};
    }

    DICEGRID_INLINE constexpr Seed grandchild(uint32_t salt, uint32_t a, uint32_t b) const {
        return Seed{first, second ^ salt}.child(a).child(b);
    }
};

/// Vegdahl's hash (2021) in place of Owen's scramble. Names that end in _rev are bit-reversed.
template <class Lanes> DICEGRID_INLINE Lanes scramble_rev(Lanes x, Lanes addend, Lanes multiplier) {
    x ^= x * kScrambleFactors()[0];
    x = (x + addend) * (multiplier | 1);
    x ^= x * kScrambleFactors()[1];
    return x ^ (x * kScrambleFactors()[2]);
}

/// Scrambles a dimension with keys that its two factors make from the seed.
template <class Lanes>
DICEGRID_INLINE Lanes scramble_point_rev(Lanes point_rev, Seed seed, Lanes first, Lanes second) {
    first *= seed.first;
    second *= seed.second;
    return scramble_rev(point_rev, first ^ (second >> 16), second ^ (first >> 16));
}

// An index is a polynomial over GF(4), two bits a digit, and a dimension shifts its argument.

/// A shift by 1, and then the conjugate of each digit: Sobol's second matrix.
DICEGRID_INLINE constexpr uint32_t pascal(uint32_t x) {
    DICEGRID_UNROLL
    for (size_t stage = 0; stage < 4; stage++)
        x ^= (x >> (2 << stage)) & kReceivers()[stage];
    return x ^ ((x >> 1) & kFirstBits);
}

DICEGRID_INLINE constexpr uint32_t shift_by_generator(uint32_t x) {
    DICEGRID_UNROLL
    for (size_t stage = 0; stage < 4; stage++) {
        const uint32_t terms = (x >> (2 << stage)) & kReceivers()[stage];
        x ^= ((terms >> 1) & kFirstBits) | ((terms ^ (terms << 1)) & ~kFirstBits);
        x ^= stage % 2 == 0 ? 0 : terms;
    }
    return x;
}

DICEGRID_INLINE constexpr Words point_rev(uint32_t index) {
    const uint32_t shifted = shift_by_generator(index);
    return {{index, pascal(index), shifted, pascal(shifted)}};
}

/// Each base-16 digit times a factor, which is packed as its products with a digit's four bits.
DICEGRID_INLINE constexpr uint32_t times(uint32_t digits, uint32_t factor) {
    uint32_t product = 0;
    DICEGRID_UNROLL
    for (int bit = 0; bit < 4; bit++)
        product ^= ((digits >> bit) & kDigitOnes) * ((factor >> (4 * bit)) & 15);
    return product;
}

/// A step's shift over GF(16), and then that of one of a draw's dimensions.
DICEGRID_INLINE constexpr uint32_t shift(uint32_t x, uint32_t step, uint32_t dimension) {
    x ^= times((x >> 4) & kReceivers()[1], pick(kStepFactors1(), step));
    x ^= times((x >> 8) & kReceivers()[2], pick(kStepFactors2(), step));
    x ^= times((x >> 16) & kReceivers()[3], pick(kStepFactors4(), step));
    x = (dimension & 2) != 0 ? shift_by_generator(x) : x;
    return (dimension & 1) != 0 ? pascal(x) : x;
}

/// The first N words, as T.
template <class T, size_t N> DICEGRID_INLINE Array<T, N> prefix(Words words) {
    static_assert(1 <= N && N <= 4, "a draw has 1 to 4 dimensions");
    Array<T, N> values = {};
    DICEGRID_UNROLL
    for (size_t d = 0; d < N; d++)
        values[d] = uniform<T>(words[d], 0);
    return values;
}

DICEGRID_INLINE Words computed_draw(Seed seed, uint32_t shuffled_rev) {
    Words words = point_rev(reverse_bits(shuffled_rev));
    DICEGRID_UNROLL
    for (size_t d = 0; d < 4; d++)
        words[d] = reverse_bits(
            scramble_point_rev(words[d], seed, kFirstKeyFactors()[d], kSecondKeyFactors()[d]));
    return words;
}

#ifndef DICEGRID_VECTORS

// A GPU has a thread for each sampler, and reverses bits in one instruction, so it computes.

DICEGRID_INLINE uint32_t shift_rev(uint32_t index_rev, uint32_t step, uint32_t dimension) {
    return reverse_bits(shift(reverse_bits(index_rev), step, dimension));
}

template <class T, size_t N> DICEGRID_INLINE Array<T, N> draw(Seed seed, uint32_t shuffled_rev) {
    return prefix<T, N>(computed_draw(seed, shuffled_rev));
}

#else

// A CPU keeps a draw's four dimensions in one vector. The maps above are linear, so it looks up
// each piece of the index and XORs the results.

using Vector = uint32_t __attribute__((vector_size(16)));

struct Tables {
    alignas(64) Words points_rev[6][64] = {};
    uint32_t shifts_rev[16][8][16] = {};

    constexpr Tables() {
        for (uint32_t bit = 0; bit < 32; bit++) {
            const Words point = point_rev(0x80000000 >> bit);
            Words *points = points_rev[bit / 6];
            for (uint32_t half = 1u << bit % 6, piece = 0; piece < half; piece++)
                for (size_t d = 0; d < 4; d++)
                    points[half + piece].values[d] = points[piece].values[d] ^ point.values[d];
            for (uint32_t kind = 0; kind < 16; kind++) {
                const uint32_t image = reverse_by_shifts(shift(0x80000000 >> bit, kind / 4, kind));
                uint32_t *shifts = shifts_rev[kind][bit / 4];
                for (uint32_t half = 1u << bit % 4, piece = 0; piece < half; piece++)
                    shifts[half + piece] = shifts[piece] ^ image;
            }
        }
    }
};
inline constexpr Tables kTables{};

DICEGRID_INLINE uint32_t shift_rev(uint32_t index_rev, uint32_t step, uint32_t dimension) {
    const auto &tables = kTables.shifts_rev[step % 4 * 4 + dimension % 4];
    uint32_t shifted_rev = 0;
    DICEGRID_UNROLL
    for (int digit = 0; digit < 8; digit++)
        shifted_rev ^= tables[digit][(index_rev >> (4 * digit)) & 15];
    return shifted_rev;
}

DICEGRID_VECTOR_FUNCTION Vector vector_draw(uint32_t first, uint32_t second,
                                            uint32_t shuffled_rev) {
    Vector x = {};
    DICEGRID_UNROLL
    for (int piece = 0; piece < 6; piece++)
        x ^= bit_cast<Vector>(kTables.points_rev[piece][shuffled_rev >> 6 * piece & 63]);
    x = scramble_point_rev(x, {first, second}, bit_cast<Vector>(kFirstKeyFactors()),
                           bit_cast<Vector>(kSecondKeyFactors()));
#ifdef __SSE2__
    // Reverses each word's bytes, and then each byte by a look-up for each half.
    const __m128i bytes = _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
    const __m128i halves = _mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
    x = Vector(_mm_shuffle_epi8(__m128i(x), bytes));
    return Vector(_mm_shuffle_epi8(__m128i(Vector(halves) << 4), __m128i(x & 0x0f0f0f0f))) |
           Vector(_mm_shuffle_epi8(halves, __m128i((x >> 4) & 0x0f0f0f0f)));
#else
    return reverse_by_shifts(x);
#endif
}

#ifdef DICEGRID_DISPATCH
__attribute__((cold)) inline Vector draw_without_sse4(Seed seed, uint32_t shuffled_rev) {
    return bit_cast<Vector>(computed_draw(seed, shuffled_rev));
}
#endif

template <class T, size_t N> DICEGRID_INLINE Array<T, N> draw(Seed seed, uint32_t shuffled_rev) {
    static_assert(1 <= N && N <= 4, "a draw has 1 to 4 dimensions");
#ifdef DICEGRID_DISPATCH
    const Vector words = __builtin_cpu_supports("sse4.1")
                             ? vector_draw(seed.first, seed.second, shuffled_rev)
                             : draw_without_sse4(seed, shuffled_rev);
#else
    const Vector words = vector_draw(seed.first, seed.second, shuffled_rev);
#endif
    // Not through prefix(), for which Clang would take the vector apart.
    using Signed = int __attribute__((vector_size(16)));
    using Floats = float __attribute__((vector_size(16)));
    const Floats floats = __builtin_convertvector(Signed(words >> 8 | 1), Floats) * 0x1p-24f;
    Array<T, N> values = {};
    DICEGRID_UNROLL
    for (size_t d = 0; d < N; d++)
        values[d] = is_float<T> ? T(floats[d]) : T(words[d]);
    return values;
}

#endif

template <size_t N>
DICEGRID_INLINE Array<uint32_t, N> scaled(Array<uint32_t, N> words, uint32_t bound) {
    if (bound == 0)
        refuse("dicegrid: a bounded draw needs bound > 0, got bound = %u", bound, 0);
    DICEGRID_UNROLL
    for (size_t d = 0; d < N; d++)
        words[d] = high(uint64_t(words[d]) * bound);
    return words;
}

} // namespace detail

/// A pixel, written {x, y} with integers of any type.
struct Pixel {
    uint32_t x, y;

    // The OR refuses floats, which are more likely a position within a pixel.
    template <class X, class Y>
    DICEGRID_INLINE constexpr Pixel(X across, Y down)
        : x(uint32_t(across | 0)), y(uint32_t(down | 0)) {}
};

/// One sample of one pixel, in one domain: twelve bytes that name a point in four dimensions.
///
/// Drawing changes nothing, so a second draw repeats the first. For new numbers, take the next step
/// or a new domain. A draw has N = 1 to 4 dimensions, and a shorter one is a prefix of a longer
/// one.
class Sampler {
  public:
    /// For a ray that is yet to be started. `Sampler{}` has three words of zero.
    Sampler() = default;

    /// Sample `index` of a pixel. Pixels are independent of each other; see also BlueNoise.
    DICEGRID_INLINE Sampler(Key key, Pixel pixel, uint32_t index)
        : Sampler(detail::Seed::of(key).grandchild(detail::kSaltPixel, pixel.x, pixel.y),
                  detail::reverse_bits(index)) {}

    /// The same sample in an independent domain, for another use.
    [[nodiscard]] DICEGRID_INLINE constexpr Sampler domain(uint32_t label) const {
        return {seed_.child(label), index_rev_};
    }

    /// Sub-sample `branch` of `count`, in a new domain. It needs branch < count.
    [[nodiscard]] DICEGRID_INLINE Sampler split(uint32_t count, uint32_t branch) const {
        if (branch >= count)
            detail::refuse("dicegrid: a split needs branch < count, got branch = %u, count = %u",
                           branch, count);
        const uint64_t index = uint64_t(detail::reverse_bits(index_rev_)) * count + branch;
        return {seed_.grandchild(detail::kSaltSplit, count, detail::high(index)),
                detail::reverse_bits(detail::low(index))};
    }

    /// Stratified numbers strictly inside (0, 1).
    template <size_t N> DICEGRID_INLINE Array<float, N> uniform() const {
        return detail::draw<float, N>(seed_, shuffle_rev(seed_));
    }

    /// The words behind uniform().
    template <size_t N> DICEGRID_INLINE Array<uint32_t, N> bits() const {
        return detail::draw<uint32_t, N>(seed_, shuffle_rev(seed_));
    }

    /// Stratified integers below `bound`. It needs bound > 0.
    template <size_t N> DICEGRID_INLINE Array<uint32_t, N> below(uint32_t bound) const {
        return detail::scaled(bits<N>(), bound);
    }

    /// Draw number `step` of a path. It is stratified as uniform() is, and also jointly with the
    /// other steps of its group: 0 to 3, 4 to 7, and so on.
    template <size_t N> DICEGRID_INLINE Array<float, N> uniform_at(uint32_t step) const {
        return draw_at<float, N>(step);
    }

    /// The words behind uniform_at().
    template <size_t N> DICEGRID_INLINE Array<uint32_t, N> bits_at(uint32_t step) const {
        return draw_at<uint32_t, N>(step);
    }

    /// below() from the words of bits_at().
    template <size_t N>
    DICEGRID_INLINE Array<uint32_t, N> below_at(uint32_t step, uint32_t bound) const {
        return detail::scaled(bits_at<N>(step), bound);
    }

    /// Pseudo-random numbers strictly inside (0, 1), new for each attempt of a rejection loop.
    template <size_t N> DICEGRID_INLINE Array<float, N> random(uint32_t attempt) const {
        return detail::prefix<float, N>(random_bits<4>(attempt));
    }

    /// The words behind random().
    template <size_t N> DICEGRID_INLINE Array<uint32_t, N> random_bits(uint32_t attempt) const {
        return detail::prefix<uint32_t, N>(
            detail::philox4x32_10({{seed_.first, seed_.second, index_rev_, attempt}},
                                  detail::kRandomKey()[0], detail::kRandomKey()[1]));
    }

    /// The whole state, as Rust, C and shaders hold it.
    DICEGRID_INLINE constexpr Array<uint32_t, 3> to_words() const {
        return {{seed_.first, seed_.second, index_rev_}};
    }

    /// The sampler that to_words() described. Any three words are a valid sampler.
    DICEGRID_INLINE static constexpr Sampler from_words(Array<uint32_t, 3> words) {
        return {{words[0], words[1]}, words[2]};
    }

  private:
    friend class BlueNoise;

    DICEGRID_INLINE constexpr Sampler(detail::Seed seed, uint32_t index_rev)
        : seed_(seed), index_rev_(index_rev) {}

    DICEGRID_INLINE uint32_t shuffle_rev(detail::Seed seed) const {
        return detail::scramble_rev(index_rev_, seed.first, seed.second);
    }

    template <class T, size_t N> DICEGRID_INLINE Array<T, N> draw_at(uint32_t step) const {
        const detail::Seed salted = {seed_.second, seed_.first ^ detail::kSaltStep};
        const detail::Seed group = salted.child(step / 4), own = group.child(step % 4);
        const uint32_t coins = own.first >> detail::kCoinsBit;
        uint32_t index_rev = detail::shift_rev(shuffle_rev(group), step, coins);
        index_rev ^= (index_rev & detail::kFirstBits & (0u - (coins >> 2 & 1))) << 1;
        return detail::draw<T, N>(own, index_rev);
    }

    // Left without initialisers, which a __shared__ array may not have.
    detail::Seed seed_;
    uint32_t index_rev_;
};

/// Makes samplers whose error is blue noise across the image, after Ahmed and Wonka (2020).
class BlueNoise {
  public:
    /// Plans for `samples` samples a pixel, rounded up to a power of two. It needs samples > 0.
    DICEGRID_INLINE BlueNoise(Key key, uint32_t samples)
        : seed_(detail::Seed::of(key)),
          planned_bits_(samples > 0x80000000 ? 31 : detail::bit_length(samples - 1)) {
        if (samples == 0)
            detail::refuse("dicegrid: blue noise needs at least 1 planned sample, got %u", 0, 0);
    }

    /// Sample `index` of a pixel. Samples past the plan are still new and stratified.
    DICEGRID_INLINE Sampler sampler(Pixel pixel, uint32_t index) const {
        const detail::Seed tile = seed_.grandchild(
            detail::kSaltBlueNoise, pixel.x >> detail::kTileBits, pixel.y >> detail::kTileBits);
        const uint32_t rank = z_order(pixel, tile.first), length = detail::bit_length(index);
        const uint32_t batch = length > planned_bits_ ? length : 0;
        const uint32_t sample_bits = batch == 0 ? planned_bits_ : length - 1;
        const uint64_t offset = uint64_t(rank) << sample_bits;
        return {tile.child(detail::high(offset) << 6 | batch),
                detail::reverse_bits(detail::low(offset) ^ index)};
    }

  private:
    /// A pixel's rank in its tile. Each square has a random bit, which may transpose it.
    DICEGRID_INLINE static constexpr uint32_t z_order(Pixel pixel, uint32_t coins) {
        uint32_t square = 1;
        DICEGRID_UNROLL
        for (uint32_t level = detail::kTileBits; level > 0; level--) {
            const uint32_t x = pixel.x >> (level - 1) & 1, y = pixel.y >> (level - 1) & 1;
            const uint32_t swap = (x ^ y) & (coins >> square);
            square = 4 * square + 2 * (y ^ swap) + (x ^ swap);
        }
        return square - (1u << (2 * detail::kTileBits));
    }

    detail::Seed seed_;
    uint32_t planned_bits_;
};

} // namespace dicegrid

// Structured bindings look for these.
namespace std {
#ifdef DICEGRID_NO_STD
template <class T> struct tuple_size;
template <dicegrid::size_t Index, class T> struct tuple_element;
template <class T, dicegrid::size_t N> struct tuple_size<const dicegrid::Array<T, N>> {
    static constexpr dicegrid::size_t value = N;
};
template <dicegrid::size_t Index, class T, dicegrid::size_t N>
struct tuple_element<Index, const dicegrid::Array<T, N>> {
    using type = const T;
};
#endif
template <class T, dicegrid::size_t N> struct tuple_size<dicegrid::Array<T, N>> {
    static constexpr dicegrid::size_t value = N;
};
template <dicegrid::size_t Index, class T, dicegrid::size_t N>
struct tuple_element<Index, dicegrid::Array<T, N>> {
    using type = T;
};
} // namespace std

// ---- Generated tables: the normal's polynomials, constant term first. Nothing else follows.
// clang-format off
DICEGRID_INLINE auto dicegrid::detail::normal_pieces(float) -> const Array<float, 4> * {
alignas(64) static constexpr Array<float, 4> pieces[] = {
{{6.328608f, -0.14525492f, 0.06660735f, -0.045301057f}},
{{6.319781f, -0.13736796f, 0.059503183f, -0.03801674f}},
{{6.31142f, -0.1303025f, 0.053480636f, -0.032216415f}},
{{6.3034787f, -0.123936154f, 0.048330598f, -0.027540304f}},
{{6.2959156f, -0.1181697f, 0.04389217f, -0.02372848f}},
{{6.288697f, -0.112921886f, 0.040039912f, -0.020589964f}},
{{6.281791f, -0.10812552f, 0.036674865f, -0.017982287f}},
{{6.2751727f, -0.10372456f, 0.03371811f, -0.015797699f}},
{{6.2688184f, -0.09967188f, 0.031106094f, -0.013953682f}},
{{6.2627077f, -0.09592757f, 0.028787168f, -0.012386311f}},
{{6.256822f, -0.09245759f, 0.026719013f, -0.0110455435f}},
{{6.2511454f, -0.08923277f, 0.024866685f, -0.009891828f}},
{{6.245663f, -0.08622792f, 0.023201127f, -0.0088936165f}},
{{6.2403626f, -0.0834212f, 0.021698013f, -0.008025545f}},
{{6.235232f, -0.08079356f, 0.020336853f, -0.0072670565f}},
{{6.2302604f, -0.07832834f, 0.019100297f, -0.006601374f}},
{{6.220756f, -0.14765817f, 0.06765672f, -0.045997765f}},
{{6.2117825f, -0.1396468f, 0.060443003f, -0.03860291f}},
{{6.203283f, -0.13246962f, 0.05432736f, -0.032714356f}},
{{6.195209f, -0.12600237f, 0.049097534f, -0.02796695f}},
{{6.18752f, -0.12014432f, 0.044590194f, -0.024096878f}},
{{6.1801805f, -0.11481297f, 0.040678002f, -0.020910302f}},
{{6.173159f, -0.1099401f, 0.037260495f, -0.018262614f}},
{{6.1664295f, -0.105468795f, 0.034257554f, -0.016044442f}},
{{6.1599684f, -0.101351224f, 0.031604666f, -0.014172023f}},
{{6.153754f, -0.097546846f, 0.029249387f, -0.012580468f}},
{{6.147769f, -0.09402111f, 0.027148757f, -0.011218979f}},
{{6.1419964f, -0.09074438f, 0.025267297f, -0.010047402f}},
{{6.136421f, -0.08769108f, 0.023575502f, -0.0090337135f}},
{{6.131031f, -0.08483904f, 0.02204867f, -0.008152161f}},
{{6.1258125f, -0.08216891f, 0.020666005f, -0.0073818765f}},
{{6.120756f, -0.07966375f, 0.019409882f, -0.0067058266f}},
{{6.1110897f, -0.15018295f, 0.06875644f, -0.046727084f}},
{{6.1019626f, -0.1420412f, 0.061428037f, -0.039216593f}},
{{6.0933175f, -0.13474692f, 0.055214923f, -0.03323572f}},
{{6.0851045f, -0.1281739f, 0.049901545f, -0.028413711f}},
{{6.077283f, -0.12221982f, 0.045322035f, -0.024482684f}},
{{6.069816f, -0.11680088f, 0.041347068f, -0.02124581f}},
{{6.062673f, -0.11184778f, 0.03787461f, -0.018556241f}},
{{6.0558267f, -0.10730272f, 0.03482329f, -0.016302913f}},
{{6.049253f, -0.103117086f, 0.03212758f, -0.014400763f}},
{{6.0429306f, -0.099249706f, 0.029734218f, -0.012783891f}},
{{6.036841f, -0.095665485f, 0.02759956f, -0.011400704f}},
{{6.030967f, -0.0923343f, 0.025687572f, -0.010210426f}},
{{6.0252943f, -0.08923018f, 0.02396828f, -0.009180528f}},
{{6.0198092f, -0.08633058f, 0.022416595f, -0.008284858f}},
{{6.014499f, -0.083615854f, 0.021011388f, -0.007502219f}},
{{6.0093536f, -0.08106881f, 0.019734757f, -0.0068153096f}},
{{5.9995165f, -0.15283978f, 0.06991063f, -0.047491603f}},
{{5.9902277f, -0.1445612f, 0.062461987f, -0.039859973f}},
{{5.9814286f, -0.137144f, 0.05614667f, -0.03378238f}},
{{5.9730697f, -0.13045993f, 0.050745677f, -0.028882202f}},
{{5.965108f, -0.12440502f, 0.04609048f, -0.024887297f}},
{{5.9575076f, -0.1188941f, 0.04204967f, -0.021597708f}},
{{5.9502363f, -0.113856755f, 0.03851957f, -0.018864244f}},
{{5.943267f, -0.10923422f, 0.0354175f, -0.016574066f}},
{{5.936575f, -0.10497709f, 0.032676864f, -0.014640746f}},
{{5.930138f, -0.10104354f, 0.030243542f, -0.012997328f}},
{{5.9239383f, -0.097397864f, 0.028073179f, -0.011591393f}},
{{5.9179583f, -0.094009474f, 0.026129153f, -0.010381503f}},
{{5.9121823f, -0.09085194f, 0.024381004f, -0.009334609f}},
{{5.906597f, -0.087902375f, 0.022803234f, -0.008424133f}},
{{5.9011908f, -0.085140795f, 0.021374367f, -0.0076285363f}},
{{5.8959513f, -0.08254971f, 0.020076206f, -0.0069302367f}},
{{5.885934f, -0.1556405f, 0.071123876f, -0.048294216f}},
{{5.876475f, -0.14721805f, 0.06354899f, -0.0405355f}},
{{5.8675137f, -0.13967161f, 0.05712635f, -0.03435643f}},
{{5.8590007f, -0.13287078f, 0.051633343f, -0.029374218f}},
{{5.8508916f, -0.12670983f, 0.046898644f, -0.025312277f}},
{{5.84315f, -0.121102184f, 0.042788673f, -0.021967359f}},
{{5.835744f, -0.115976214f, 0.03919802f, -0.019187817f}},
{{5.8286448f, -0.111272186f, 0.036042627f, -0.016858954f}},
{{5.8218274f, -0.106939845f, 0.033254784f, -0.01489291f}},
{{5.8152704f, -0.102936655f, 0.030779468f, -0.013221621f}},
{{5.8089542f, -0.099226326f, 0.02857158f, -0.011791797f}},
{{5.8028617f, -0.09577772f, 0.02659388f, -0.0105613135f}},
{{5.796977f, -0.09256399f, 0.024815401f, -0.009496569f}},
{{5.791287f, -0.08956183f, 0.023210209f, -0.008570542f}},
{{5.785778f, -0.08675092f, 0.021756466f, -0.0077613327f}},
{{5.7804394f, -0.084113486f, 0.020435672f, -0.007051068f}},
{{5.770232f, -0.15859842f, 0.07240134f, -0.049138155f}},
{{5.760593f, -0.1500245f, 0.06469368f, -0.041245908f}},
{{5.7514606f, -0.14234196f, 0.058158167f, -0.034960195f}},
{{5.7427845f, -0.13541815f, 0.05256837f, -0.029891774f}},
{{5.73452f, -0.1291455f, 0.047750037f, -0.02575937f}},
{{5.7266297f, -0.12343594f, 0.04356729f, -0.022356287f}},
{{5.7190804f, -0.11821659f, 0.039912917f, -0.019528305f}},
{{5.7118435f, -0.11342668f, 0.036701407f, -0.017158763f}},
{{5.704894f, -0.10901508f, 0.033863883f, -0.01515831f}},
{{5.69821f, -0.10493849f, 0.031344365f, -0.013457709f}},
{{5.691771f, -0.10116f, 0.029096974f, -0.012002761f}},
{{5.6855593f, -0.09764793f, 0.027083825f, -0.010750614f}},
{{5.6795597f, -0.09437493f, 0.025273409f, -0.009667091f}},
{{5.673758f, -0.09131731f, 0.023639344f, -0.008724703f}},
{{5.6681414f, -0.088454396f, 0.022159407f, -0.007901175f}},
{{5.662698f, -0.085768074f, 0.020814776f, -0.00717832f}},
{{5.6522894f, -0.1617287f, 0.07374881f, -0.050027043f}},
{{5.6424594f, -0.15299499f, 0.065901294f, -0.041994262f}},
{{5.6331463f, -0.14516886f, 0.05924685f, -0.035596304f}},
{{5.6242976f, -0.13811527f, 0.053555064f, -0.030437125f}},
{{5.615868f, -0.13172475f, 0.048648592f, -0.026230535f}},
{{5.60782f, -0.12590761f, 0.044389147f, -0.022766206f}},
{{5.6001196f, -0.1205897f, 0.04066761f, -0.01988721f}},
{{5.592737f, -0.115709126f, 0.037396938f, -0.017474828f}},
{{5.5856476f, -0.11121383f, 0.034507032f, -0.015438127f}},
{{5.5788283f, -0.10705975f, 0.031940904f, -0.01370665f}},
{{5.572259f, -0.10320928f, 0.029651858f, -0.012225231f}},
{{5.565922f, -0.09963017f, 0.027601322f, -0.01095026f}},
{{5.5598f, -0.09629458f, 0.025757222f, -0.00984695f}},
{{5.55388f, -0.09317838f, 0.024092697f, -0.008887322f}},
{{5.548149f, -0.090260506f, 0.022585128f, -0.008048699f}},
{{5.542594f, -0.08752254f, 0.021215346f, -0.007312575f}},
{{5.5319724f, -0.16504858f, 0.075172834f, -0.050964963f}},
{{5.52194f, -0.15614599f, 0.06717772f, -0.04278402f}},
{{5.512435f, -0.14816807f, 0.06039775f, -0.036267705f}},
{{5.503403f, -0.14097728f, 0.0545983f, -0.031012818f}},
{{5.494799f, -0.13446212f, 0.049598772f, -0.026727982f}},
{{5.486583f, -0.12853123f, 0.04525834f, -0.02319905f}},
{{5.478722f, -0.12310907f, 0.041465867f, -0.020266233f}},
{{5.4711857f, -0.118132584f, 0.038132716f, -0.01780865f}},
{{5.4639473f, -0.113548756f, 0.03518748f, -0.015733698f}},
{{5.456985f, -0.109312676f, 0.032572113f, -0.013969636f}},
{{5.450277f, -0.10538603f, 0.030239053f, -0.012460278f}},
{{5.4438057f, -0.10173598f, 0.028149012f, -0.011161215f}},
{{5.437555f, -0.09833415f, 0.026269317f, -0.010037015f}},
{{5.4315095f, -0.09515593f, 0.024572602f, -0.009059184f}},
{{5.4256563f, -0.09217989f, 0.023035826f, -0.008204627f}},
{{5.4199834f, -0.08938723f, 0.02163946f, -0.007454489f}},
{{5.409135f, -0.1685778f, 0.07668085f, -0.051956523f}},
{{5.398888f, -0.15949635f, 0.06852966f, -0.04361909f}},
{{5.3891783f, -0.15135765f, 0.061616942f, -0.036977742f}},
{{5.379952f, -0.14402151f, 0.055703614f, -0.03162173f}},
{{5.3711615f, -0.13737428f, 0.050605644f, -0.027254209f}},
{{5.3627677f, -0.13132286f, 0.046179526f, -0.023657f}},
{{5.3547354f, -0.1257902f, 0.042311996f, -0.020667296f}},
{{5.3470345f, -0.12071205f, 0.03891272f, -0.018161926f}},
{{5.339638f, -0.11603436f, 0.035908915f, -0.016046537f}},
{{5.332523f, -0.11171133f, 0.033241432f, -0.014248017f}},
{{5.325668f, -0.10770392f, 0.030861778f, -0.012709116f}},
{{5.319054f, -0.10397862f, 0.02872991f, -0.011384571f}},
{{5.312665f, -0.100506514f, 0.02681252f, -0.010238276f}},
{{5.306486f, -0.09726252f, 0.025081716f, -0.009241189f}},
{{5.3005033f, -0.09422476f, 0.023514006f, -0.008369772f}},
{{5.294704f, -0.091374084f, 0.022089483f, -0.0076048076f}},
{{5.283614f, -0.17233908f, 0.0782813f, -0.05300696f}},
{{5.273138f, -0.1630678f, 0.069964744f, -0.044503905f}},
{{5.263211f, -0.15475842f, 0.06291135f, -0.037730206f}},
{{5.2537766f, -0.14726795f, 0.05687731f, -0.032267135f}},
{{5.2447877f, -0.14048047f, 0.051674988f, -0.027812062f}},
{{5.236204f, -0.134301f, 0.047158018f, -0.024142545f}},
{{5.227989f, -0.12865098f, 0.0432109f, -0.021092586f}},
{{5.2201133f, -0.123464815f, 0.039741494f, -0.018536597f}},
{{5.212548f, -0.11868738f, 0.036675572f, -0.016378365f}},
{{5.20527f, -0.11427195f, 0.033952795f, -0.014543335f}},
{{5.198257f, -0.110178694f, 0.031523705f, -0.012973124f}},
{{5.1914916f, -0.106373414f, 0.029347455f, -0.011621573f}},
{{5.184955f, -0.102826595f, 0.027390065f, -0.010451858f}},
{{5.178633f, -0.09951266f, 0.025623081f, -0.009434358f}},
{{5.1725116f, -0.09640927f, 0.024022536f, -0.008545066f}},
{{5.1665783f, -0.09349688f, 0.02256812f, -0.007764382f}},
{{5.15523f, -0.17635874f, 0.07998388f, -0.05412224f}},
{{5.1445093f, -0.1668855f, 0.07149172f, -0.045443524f}},
{{5.1343493f, -0.15839447f, 0.0642889f, -0.038529426f}},
{{5.124693f, -0.15073976f, 0.05812664f, -0.032952767f}},
{{5.115492f, -0.14380299f, 0.052813437f, -0.028404783f}},
{{5.1067047f, -0.13748719f, 0.04819992f, -0.024658523f}},
{{5.0982947f, -0.13171217f, 0.044168208f, -0.021544604f}},
{{5.090231f, -0.12641096f, 0.040624253f, -0.018934874f}},
{{5.0824847f, -0.121527284f, 0.037492286f, -0.01673115f}},
{{5.075032f, -0.11701342f, 0.03471072f, -0.014857348f}},
{{5.0678515f, -0.11282869f, 0.03222906f, -0.013253883f}},
{{5.0609226f, -0.108938165f, 0.030005602f, -0.011873646f}},
{{5.054229f, -0.10531173f, 0.028005661f, -0.0106790485f}},
{{5.047754f, -0.10192323f, 0.026200188f, -0.009639861f}},
{{5.041484f, -0.098749876f, 0.024564708f, -0.008731576f}},
{{5.035406f, -0.09577169f, 0.023078484f, -0.007934184f}},
{{5.0237813f, -0.18066742f, 0.08179976f, -0.055309203f}},
{{5.0127983f, -0.17097872f, 0.07312066f, -0.046443745f}},
{{5.002388f, -0.16229394f, 0.06575874f, -0.039380364f}},
{{4.9924936f, -0.15446393f, 0.059459932f, -0.033682905f}},
{{4.983065f, -0.14736782f, 0.054028627f, -0.0290361f}},
{{4.9740596f, -0.14090651f, 0.049312264f, -0.025208194f}},
{{4.9654403f, -0.13499802f, 0.045190416f, -0.02202622f}},
{{4.957175f, -0.12957399f, 0.04156702f, -0.019359298f}},
{{4.949235f, -0.12457682f, 0.038364664f, -0.017107155f}},
{{4.941595f, -0.119957805f, 0.035520423f, -0.015192079f}},
{{4.934233f, -0.11567534f, 0.032982714f, -0.01355321f}},
{{4.9271293f, -0.11169373f, 0.030708924f, -0.012142425f}},
{{4.9202657f, -0.1079822f, 0.028663607f, -0.010921332f}},
{{4.9136267f, -0.10451402f, 0.026817081f, -0.009859044f}},
{{4.907197f, -0.10126586f, 0.025144335f, -0.008930525f}},
{{4.9009643f, -0.09821734f, 0.023624176f, -0.008115335f}},
{{4.889042f, -0.18530104f, 0.083741836f, -0.056575727f}},
{{4.8777766f, -0.17538193f, 0.07486322f, -0.047511257f}},
{{4.867098f, -0.16648982f, 0.06733146f, -0.040288746f}},
{{4.8569474f, -0.15847227f, 0.060886852f, -0.034462493f}},
{{4.847274f, -0.1512056f, 0.055329427f, -0.029710306f}},
{{4.838033f, -0.14458849f, 0.0505032f, -0.02579532f}},
{{4.8291883f, -0.13853711f, 0.046285063f, -0.022540746f}},
{{4.820706f, -0.13298151f, 0.04257678f, -0.019812806f}},
{{4.8125567f, -0.1278628f, 0.039299197f, -0.017508993f}},
{{4.804715f, -0.12313112f, 0.03638797f, -0.015549866f}},
{{4.7971582f, -0.11874393f, 0.03379034f, -0.013873204f}},
{{4.7898655f, -0.11466472f, 0.031462733f, -0.012429807f}},
{{4.7828193f, -0.11086197f, 0.029368892f, -0.011180421f}},
{{4.776003f, -0.10730835f, 0.027478458f, -0.0100934645f}},
{{4.769401f, -0.10398001f, 0.02576585f, -0.009143336f}},
{{4.763001f, -0.10085606f, 0.024209388f, -0.008309133f}},
{{4.7507577f, -0.1903021f, 0.08582514f, -0.057930935f}},
{{4.7391877f, -0.18013579f, 0.076732986f, -0.0486538f}},
{{4.728219f, -0.17102121f, 0.06901941f, -0.041261207f}},
{{4.7177916f, -0.16280231f, 0.062418677f, -0.035297263f}},
{{4.707853f, -0.15535253f, 0.05672617f, -0.030432388f}},
{{4.6983585f, -0.14856814f, 0.05178226f, -0.02642427f}},
{{4.68927f, -0.14236328f, 0.04746095f, -0.023092035f}},
{{4.680553f, -0.13666633f, 0.043661695f, -0.020298807f}},
{{4.6721773f, -0.131417f, 0.04030348f, -0.017939702f}},
{{4.6641173f, -0.12656425f, 0.03732044f, -0.015933426f}},
{{4.6563497f, -0.12206449f, 0.034658562f, -0.014216308f}},
{{4.648853f, -0.11788034f, 0.03227324f, -0.012737995f}},
{{4.6416087f, -0.11397952f, 0.030127356f, -0.011458312f}},
{{4.6346f, -0.11033402f, 0.028189821f, -0.010344935f}},
{{4.6278124f, -0.10691941f, 0.026434444f, -0.00937166f}},
{{4.621231f, -0.1037143f, 0.024839027f, -0.008517088f}},
{{4.6086397f, -0.19572122f, 0.088067286f, -0.059385452f}},
{{4.59674f, -0.18528879f, 0.07874588f, -0.0498804f}},
{{4.585457f, -0.17593469f, 0.07083706f, -0.04230548f}},
{{4.574729f, -0.16749898f, 0.06406863f, -0.0361939f}},
{{4.564503f, -0.15985194f, 0.058230996f, -0.031208169f}},
{{4.5547333f, -0.15288727f, 0.053160623f, -0.027100142f}},
{{4.5453796f, -0.146517f, 0.048728418f, -0.02368458f}},
{{4.536408f, -0.14066768f, 0.04483136f, -0.020821288f}},
{{4.5277867f, -0.13527752f, 0.041386448f, -0.018402832f}},
{{4.51949f, -0.1302942f, 0.03832617f, -0.016345939f}},
{{4.5114927f, -0.12567301f, 0.035595186f, -0.014585379f}},
{{4.503774f, -0.12137564f, 0.03314777f, -0.013069568f}},
{{4.4963145f, -0.11736899f, 0.03094588f, -0.011757341f}},
{{4.4890976f, -0.11362432f, 0.028957654f, -0.010615581f}},
{{4.4821067f, -0.1101166f, 0.02715624f, -0.009617433f}},
{{4.4753284f, -0.10682388f, 0.025518881f, -0.008740974f}},
{{4.462359f, -0.20161921f, 0.09048906f, -0.060951747f}},
{{4.450099f, -0.19089933f, 0.0809207f, -0.051201656f}},
{{4.4384737f, -0.18128638f, 0.072801515f, -0.043430652f}},
{{4.4274187f, -0.1726163f, 0.06585235f, -0.037160255f}},
{{4.41688f, -0.164756f, 0.059858263f, -0.032044485f}},
{{4.40681f, -0.15759638f, 0.05465152f, -0.027828936f}},
{{4.3971677f, -0.15104716f, 0.05009971f, -0.024323672f}},
{{4.387918f, -0.14503297f, 0.046097152f, -0.02138494f}},
{{4.379029f, -0.13949041f, 0.04255868f, -0.018902564f}},
{{4.370473f, -0.13436572f, 0.039415047f, -0.016791148f}},
{{4.3622255f, -0.12961307f, 0.03660946f, -0.014983785f}},
{{4.3542647f, -0.12519307f, 0.034095f, -0.013427566f}},
{{4.34657f, -0.12107177f, 0.03183263f, -0.012080264f}},
{{4.339125f, -0.117219664f, 0.02978965f, -0.010907905f}},
{{4.3319125f, -0.113611035f, 0.027938502f, -0.009882942f}},
{{4.324919f, -0.11022335f, 0.02625583f, -0.008982878f}},
{{4.311536f, -0.20806997f, 0.09311517f, -0.062644534f}},
{{4.2988825f, -0.19703832f, 0.08327984f, -0.052630078f}},
{{4.2868824f, -0.18714456f, 0.07493314f, -0.044647463f}},
{{4.27547f, -0.17822014f, 0.06778847f, -0.038205624f}},
{{4.264588f, -0.1701283f, 0.061625082f, -0.032949436f}},
{{4.2541885f, -0.16275698f, 0.056270737f, -0.02861775f}},
{{4.2442303f, -0.15601338f, 0.051589433f, -0.025015578f}},
{{4.2346754f, -0.14982007f, 0.047472622f, -0.021995323f}},
{{4.2254925f, -0.14411186f, 0.04383282f, -0.01944386f}},
{{4.216653f, -0.13883352f, 0.040598873f, -0.017273497f}},
{{4.2081304f, -0.13393791f, 0.03771244f, -0.015415523f}},
{{4.1999035f, -0.12938456f, 0.03512531f, -0.0138155995f}},
{{4.1919513f, -0.12513854f, 0.032797378f, -0.012430353f}},
{{4.1842556f, -0.12116953f, 0.030695023f, -0.011224887f}},
{{4.1768f, -0.11745109f, 0.028789936f, -0.010170903f}},
{{4.1695695f, -0.11396003f, 0.027058106f, -0.00924529f}},
{{4.1557307f, -0.2151642f, 0.09597525f, -0.06448133f}},
{{4.1426454f, -0.20379296f, 0.08585012f, -0.05418057f}},
{{4.130233f, -0.1935932f, 0.077256374f, -0.04596871f}},
{{4.1184254f, -0.18439151f, 0.06989934f, -0.039341077f}},
{{4.1071663f, -0.17604722f, 0.063552015f, -0.03393268f}},
{{4.0964046f, -0.16844496f, 0.05803725f, -0.029475065f}},
{{4.0860972f, -0.1614893f, 0.05321517f, -0.02576778f}},
{{4.0762067f, -0.15510046f, 0.04897411f, -0.02265908f}},
{{4.066699f, -0.14921142f, 0.04522408f, -0.020032646f}},
{{4.057546f, -0.14376527f, 0.041891873f, -0.017798297f}},
{{4.0487204f, -0.1387135f, 0.03891746f, -0.015885375f}},
{{4.0401993f, -0.13401443f, 0.036251232f, -0.014237989f}},
{{4.031962f, -0.12963212f, 0.033851907f, -0.012811528f}},
{{4.0239897f, -0.12553531f, 0.031684894f, -0.011570093f}},
{{4.016265f, -0.12169678f, 0.02972105f, -0.0104845725f}},
{{4.0087724f, -0.11809266f, 0.027935663f, -0.00953119f}},
{{3.9944308f, -0.22301468f, 0.0991051f, -0.066483155f}},
{{3.9808664f, -0.21127175f, 0.08866401f, -0.055871025f}},
{{3.967997f, -0.20073691f, 0.07980082f, -0.04740976f}},
{{3.955753f, -0.19123152f, 0.072212085f, -0.040579937f}},
{{3.9440749f, -0.18261057f, 0.06566399f, -0.03500583f}},
{{3.932911f, -0.17475519f, 0.05997408f, -0.030411078f}},
{{3.9222167f, -0.16756694f, 0.054998253f, -0.026589293f}},
{{3.911953f, -0.16096365f, 0.05062146f, -0.023384217f}},
{{3.9020855f, -0.15487616f, 0.046750974f, -0.020676067f}},
{{3.892584f, -0.14924581f, 0.043311354f, -0.018371958f}},
{{3.8834214f, -0.14402258f, 0.040240742f, -0.016399112f}},
{{3.8745737f, -0.1391635f, 0.037488f, -0.014699952f}},
{{3.8660192f, -0.13463143f, 0.035010573f, -0.013228521f}},
{{3.8577387f, -0.13039419f, 0.03277281f, -0.011947831f}},
{{3.8497145f, -0.12642367f, 0.030744657f, -0.010827885f}},
{{3.8419306f, -0.122695245f, 0.028900638f, -0.009844181f}},
{{3.827028f, -0.23176363f, 0.10254845f, -0.06867542f}},
{{3.8129299f, -0.21961167f, 0.09176118f, -0.05772311f}},
{{3.799551f, -0.20870797f, 0.082602665f, -0.04898925f}},
{{3.7868195f, -0.19886808f, 0.074759856f, -0.041938342f}},
{{3.7746737f, -0.1899423f, 0.06799154f, -0.036182985f}},
{{3.7630603f, -0.18180789f, 0.06210944f, -0.031438176f}},
{{3.7519333f, -0.1743632f, 0.056964837f, -0.027491065f}},
{{3.7412524f, -0.16752332f, 0.052438997f, -0.024180468f}},
{{3.730982f, -0.16121686f, 0.048436195f, -0.021382814f}},
{{3.7210906f, -0.15538318f, 0.04487856f, -0.019002277f}},
{{3.7115505f, -0.14997062f, 0.04170221f, -0.01696376f}},
{{3.7023365f, -0.14493476f, 0.038854353f, -0.015207845f}},
{{3.6934266f, -0.14023724f, 0.03629104f, -0.013687104f}},
{{3.6848006f, -0.13584478f, 0.03397545f, -0.012363358f}},
{{3.6764402f, -0.13172832f, 0.031876534f, -0.011205644f}},
{{3.6683292f, -0.12786244f, 0.02996798f, -0.010188668f}},
{{3.652797f, -0.24159326f, 0.1063592f, -0.071089186f}},
{{3.6380987f, -0.22898853f, 0.095190585f, -0.05976331f}},
{{3.6241467f, -0.2176763f, 0.08570659f, -0.050729975f}},
{{3.6108665f, -0.20746575f, 0.07758365f, -0.043436073f}},
{{3.598194f, -0.19820206f, 0.07057241f, -0.037481416f}},
{{3.5860744f, -0.18975818f, 0.06447823f, -0.032571554f}},
{{3.5744596f, -0.18202893f, 0.059147317f, -0.028486531f}},
{{3.5633078f, -0.17492649f, 0.054456882f, -0.025059778f}},
{{3.5525823f, -0.16837685f, 0.050307915f, -0.02216357f}},
{{3.5422504f, -0.16231732f, 0.046619855f, -0.019698843f}},
{{3.5322835f, -0.15669435f, 0.04332662f, -0.017587962f}},
{{3.5226557f, -0.15146196f, 0.04037358f, -0.015769491f}},
{{3.5133436f, -0.14658044f, 0.037715256f, -0.0141943805f}},
{{3.5043266f, -0.14201531f, 0.03531354f, -0.01282315f}},
{{3.4955857f, -0.13773647f, 0.0331363f, -0.01162377f}},
{{3.4871042f, -0.13371755f, 0.0311563f, -0.010570076f}},
{{3.4708576f, -0.25274137f, 0.11060451f, -0.07376278f}},
{{3.4554787f, -0.23963211f, 0.09901327f, -0.062024344f}},
{{3.440876f, -0.22786437f, 0.08916837f, -0.052660104f}},
{{3.4269722f, -0.21724035f, 0.080734655f, -0.045097586f}},
{{3.4137008f, -0.20759948f, 0.073453814f, -0.03892252f}},
{{3.4010048f, -0.19881003f, 0.06712414f, -0.03383003f}},
{{3.3888342f, -0.19076289f, 0.06158626f, -0.029592356f}},
{{3.377146f, -0.18336691f, 0.056712903f, -0.026036978f}},
{{3.3659015f, -0.17654537f, 0.052401427f, -0.023031589f}},
{{3.3550673f, -0.17023316f, 0.04856831f, -0.020473566f}},
{{3.344613f, -0.16437471f, 0.04514502f, -0.018282464f}},
{{3.334512f, -0.1589223f, 0.042074908f, -0.016394619f}},
{{3.3247402f, -0.15383469f, 0.039310798f, -0.014759195f}},
{{3.315276f, -0.14907607f, 0.03681316f, -0.013335269f}},
{{3.3060994f, -0.1446152f, 0.03454865f, -0.012089636f}},
{{3.2971933f, -0.1404247f, 0.032489017f, -0.010995171f}},
{{3.2801287f, -0.265525f, 0.115368985f, -0.07674401f}},
{{3.2639687f, -0.25184935f, 0.10330619f, -0.06454706f}},
{{3.2486188f, -0.23956993f, 0.09305838f, -0.054814853f}},
{{3.233998f, -0.22848116f, 0.08427754f, -0.046953477f}},
{{3.2200375f, -0.2184161f, 0.07669538f, -0.040533055f}},
{{3.2066777f, -0.20923777f, 0.07010239f, -0.035237182f}},
{{3.1938667f, -0.20083271f, 0.06433298f, -0.03082942f}},
{{3.1815596f, -0.1931061f, 0.059254892f, -0.02713066f}},
{{3.1697161f, -0.1859781f, 0.05476145f, -0.024003519f}},
{{3.1583014f, -0.17938098f, 0.05076584f, -0.021341408f}},
{{3.1472838f, -0.17325689f, 0.047196805f, -0.01906077f}},
{{3.1366355f, -0.16755617f, 0.043995436f, -0.017095465f}},
{{3.1263313f, -0.16223587f, 0.04111268f, -0.015392673f}},
{{3.116349f, -0.1572587f, 0.038507413f, -0.013909866f}},
{{3.1066678f, -0.15259215f, 0.036144957f, -0.012612534f}},
{{3.097269f, -0.14820766f, 0.033995904f, -0.011472479f}},
{{3.0792542f, -0.28037763f, 0.12076028f, -0.08009318f}},
{{3.0621865f, -0.26606083f, 0.108167365f, -0.067383036f}},
{{3.0459666f, -0.2532018f, 0.09746631f, -0.05723872f}},
{{3.0305107f, -0.24158624f, 0.088294744f, -0.049042437f}},
{{3.0157464f, -0.23104006f, 0.08037323f, -0.042346917f}},
{{3.0016115f, -0.2214204f, 0.073483504f, -0.03682287f}},
{{2.9880521f, -0.2126089f, 0.06745304f, -0.032224197f}},
{{2.9750206f, -0.20450662f, 0.062144f, -0.028364422f}},
{{2.9624758f, -0.19703023f, 0.057445187f, -0.025100483f}},
{{2.9503806f, -0.19010903f, 0.053266082f, -0.022321371f}},
{{2.9387019f, -0.18368265f, 0.04953239f, -0.019940043f}},
{{2.927411f, -0.1776992f, 0.046182673f, -0.017887592f}},
{{2.9164813f, -0.17211382f, 0.043165755f, -0.016108975f}},
{{2.9058893f, -0.1668876f, 0.040438738f, -0.014559866f}},
{{2.8956137f, -0.16198651f, 0.03796543f, -0.013204297f}},
{{2.885635f, -0.15738077f, 0.035715144f, -0.012012867f}},
{{2.8664992f, -0.29790965f, 0.12691651f, -0.08388719f}},
{{2.848359f, -0.2828605f, 0.1137226f, -0.070598096f}},
{{2.8311102f, -0.2693389f, 0.102507345f, -0.05998856f}},
{{2.8146648f, -0.25712067f, 0.092892185f, -0.05141395f}},
{{2.798947f, -0.2460237f, 0.08458515f, -0.044407465f}},
{{2.783892f, -0.23589846f, 0.07735812f, -0.03862535f}},
{{2.7694423f, -0.22662105f, 0.07103073f, -0.03381062f}},
{{2.755549f, -0.21808787f, 0.06545885f, -0.029768517f}},
{{2.7421677f, -0.21021165f, 0.06052617f, -0.026349595f}},
{{2.7292604f, -0.2029183f, 0.05613801f, -0.023437858f}},
{{2.7167923f, -0.1961446f, 0.052216627f, -0.020942338f}},
{{2.7047327f, -0.18983611f, 0.048697714f, -0.018791003f}},
{{2.6930542f, -0.1839459f, 0.04552771f, -0.016926307f}},
{{2.6817317f, -0.17843306f, 0.0426617f, -0.015301901f}},
{{2.670743f, -0.17326199f, 0.040061787f, -0.013880162f}},
{{2.6600676f, -0.16840139f, 0.037695825f, -0.012630334f}},
{{2.639584f, -0.3190125f, 0.13401523f, -0.08822516f}},
{{2.6201518f, -0.30311853f, 0.12013357f, -0.07427718f}},
{{2.6016612f, -0.288832f, 0.10832941f, -0.06313776f}},
{{2.5840197f, -0.27591753f, 0.09820584f, -0.054131936f}},
{{2.5671473f, -0.26418376f, 0.08945664f, -0.046770763f}},
{{2.5509756f, -0.25347358f, 0.081842475f, -0.040694088f}},
{{2.5354445f, -0.24365678f, 0.075174056f, -0.035632595f}},
{{2.5205023f, -0.23462443f, 0.06930011f, -0.03138213f}},
{{2.5061023f, -0.22628474f, 0.0640985f, -0.027785981f}},
{{2.492204f, -0.2185598f, 0.059469797f, -0.024722498f}},
{{2.478771f, -0.21138304f, 0.05533232f, -0.022096248f}},
{{2.465771f, -0.20469722f, 0.051618513f, -0.019831652f}},
{{2.4531746f, -0.19845286f, 0.048272073f, -0.01786831f}},
{{2.440956f, -0.19260696f, 0.04524578f, -0.016157566f}},
{{2.4290912f, -0.18712194f, 0.0424998f, -0.014659917f}},
{{2.417559f, -0.1819649f, 0.04000032f, -0.013343066f}},
{{2.395415f, -0.3450473f, 0.14228144f, -0.09323597f}},
{{2.3743868f, -0.32816923f, 0.12760462f, -0.07853075f}},
{{2.354359f, -0.312991f, 0.115118995f, -0.066781856f}},
{{2.335233f, -0.29926428f, 0.10440663f, -0.057279624f}},
{{2.316925f, -0.28678718f, 0.09514494f, -0.04950983f}},
{{2.2993622f, -0.2753938f, 0.08708173f, -0.043093562f}},
{{2.2824814f, -0.26494667f, 0.080017485f, -0.03774738f}},
{{2.2662268f, -0.25533065f, 0.07379267f, -0.033256352f}},
{{2.2505498f, -0.2464488f, 0.0682785f, -0.029455464f}},
{{2.2354074f, -0.23821874f, 0.06337003f, -0.026216567f}},
{{2.2207606f, -0.23057008f, 0.058981076f, -0.023439106f}},
{{2.2065752f, -0.22344226f, 0.05504032f, -0.021043422f}},
{{2.1928205f, -0.21678296f, 0.051488306f, -0.018965844f}},
{{2.1794686f, -0.21054663f, 0.04827517f, -0.017155064f}},
{{2.1664944f, -0.20469356f, 0.04535881f, -0.015569417f}},
{{2.1538746f, -0.19918883f, 0.04270351f, -0.0141748255f}},
{{2.1296184f, -0.3782136f, 0.15198275f, -0.09908803f}},
{{2.106554f, -0.36018038f, 0.13637634f, -0.08350324f}},
{{2.0845587f, -0.34395507f, 0.12309332f, -0.07104575f}},
{{2.0635278f, -0.32927427f, 0.111691386f, -0.0609659f}},
{{2.043372f, -0.31592378f, 0.101829015f, -0.052720238f}},
{{2.0240135f, -0.3037276f, 0.09323906f, -0.04590817f}},
{{2.0053852f, -0.2925396f, 0.08571014f, -0.04022993f}},
{{1.9874278f, -0.2822376f, 0.07907314f, -0.035458125f}},
{{1.9700894f, -0.2727185f, 0.073191494f, -0.031418096f}},
{{1.9533237f, -0.26389477f, 0.06795391f, -0.027974172f}},
{{1.9370897f, -0.2556915f, 0.06326892f, -0.025019862f}},
{{1.9213507f, -0.24804431f, 0.05906084f, -0.022470774f}},
{{1.9060738f, -0.2408975f, 0.055266533f, -0.020259434f}},
{{1.8912293f, -0.23420261f, 0.051833037f, -0.01833145f}},
{{1.87679f, -0.2279173f, 0.048715632f, -0.016642643f}},
{{1.8627318f, -0.22200441f, 0.04587635f, -0.015156872f}},
{{1.8356715f, -0.42234114f, 0.1633609f, -0.10600308f}},
{{1.8098922f, -0.40295368f, 0.14665483f, -0.08938512f}},
{{1.7852625f, -0.38550198f, 0.13242762f, -0.07609453f}},
{{1.7616704f, -0.36970505f, 0.120208375f, -0.06533495f}},
{{1.73902f, -0.3553341f, 0.109633364f, -0.056528848f}},
{{1.717228f, -0.34220117f, 0.10041795f, -0.04925027f}},
{{1.6962225f, -0.33015007f, 0.09233675f, -0.043180365f}},
{{1.6759397f, -0.3190502f, 0.08520945f, -0.03807713f}},
{{1.6563239f, -0.30879122f, 0.07889033f, -0.03375464f}},
{{1.6373254f, -0.29927948f, 0.07326058f, -0.030068398f}},
{{1.6189002f, -0.2904348f, 0.068222575f, -0.026904944f}},
{{1.6010087f, -0.28218827f, 0.06369543f, -0.024174333f}},
{{1.5836154f, -0.27448013f, 0.059611697f, -0.021804623f}},
{{1.5666885f, -0.26725847f, 0.055914763f, -0.019737804f}},
{{1.550199f, -0.2604779f, 0.052556805f, -0.017926738f}},
{{1.5341206f, -0.25409856f, 0.04949721f, -0.016332852f}},
{{1.5031029f, -0.48481828f, 0.17626996f, -0.114294186f}},
{{1.4734676f, -0.4638989f, 0.1582431f, -0.096449636f}},
{{1.4450725f, -0.44506902f, 0.14287978f, -0.08216922f}},
{{1.4177971f, -0.4280266f, 0.1296753f, -0.07060153f}},
{{1.3915374f, -0.41252565f, 0.118239574f, -0.061128717f}},
{{1.3662038f, -0.39836386f, 0.10826718f, -0.0532949f}},
{{1.3417178f, -0.3853732f, 0.09951618f, -0.04675862f}},
{{1.3180109f, -0.37341288f, 0.09179288f, -0.041260604f}},
{{1.2950224f, -0.36236408f, 0.0849407f, -0.036601562f}},
{{1.2726986f, -0.3521258f, 0.07883191f, -0.03262654f}},
{{1.2509917f, -0.3426116f, 0.07336149f, -0.029213808f}},
{{1.2298588f, -0.33374703f, 0.06844243f, -0.026266834f}},
{{1.2092612f, -0.3254677f, 0.0640021f, -0.023708368f}},
{{1.1891644f, -0.3177175f, 0.059979536f, -0.021476097f}},
{{1.1695366f, -0.3104474f, 0.056323215f, -0.019519368f}},
{{1.1503494f, -0.30361432f, 0.052989367f, -0.017796718f}},
{{1.1131942f, -0.5822278f, 0.18826851f, -0.12467584f}},
{{1.0775156f, -0.5599119f, 0.1685731f, -0.10537285f}},
{{1.0431583f, -0.5398806f, 0.15176043f, -0.089917615f}},
{{1.0099902f, -0.52180684f, 0.13728522f, -0.07739303f}},
{{0.9778975f, -0.5054244f, 0.12472577f, -0.06713318f}},
{{0.94678175f, -0.49051404f, 0.113751635f, -0.05864642f}},
{{0.91655666f, -0.4768937f, 0.10410092f, -0.051564302f}},
{{0.88714653f, -0.46441084f, 0.095563784f, -0.045606926f}},
{{0.85848445f, -0.45293677f, 0.08797047f, -0.04055902f}},
{{0.83051085f, -0.442362f, 0.081182435f, -0.036253136f}},
{{0.8031726f, -0.43259296f, 0.07508566f, -0.032557674f}},
{{0.7764218f, -0.42354906f, 0.0695856f, -0.02936823f}},
{{0.75021535f, -0.41516057f, 0.0646033f, -0.026601225f}},
{{0.72451437f, -0.40736687f, 0.0600724f, -0.024189223f}},
{{0.6992833f, -0.400115f, 0.055936772f, -0.022077387f}},
{{0.67448974f, -0.39335856f, 0.052148677f, -0.020220825f}},
{{0.626099f, -0.7623507f, 0.1814966f, -0.14273569f}},
{{0.57913214f, -0.7410754f, 0.15867816f, -0.12206072f}},
{{0.5334097f, -0.7224638f, 0.13892786f, -0.105610006f}},
{{0.48877642f, -0.70616907f, 0.121644296f, -0.092391364f}},
{{0.44509652f, -0.69191164f, 0.10635947f, -0.081685506f}},
{{0.40225005f, -0.67946434f, 0.092703745f, -0.07296286f}},
{{0.3601299f, -0.6686418f, 0.080380954f, -0.065828346f}},
{{0.31863937f, -0.6592922f, 0.06915036f, -0.059983943f}},
{{0.27769044f, -0.6512913f, 0.058813427f, -0.0552029f}},
{{0.23720211f, -0.6445376f, 0.049203962f, -0.051311724f}},
{{0.19709909f, -0.6389489f, 0.040180564f, -0.048177358f}},
{{0.15731068f, -0.6344596f, 0.03162079f, -0.045698076f}},
{{0.117769875f, -0.63101834f, 0.023416547f, -0.043796934f}},
{{0.07841241f, -0.6285868f, 0.015470356f, -0.042417057f}},
{{0.039176084f, -0.6271383f, 0.0076922174f, -0.041518345f}},
{{0.0f, -0.6266571f, -2.8939628e-06f, -0.04107354f}},
{{0.0f, 0.0f, 0.0f, 0.0f}},
};
return pieces;
}
DICEGRID_INLINE auto dicegrid::detail::normal_pieces(double) -> const Array<double, 8> * {
alignas(64) static constexpr Array<double, 8> pieces[] = {
{{8.202253373823266, -0.11311143086926072, 0.05247061775142838, -0.032694930121260034, 0.02297333718037837, -0.01725387018506626, 0.013216472435392498, -0.013390597495174919}},
{{8.19538122546212, -0.10691455433618106, 0.04683956191100571, -0.02756441156346832, 0.018292266077351817, -0.012973038516444964, 0.009408767739845938, -0.008875494571951786}},
{{8.188875570566838, -0.10136570283727807, 0.04207037160825461, -0.02345452550494165, 0.01474561011701032, -0.009906140833837895, 0.006820496534002989, -0.00601894759704191}},
{{8.182699041283186, -0.09636808155792817, 0.03799557393916426, -0.02012345922299797, 0.012018785123598908, -0.00766980928177505, 0.005025468213770168, -0.004166163495938133}},
{{8.176819719817455, -0.091843276462986, 0.03448650345536051, -0.017395039314750733, 0.009894461875984044, -0.0060130266576114005, 0.0037578318878021236, -0.002937309027815908}},
{{8.171210126571847, -0.08772708676885169, 0.031442987146553254, -0.01513884578590178, 0.008219666985616539, -0.004767864825871197, 0.0028478248845942526, -0.002105706324958131}},
{{8.165846432853233, -0.08396644250034589, 0.0287860926756819, -0.013256924975756604, 0.006884892448570734, -0.003819781168181732, 0.0021847175429756975, -0.0015325767556597597}},
{{8.160707840858583, -0.08051709115993756, 0.02645294249655151, -0.011674736313919657, 0.005810534683667548, -0.003089259884034154, 0.0016948760768743132, -0.0011309682547067982}},
{{8.15577609000569, -0.07734183850849365, 0.024392947524000234, -0.010334873495965059, 0.004937913676634521, -0.0025202083133952853, 0.0013284625047981786, -0.0008452428180898085}},
{{8.151035059909022, -0.07440919451861312, 0.022565032953828456, -0.009192638938572837, 0.004223216012152839, -0.002072471880187641, 0.0010511936590706277, -0.0006391087851564137}},
{{8.146470448141518, -0.07169231962959677, 0.02093556835092231, -0.008212878059584558, 0.00363334123491213, -0.0017169150559561423, 0.0008391319573845119, -0.0004884729828594933}},
{{8.142069506483724, -0.06916819635374137, 0.019476804810690227, -0.0073676838051665965, 0.0031430095255105543, -0.0014321329550581819, 0.0006753315403999735, -0.00037707901785237897}},
{{8.13782082336192, -0.06681697193004824, 0.01816568201708139, -0.006634711245082115, 0.002732719074929461, -0.0012022181469311742, 0.0005476420158684863, -0.0002937926959665771}},
{{8.13371414309278, -0.06462143218163736, 0.016982908405464337, -0.005995925701782914, 0.002387284606484937, -0.001015221858110886, 0.00044724748698201624, -0.00023088153599845938}},
{{8.129740214703512, -0.06256657700050941, 0.015912245231364423, -0.005436662867330625, 0.002094778984321727, -0.0008620792570885432, 0.000367680420495233, -0.00018290581551379752}},
{{8.125890664701906, -0.06063927526660827, 0.014939944466932949, -0.004944916079796914, 0.001845758068133465, -0.0007358493931364394, 0.00030414692325136445, -0.00014599252278209963}},
{{8.118534963165278, -0.11424501508023588, 0.052981248462135144, -0.03300867437705258, 0.023191777211643186, -0.017416812184452665, 0.013340637438096142, -0.013515713878396798}},
{{8.111593887029574, -0.10798778481021115, 0.04729611497705354, -0.027829336068452087, 0.018466465800404154, -0.013095741859307054, 0.009497293722169911, -0.008958553628822573}},
{{8.10502287650756, -0.10238480750872328, 0.04248105417812548, -0.023680283107777474, 0.014886240487992586, -0.009999973059113083, 0.006884761605154196, -0.006075357883772683}},
{{8.0987842043543, -0.09733836596851313, 0.03836700813329257, -0.020317426563194286, 0.012133569181835311, -0.007742559312778126, 0.005072884371048398, -0.004205264176686541}},
{{8.092845645357311, -0.0927692978445418, 0.03482409191351793, -0.017562932330744355, 0.009989083213081458, -0.00607013692521266, 0.0037933337061930557, -0.0029649134167600896}},
{{8.087179454882204, -0.08861278884382649, 0.03175118178636086, -0.015285149346068106, 0.008298371732931941, -0.004813205862432907, 0.0028747628614004777, -0.0021255206744743237}},
{{8.08176157410986, -0.08481526118832014, 0.029068595313269635, -0.013385198144474508, 0.006950896390056527, -0.0038561499478520157, 0.0022054076418343512, -0.0015470156264485052}},
{{8.076571004130125, -0.08133203842119892, 0.026712856677479208, -0.011787832771352291, 0.005866303703566596, -0.003118707200122406, 0.0017109454815991852, -0.0011416358850372154}},
{{8.071589307575563, -0.07812556954092387, 0.024632894876128124, -0.0104351030407321, 0.004985360219051101, -0.0025442579650307765, 0.001341071670446879, -0.000853224326904393}},
{{8.066800207815392, -0.07516406212668278, 0.022787243377138586, -0.009281887414584605, 0.004263838829841593, -0.0020922699874649227, 0.001061181625937347, -0.0006451502925096061}},
{{8.062189263644234, -0.07242041859912078, 0.02114195066409826, -0.00829269750891365, 0.003668326204158629, -0.0017333334051066551, 0.0008471131049127403, -0.0004930953088492919}},
{{8.057743603013224, -0.06987139996117733, 0.01966900262600058, -0.007439361008338464, 0.0031733033206544975, -0.001445841579188881, 0.0006817610433667458, -0.0003806508057647849}},
{{8.053451703388905, -0.06749696220386157, 0.018345118327989376, -0.006699320376227202, 0.002759083655816473, -0.0012137369926177536, 0.000552860784465009, -0.00029657825573542343}},
{{8.049303209268642, -0.06527972515774642, 0.01715082146224465, -0.006054369172915544, 0.0024103379640142675, -0.0010249580264876416, 0.000451513445905899, -0.00023307264925710556}},
{{8.04528877955305, -0.06320454393479719, 0.016069717629384958, -0.005489703296643797, 0.0021150259245979975, -0.0008703541602684597, 0.00037119055831597643, -0.00018464319283041978}},
{{8.041399959096543, -0.061258160557912826, 0.015087926900957708, -0.004993201522908477, 0.001863613694281837, -0.0007429187718943979, 0.0003070530208702766, -0.00014738047963202048}},
{{8.03396911897068, -0.11541305846161087, 0.05350693348755701, -0.03333153643448423, 0.02341650632363961, -0.01758441305585105, 0.013468333880871448, -0.01364436917127035}},
{{8.026957018033892, -0.10909369370840354, 0.047766149578905674, -0.028101971746269824, 0.018645688716934335, -0.013221959008904428, 0.009588341345183082, -0.009043965718896195}},
{{8.020318660336722, -0.10343499112609826, 0.04290388214998093, -0.02391262166115617, 0.015030932049824681, -0.010096496271400907, 0.006950859892172094, -0.0061333686419980365}},
{{8.014015948775546, -0.09833828449929562, 0.038749442821563486, -0.020517056171453735, 0.012251672686174105, -0.007817398634566033, 0.005121654971268267, -0.004245475793889872}},
{{8.008016341751814, -0.09372364154938372, 0.03517169218924676, -0.017735733078029378, 0.010086444571391318, -0.006128889510371709, 0.0038298509618005724, -0.0029933031648150224}},
{{8.00229182185279, -0.0895256167211691, 0.03206852847874253, -0.015435735065482837, 0.008379358504533202, -0.004859852424629586, 0.0029024722928229474, -0.0021458994773097075}},
{{7.996818093402448, -0.08569010972038385, 0.02935949756713951, -0.013517230373500855, 0.007018816438258119, -0.003893567182543375, 0.00222669097716729, -0.0015618663241891665}},
{{7.991573950493904, -0.08217200783147056, 0.02698050813142947, -0.011904247453812838, 0.005923693605251118, -0.0031490044244184847, 0.0017274761654059293, -0.001152608136624479}},
{{7.986540773790919, -0.07893339292805182, 0.02487999335082795, -0.010538276638033788, 0.005034187308468687, -0.0025690025133050017, 0.0013540431871204674, -0.0008614340102733959}},
{{7.981702125830811, -0.07594216140253994, 0.023016083653612348, -0.009373760258710923, 0.004305644924261862, -0.002112640761084237, 0.0010714569230624196, -0.0006513647012117324}},
{{7.977043422551435, -0.07317095014563794, 0.02135449716013769, -0.008374866533721789, 0.003704331290853175, -0.0017502271517335132, 0.0008553240862974369, -0.0004978500588845925}},
{{7.972551664431486, -0.0705962921956097, 0.019866946878184022, -0.007513150252243841, 0.003204481332566933, -0.001459947536399917, 0.0006883758802519247, -0.00038432502405896123}},
{{7.968215214709976, -0.06819794671632198, 0.018529924863098016, -0.006765835146493749, 0.0027862185145575255, -0.0012255900244666632, 0.0005582301304955117, -0.00029944377632684204}},
{{7.964023615122309, -0.06595836269861374, 0.017323764706873714, -0.006114538061728239, 0.002434065489793496, -0.0010349769251929131, 0.00045590260443701633, -0.0002353267185081707}},
{{7.95996743178305, -0.06386224624261298, 0.016231911837405757, -0.005544311067432098, 0.0021358655009352705, -0.000878869576766747, 0.0003748021584934378, -0.00018643053454241973}},
{{7.956038125481531, -0.061896208802812845, 0.015240350593757099, -0.005042915066826875, 0.0018819924221253324, -0.000750193804683939, 0.0003100431935524321, -0.00014880838717386204}},
{{7.9485298181243875, -0.11661733330464745, 0.05404842264760628, -0.03366396377335542, 0.023647830235252958, -0.017756897679569214, 0.01359973130929273, -0.013776732328401436}},
{{7.941444487415978, -0.110233964556083, 0.04825033828785394, -0.028382697646547137, 0.018830179395506602, -0.013351859840528224, 0.009682031859909485, -0.009131843360262449}},
{{7.934736688313162, -0.10451785735874619, 0.04333946236750988, -0.024151865146535733, 0.015179882829166625, -0.01019584076025667, 0.007018879672423937, -0.00619305651928263}},
{{7.928367942870713, -0.09936936857687446, 0.03914342844385451, -0.02072262720257417, 0.01237325772540627, -0.007894428547311785, 0.005171845327373003, -0.0042868516272841686}},
{{7.922305383694977, -0.09470777331954339, 0.03552980594700699, -0.017913683842981785, 0.010186679927550606, -0.006189364148733808, 0.0038674326851384036, -0.003022515988638823}},
{{7.916520712471188, -0.09046697614911893, 0.03239548641573467, -0.01559081462311117, 0.008462739027018506, -0.004907867978053941, 0.002930990475792135, -0.0021668698764443026}},
{{7.910989389602999, -0.0865923388219097, 0.029659221411433626, -0.013653207715690797, 0.007088746520703178, -0.003932083903495543, 0.002248596264486858, -0.0015771486771057179}},
{{7.905689996005889, -0.0830382994616707, 0.027256286030838215, -0.012024144791878525, 0.0059827839385377625, -0.0031801929730583653, 0.0017444904823885705, -0.0011638996935215066}},
{{7.9006037249345304, -0.07976656194651119, 0.025134603058095367, -0.010644540344527874, 0.0050844627766702235, -0.0025944758589172257, 0.0013673946343646418, -0.0008698828797516664}},
{{7.8957139732802855, -0.07674470225691625, 0.02325188801856484, -0.0094683878118069, 0.004348692498188463, -0.0021336121690981795, 0.0010820335053256913, -0.0006577603645265035}},
{{7.891006009843357, -0.07394508387311438, 0.021573518934389597, -0.00845950195142578, 0.0037414067252542127, -0.0017676195377673005, 0.0008637760755317495, -0.0005027436374352016}},
{{7.88646670380594, -0.07134400509569767, 0.0200709278823346, -0.00758915665232224, 0.003236587144100204, -0.0014744702717248, 0.0006951850705713802, -0.0003881066316548385}},
{{7.882084300749168, -0.06892102240739502, 0.01872037320436086, -0.00683435049291955, 0.002814161655291722, -0.0012377936131339128, 0.0005637573890841386, -0.0003023931326555824}},
{{7.877848236557328, -0.06665840887309857, 0.017501992772996154, -0.006176518409300188, 0.0024585004776937506, -0.0010452924173049855, 0.0004604209696421043, -0.00023764679750698061}},
{{7.873748981766903, -0.06454071714041482, 0.01639906710418527, -0.005600564410632421, 0.0021573270076536404, -0.000887637310414421, 0.0003785201726875296, -0.00018827026645921037}},
{{7.869777910570139, -0.06255442420070538, 0.015397440784658847, -0.005094128056728287, 0.0019009201319152697, -0.0007576845934592514, 0.00031312154800523524, -0.0001502781867703672}},
{{7.862189685200784, -0.11785974169594292, 0.054606518854107444, -0.034006435079729884, 0.02388607577811012, -0.017934506354556266, 0.01373501083005212, -0.01391298375974745}},
{{7.855028803894084, -0.11141040438361258, 0.04874940137567717, -0.028671919295755712, 0.019020199321470664, -0.013485625895298925, 0.009778494798228694, -0.009222306712245483}},
{{7.848249358934113, -0.10563512771308624, 0.04378844478032016, -0.024398360210349208, 0.015333304570942067, -0.010298145776086103, 0.007088915261110051, -0.0062545033763891054}},
{{7.841812480000222, -0.10043326232954279, 0.039549554597261255, -0.020934438368788874, 0.012498497633178146, -0.007973757328229114, 0.005223525225747071, -0.004329448585701742}},
{{7.835684964021932, -0.09572326692280914, 0.03589897058896589, -0.018097043909965922, 0.01028993256553832, -0.006251646075219101, 0.0039061312694453547, -0.0030525921774729307}},
{{7.82983822325008, -0.09143837662496536, 0.03273254754541802, -0.01575061456825236, 0.0085486327987914, -0.00495732037114493, 0.002960357268504179, -0.0021884608686703623}},
{{7.824247466748735, -0.08752339903980691, 0.029968218960169764, -0.013793329310564963, 0.007160787106796269, -0.003971754670483832, 0.0022711541936869866, -0.001592883869356482}},
{{7.818891055763057, -0.0839323095839985, 0.02754060737941563, -0.012147700795955044, 0.006043659800397651, -0.0032123171292989913, 0.0017620123254436073, -0.001175526245147351}},
{{7.8137499904235685, -0.08062642272580149, 0.02539710989133537, -0.010754050514729217, 0.005136259190931567, -0.002620714252105066, 0.0013811448032287387, -0.0008785827016893221}},
{{7.808807496918191, -0.07757298434670895, 0.02349501466539308, -0.00956590961483137, 0.004393043822175825, -0.002155214120063339, 0.0010929262903623881, -0.0006643462089350135}},
{{7.804048692411868, -0.07474407624090545, 0.021799349406080214, -0.008546728833900131, 0.0037796062519556512, -0.001785535419442712, 0.0008724810183183935, -0.0005077828889285977}},
{{7.799460310772423, -0.07211575485842385, 0.020281256808310274, -0.007667492759333194, 0.0032696673905042903, -0.0014894305821648844, 0.0007021982573868417, -0.0003920009284788034}},
{{7.795030476318731, -0.06966736785277569, 0.01891675446275132, -0.006904968074652255, 0.0028429537464925644, -0.0012503652686147921, 0.0005694504029501948, -0.00030543046636517053}},
{{7.790748515837902, -0.06738100702091898, 0.017685778622657494, -0.006240402354861254, 0.002483678557948738, -0.0010559193316456825, 0.0004650749646741964, -0.00024003615041560603}},
{{7.786604801354374, -0.06524106689372186, 0.01657143991597292, -0.005658547107012382, 0.002179441796688348, -0.0008966699880940001, 0.0003823498958549392, -0.00019016498168646678}},
{{7.782590617802448, -0.06323388590845083, 0.015559438956180761, -0.005146916903752897, 0.0019204245233586947, -0.0007654019451903961, 0.00031629247590563014, -0.0001517919537913443}},
{{7.774919892375716, -0.11914232796355353, 0.05518208302383044, -0.034359463088795957, 0.024131592800760836, -0.01811749617883372, 0.013874366140252465, -0.014053316344596369}},
{{7.767681015116431, -0.11262495558994248, 0.049264111236125153, -0.02897007111318678, 0.019216028425182805, -0.01362345142629389, 0.009877868711290354, -0.009315484252883895}},
{{7.760827601363062, -0.10678865287037262, 0.044251526445854755, -0.024652478235365264, 0.015491423979519248, -0.010403560334933615, 0.007161067550472674, -0.0063177967502035795}},
{{7.754320376295518, -0.10153173344792758, 0.039968453676878395, -0.02115280972976746, 0.012627578006873977, -0.008055500859101478, 0.00527676932628704, -0.004373327529805106}},
{{7.7481257907783405, -0.096771814578295, 0.036279762582590476, -0.018286091119269512, 0.010396355921176324, -0.006315826519322376, 0.003946002771831325, -0.0030835748222413735}},
{{7.742214958657681, -0.09244144142213616, 0.03308023962604771, -0.015915377685296855, 0.008637167796172117, -0.005008282230455934, 0.002990615320091157, -0.0022107034699026602}},
{{7.736562829857453, -0.08848485040317595, 0.030286975281114858, -0.0139378085869097, 0.007235045802940169, -0.004012637890442904, 0.0022943976063076635, -0.001609094562101463}},
{{7.7311475391256606, -0.0848555399943898, 0.027833919613741657, -0.012275104121716464, 0.006106412340201853, -0.0032454243027302365, 0.0017800672645922149, -0.0011875045761631081}},
{{7.7259498874591275, -0.08151442325755545, 0.025667927940427358, -0.010866974749618324, 0.005189654285844114, -0.0026477565053094907, 0.00139531380529219, -0.0008875460647867293}},
{{7.720952925023915, -0.07842840579332565, 0.023745847990402795, -0.00966647525729767, 0.004438765605910415, -0.002177478638878481, 0.001104151245299744, -0.0006711317854971446}},
{{7.716141612619782, -0.07556927901109033, 0.02203234641234884, -0.00863668126955273, 0.003818987451062626, -0.0018040014137357238, 0.0008814517016685656, -0.0005129751372137802}},
{{7.7115025445745395, -0.07291285003330199, 0.020498267639065062, -0.007748279246532337, 0.003303772038677797, -0.0015048507394567865, 0.0007094257635999922, -0.000396013586083696}},
{{7.707023720153826, -0.07043825122109373, 0.019119381114007055, -0.006977796894844463, 0.002872638364962942, -0.0012633237438070136, 0.0005753175682796201, -0.0003085602098024688}},
{{7.702694353633299, -0.0681273874874464, 0.017875415270919192, -0.006306288700518546, 0.0025096379113236983, -0.0010668735506492216, 0.00046987146641052117, -0.00024249827073344324}},
{{7.698504715439179, -0.06596449034274735, 0.0167493056200513, -0.005718349001610296, 0.0022022434663850022, -0.0009059811346957384, 0.00038629699733157627, -0.0001921174556922066}},
{{7.694445998448803, -0.06393575536891281, 0.01572660436536426, -0.005201363555027942, 0.0019405352827144506, -0.0007733574361283211, 0.00031956067972478984, -0.0001533519096928801}},
{{7.686690049636921, -0.12046729261000919, 0.05577603955678543, -0.03472359774956109, 0.024384756286224153, -0.018306142583446462, 0.01401800467051771, -0.01419793655700989}},
{{7.679370597021493, -0.11387970922596696, 0.04979529731597157, -0.029277619100886346, 0.01941796678174762, -0.01376554456120682, 0.009980301989712226, -0.009411513531008449}},
{{7.672440763978447, -0.10798042538361655, 0.04472945599326269, -0.024914617647303305, 0.015654484099413946, -0.010512244113057788, 0.00723544460881607, -0.006383030367714323}},
{{7.665860858431098, -0.10266668534967503, 0.040400804937489064, -0.021378084686220617, 0.012760697841201592, -0.008139783323925275, 0.005331657606914185, -0.004418553630466415}},
{{7.65959697424752, -0.09785523863572129, 0.036672801173499636, -0.018481123602499136, 0.010506114521836207, -0.006382003255830624, 0.003987107247922199, -0.0031155100699896787}},
{{7.6536199174290145, -0.09347791882483057, 0.0334391296342728, -0.01608536451415137, 0.008728481259220686, -0.005060831400207664, 0.003021810325873114, -0.0022336308987977805}},
{{7.647904370549579, -0.08947837324899635, 0.03061601153632597, -0.01408687460272808, 0.007311638014926175, -0.0040547961718340065, 0.002318361692568887, -0.0016258050279959102}},
{{7.642428234674636, -0.08580960846071894, 0.028136703507269472, -0.012406557257382742, 0.006171139322147453, -0.0032795653176011636, 0.0017986827007475783, -0.0011998526663273186}},
{{7.6371721053416834, -0.08243212349412582, 0.02594750218562611, -0.01098349295385755, 0.005244731444066494, -0.002675644229754182, 0.0014099231938791003, -0.0008967864551594683}},
{{7.632118851096428, -0.0793124729564705, 0.024004801099198295, -0.009770245322976982, 0.004485929411688521, -0.0022004400624183154, 0.0011157254832008206, -0.0006781273269292685}},
{{7.627253271394138, -0.07642214871965243, 0.02227289454655301, -0.008729503212849616, 0.0038596120958407907, -0.0018230460613044368, 0.000890701831298484, -0.0005183282294221031}},
{{7.622561816573916, -0.07373670071088745, 0.02072231935767011, -0.007831645675786373, 0.0033389546981650448, -0.0015207546266904409, 0.0007168786545601319, -0.00040015068168404867}},
{{7.6180323568568635, -0.0712350391977308, 0.019328589048973818, -0.007052953994062626, 0.0029032622675966425, -0.0012766891497697484, 0.0005813678857462807, -0.0003117871126690076}},
{{7.613653990412284, -0.06889887629909879, 0.018071217712287695, -0.006374283540987884, 0.0025364195076808525, -0.0010781721081642977, 0.0004748178473199785, -0.00024503690234349557}},
{{7.60941688281859, -0.06671227534414192, 0.016932960238452546, -0.005780066577449052, 0.002225768071821555, -0.0009155852565554344, 0.0003903675554112208, -0.0001941306630582828}},
{{7.605312131948749, -0.06466128453251105, 0.015899215754652793, -0.0052575560178978525, 0.0019612842689595536, -0.0007815634833484149, 0.0003229312014602617, -0.0001549604354490834}},
{{7.597468084121021, -0.12183700794638233, 0.056389382458009084, -0.03509942975518252, 0.02464596871163583, -0.018500741040451085, 0.014166148857043705, -0.01434706571745209}},
{{7.590065332220944, -0.11517691990255974, 0.05034385162627951, -0.02959506384490259, 0.019626336505419204, -0.013912128597139129, 0.010085953776446045, -0.009510542002786455}},
{{7.583056491845678, -0.10921259393012812, 0.045223038613371874, -0.025185206488827817, 0.015822745854366292, -0.010624368443332827, 0.007312162347310226, -0.0064503047178085995}},
{{7.576401440224639, -0.10384017083697898, 0.04084733903470097, -0.021610632204953708, 0.012898070792002897, -0.008226737986082266, 0.005388275858461225, -0.004465196767522882}},
{{7.570065902714192, -0.0989755046901981, 0.037078752537235464, -0.01868246171974096, 0.010619385034253904, -0.006450281218410489, 0.004029509124481552, -0.003148447407031079}},
{{7.5640203675257425, -0.09454969474555408, 0.03380982757683261, -0.01626085504768151, 0.00882272056808871, -0.005115051432088928, 0.0030539913116160488, -0.002257278781119037}},
{{7.558239241233899, -0.09050578038227132, 0.030955888494982858, -0.014240773541404012, 0.007390687686733736, -0.004098296719574898, 0.0023430842108237123, -0.0016430413008992563}},
{{7.552700183650687, -0.08679626046067988, 0.02844947641902737, -0.012542277849587996, 0.00623794575264349, -0.003314794734190915, 0.0018178880369999274, -0.0012125898016623834}},
{{7.547383578188932, -0.083381206695327, 0.02623631151162113, -0.011103798516567107, 0.005301580232670072, -0.002704422099171502, 0.0014249960990984003, -0.0009063183399165175}},
{{7.542272105874442, -0.0802268114174614, 0.024272318611303023, -0.00987739244625888, 0.0045346121157640385, -0.002224135257641459, 0.001127667370521147, -0.0006853438111627544}},
{{7.5373503995706, -0.07730425732116383, 0.022521407775125644, -0.008825349433355858, 0.003901546551818584, -0.0018427000081692399, 0.0009002461178734865, -0.0005238505848138137}},
{{7.532604760939313, -0.07458882885109959, 0.02095379839515524, -0.007917731353531444, 0.0033752729682379784, -0.0015371678906560523, 0.0007245688078364186, -0.00040441873606432617}},
{{7.528022926950449, -0.07205920701686565, 0.019544739868733146, -0.0071305652250989735, 0.002934875694705176, -0.0012904830842662592, 0.0005876110173779316, -0.0003151162717082418}},
{{7.523593875877854, -0.06969690491728789, 0.01827352507737293, -0.006444500967328423, 0.0025640673722824364, -0.0010898332985391577, 0.0004799220221314488, -0.00024765606295851185}},
{{7.519307665026793, -0.06748581226335372, 0.017122722498652092, -0.005843803596736954, 0.002250054359607979, -0.0009254979345274406, 0.0003945680958930261, -0.00019620779614387392}},
{{7.515155294158908, -0.06541182510303621, 0.016077573267644914, -0.005315588945879646, 0.001982705721642542, -0.0007900334245635175, 0.00032640945466899294, -0.00015662008651836298}},
{{7.507220107234509, -0.12325403567791053, 0.05702318219379363, -0.035487594489737886, 0.024915662683275767, -0.01870160896867762, 0.014319037560070708, -0.0145009413876068}},
{{7.499731176047397, -0.11651902256298337, 0.05091073491603119, -0.029922943871175743, 0.019841483865465224, -0.014063443445574636, 0.01019499498489557, -0.009612727964134019}},
{{7.492640591739929, -0.110487479349587, 0.04573314164937775, -0.025464705298198203, 0.01599648976663377, -0.01074011742740928, 0.0073913452637977195, -0.006519727688704629}},
{{7.48590778667857, -0.10505440746795143, 0.04130884311363364, -0.02185084930768634, 0.013039926588276912, -0.00831650805594011, 0.0054467162367951025, -0.004513331974375418}},
{{7.479498105564635, -0.10013473634535995, 0.03749833443239528, -0.01889045022670077, 0.010736357435406643, -0.006520773184694051, 0.004073277615189697, -0.0031824399746929206}},
{{7.473381708331287, -0.0956588069309142, 0.034192990763212, -0.0164421506309603, 0.008920044222440153, -0.005171032132210963, 0.003087210950758042, -0.0022816853776642105}},
{{7.467532716431052, -0.09156903076908189, 0.03130721047162428, -0.014399770385984093, 0.007472328126338, -0.004143211776114514, 0.0023686057324968147, -0.001660831342868406}},
{{7.461928540436951, -0.08781738240140709, 0.02877279593625953, -0.012682500187298221, 0.006306944581678799, -0.003351171207777446, 0.0018377148698183064, -0.0012257366984720257}},
{{7.45654934460611, -0.08436349220945705, 0.02653487208754718, -0.01122809963303077, 0.00536029700280891, -0.0027341381444201404, 0.001440557378605248, -0.0009161572604121825}},
{{7.451377616220808, -0.08117317835267525, 0.0245488798057192, -0.009988102494743696, 0.004584896424230732, -0.0022486038652767353, 0.001139996647089939, -0.0006927930322677924}},
{{7.446397816016527, -0.07821730418240816, 0.022778332372921328, -0.00892438657831516, 0.003944862223120152, -0.0018629962087234918, 0.0009101003733155756, -0.0005295512492915247}},
{{7.441596092031301, -0.07547087992195764, 0.02119312137660826, -0.008006686289248697, 0.0034127888260979, -0.0015541181120972466, 0.0007325089911403485, -0.0004088247558899464}},
{{7.436960043545139, -0.07291234976781322, 0.019768223459687616, -0.007210766120681941, 0.0029675327093189635, -0.001304728775430868, 0.0005940573500717656, -0.00031855316384444795}},
{{7.4324785249381895, -0.07052302123272051, 0.018482703052893606, -0.006517063855141769, 0.0025926288837096836, -0.001101876798554773, 0.0004851924999647587, -0.00025036007029593664}},
{{7.428141481627971, -0.06828660467538349, 0.017318936112483026, -0.005909671819105296, 0.002275144030589606, -0.0009357359280307275, 0.00039890563514554083, -0.00019835228592331375}},
{{7.423939811985983, -0.06618883896170892, 0.016262000599251786, -0.005375564295086535, 0.002004836493462094, -0.0007987816073557045, 0.00033000126025715975, -0.0001583336095549931}},
{{7.415910268016115, -0.12472114673514677, 0.057678593388419, -0.03588877645053166, 0.025194303885626625, -0.018909087864801832, 0.014476927649041179, -0.014659818928076275}},
{{7.4083321087063565, -0.11790865140104556, 0.05149698360394466, -0.03026183940648531, 0.020063781654631466, -0.014219747248484484, 0.010307609436877545, -0.009718241592203981}},
{{7.4011568831418995, -0.11180759273759913, 0.046260700875299855, -0.025753610335955076, 0.016176017881880528, -0.010859689179806134, 0.007473127274295548, -0.006591415280076263}},
{{7.3943435638687545, -0.10631179490139538, 0.04178616652463271, -0.02209916386125602, 0.013186512613321016, -0.008409247661533913, 0.005507077880135068, -0.0045630399347667645}},
{{7.387857102112984, -0.10133523187489864, 0.037932321428007655, -0.019105460704672318, 0.010857236323836316, -0.0065936005428818825, 0.00411848718559031, -0.0032175449221759148}},
{{7.381667318455631, -0.09680746099698274, 0.03458932860636385, -0.016629576091189032, 0.009020622938521612, -0.005228870173235491, 0.003121525919201175, -0.00230689183902243}},
{{7.375748039594373, -0.09267024499579224, 0.0316706297518071, -0.014564150797090294, 0.0075567029308505175, -0.004189619115136449, 0.002394969916067448, -0.0016792052308346273}},
{{7.3700764184304814, -0.08887501654661299, 0.029107263968514895, -0.012827476866446991, 0.006378257488665416, -0.003388757890494064, 0.0018581972029538677, -0.0012393156419959988}},
{{7.36463239264013, -0.08538094990744342, 0.026843741166438517, -0.011356620787570026, 0.005420985561707519, -0.0027648440833462707, 0.001456633786284554, -0.0009263199365180397}},
{{7.359398249189004, -0.08215347650950751, 0.024835002157324988, -0.010102575896216832, 0.004636871451193301, -0.0022738885726954292, 0.001152734560371331, -0.0007004876797687833}},
{{7.354358270837462, -0.07916312963129643, 0.023044150223720302, -0.009026794365112516, 0.003989636052752496, -0.0018839701530866902, 0.0009202816185864972, -0.0005354399563711435}},
{{7.34949844677455, -0.07638463604943582, 0.021440738209286547, -0.00809867227123146, 0.0034515690620572363, -0.0015716349964016753, 0.0007407129495433645, -0.00041337628103594194}},
{{7.344806233901674, -0.0737961951710615, 0.019999460889719507, -0.0072937028674879495, 0.0030012915775953527, -0.0013194512427005627, 0.0006007180666946277, -0.00032210368325581533}},
{{7.340270358481475, -0.07137890199047008, 0.018699146603747396, -0.006592104749434571, 0.0026221551079131313, -0.0011143238040261818, 0.000490638442693265, -0.00025315357136356924}},
{{7.335880650224971, -0.06911628145965086, 0.017521972339803366, -0.005977791808020267, 0.002301082034443359, -0.0009463172916240109, 0.0004033877283236606, -0.00020056782530286621}},
{{7.331627902649327, -0.06699390995075861, 0.016452847414792915, -0.00543759206131785, 0.002027716311109212, -0.000807823489163757, 0.000333712886556669, -0.0001601039611107049}},
{{7.32350059096285, -0.12624134369682596, 0.05835686348545595, -0.03630371421488729, 0.025482394389487406, -0.019123545691768204, 0.014640095777999716, -0.0148239732418338}},
{{7.315829971733497, -0.11934866125644909, 0.05210371758059978, -0.030612376603291042, 0.0202936318464875, -0.014381318189940713, 0.010423995137391616, -0.009827266111293902}},
{{7.308567033387365, -0.11317565591282683, 0.04680672756409112, -0.026052457210283042, 0.01636165592924213, -0.010983297222759956, 0.007557652644627151, -0.006665492400395717}},
{{7.301670272841597, -0.10761493452089776, 0.04228022725905122, -0.022356037713128735, 0.01333809567936029, -0.008505122937061007, 0.00556946760082526, -0.004614407539103857}},
{{7.295104234296239, -0.10257948307727377, 0.03838155079049406, -0.019327894291696745, 0.010982242391688338, -0.0066688941515313975, 0.004165218074197882, -0.00325382380177242}},
{{7.288838387274254, -0.09799804857876708, 0.03499960803009565, -0.016823482132009137, 0.009124640880885835, -0.005288669781018616, 0.003156997293019912, -0.0023329424909582144}},
{{7.282846253535042, -0.09381172276950339, 0.032046851577839625, -0.014734223224271344, 0.007643967025369544, -0.004237602595445595, 0.0024222238142393555, -0.0016981953657544196}},
{{7.277104719392604, -0.0899713779175934, 0.02945353136056607, -0.012977480661778623, 0.006452015765000003, -0.0034276228822380144, 0.0018793716872868014, -0.0012533506417798008}},
{{7.271593488091189, -0.08643571652834034, 0.02716352136681457, -0.011489604421241166, 0.005483757927460264, -0.0027965956909601765, 0.0014732541614193818, -0.0009368243834811917}},
{{7.2662946393294865, -0.0831697700355046, 0.025131245322595825, -0.010221029131222206, 0.00469063336827698, -0.0023000354201748374, 0.0011659040160500334, -0.0007084414275454696}},
{{7.261192271709367, -0.08014373030466367, 0.02331938254060086, -0.009132766922729343, 0.004035951084695001, -0.001905660122311718, 0.0009308082045911758, -0.0005415271955302857}},
{{7.256272210045047, -0.0773320309154035, 0.021697135564044387, -0.008193864076920921, 0.0034916857685428535, -0.0015897505876806735, 0.0007491955033233841, -0.0004180814376489704}},
{{7.251521763900383, -0.07471261805475514, 0.020238907673640318, -0.007379533402130124, 0.0030362151963262917, -0.0013346774775073536, 0.0006076052258574264, -0.00032577418294351556}},
{{7.246929526953008, -0.07226636687071851, 0.018923283042558876, -0.006669766860414314, 0.002652701173667356, -0.0011271971831949665, 0.0004962697304341629, -0.0002560415753005992}},
{{7.242485209168127, -0.06997661050835699, 0.017732232879772037, -0.006048293838399395, 0.0023279169008262215, -0.0009572615059251793, 0.00040802252348025135, -0.00020285839527117014}},
{{7.238179495544066, -0.06782875723069903, 0.016650492078547803, -0.005501791109748029, 0.00205138806850625, -0.0008171757495861702, 0.0003375510943059911, -0.000161934328611351}},
{{7.229950796264547, -0.12781788621360018, 0.05905934251924828, -0.036733206032125966, 0.02578047637175116, -0.019345379561956654, 0.014808840378702677, -0.01499370073007543}},
{{7.222184286677085, -0.12084215187918365, 0.05273214901249768, -0.030975232297349796, 0.02053146858405725, -0.01454845653169701, 0.01054436570598676, -0.009939999101054}},
{{7.2148303748663505, -0.11459462463385518, 0.047372316465037645, -0.026361824960350937, 0.016553755751145587, -0.011111172053812927, 0.007645077036691295, -0.006742093761761844}},
{{7.207847065392366, -0.10896665170011328, 0.04279201921437658, -0.02262197022366389, 0.013494964024161617, -0.008604313246395143, 0.0056340006623657405, -0.004667528508910087}},
{{7.201198481088545, -0.10387019667238873, 0.03884692913047691, -0.019558184759858314, 0.011111614081172772, -0.006746795306160794, 0.004213556877927779, -0.0032913430125610437}},
{{7.194853728030365, -0.09923316793055005, 0.03542465957547768, -0.01702424803171817, 0.009232297048660338, -0.005350543506686141, 0.0031936909953319994, -0.002359885154852308}},
{{7.188786012260013, -0.09499596278541425, 0.03243663977997913, -0.01491032128573012, 0.007734287832361744, -0.00428725278386635, 0.002450418219134362, -0.001717836707489395}},
{{7.182971944066552, -0.09110887348347992, 0.029812303103371067, -0.013132806636953015, 0.006528361307670863, -0.0034678397378364125, 0.0019012778904030014, -0.0012678676061836306}},
{{7.177390983950886, -0.08753011424200571, 0.02749486551010633, -0.011627312812091463, 0.005548735178926036, -0.002829453215858014, 0.00149044964133752, -0.0009476900431966541}},
{{7.172024996986077, -0.08422430245759752, 0.02543821564343268, -0.010343696416117702, 0.004746286136070723, -0.0023270941454704907, 0.0011795297473297258, -0.0007166690337136285}},
{{7.166857891068516, -0.08116127658355823, 0.023604594070534276, -0.009242514304606106, 0.0040838970969812064, -0.0019281074755530241, 0.0009416999481233231, -0.0005478242890081979}},
{{7.161875320786341, -0.07831516668447196, 0.02196284081043314, -0.008292450838079259, 0.00353321689093342, -0.0016084995096904994, 0.0007579726579989136, -0.0004229489977783156}},
{{7.157064443114545, -0.07566365680513269, 0.020487057464667464, -0.007468428647517303, 0.003072371574565392, -0.0013504366466515927, 0.0006147318516371697, -0.0003295715214527828}},
{{7.1524137144145445, -0.07318739449179218, 0.019155575500150485, -0.00675020518696487, 0.0026843266956077783, -0.0011405216493969184, 0.0005020970352140334, -0.00025902949029336675}},
{{7.147912720627698, -0.07086951430847675, 0.017950153140177973, -0.006121318920726754, 0.002355701112535401, -0.0009685896249993106, 0.00041281882243964597, -0.000205228294297715}},
{{7.143552034352189, -0.0686952504653023, 0.01685534473946307, -0.005568290111222987, 0.002075898157286542, -0.0008268564168254007, 0.00034152318725755407, -0.00016382815394166148}},
{{7.135218100063293, -0.12945431991803838, 0.05978749416804372, -0.03717811613549709, 0.026089136308516735, -0.019575018758871396, 0.014983483903565142, -0.015169321491606574}},
{{7.12735205359223, -0.12239249552797513, 0.05338359230310076, -0.03135113937901716, 0.020777761549455005, -0.014721486906063641, 0.010668951987874898, -0.010056653967893812}},
{{7.119903701830127, -0.11606771501233142, 0.047958654831414566, -0.026682340667302906, 0.01675269804344162, -0.011243562911888574, 0.007735568686344257, -0.006821364886556386}},
{{7.1128305392555475, -0.11037002113893415, 0.043322620417496675, -0.022897502255594723, 0.013657429563062906, -0.0087070125617796, 0.005700801654348335, -0.004722504099447785}},
{{7.106096252139224, -0.10521031865450481, 0.03932943992762782, -0.019796801991548676, 0.011245609453265347, -0.006827456828642209, 0.004263597211404615, -0.0033301742997329077}},
{{7.09966956997944, -0.10051564737719001, 0.03586538431517582, -0.01723228469184714, 0.009343806839707524, -0.005414613096935227, 0.0032316782996462084, -0.002387771508381719}},
{{7.093523371677131, -0.0962256853480918, 0.032840823153803184, -0.01509280645751355, 0.00782784659132265, -0.004338667657503063, 0.002479608051174776, -0.0017381670392242006}},
{{7.087633981493044, -0.09229012401561532, 0.030184344236522824, -0.013293774529439672, 0.006607447740733391, -0.003509488038918877, 0.0019239586003359254, -0.0012828945388679775}},
{{7.081980608374374, -0.08866667179256503, 0.02783848210089397, -0.011770030200605549, 0.005616048415143863, -0.0028634818498435083, 0.001508253901043578, -0.0009589379320336229}},
{{7.076544894967564, -0.08531951716454099, 0.02575657125027149, -0.010470831605892612, 0.004803942329949069, -0.002355118572465621, 0.001193638505743143, -0.0007251864531173112}},
{{7.071310551522411, -0.08221813245931323, 0.023900397859164688, -0.009356264199293403, 0.004133571316569359, -0.001951356974014372, 0.000952978285105889, -0.0005543434783149596}},
{{7.066263056197039, -0.0793363332938406, 0.02223842647673196, -0.008394637584659746, 0.0035762468496457834, -0.0016279192376467523, 0.0007670617283780592, -0.00042798844655465336}},
{{7.061389407809331, -0.0766515321163737, 0.020744446238923492, -0.007560573911238842, 0.003109834377624188, -0.001366760321783741, 0.0006221120347397781, -0.00033350311551453085}},
{{7.056677920387378, -0.07414414065281956, 0.019396526860056745, -0.006833587787521698, 0.0027170962521109172, -0.0011543239559209276, 0.00050813190403809, -0.0002621231651743512}},
{{7.052118051311853, -0.07179708770704321, 0.018176205944408285, -0.006197019959679642, 0.0023844915270984125, -0.000980324442709393, 0.0004177861494501686, -0.00020768217146491694}},
{{7.047700256664409, -0.06959542713669042, 0.017067850830368325, -0.0056372286016646055, 0.002101296840209911, -0.0008368850104172186, 0.00034563706925894383, -0.0001657891600283971}},
{{7.039256991963595, -0.13115450939901463, 0.06054290829141528, -0.037639381885721246, 0.02640900971406751, -0.019812928148774365, 0.015164375356145659, -0.015351181802263513}},
{{7.03128752653745, -0.1240033684568278, 0.054059475394141125, -0.03174089287359544, 0.021033019773022032, -0.014900760905233701, 0.010798003871965361, -0.010177461604093777}},
{{7.023741043962583, -0.11759843365456518, 0.048567032665087016, -0.02701468467504169, 0.01695889545357623, -0.011380739772116412, 0.007829309732826941, -0.006903463242750746}},
{{7.016574509831158, -0.11182839578281545, 0.04387320235844163, -0.023183220692023367, 0.01382583043576809, -0.008813431021397632, 0.005770005480148647, -0.004779443892290387}},
{{7.009751157727018, -0.10660306209542038, 0.039830152073391946, -0.02004425591701794, 0.011384508301400278, -0.006911044298166178, 0.004315440451373432, -0.003370395317946348}},
{{7.003239326638215, -0.10184857209362817, 0.03632276170458444, -0.017448038090911024, 0.009459403820170227, -0.00548101047761043, 0.00327103639828057, -0.0024166574925218952}},
{{6.997011556200256, -0.09750385820840413, 0.03326030270296269, -0.015282071120651039, 0.007924839851976593, -0.004391953397538644, 0.0025098527983120175, -0.001759227265894357}},
{{6.9910438740281595, -0.09351798905345104, 0.03057048655282006, -0.013460731453316409, 0.006689441684474038, -0.0035526540404383095, 0.0019474601686870537, -0.0012984617605876938}},
{{6.985315228163426, -0.08984814865671885, 0.028195141552946737, -0.011918065198866465, 0.005685839841268753, -0.0028987522589342157, 0.001526703423959931, -0.0009705908077287575}},
{{6.979807030544617, -0.08645808081417707, 0.02608702786062059, -0.010602710351322138, 0.004863724074940887, -0.002384167050687841, 0.0012082592767650284, -0.0007340109643497636}},
{{6.974502786405891, -0.08331687824039118, 0.024207460665765887, -0.009474263870049352, 0.00418507922872934, -0.001975457147349045, 0.0009646664437756453, -0.0005610980219277768}},
{{6.969387790888429, -0.08039803050523846, 0.022524515319344036, -0.008500646995558966, 0.0036208672445713435, -0.0016480504057027055, 0.0007764814787718557, -0.0004332100580667952}},
{{6.964448878740554, -0.07767866842871707, 0.021011657052356993, -0.00765617047156136, 0.003148683543166523, -0.0013836827390311425, 0.0006297610468603415, -0.00033757699951080596}},
{{6.959674216329418, -0.07513895919523794, 0.01964668423190208, -0.006920097221650079, 0.002751079926582835, -0.0011686331164939018, 0.0005143868528086211, -0.0002653289364197192}},
{{6.955053127657028, -0.07276161822986305, 0.01841090574669923, -0.006275563068556287, 0.0024143498543645735, -0.0009924906809680482, 0.00042293482881273966, -0.00021022506390470398}},
{{6.95057594791675, -0.0705315123520955, 0.01728849504752315, -0.0057087581840892295, 0.002127638674233825, -0.0008472827027712405, 0.0003499013088051591, -0.00016782138088087655}},
{{6.942018986553059, -0.13292267593190563, 0.06132731519233996, -0.03811802187818347, 0.026740786511323986, -0.020059612042871832, 0.015351893153558546, -0.015539656917301222}},
{{6.933941962791025, -0.12567878695250212, 0.054761352624675894, -0.03214535684352612, 0.021297795951022602, -0.015086660013226076, 0.010931792347824409, -0.010302672263454346}},
{{6.9262934133928455, -0.11919061216850504, 0.04919885437589798, -0.02735959651799241, 0.01717279609316347, -0.011522995605092571, 0.007926497723217936, -0.006988559527661191}},
{{6.919029755084821, -0.11334543993852769, 0.04444504061545934, -0.023479763567313475, 0.014000533894390196, -0.00892379669377502, 0.005841758474874798, -0.004838466691710734}},
{{6.912113751630732, -0.10805193898952464, 0.040350229597649674, -0.02030110098698549, 0.011528614548852241, -0.006997737445938458, 0.004369196579443587, -0.003412090268596962}},
{{6.905513336701945, -0.10323531478428362, 0.036797858522843854, -0.017671993208235127, 0.009579341731895528, -0.0055498788683134865, 0.0033118490459824487, -0.0024466037720351974}},
{{6.89920069778306, -0.09883372616939179, 0.033696059888952336, -0.015478542023667531, 0.008025481168512318, -0.004447225288944467, 0.002541217013451886, -0.0017810617518919359}},
{{6.893151554558182, -0.09479559551818482, 0.030971636236438935, -0.013634054971049544, 0.006774524195697088, -0.0035974314035777948, 0.0019718328992739185, -0.0013146021602203732}},
{{6.88734458422203, -0.09107756273725366, 0.028565683283489362, -0.012071753529079464, 0.005758264001131295, -0.002935341185418059, 0.0015458378086407967, -0.000982673358308254}},
{{6.881760959201595, -0.08764291017109507, 0.026430365387340313, -0.01073963255143601, 0.004925764106995345, -0.0024143029537133185, 0.0012234235241112977, -0.0007431613135628673}},
{{6.876383971880813, -0.08446033659174942, 0.024526509135393896, -0.009596782360317873, 0.0042385354960037935, -0.00200046070921461, 0.0009767896409384783, -0.0005681023059166853}},
{{6.871198727380279, -0.08150299319774898, 0.02282178610198921, -0.0086107213896684, 0.0036671776549983496, -0.0016689371557288897, 0.0007862522819090387, -0.00043862498129274957}},
{{6.866191890091783, -0.07874771852146394, 0.021289325464545046, -0.007755437381379035, 0.0031890059809155267, -0.0014012410935404713, 0.0006376954703147124, -0.0003418018928294418}},
{{6.861351473055993, -0.07617442593829947, 0.019906644052671667, -0.007009932189965965, 0.0027863539222942138, -0.0011834806554519063, 0.000520875472799456, -0.0002686536813892577}},
{{6.856666661772307, -0.07376560939799975, 0.01865481343974503, -0.006357129064760157, 0.002445343199062198, -0.001005115203364132, 0.00042827607289926963, -0.00021286243921318402}},
{{6.8521276658960675, -0.07150594157640286, 0.01751780589003688, -0.005783043896383676, 0.002154982991197371, -0.0008580725025096584, 0.00035432521223985363, -0.0001699291956304782}},
{{6.843452345134706, -0.13476344079510774, 0.062142601890153144, -0.03861514517049062, 0.027085217135174023, -0.02031561858174471, 0.015546448373263909, -0.01573515424741951}},
{{6.835263341937431, -0.1274231487194038, 0.05549091940693675, -0.03256547224634697, 0.02157269135372693, -0.015279598935068134, 0.011070611839386417, -0.010432557687524014}},
{{6.82750852125064, -0.12084844680167958, 0.04985565209157317, -0.027717881671268693, 0.017394887531761768, -0.011670648942813468, 0.008027347319673122, -0.0070768391235336925}},
{{6.820143729676166, -0.11492516732374956, 0.04503952698698203, -0.02378782591112267, 0.014181939587850228, -0.009038357582109356, 0.005916219674268517, -0.004899701541266178}},
{{6.813131242925536, -0.10956079685231758, 0.04089094277729287, -0.0205679412679725, 0.011678258975697924, -0.007087731739851612, 0.004424985138814625, -0.003455350622685584}},
{{6.806438573595491, -0.1046795709501646, 0.03729183908629803, -0.017904678494999014, 0.009703896776278937, -0.005621374049082185, 0.003354207290737445, -0.002477676257913069}},
{{6.800037543304759, -0.10021884512695405, 0.034149166056844725, -0.01568268422874315, 0.008130003027477578, -0.004504608743130016, 0.0025737708793669113, -0.0018037187042767833}},
{{6.793903551793666, -0.09612637061966646, 0.03138878259157576, -0.01381415659499363, 0.006862892406944666, -0.0036439220289532608, 0.0019971314895842274, -0.0013313514796711684}},
{{6.788014994827044, -0.09235822221836075, 0.028951023821796592, -0.012231461145753308, 0.005833489180283859, -0.002973332132416627, 0.001565700117218515, -0.0009952124165416556}},
{{6.782352795947183, -0.08887720298364449, 0.026787435493118395, -0.010881925150050837, 0.004990206981244365, -0.0024455952459666794, 0.0012391654673230689, -0.0007526578777384088}},
{{6.776900026345716, -0.08565160249917701, 0.024858336856009088, -0.00972411300903757, 0.00429406500462469, -0.0020264250299293508, 0.0009893753049986173, -0.0005753719695611864}},
{{6.771641593664711, -0.08265422047849594, 0.023130980204626665, -0.008725124996997922, 0.0037152865506221767, -0.0016906275340798, 0.000796396299557898, -0.00044424533769024167}},
{{6.766563985244057, -0.0798615918233026, 0.021578145742203535, -0.00785861352623653, 0.003230896369652039, -0.0014194758745949229, 0.000645933345399763, -0.00034618727636894934}},
{{6.761655054763914, -0.07725336623732114, 0.020177057922236778, -0.007103309405308347, 0.002823001262808496, -0.0011989008924146996, 0.0005276125517092207, -0.00027210487880767464}},
{{6.756903843763429, -0.07481180757784776, 0.018908541855126606, -0.006441915176416827, 0.0024775446789746967, -0.001018227258286508, 0.0004338220822365207, -0.0002156002436409639}},
{{6.752300431407015, -0.07252138681408538, 0.017756360854223836, -0.005860265772404587, 0.002183394445576109, -0.0008692794631493297, 0.00035891890700201576, -0.00017211736721052897}},
{{6.743501763199439, -0.13668187517500283, 0.06299083074656965, -0.039131961817115785, 0.027443119489251804, -0.020581544727137142, 0.01574848844643739, -0.015938116968452484}},
{{6.735196050291035, -0.12924128057331608, 0.056250029028786265, -0.033002265908030966, 0.021858361421206243, -0.015480029388089605, 0.01121478286029007, -0.010567413522743723}},
{{6.727330459172653, -0.1225765441345888, 0.05053910090015997, -0.028090419260852727, 0.01762570135133213, -0.011824046801459185, 0.008132092242393465, -0.007168503752672284}},
{{6.719860243667075, -0.11657198494127223, 0.04565818338844612, -0.02410816642512397, 0.01437048330821564, -0.009157383907852845, 0.0059935622591235135, -0.004963288880002094}},
{{6.712747172001795, -0.11113386093226234, 0.04145368086370912, -0.020845436264931454, 0.0118338023299862, -0.007181240190324005, 0.004482936323564097, -0.0035002759431393047}},
{{6.70595831890225, -0.10618539957511271, 0.03780597695298644, -0.018146670984547936, 0.009833370220422749, -0.005695665804148097, 0.0033982103060025944, -0.0025099467018165258}},
{{6.699465125500656, -0.1016631213504785, 0.03462079323934024, -0.015895005623006636, 0.008238659048188305, -0.004564240463783109, 0.0026075908521315714, -0.0018272506088828516}},
{{6.69324265878608, -0.09751407983732435, 0.03182300804949788, -0.014001485791123574, 0.00695476139778126, -0.0036922370066576997, 0.0020234155336839844, -0.0013487486381635282}},
{{6.687269021809163, -0.09369376234084244, 0.029352166107194627, -0.012397587806375112, 0.0059116990079685645, -0.0030128161445860885, 0.001586337272426151, -0.0010082372040857953}},
{{6.68152487923238, -0.09016447363722771, 0.02715917025469815, -0.011029945334593899, 0.005057210451813284, -0.002478119129231953, 0.0012555223981018026, -0.000762522850595398}},
{{6.675993072158573, -0.08689407787574531, 0.025203812453756053, -0.009856576328287412, 0.0043518040597020375, -0.0020534126756898852, 0.001002453330164603, -0.0005829240484061267}},
{{6.6706583027969675, -0.08385500930977899, 0.02345290920592852, -0.008844146557397051, 0.0037653123322471593, -0.0017131739443075925, 0.0008069376884293668, -0.0004500843323533852}},
{{6.665506874293972, -0.0810234871211057, 0.021878877977732455, -0.007965959979593698, 0.0032744580678181374, -0.0014384312480449093, 0.0006544943384050038, -0.0003507434796918743}},
{{6.660526474532507, -0.07837888682940354, 0.020458639300733897, -0.0072004657345033935, 0.002861112592372699, -0.0012149312672010094, 0.0005346142116996726, -0.00027569067767438697}},
{{6.655705995269127, -0.07590323301401997, 0.01917276207710654, -0.006530136996084045, 0.002511034131445704, -0.0010318587564556183, 0.00043958615964919675, -0.00021844495700706714}},
{{6.651035379893011, -0.07358078687509224, 0.018004792396984288, -0.005940620629366671, 0.0022129436405940676, -0.0008809309213511249, 0.00036369343657990873, -0.00017439108643906373}},
{{6.642108018353604, -0.13868355787437855, 0.06387426085560909, -0.039669794934510075, 0.027815386900093452, -0.02085804196254838, 0.015958501371969587, -0.016149028136094937}},
{{6.633680525297612, -0.13113849361011107, 0.05704071195487687, -0.033456860802724656, 0.02215552216305779, -0.015688444432670992, 0.011364655044277082, -0.01070756207648725}},
{{6.625699340328981, -0.12437997395129972, 0.05125103636382711, -0.028478170898526185, 0.017865818356314858, -0.011983568020868423, 0.008240987487561583, -0.0072637733650856295}},
{{6.618119100310051, -0.11829074385905888, 0.04630267782399189, -0.02444161513557441, 0.014566641277341396, -0.00928117072046457, 0.006073975204491647, -0.005029381861388969}},
{{6.610901045240258, -0.1127757830800644, 0.04203996671408678, -0.021134307596436676, 0.011995638888409595, -0.007278495414528819, 0.004543192222642608, -0.0035469748230802095}},
{{6.60401179404059, -0.10775727024106721, 0.03834166838104009, -0.01839860215226374, 0.009968091380475632, -0.0057729395726257874, 0.003443966341335385, -0.0025434933744764277}},
{{6.597422391745068, -0.10317085698168345, 0.035112226582540026, -0.016116062092624794, 0.00835172650211748, -0.00462626978007916, 0.002642760396240574, -0.0018517147281216324}},
{{6.591107558914363, -0.09896287092405738, 0.03227549968013115, -0.014196534571928201, 0.007050366337772547, -0.0037424977029066396, 0.002050750096894774, -0.001366836102480043}},
{{6.585045093833119, -0.09508818801886536, 0.029770210187181657, -0.01257057116832397, 0.005993094292027761, -0.003053892701238135, 0.0016078005113619575, -0.0010217796102745015}},
{{6.579215391607963, -0.09150859448007267, 0.027546592133753656, -0.011184084207056348, 0.005126947052561096, -0.002511956782394107, 0.0012725350419186617, -0.0007727804549170705}},
{{6.573601053749461, -0.08819151168275084, 0.025563888910857948, -0.009994523306259395, 0.004411901754700555, -0.0020814920256547105, 0.0010160563670871966, -0.0005907771376758291}},
{{6.568186568536157, -0.08510899350269448, 0.02378846361252191, -0.008968102303902216, 0.0038173845244530084, -0.0017366336653373963, 0.0008179028356283656, -0.00045615638100924915}},
{{6.562958047290702, -0.08223693049623038, 0.022192356285820797, -0.00807776270714369, 0.003319804157261347, -0.0014581554941089185, 0.0006633999337655499, -0.0003554817806136416}},
{{6.557903005220983, -0.07955441277585971, 0.020752171221546586, -0.007301660657946414, 0.0029007870934819975, -0.0012316127118453207, 0.0005418980672930238, -0.00027941997601801407}},
{{6.553010178079128, -0.07704321583560857, 0.019448210715071655, -0.006622030724732813, 0.0025458989234397114, -0.0010460445887361801, 0.0004455828408439313, -0.00022140365546755605}},
{{6.548269367831731, -0.07468738249758357, 0.018263794805739503, -0.006024324121109256, 0.002243707846216204, -0.0008930567697894564, 0.00036866086915778924, -0.00017675602241443522}},
{{6.5392075724276495, -0.14077464230483358, 0.06479537269285904, -0.040230094565047156, 0.02820299724118843, -0.021145822824026963, 0.016177020539602648, -0.016368415390868668}},
{{6.530652853548997, -0.13312064727102593, 0.057865198075394024, -0.03393048786845416, 0.02246495750141267, -0.015905383435034823, 0.01152061061454549, -0.010853355469293316}},
{{6.52255089351784, -0.12626433065528334, 0.0519934747129172, -0.02888219083960226, 0.01811587455319773, -0.012149627092365644, 0.008354311867179456, -0.00736288829804198}},
{{6.514855686380934, -0.12008679821529927, 0.04697484280730465, -0.024789082193894273, 0.014770935067836733, -0.009410040889531339, 0.006157665168695534, -0.005098147862613962}},
{{6.507527921726842, -0.11449169854966494, 0.04265147367059616, -0.021435346673126198, 0.012164200544841196, -0.007379752003614074, 0.0046059082450777555, -0.0035955659597575835}},
{{6.500533743492689, -0.10940011790532224, 0.038900447858516374, -0.018661164657713336, 0.010108421048023982, -0.005853398341913608, 0.0034915938117344334, -0.0025784018423548514}},
{{6.493843783915649, -0.10474680294644752, 0.03562487868755297, -0.01634646347724143, 0.00846950920706257, -0.00469086017624657, 0.00267937082716784, -0.0018771736710093284}},
{{6.487432402496874, -0.10047732509242795, 0.03274756248149417, -0.014399842783127842, 0.00714996494876153, -0.0037948370069805937, 0.002079206374594418, -0.0013856603110057753}},
{{6.4812770798611465, -0.09654592342461482, 0.030206365570414003, -0.012750891505653174, 0.006077895127632902, -0.0030966707414116354, 0.0016301459057777347, -0.001035874511483691}},
{{6.475357930136055, -0.0929138439170547, 0.02795082549251541, -0.01134477101120377, 0.005199605914060583, -0.002547198210631729, 0.001290247972714392, -0.0007834571858259357}},
{{6.469657305070241, -0.0895480466319098, 0.025939614329244513, -0.010138339211455665, 0.004474521545876217, -0.0021107379804600652, 0.0010302201562276928, -0.0005989515795408293}},
{{6.464159469917169, -0.08642018911697155, 0.02413862294457522, -0.009097339399439922, 0.003871645147005816, -0.0017610694465249241, 0.0008293206287686368, -0.00046247725557682943}},
{{6.458850336009006, -0.08350581950263455, 0.022519498275400646, -0.008194335682641503, 0.003367058643613322, -0.0014787015102172905, 0.0006726736545410626, -0.0003604145193670668}},
{{6.453717238516583, -0.08078373049171567, 0.021058515205997035, -0.007407179103943431, 0.0029421335423208306, -0.001248990077954884, 0.0005494834065748982, -0.0002833025111920297}},
{{6.448748750527106, -0.07823543800356486, 0.019735698310519394, -0.006717855758071163, 0.002582234883477486, -0.0010608229912853822, 0.0004518280442910467, -0.00022448408349405816}},
{{6.443934526538564, -0.07584475727386229, 0.018534132141466552, -0.006111613104995133, 0.0022757718252947945, -0.0009056897707121779, 0.00037383442233754593, -0.00017921838031424874}},
{{6.434732120283507, -0.14296193457683445, 0.06575689662428867, -0.04081445366363958, 0.02860702343460999, -0.021445668407061653, 0.016404630268434313, -0.01659685635546053}},
{{6.426044314817468, -0.1351942240467472, 0.05872594244641134, -0.03442449963592371, 0.022787527725044263, -0.016131437773389903, 0.011683068368769959, -0.0110051792519938}},
{{6.417816002628284, -0.12823580490782385, 0.05276863621599708, -0.0293036377026218, 0.018376568036756236, -0.01232267856112027, 0.008472370927175697, -0.007466111754781965}},
{{6.41000050725274, -0.12196607406649763, 0.04767669668551666, -0.025151568033229536, 0.014983937271662856, -0.009544348546864865, 0.006244858664220137, -0.0051697702173696194}},
{{6.402557944104368, -0.11628729229457781, 0.04329004510487105, -0.021749423561486507, 0.012339961521201733, -0.007485289246585253, 0.004671254758236673, -0.0036461793878080004}},
{{6.3954539615870045, -0.11111940685327437, 0.03948400609004487, -0.018935120129498547, 0.01025475543896285, -0.005937264826875644, 0.003541222550114332, -0.0026147658597381685}},
{{6.388658761247232, -0.10639622074675817, 0.03616030622499109, -0.01658688044690134, 0.00859234086339415, -0.004758191052390772, 0.0027175222803143433, -0.0019036960480599426}},
{{6.382146325846505, -0.10206251680725827, 0.03324063477887973, -0.014612004210800828, 0.007253840343874982, -0.0038494007670035178, 0.002108862450000572, -0.0014052721610071023}},
{{6.3758938045297615, -0.09807186992489418, 0.03066196554400337, -0.012939077159013058, 0.0061663433291616505, -0.0031412698444238003, 0.001653434960659883, -0.0010505601381969188}},
{{6.369881018200487, -0.09438496261821186, 0.028373109943454836, -0.011512478017847834, 0.005275394859442444, -0.0025839422236067946, 0.001308710090095858, -0.0007945820904495369}},
{{6.364090057942885, -0.09096827378043715, 0.02633214441108732, -0.010288447989977207, 0.004539843068706797, -0.0021412327785197633, 0.0010449839115380178, -0.0006074696784381129}},
{{6.358504956234524, -0.08779304754580138, 0.024504467432506595, -0.009232239910097629, 0.003928250297356242, -0.0017865501933650289, 0.0008412227669096213, -0.0004690642515621768}},
{{6.353111415660022, -0.08483447483468458, 0.022861316036852226, -0.008316024490878112, 0.0034163578416833477, -0.001500127390562903, 0.0006823413162599277, -0.0003655552299166276}},
{{6.3478965834581755, -0.08207103808102953, 0.021378621606105166, -0.007517334726784392, 0.002985271527094917, -0.0012671126293438617, 0.0005573913998543654, -0.00028734896375241754}},
{{6.342848862907945, -0.07948398239043518, 0.020036119092576573, -0.006817897678297746, 0.0026201473775856166, -0.001076235966546852, 0.0004583392438458783, -0.0002276947366928502}},
{{6.3379577545537895, -0.07705688554471032, 0.01881664745749146, -0.006202748380310241, 0.0023092287875407886, -0.0009188659175153387, 0.0003792286068057024, -0.00018178496791001268}},
{{6.328608076353904, -0.14525298492164315, 0.06676184600528809, -0.041424626599618576, 0.029028645581369, -0.021758437025678885, 0.01664197218884925, -0.016834984847384205}},
{{6.319780863006133, -0.13736641696755603, 0.05962565518440679, -0.034940386006498604, 0.023124179257591203, -0.01636725742184205, 0.011852488272299032, -0.011163456570479199}},
{{6.31142018223552, -0.13030126755718507, 0.05357897232988845, -0.02974378804117339, 0.018648666948977093, -0.012503222107142239, 0.008595500311782293, -0.00757373265931237}},
{{6.303478657348273, -0.12393515007452618, 0.04841046841939933, -0.025530175133405473, 0.015206278053526819, -0.00968448306027204, 0.006335804561254273, -0.005244450212081359}},
{{6.2959158040762455, -0.1181688766891789, 0.04395771713672035, -0.022077497254052305, 0.012523443815051608, -0.007595414275728031, 0.004739418977593696, -0.0036989579003714767}},
{{6.288696753230697, -0.1129212056951364, 0.0400942109102938, -0.019221308187636062, 0.010407530761062284, -0.006024783986882786, 0.0035929952524046314, -0.0026526883969679163}},
{{6.281791256456511, -0.10812495494469662, 0.03672022925796732, -0.01683805247413096, 0.008720588913938135, -0.004828459758792069, 0.002757324829231156, -0.0019313572262939956}},
{{6.275172902938707, -0.10372408394404296, 0.033756306138834874, -0.014833673662744734, 0.007362304312873392, -0.003906349449085538, 0.002139804168890249, -0.0014257275705279251}},
{{6.268818495501187, -0.09967147408018791, 0.03113848383288546, -0.013135710856401932, 0.0062587052450314, -0.0031878215943752187, 0.0016777353053257344, -0.001065878498370814}},
{{6.262707548671864, -0.09592721950680964, 0.02881481588630686, -0.011687726191960176, 0.00535454283079535, -0.002622297566312124, 0.0013279751703994716, -0.000806187090547528}},
{{6.256821881159623, -0.09245729664110876, 0.026742756987468728, -0.010445317367633369, 0.004608064241240767, -0.00217306693990785, 0.0010603907636193362, -0.0006163559495176184}},
{{6.251145282191178, -0.08923251786762137, 0.024887191636098722, -0.009373225416190994, 0.003987371983468011, -0.0018131517605266038, 0.0008536441197635441, -0.00047593638124383613}},
{{6.245663236195179, -0.08622770102885466, 0.023218928937644243, -0.008443210509834435, 0.0034678519803104913, -0.0015224970964885563, 0.0006924313202245764, -0.0003709187915323073}},
{{6.240362693995315, -0.08342100448662794, 0.02171354165211735, -0.007632473712494644, 0.0030303328596200056, -0.0012860346119849772, 0.0005656453408041202, -0.00029157107738347443}},
{{6.235231881386082, -0.0807933904674184, 0.02035046234369598, -0.006922471728087114, 0.002659752556141985, -0.0010923297704044156, 0.00046513566827499425, -0.00023104495743540975}},
{{6.230260137989043, -0.07832818870526309, 0.019112273541891614, -0.006298017868628887, 0.0023441814952101453, -0.0009326248532116185, 0.0003848593924203959, -0.00018446327238408}},
{{6.220755988112488, -0.14765619521371184, 0.06781355576395319, -0.04206255065213143, 0.02946916502562886, -0.02208507423731714, 0.016889752622959418, -0.017083498055650563}},
{{6.211782533044577, -0.13964523254170033, 0.06056733632595145, -0.035479792588966365, 0.023475955986652915, -0.016613558575139745, 0.01202937677160253, -0.011328652978198817}},
{{6.203282978194779, -0.13246836842389337, 0.05442719736930163, -0.030204052121591975, 0.01893301871252396, -0.012691808431258712, 0.008724069656590665, -0.007686068956170069}},
{{6.195209214679894, -0.12600135250950908, 0.04917862649758002, -0.02592612170211414, 0.015438652755915832, -0.009830873638183893, 0.006430776985433051, -0.005322409393928749}},
{{6.187520131118293, -0.12014348307054779, 0.04465674515076531, -0.022420627615741193, 0.012715223523102769, -0.007710465712363412, 0.004810607154628448, -0.0037540586926127517}},
{{6.180180317000837, -0.11481227572728586, 0.04073313170046088, -0.019520656941249697, 0.010567228517342363, -0.0061162259439809085, 0.003647069151047613, -0.0026922828298936267}},
{{6.173159053403564, -0.10993951858977896, 0.037306553807813427, -0.017100797111984326, 0.008854659026788015, -0.004901883954979173, 0.002798899780889815, -0.0019602402028426665}},
{{6.166429517819751, -0.10546831050009754, 0.0342963382948389, -0.01506557521193134, 0.007475701138629665, -0.003965860061802818, 0.00217212615304719, -0.0014470881287000047}},
{{6.159968150781944, -0.10135080783311744, 0.031637554064825275, -0.013341437072945592, 0.006355275028353717, -0.0032364711632323706, 0.0017031214943038363, -0.00108187586752733}},
{{6.153754146288666, -0.0975464895978408, 0.029277462666085278, -0.011871091792884685, 0.005437302709116052, -0.002662384231354713, 0.0013481025054306848, -0.0008183073560691994}},
{{6.147769038068497, -0.0940208068256982, 0.027172869001888127, -0.01060946479343932, 0.004679403709126253, -0.002206340361911704, 0.0010764882734950801, -0.0006256374063691153}},
{{6.1419963608212855, -0.09074412043395727, 0.02528812036834408, -0.009520762384892831, 0.004049200254825628, -0.0018409578725066148, 0.000866623144223163, -0.00048311459744687}},
{{6.136421370690653, -0.08769085812203553, 0.023593578586601608, -0.008576315784568581, 0.003521707068682198, -0.0015458812349102757, 0.0007029749936870456, -0.00037652160439762125}},
{{6.131030812951333, -0.08483883933323194, 0.02206444154483737, -0.0077529792149532255, 0.0030774632172107116, -0.001305815915938113, 0.0005742709261873914, -0.00029598179786581916}},
{{6.125812727647399, -0.08216873043638176, 0.020679825697143175, -0.007031926860778355, 0.0027011788044181274, -0.0011091554780561597, 0.00047223853275229664, -0.00023454504569379427}},
{{6.12075628597194, -0.07966360172092808, 0.019422045488239278, -0.006397740322382774, 0.0023807435496623203, -0.0009470103566076012, 0.0003907444009443503, -0.00018726154937595828}},
{{6.1110898633934365, -0.15018094604584392, 0.06891572756833292, -0.042730371084633706, 0.02993002072535903, -0.022426624493737102, 0.017148751152259542, -0.017343164862099362}},
{{6.101962760436829, -0.142039612463345, 0.06155431665063103, -0.036044542096801135, 0.023844012455179107, -0.016871132513053347, 0.012214292964395987, -0.011501282018064399}},
{{6.093317279736959, -0.13474565314433154, 0.055316325606668486, -0.030685992340038645, 0.019230560785419067, -0.012889046100160406, 0.008858487110642766, -0.007803471438923858}},
{{6.085104545783031, -0.12817286766175653, 0.04998391281952555, -0.026340757649723108, 0.015681830759734654, -0.009983994686153397, 0.0065300786847630994, -0.00540389224948098}},
{{6.077282790515078, -0.12221897009397033, 0.04538963487948603, -0.022779989337098534, 0.01291593821087378, -0.007830817909099081, 0.0048850471196731195, -0.0038116552696889367}},
{{6.069816036526647, -0.11680017555901409, 0.04140306801801917, -0.019834195253286228, 0.010734381688525967, -0.006211889379429176, 0.0037036179605051916, -0.0027336743210817243}},
{{6.06267307204385, -0.11184719440492485, 0.0379213983212317, -0.017376020836762526, 0.008995000322560367, -0.004978704356232514, 0.0028423811818658203, -0.001990436619649462}},
{{6.0558266433354175, -0.10730222459429258, 0.03486268969758755, -0.015308511832674612, 0.007594412048524855, -0.004028128397291298, 0.0022059329790186408, -0.001469421851272386}},
{{6.049252811420185, -0.10311666354813101, 0.03216099261303952, -0.013556970636256476, 0.006456378452632694, -0.0032873791547987025, 0.0017296759390685327, -0.001098603358276986}},
{{6.042930434501778, -0.0992493462796407, 0.029762739887335764, -0.012063214093447737, 0.00552395460496897, -0.0027043349878529276, 0.0013691576457335376, -0.000830981739353827}},
{{6.036840747731717, -0.09566517374966774, 0.027624056450738968, -0.010781464392306424, 0.004754103699414915, -0.002241163595708093, 0.0010933290305934098, -0.0006353438955318401}},
{{6.030967019118252, -0.0923340341603382, 0.02570872739619458, -0.009675368456541931, 0.004113945690262684, -0.0018700611967224206, 0.0008802023692621208, -0.0004906220537565255}},
{{6.02529426559128, -0.08922994667617323, 0.0239866464117686, -0.008715808731211774, 0.003578107075615777, -0.0015703579658175807, 0.0007140069859446936, -0.00038238179385581013}},
{{6.019809017020526, -0.08633037581964545, 0.022432619012939782, -0.00787927654865868, 0.0031268240602917493, -0.0013265228471943317, 0.000583296581632378, -0.0003005954347394398}},
{{6.014499118779085, -0.08361567811142227, 0.02102543076379838, -0.0071466504823578456, 0.002744568437048873, -0.0011267696439826063, 0.00047967130851469945, -0.00023820638800151937}},
{{6.009353565530744, -0.0810686521095602, 0.01974711547144466, -0.006502269667738421, 0.0024190408945607886, -0.0009620709094305715, 0.000396903130589475, -0.0001901889266101964}},
{{5.999516395626089, -0.1528377476905869, 0.0700724829379664, -0.04343047051929406, 0.030412808386715947, -0.02278424473673888, 0.01741983060327238, -0.017614835527972966}},
{{5.990227597261482, -0.14455957826154944, 0.0625903057023645, -0.0366366594238101, 0.024229629285269703, -0.01714085594798605, 0.012407855793352804, -0.011681911722381321}},
{{5.981428526609874, -0.13714270209659332, 0.05624971492960368, -0.031191344813052795, 0.019542333239958753, -0.013095609539407346, 0.008999204610385723, -0.007926328209782021}},
{{5.973069504340017, -0.1304588755517469, 0.05082938258124723, -0.02677558332285042, 0.015936665851196522, -0.010144372063620722, 0.006634044957537847, -0.0054891693258555235}},
{{5.965108073778259, -0.12440415266707328, 0.0461591790049501, -0.02315688830230496, 0.013126295537755626, -0.007956885906549416, 0.004962991249302781, -0.0038719396705787605}},
{{5.957507662988573, -0.11889338565519576, 0.04210658332015026, -0.020163067132075, 0.010909581970763776, -0.006312105503402843, 0.0037628341482091408, -0.002777001430136038}},
{{5.950236543271692, -0.11385615527557107, 0.038567124855756696, -0.017664731774632108, 0.00914211149558435, -0.005059187944434057, 0.002887917576943601, -0.002022047946807874}},
{{5.943267008562716, -0.10923371520138192, 0.03545754445023026, -0.015563376714175469, 0.007718860428488292, -0.004093371651924304, 0.002241340554772214, -0.0014928040619327867}},
{{5.936574721751843, -0.10497666725660819, 0.032710825526255524, -0.013783106832411962, 0.006562377382345075, -0.00334072376155045, 0.001757489996470373, -0.001116117584830577}},
{{5.9301381887456195, -0.10104317130695649, 0.03027253254907889, -0.012264804447455932, 0.005614809714871615, -0.002748297170174341, 0.001391213269066836, -0.000844253281871153}},
{{5.923938331418253, -0.09739755158599497, 0.028098077904305848, -0.01096195513425275, 0.004832433365787985, -0.002277659340364078, 0.001110971351622327, -0.0006455084869797024}},
{{5.917958137932646, -0.09400920063257508, 0.026150657504743244, -0.009837619832633034, 0.004181842314865757, -0.0019005645995577663, 0.0008944289627741398, -0.0004984844083429675}},
{{5.912182374186261, -0.09085170921034694, 0.024399674404766872, -0.008862210842138925, 0.003637256485271871, -0.001596014064727961, 0.0007255657314677987, -0.0003885194489386515}},
{{5.906597343983775, -0.08790216963394705, 0.02281952285751712, -0.008011839294299768, 0.0031785948817294476, -0.0013482290315027215, 0.0005927538426171531, -0.0003054278501413002}},
{{5.901190688377948, -0.08514061346041005, 0.021388641582506075, -0.0072670740282130145, 0.0027900796860393547, -0.0011452350749262769, 0.00048746003828114437, -0.00024204160812250686}},
{{5.89595121673957, -0.08254955424017968, 0.020088770197241184, -0.006612000113060513, 0.002459213579836486, -0.0009778603607013842, 0.0004033572187203902, -0.0001932555249918348}},
{{5.885934067455902, -0.15563842042581275, 0.07128842599232353, -0.04416550350358794, 0.03091930292647508, -0.023159220331214377, 0.017703948734892797, -0.017899453016464142}},
{{5.876474804759298, -0.14721640416658366, 0.06367944854676287, -0.0372584011633757, 0.0246342312913434, -0.01742370315591368, 0.012610752468690289, -0.011871172213304863}},
{{5.867513791076486, -0.13967029650124785, 0.057231118460182265, -0.031722044803321456, 0.019869493540142905, -0.013312248407193913, 0.009146724056621808, -0.00805506989605843}},
{{5.859000502992657, -0.13286970986268928, 0.051718451452075806, -0.02723227157327284, 0.0162041084046936, -0.010312590423916527, 0.006743048254250394, -0.005578540882771864}},
{{5.850891760642457, -0.12670895623254674, 0.04696850046630273, -0.02355278087770413, 0.013347083396180574, -0.008089131250037138, 0.0050447199439657715, -0.003935125070984152}},
{{5.843150367636089, -0.12110145742213542, 0.042846544878842034, -0.020508548696100973, 0.011093488286522516, -0.006417242714828181, 0.0038249315967768586, -0.0028224179990724877}},
{{5.835744052272112, -0.11597560853696581, 0.03924637600264548, -0.017968054708301772, 0.0092965480139606, -0.005143631738205821, 0.002935674071292359, -0.0020551868684158597}},
{{5.828644633284438, -0.11127167199304015, 0.03608334657751267, -0.015831166604838885, 0.007849517957749316, -0.004161831504327821, 0.0022784777344267747, -0.0015173184247405786}},
{{5.821827355265828, -0.10693941436486804, 0.033289320432421124, -0.014020733329280204, 0.00667367503437619, -0.0033967032985372835, 0.0017866652457270394, -0.0011344814416526644}},
{{5.815270353943383, -0.10293628665576615, 0.030808950830308556, -0.012476656990675046, 0.005710214861069824, -0.0027944347799241753, 0.0014143501995907866, -0.0008581698081537656}},
{{5.808954221981943, -0.09922600751792796, 0.02859690238732493, -0.011151650477778377, 0.00491469272758314, -0.0023159641989066973, 0.0011294801009217846, -0.0006561679319066315}},
{{5.8028616534411235, -0.09577744898373657, 0.026615752657867708, -0.010008159999189364, 0.004253151035486442, -0.0019325826230892995, 0.0009093553970944214, -0.000506730180234099}},
{{5.796977150373377, -0.09256375190664529, 0.024834389722869107, -0.00901610460502725, 0.003699383307968692, -0.0016229461720973486, 0.0007376939937769294, -0.0003949569021352702}},
{{5.791286778960374, -0.0895616176740608, 0.023226776136966682, -0.008151196511362906, 0.0032329758573115923, -0.0013710164774779013, 0.0006026778019801547, -0.0003104966803405017}},
{{5.785777965471043, -0.08675073650946113, 0.02177098651222264, -0.0073936795525450325, 0.002837889043834579, -0.0011646217392900198, 0.000495633706827151, -0.00024606474384638097}},
{{5.780439324478934, -0.08411332257592538, 0.02044845161159626, -0.0067273721863380055, 0.0025014178411463485, -0.0009944387085232787, 0.0004101307505590973, -0.00019647260072954098}},
{{5.770232108661899, -0.1585963112012376, 0.07256871795527386, -0.044938437380115354, 0.03145148496291902, -0.02355298382159984, 0.018002171978145767, -0.018198066285333787}},
{{5.760592797990444, -0.15002282491781624, 0.06482639319064051, -0.03791229052459011, 0.02505940885009859, -0.01772076026243837, 0.012823748373516953, -0.012069764629138889}},
{{5.751460709839285, -0.14234061819112728, 0.058264745895850505, -0.032280256805451844, 0.020213333982590627, -0.01353979863741488, 0.009301604581447794, -0.00819017577882528}},
{{5.742784433013537, -0.13541705037903437, 0.052654951657910495, -0.027712693881113224, 0.01648521976659161, -0.010489301864381984, 0.006857503593385492, -0.0056723411847026456}},
{{5.734520026922055, -0.12914460248896295, 0.047821103962119665, -0.023969296751772652, 0.013579181886545801, -0.008228068846782727, 0.005130545721973026, -0.004001448843446377}},
{{5.726629638232729, -0.12343519274705389, 0.04362617126557535, -0.0208720682690575, 0.011286836839665162, -0.006527712096502593, 0.0038901487390316414, -0.0028700953695650327}},
{{5.71908042392538, -0.11821596980414058, 0.03996211882668702, -0.018287248858356555, 0.009458930628613669, -0.0052323672402015825, 0.0029858347595986866, -0.002089978912863127}},
{{5.711843702696749, -0.11342615387574922, 0.03674284082069786, -0.01611299762873984, 0.007986911861063841, -0.004233777747294415, 0.002317488220859685, -0.0015430581590069829}},
{{5.704894278933604, -0.10901463327122397, 0.033899024529567716, -0.014270844312918515, 0.006790722199633213, -0.003455539194104381, 0.0018173149934898214, -0.001153765019969166}},
{{5.6982098987555805, -0.10493811355128027, 0.0313743655691319, -0.012699661331615542, 0.005810557861273714, -0.0028429309675584544, 0.001438658609401425, -0.0008727846250666783}},
{{5.691770808306368, -0.10115967647575332, 0.029122742598662984, -0.011351349809532769, 0.005001217330194646, -0.0023562307520839385, 0.0011489276578356305, -0.0006673632018413094}},
{{5.685559392047294, -0.09764764660811753, 0.027106083177351827, -0.010187710077804913, 0.004328163706462057, -0.0019662432294075935, 0.0009250402339862133, -0.0005153911689874328}},
{{5.679559874259571, -0.09437469154420434, 0.025292734018506447, -0.009178142901925096, 0.0037647426441862765, -0.0016512622694933611, 0.0007504395071026524, -0.00040171905902519796}},
{{5.673758070937542, -0.09131710142237955, 0.02365620381424273, -0.008297941300851203, 0.0032901909839687217, -0.0013949768329536705, 0.0006131076380094908, -0.000315821596819184}},
{{5.668141182190238, -0.08845420735902694, 0.02217418434436108, -0.007527007553127776, 0.002888194038210125, -0.0011850078420871048, 0.0005042246783831309, -0.0002502914553900482}},
{{5.662697617459439, -0.08576790851516722, 0.02082778160842321, -0.0068488799061537636, 0.0025458285631297537, -0.0010118730243971346, 0.00041725062363606334, -0.000199852712903201}},
{{5.652289278447845, -0.16172655560271032, 0.07391916608600116, -0.045752600851653856, 0.03201157220971888, -0.023967137117172375, 0.018315691664423796, -0.018511845964247223}},
{{5.642459412088889, -0.15299328715170357, 0.06603637109220964, -0.038601158840288356, 0.02550694323612194, -0.018033242147283437, 0.013047698767767579, -0.012278471656258817}},
{{5.633146234887673, -0.145167491398446, 0.05935533679198963, -0.03286841032617375, 0.02057530238209079, -0.013779195511790325, 0.009464471137904466, -0.008332181026718174}},
{{5.624297400319529, -0.13811415601332086, 0.053643199009800704, -0.028218951434419073, 0.016781189321295662, -0.010675236169608653, 0.006977874965254719, -0.005770943568846338}},
{{5.61586816621502, -0.13172383438734334, 0.04872093752796461, -0.02440826611855276, 0.0138235775302719, -0.00837427508883771, 0.005220818062028519, -0.004071176171838753}},
{{5.607819986931736, -0.1259068616027291, 0.04444908914634813, -0.021255230304788226, 0.011490453053917342, -0.00664397392671304, 0.003958752267433663, -0.002920225002738149}},
{{5.6001194172985675, -0.12058907374636067, 0.040717697440032175, -0.01862372906066555, 0.009629955479456075, -0.005325765708755164, 0.0030386056011719505, -0.002126564379711298}},
{{5.592737248927689, -0.1157085934322098, 0.03743912146526295, -0.016410124129006203, 0.008131633524860899, -0.004309512594238621, 0.00235853281829631, -0.0015701274756310356}},
{{5.585647822136351, -0.1112133839166557, 0.0345428100722995, -0.014534557334623612, 0.006914024636989213, -0.0035174795371197397, 0.0018495660562803716, -0.001174046691658297}},
{{5.578828472271476, -0.10705936552326915, 0.03197145075546765, -0.012934817680328994, 0.005916273912068086, -0.0028939909766086997, 0.0014642394418937913, -0.0008881573490185275}},
{{5.5722590800927145, -0.10320894905180962, 0.029678094710105664, -0.011561952085606985, 0.005092383786802918, -0.0023986300193848324, 0.0011693950629894357, -0.0006791401265740151}},
{{5.56592170357711, -0.09962988225603225, 0.027623985108062347, -0.010377081172268286, 0.004407207965521683, -0.002001689871227876, 0.000941549055044994, -0.0005245029514121172}},
{{5.559800274055917, -0.0962943340634708, 0.025776898597946428, -0.009349060223419659, 0.0038336209248305457, -0.0016810834323503132, 0.0007638557371033867, -0.00040883378852974865}},
{{5.55388034363981, -0.09317816124259799, 0.024109865908149192, -0.00845274102428243, 0.0033504918144168375, -0.0014202128771043441, 0.0006240872406705853, -0.0003214246154411444}},
{{5.548148873875092, -0.09026031645303284, 0.022600175622048826, -0.0076676663119888515, 0.0029412165353502186, -0.0012064811019256768, 0.0005132692154401814, -0.00025473927224287725}},
{{5.54259405780294, -0.08752236685206745, 0.021228591671875192, -0.0069770793440384875, 0.002592642212238653, -0.0010302385515175406, 0.00042474698017144487, -0.00020340992198834121}},
{{5.531972434662969, -0.16504639671161445, 0.07534633042460183, -0.046611741996871014, 0.03260205687168818, -0.02440347786501007, 0.01864584328770135, -0.018842102934545416}},
{{5.521940451957764, -0.15614425556324774, 0.06731529384507758, -0.03932819517479891, 0.025978836814316664, -0.018362512548235083, 0.013283562686011382, -0.012498170016167952}},
{{5.512435164424238, -0.14816667738407086, 0.06050824860609194, -0.03348924266485972, 0.020957026732777963, -0.014031489212405332, 0.009636024703748323, -0.008481685276069637}},
{{5.5034032383175795, -0.1409761489083039, 0.05468807346906109, -0.02875341230455074, 0.017093354845336577, -0.010871213003025302, 0.007104682942063107, -0.005874766458634721}},
{{5.494799085298248, -0.1344611905793069, 0.049672466580089135, -0.02487175220539063, 0.01408138022760399, -0.008528397524632438, 0.005315929159968308, -0.004144604341784717}},
{{5.486583428799933, -0.12853046760551182, 0.04531940160153624, -0.021659844026587653, 0.011705265821963727, -0.006766545435013971, 0.004031041545321219, -0.0029730215899579047}},
{{5.478722187832125, -0.12310843142742695, 0.041516896268191765, -0.01897909112582108, 0.009810406161726815, -0.005424244438896307, 0.0030942178401373067, -0.002165100628473615}},
{{5.471185597381105, -0.11813204663925062, 0.038175691120231135, -0.016723961240075316, 0.008284348787985563, -0.004389375811882819, 0.0024017921128155965, -0.0015986432837510134}},
{{5.463947507625788, -0.11354830041014773, 0.03522392914808043, -0.014813133498482732, 0.007044151907109972, -0.003582803306091272, 0.0018835608821785945, -0.0011954143975254085}},
{{5.456984820014989, -0.10931228441262245, 0.03260323471935605, -0.013183254982784911, 0.006027853217770623, -0.002947845654939487, 0.0014912061065331448, -0.0009043548894483859}},
{{5.450277029310905, -0.10538570131382859, 0.030265786325077162, -0.011784472187923719, 0.005188616403307802, -0.002443354394886217, 0.0011909733835299802, -0.000691550152817405}},
{{5.443805848550108, -0.10173569003773889, 0.028172105258253106, -0.010577189177005418, 0.004490653016598705, -0.00203908396269769, 0.0009589555701331634, -0.0005341054724642388}},
{{5.437554899521034, -0.09833389310815992, 0.026289366814763043, -0.009529686122694595, 0.003906340983186153, -0.0017125459220574707, 0.0007780027873861571, -0.0004163323872754025}},
{{5.431509455475933, -0.09515570977535308, 0.02459009747814189, -0.008616349567225356, 0.003414161925522389, -0.0014468403019107603, 0.0006356659580523457, -0.000327330464429654}},
{{5.4256562258358105, -0.09217969311589964, 0.02305116042606104, -0.007816343107935976, 0.002997206692896409, -0.0012291402760098926, 0.0005228080973072447, -0.00025942788704}},
{{5.419983174916868, -0.0893870597180098, 0.021652958648994015, -0.0071125989053962705, 0.0026420803475745024, -0.0010496200167065177, 0.00043265372271610795, -0.00020716002626045536}},
{{5.409134842723289, -0.1685755760134054, 0.0768576526824535, -0.04752009796560899, 0.03322575043237846, -0.02486403096786891, 0.018994129487499328, -0.019190310461938687}},
{{5.398887977246032, -0.15949458847851683, 0.06866986997860448, -0.04009700594704252, 0.026477349217026165, -0.018710108097875888, 0.013532419527057622, -0.01272984534707122}},
{{5.389178404810359, -0.15135623607511597, 0.061729563111680555, -0.03414585035436205, 0.021360344770576772, -0.014297863424663845, 0.00981705446661182, -0.008639362860722855}},
{{5.37995174765152, -0.1440203633481136, 0.05579511656618601, -0.029318756166527737, 0.017423226916919964, -0.011078156495657444, 0.007238513769323136, -0.005984280536346746}},
{{5.3711615224374, -0.13737334265215576, 0.05068076348777806, -0.025362090418521558, 0.014353843602304215, -0.008691166436712788, 0.005416320808697003, -0.004222067860033696}},
{{5.36276767939101, -0.13132207449358213, 0.04624177080852897, -0.022087957906859423, 0.01193232460697743, -0.006896010090080464, 0.0041073538807476564, -0.0030287267660349766}},
{{5.354735464823099, -0.12578954683663973, 0.04236401664704689, -0.01935514238165507, 0.010001168213122432, -0.005528274286813642, 0.0031529320958582074, -0.002205764811589379}},
{{5.347034524728641, -0.12071150016848992, 0.03895653191053912, -0.017056112083275333, 0.008445810301362473, -0.004473750871174029, 0.002447469679210809, -0.0016287372293066792}},
{{5.3396381905815, -0.11603388973738431, 0.03594608004580443, -0.015108001792335825, 0.007181747985892254, -0.0036518254389432117, 0.0019194600899549172, -0.0012179671866253718}},
{{5.332522904586201, -0.11171093105910897, 0.03327316217441239, -0.013446252784642223, 0.006145850159152851, -0.003004755665314844, 0.001519686507706909, -0.0009214526243356532}},
{{5.325667752910278, -0.10770357798483562, 0.030889034627699454, -0.012020060650809334, 0.0052903951429988, -0.0024906211688942264, 0.001213765347979081, -0.0007046512512690464}},
{{5.3190540834137945, -0.10397832555835973, 0.028753455828329513, -0.010789072642389281, 0.004578916584202629, -0.002078607844092722, 0.0009773429451006253, -0.0005442437519344543}},
{{5.312665190146167, -0.10050625953436668, 0.02683296550490597, -0.009720961451828743, 0.003983268156214484, -0.0017458036969576901, 0.0007929484856740465, -0.0004242501351117504}},
{{5.3064860510767105, -0.09726229520244785, 0.025099557152202183, -0.008789622143261091, 0.0034815222950532023, -0.0014749898509366884, 0.0006478994909822246, -0.00033356702470025}},
{{5.300503108623083, -0.09422456291917461, 0.023529644247946686, -0.007973817755672956, 0.0030564477179422503, -0.0012530969915083615, 0.0005328873616478704, -0.0002643795073131436}},
{{5.294704084854598, -0.09137390836824026, 0.022103248191461467, -0.007256151747172228, 0.002694393847763706, -0.001070113206324703, 0.0004410091324699526, -0.0002111208448316099}},
{{5.283614164154163, -0.17233681635176012, 0.0784616128531845, -0.04848247920429734, 0.03388583760400781, -0.025351086462839203, 0.01936224762307384, -0.019558130704862293}},
{{5.27313826129838, -0.16306600216948908, 0.07010774695469338, -0.04091168702037407, 0.02700504094334908, -0.01907776722511395, 0.013795488966825318, -0.012974610036022396}},
{{5.263210901034142, -0.15475697343450678, 0.06302621583396421, -0.034841751387664634, 0.02178733961732516, -0.014579657715464893, 0.01000845245656796, -0.008805975075638475}},
{{5.253776599200347, -0.14726677764439736, 0.05697064995302333, -0.029918028420877478, 0.01777251836012976, -0.011297112803083565, 0.007380030287882584, -0.006100017345400358}},
{{5.244787923842618, -0.14047951280276003, 0.05175161662733112, -0.025881935738930335, 0.01464238955298193, -0.008863408780821725, 0.00552249266676759, -0.004303944596766359}},
{{5.236204005511398, -0.13430021070154796, 0.04722151875221005, -0.02254190143116805, 0.012172820088568919, -0.007033028786299629, 0.00418807086723004, -0.003087613566125237}},
{{5.227989377288597, -0.12865030934466562, 0.043263970160554256, -0.019753938683242357, 0.010203246610294179, -0.005638388736003861, 0.0032150432826821207, -0.0022487571560009306}},
{{5.22011306060054, -0.12346425259227761, 0.03978619226439797, -0.017408400733905312, 0.008616872460670593, -0.004563072361165904, 0.002495795939405641, -0.0016605581436924147}},
{{5.212547836807562, -0.1186869024905659, 0.0367134881945691, -0.015420788593275192, 0.007327544091999207, -0.003724902945914062, 0.001957445525138631, -0.0012418170658853238}},
{{5.20526966099652, -0.11427154624753653, 0.03398516991071932, -0.01372526775436378, 0.006270894378714092, -0.00306501656402023, 0.0015498254874328553, -0.000939535813142975}},
{{5.198257185884979, -0.11017834422806397, 0.031551517350555267, -0.012270027599741806, 0.0053982652593168035, -0.0025406767770001677, 0.0012378873152019952, -0.0007185090072357917}},
{{5.191491371893992, -0.10637310910326346, 0.029371481105928098, -0.011013914462051608, 0.004672473327010671, -0.0021204683600170313, 0.0009968054013447403, -0.0005549687344116345}},
{{5.184955165311813, -0.10282633650525894, 0.027410927804222534, -0.009923958077981765, 0.004064817668384523, -0.0017810314438905413, 0.0008087696927480888, -0.0004326269634575932}},
{{5.178633230748865, -0.09951242871341644, 0.02564128641352268, -0.008973533276485866, 0.003552937810632153, -0.0015048099022509154, 0.0006608509714402772, -0.00034016585978119765}},
{{5.172511727242587, -0.09640906794182781, 0.024038494051482614, -0.008140979056892008, 0.0031192616286321332, -0.0012784779578664002, 0.000543559198617134, -0.00026961927892612663}},
{{5.1665781197287535, -0.09349670662180526, 0.022582167862309106, -0.007408550870758154, 0.002749868030870834, -0.0010918268705196643, 0.00044985661504681155, -0.00021531255846142215}},
{{5.15523004762511, -0.17635642359444934, 0.08016792078161213, -0.04950437188476261, 0.03458594171153048, -0.025867245316262315, 0.01975212304997727, -0.01994744664636985}},
{{5.1445093453101975, -0.16688364971360017, 0.07163768495933669, -0.04177691142009629, 0.027564826226319165, -0.019467465114569118, 0.014074155001012193, -0.013233724710292223}},
{{5.134349155344904, -0.15839299957542757, 0.0644061545534008, -0.03558096097272327, 0.022240383023060573, -0.014878394614968003, 0.010211231221648754, -0.008982384964096804}},
{{5.124692818431843, -0.15073855328531194, 0.05822192065359442, -0.030554706113737926, 0.018143179982470642, -0.011529271362384413, 0.007529985133154369, -0.006222579667531336}},
{{5.1154918948771515, -0.1438019955693466, 0.052891664061489686, -0.026434320477076532, 0.014948638065356132, -0.00904606506993859, 0.005635012255190046, -0.004390663198437492}},
{{5.106704644329184, -0.13748637503123748, 0.04826475073509277, -0.023024336012916837, 0.01242810924359155, -0.007178353399481906, 0.004273626052919857, -0.0031499918067717193}},
{{5.098294841940688, -0.13171148450871747, 0.04422239316081568, -0.020177829551169757, 0.010417787032451506, -0.005755194887894345, 0.0032808865627343203, -0.002294304926742013}},
{{5.090230845321853, -0.12641039138287066, 0.04066989344279048, -0.017782912445159903, 0.008798509561311766, -0.004657834980125813, 0.0025470328328214106, -0.0016942750024430142}},
{{5.082484851062874, -0.12152679700570178, 0.03753100555577963, -0.015753353682234246, 0.007482374288377153, -0.0038024423256709434, 0.0019977239605380504, -0.0012670912358072567}},
{{5.075032296370125, -0.1170130028283867, 0.03474377978257166, -0.014021966069818023, 0.0064037042681296015, -0.003128964964415207, 0.001581787784212547, -0.0009587013052924557}},
{{5.067851373073393, -0.11282832651093419, 0.032257459991666716, -0.012535871993006209, 0.005512849020194292, -0.002593801958637361, 0.0012634716602268653, -0.0007331979398243844}},
{{5.060922629574002, -0.10893785593152856, 0.03003013946281003, -0.01125306837378144, 0.004771865081833628, -0.002164901204965058, 0.0010174501546480778, -0.0005663383177151552}},
{{5.054228642287515, -0.10531145983580327, 0.0280269704063476, -0.010139902983956523, 0.004151463624841763, -0.0018184282610583069, 0.0008255538895276006, -0.000441508264238667}},
{{5.047753742499333, -0.10192299546693205, 0.02621878254168081, -0.00916919879019226, 0.0036288251998985955, -0.001536469607272827, 0.0006745922705281547, -0.0003471628574045521}},
{{5.041483787773875, -0.09874966886418107, 0.024581007269460584, -0.00831884492287937, 0.003186016275978259, -0.0013054276560948614, 0.0005548830356507822, -0.0002751757988945912}},
{{5.035405969463927, -0.0957715145600357, 0.02309283251796651, -0.0075707275890919135, 0.002808828896068434, -0.001114885038717084, 0.0004592456055168135, -0.00021975812243060205}},
{{5.023781222477203, -0.18066504297838398, 0.08198775216346665, -0.05059206330764613, 0.03533020444851091, -0.02641547513996797, 0.02016594952794724, -0.020360400793992373}},
{{5.0127980854758265, -0.17097684923453252, 0.07326977113140716, -0.04269803678714186, 0.028160037556140865, -0.019881456262693113, 0.014369995155426217, -0.013508624297735094}},
{{5.002388229697918, -0.16229243142280636, 0.06587853480176072, -0.03636808438224122, 0.022722188169926896, -0.01519581260013571, 0.010426545313134444, -0.009169575257695824}},
{{4.9924937446727435, -0.1544627141989132, 0.059557280312649286, -0.03123277877433951, 0.018537444236386032, -0.011775990794118837, 0.007689236786890127, -0.00635265411857059}},
{{4.983065117554658, -0.14736681559538173, 0.05410855859459996, -0.02702272513219138, 0.015274443652068617, -0.009240209957363745, 0.005754527120194237, -0.004482712089592437}},
{{4.974059680389158, -0.14090567457998468, 0.04937850795286679, -0.023538317490122827, 0.012699746016646734, -0.007332843319795251, 0.004364514275456431, -0.0032162146232690937}},
{{4.965440400912113, -0.1349973336325383, 0.04524578830602541, -0.020629513603013235, 0.010646101875323511, -0.00587938687205223, 0.003350844594626661, -0.0023426672442840323}},
{{4.957174929455391, -0.12957339540533938, 0.04161366126258664, -0.018182043066141584, 0.008991838018607515, -0.004758604510541876, 0.0026014795057530023, -0.001730080522676244}},
{{4.949234839451118, -0.12457632594835029, 0.038404233575640864, -0.016107834509093085, 0.00764719458497385, -0.003884908621379439, 0.0020405316059002314, -0.0012939348098990038}},
{{4.941595016142067, -0.11995737743523582, 0.03555421378787278, -0.014338263240374073, 0.0065451034889248885, -0.0031969860663269394, 0.0016157616401956008, -0.0009790596190759162}},
{{4.93423316006396, -0.11567497038863671, 0.03301174379687108, -0.012819317590855151, 0.005634860074528735, -0.0026503180610914986, 0.0012906696838628632, -0.0007488031077413045}},
{{4.927129380352184, -0.11169342096967737, 0.03073400491498957, -0.0115080915696848, 0.004877713420683, -0.0022121762357017157, 0.0010393997805028389, -0.000578418605203288}},
{{4.9202658590350365, -0.10798193036176265, 0.028685389290289628, -0.010370207935512797, 0.0042437500391374365, -0.0018582221618211772, 0.0008434011139121711, -0.0004509458752533349}},
{{4.91362657193223, -0.10451377533108351, 0.026836089025501317, -0.009377902884086745, 0.0037096627580673306, -0.0015701627305631117, 0.0006892055952093689, -0.00035459901128295806}},
{{4.907197055067777, -0.10126565471467233, 0.025160997358542096, -0.008508587162331153, 0.0032571339600532116, -0.001334111629676968, 0.0005669268621712146, -0.00028108174045360184}},
{{4.900964207963193, -0.09821715786126615, 0.0236388454096033, -0.007743754282745097, 0.0028716507850090043, -0.0011394298539984752, 0.0004692326739514625, -0.00022448376994073973}},
{{4.889041963697292, -0.18529861924859203, 0.08393404148341835, -0.051752796529652444, 0.036123383834386756, -0.026999178434012956, 0.020606238612205306, -0.020799442385790783}},
{{4.877776559062062, -0.1753800091452436, 0.0750156856482873, -0.0436812379529325, 0.028794504974898803, -0.020322326631436176, 0.01468481621004195, -0.013800949833207288}},
{{4.867098095008418, -0.166488286175593, 0.06745396282902609, -0.03720843157644661, 0.02323587460071954, -0.015533906538904955, 0.010655717575758271, -0.009368670283710745}},
{{4.856947325443413, -0.15847101112733905, 0.06098640809964112, -0.031956848263449605, 0.018957878934637754, -0.012038830679569689, 0.00785876922859564, -0.006491026537598373}},
{{4.847273591697626, -0.15120456526071335, 0.05541117314073088, -0.02765116596184039, 0.015621940206137514, -0.009447077501088808, 0.005881779730668113, -0.004580650476393258}},
{{4.838033235200783, -0.14458763768500513, 0.050570957436096735, -0.02408737339918163, 0.012989519090454397, -0.0074974857544489425, 0.004461303100931162, -0.0032866864644548054}},
{{4.829188361258894, -0.1385364038382161, 0.04634170085154968, -0.02111210712428895, 0.010889702301954586, -0.006011762321592751, 0.0034253564199775667, -0.0023941409784873076}},
{{4.820705864597209, -0.1329809037264708, 0.04262449024350821, -0.01860856020223101, 0.009198143756685071, -0.004866031308592795, 0.0026594792891963164, -0.0017681955664007743}},
{{4.812556652792353, -0.1278622852951178, 0.03933967647509451, -0.016486701000172407, 0.007823106495117586, -0.003972836556266858, 0.002086139641120346, -0.0013225141446619104}},
{{4.804715021204285, -0.1231306809251016, 0.0364225376078114, -0.014676373434413413, 0.006696041353280453, -0.0032695229181237, 0.001651963228803327, -0.0010007374883276863}},
{{4.797158145237633, -0.1187435535608541, 0.03382004050663531, -0.013122357528894773, 0.0057651211825488595, -0.0027105947972344553, 0.0013196551854810306, -0.0007654220771589091}},
{{4.789865664434103, -0.11466439553064792, 0.0314883939094485, -0.011780785123274665, 0.0049907351540634855, -0.0022626040111633785, 0.0010627951196133542, -0.0005912854410140357}},
{{4.782819339141188, -0.11086169526942664, 0.029391179275103756, -0.010616506274470666, 0.004342304453463925, -0.0019006756212030698, 0.0008624263407972351, -0.000460999288594175}},
{{4.776002765056804, -0.10730810968704936, 0.02749790852523503, -0.009601131727819963, 0.0037960023667018145, -0.0016061123802717648, 0.000704785451082827, -0.0003625213801893818}},
{{4.769401134312363, -0.10397979593554436, 0.025782900733228267, -0.008711562245749005, 0.0033331020793788196, -0.0013647205402099365, 0.0005797688585131098, -0.0002873746201456926}},
{{4.7630010342678135, -0.10085586785019816, 0.024224399588831234, -0.007928872652732486, 0.0029387658543206883, -0.001165625067292157, 0.0004798828853013549, -0.00022951963009261453}},
{{4.7507577546030335, -0.19029962856284435, 0.08602184855658704, -0.052994962471420416, 0.0369709754079953, -0.027622276769138265, 0.021075880448431717, -0.021267385368205282}},
{{4.739187651485827, -0.18013381637389472, 0.0768890348955763, -0.04473367175560103, 0.029472654241617907, -0.020793058022702673, 0.015020698196995414, -0.014112587546285929}},
{{4.728219145227797, -0.1710196297267147, 0.0691448000233829, -0.03810815978864297, 0.02378504864646213, -0.01589497764014713, 0.010900271545001377, -0.009580962902975484}},
{{4.717791559913302, -0.16280103359027642, 0.06252059016417767, -0.03273225305279362, 0.019407453825509992, -0.012319590828324423, 0.008039716164793355, -0.006638600920144838}},
{{4.707853009957374, -0.15535148310735183, 0.056809858346590456, -0.028324304038814887, 0.01599359662254369, -0.009668092399721426, 0.006017625855361711, -0.004685121891220347}},
{{4.6983587758371215, -0.1485672613722842, 0.05185163045641539, -0.024675599260994316, 0.01329949874802478, -0.007673420841793518, 0.004564646941680272, -0.0033618729386387415}},
{{4.689270039002159, -0.14236254679872434, 0.04751894004261943, -0.021629229554277464, 0.01115033802818142, -0.006153242762827615, 0.0035049284361651427, -0.002449068010704582}},
{{4.6805528845921875, -0.13666570763765057, 0.043710549857355785, -0.019065679499825697, 0.009418916223154617, -0.004980867006192768, 0.0027214283187059654, -0.001808874568431039}},
{{4.672177506624711, -0.13141648143735754, 0.040344933954013076, -0.01689282395146831, 0.008011386303921801, -0.0040668443273181275, 0.0021348610545039084, -0.001353020946235358}},
{{4.6641175681998055, -0.12656380216803229, 0.03735584114114446, -0.015038871062305772, 0.006857618158001706, -0.0033470878946407216, 0.001690642128938577, -0.0010238810043883798}},
{{4.65634968176577, -0.12206410779234536, 0.034688981910489705, -0.013447309990300195, 0.0059045862645877335, -0.002775059863204802, 0.0013506288821059501, -0.0007831673505652152}},
{{4.648852983359444, -0.11788000867165986, 0.03229952493429902, -0.012073244504476107, 0.005111761618178671, -0.0023165439035797, 0.0010877988730541848, -0.0006050263056912798}},
{{4.641608781121312, -0.11397923007594311, 0.030150184591532094, -0.010880698911890738, 0.004447854889950502, -0.0019460924576259848, 0.0008827624281317439, -0.0004717371433053661}},
{{4.634600263044337, -0.11033376511091174, 0.028209745201628302, -0.009840615471327611, 0.003888484457654956, -0.001644576879571642, 0.0007214410728585454, -0.0003709842730615709}},
{{4.627812252355673, -0.10691919075165471, 0.026451911554914255, -0.008929349792725543, 0.003414486394881594, -0.00139747520310661, 0.0005934994137194007, -0.0002940977460264484}},
{{4.621231001499247, -0.10371411145652092, 0.024854405779421877, -0.008127529079023452, 0.0030106758780144268, -0.0011936603774857933, 0.0004912714844985746, -0.00023490049204093191}},
{{4.608639913971761, -0.19571867761349476, 0.08826882108766787, -0.05432834051486251, 0.0378793633358305, -0.028289315419933042, 0.021578219161448788, -0.021767480123782393}},
{{4.5967395852482635, -0.18528678034529217, 0.07890577221707043, -0.04586368359823106, 0.030199629308659076, -0.021297108143085823, 0.015380048994227532, -0.014445717249823655}},
{{4.585456631373779, -0.17593307035756947, 0.07096554761869628, -0.03907445233869687, 0.02437390383547377, -0.016281695616225517, 0.011161971670205759, -0.009807947877791134}},
{{4.574728841035797, -0.16749765749295226, 0.0641730730264517, -0.03356522417775349, 0.019889623757723126, -0.012620360175179701, 0.008233391128092946, -0.0067964228842461675}},
{{4.564503010816987, -0.15985085902357335, 0.05831676857729436, -0.02904758218272798, 0.01639228631972342, -0.009904908909877611, 0.006163057404541826, -0.004796870989271143}},
{{4.554733281354744, -0.15288637733207588, 0.053231724377076996, -0.025307779546097232, 0.013632095477789014, -0.007861972958128575, 0.004675304612882444, -0.0034423130299246233}},
{{4.545379841325015, -0.14651624834472002, 0.04878785958493933, -0.022185110940986446, 0.011430047103864171, -0.006304899045668857, 0.00359014804861982, -0.002507844248770915}},
{{4.536407905700564, -0.14066704641532193, 0.044881445958502124, -0.019557160585679426, 0.009655890971140446, -0.0051039853523891865, 0.0027877862643580584, -0.0018524122777267235}},
{{4.527786901384318, -0.13527699534705193, 0.04142894558258221, -0.0173295610864847, 0.008213521726375317, -0.004167650825686956, 0.002187059158937302, -0.0013856773731270842}},
{{4.519489811626482, -0.1302937426380239, 0.03836246757875869, -0.015428768302569333, 0.007031116929657642, -0.003430277033067059, 0.0017320881454418824, -0.001048659521919269}},
{{4.511492643428322, -0.12567262574810695, 0.03562637509597651, -0.013796888323758489, 0.006054368042135061, -0.0028442109561509464, 0.0013838239166420302, -0.0008021693874050605}},
{{4.503773991217113, -0.12137530791884422, 0.03317472124033945, -0.01238792323093634, 0.005241762864553271, -0.0023744142380202195, 0.0011146000853594557, -0.0006197426746683066}},
{{4.49631467661579, -0.11736869473679327, 0.030969290212125366, -0.011165012307024077, 0.004561251119620998, -0.0019948264391728416, 0.000904563792072142, -0.0004832390832557008}},
{{4.489097448901486, -0.11362406622417238, 0.02897808565328912, -0.010098381225465494, 0.003987856796162441, -0.0016858571123785757, 0.0007392994575161295, -0.00038005072464984295}},
{{4.482106734270024, -0.11011637600688841, 0.027174153158356532, -0.009163801129491654, 0.0035019476857378806, -0.0014326328901777953, 0.0006082236446420751, -0.00030130139878329525}},
{{4.4753284246542036, -0.10682368117625061, 0.02553465507477912, -0.008341419248471326, 0.0030879670737462427, -0.0012237568654678017, 0.000503486000982854, -0.00024066675720380294}},
{{4.462358870048821, -0.20161660616616425, 0.09069578368320759, -0.05576440240671681, 0.03885601037563477, -0.029005594464859782, 0.022117147080066863, -0.0223035028981562}},
{{4.450099064763816, -0.19089726527836715, 0.08108473409820886, -0.04708106854605107, 0.030981446399049366, -0.02183851098956071, 0.01576567260473968, -0.014802872709598293}},
{{4.438473681373895, -0.18128472692911737, 0.07293333730346467, -0.04011574481554919, 0.025007347293741263, -0.016697176673507272, 0.011442873652578678, -0.010051363528588963}},
{{4.427418854242836, -0.17261495452391123, 0.06595951456022786, -0.03446308263256839, 0.020408433439355556, -0.01294357816528636, 0.00844132516791707, -0.006965708983533396}},
{{4.416879959663564, -0.1647548894842177, 0.05994627820152478, -0.029827398388133874, 0.016821374865587692, -0.010159459731967522, 0.00631923104927008, -0.004916764542628625}},
{{4.406809909498518, -0.1575954570739132, 0.05472448836107129, -0.0259895409726768, 0.013990133883310562, -0.008064690065788924, 0.004794161342087387, -0.003528634375925229}},
{{4.397167821925492, -0.15104638713320226, 0.05016071625049786, -0.022784728196210125, 0.01173121872929335, -0.006467983323299931, 0.0036817007948423677, -0.0025709309071772516}},
{{4.387917973402559, -0.1450323227016569, 0.0461485552398611, -0.020087428787173796, 0.00991110342011194, -0.005236408435872549, 0.0028590897961481084, -0.0018991521969573052}},
{{4.379028963276181, -0.1394898575263214, 0.04260230363370669, -0.017800866297717082, 0.008431258212873362, -0.004276097314191656, 0.0022431582843585214, -0.0014207424275429282}},
{{4.370473041219554, -0.13436525349502546, 0.03945230678803488, -0.015849613563747218, 0.00721804354409282, -0.003519788088069524, 0.0017766398765564871, -0.0010752705533883429}},
{{4.362225560801347, -0.1296126625183329, 0.03664147826953691, -0.014174290140636512, 0.006215772987331211, -0.0029186309168798387, 0.001419512780148985, -0.0008225803910706682}},
{{4.354264531793626, -0.12519272732568634, 0.034122670739920265, -0.0127277137868871, 0.0053818782596762775, -0.002436705074243934, 0.0011434197809792126, -0.0006355529764215687}},
{{4.34657025053071, -0.12107147013620519, 0.0318566672650493, -0.011472072209111915, 0.004683491579474267, -0.0020472921373341385, 0.0009280110296198938, -0.000495598088397005}},
{{4.339124992521344, -0.11721940234611815, 0.029810631109305475, -0.010376820476805368, 0.0040949982622346, -0.0017303057912963055, 0.0007585091810154032, -0.0003897943479295667}},
{{4.331912755128204, -0.1136108055599249, 0.02795689813961633, -0.009417101102452852, 0.0035962628463178906, -0.0014704952847395987, 0.000624064567072919, -0.00030904431501720494}},
{{4.324919040826046, -0.11022314666086852, 0.026272027911589, -0.008572544989940376, 0.0031713288900121314, -0.001256173855700551, 0.0005166288989852383, -0.0002468656355416802}},
{{4.311535642478927, -0.20806729080176461, 0.09332749503913358, -0.05731669960273377, 0.039909698778553444, -0.029777334452370567, 0.02269722349285159, -0.02287986821210139}},
{{4.298882585924433, -0.19703620359566296, 0.08344832999457259, -0.04839740436617839, 0.03182518954445761, -0.022422003795081514, 0.016180855272393355, -0.015187017585152078}},
{{4.2868824426577845, -0.18714285978386058, 0.07506856289644089, -0.04124201379186609, 0.02569116027141531, -0.017145082205459492, 0.01174538797538435, -0.010313244170910889}},
{{4.2754695580051845, -0.17821874733132717, 0.06789856506993079, -0.0354344915135691, 0.02096865056937266, -0.013292112484978394, 0.00866531444924278, -0.007147883630224969}},
{{4.264587771860222, -0.1701271629228193, 0.06171551833280599, -0.0306713274999599, 0.017284831407330722, -0.010434017952133553, 0.006487504386057099, -0.0050458179009446585}},
{{4.254188666482026, -0.1627560326995437, 0.05634572101668153, -0.026727548575826668, 0.014376946728403213, -0.00828339360001887, 0.0049222565977268245, -0.003621572535033383}},
{{4.2442302013961, -0.1560125954242488, 0.0516521328486981, -0.023433979472526244, 0.012056673231866051, -0.006643969620444716, 0.003780392007888546, -0.0026388687409788637}},
{{4.234675636996474, -0.1498194073782531, 0.04752545728854656, -0.020661730998766142, 0.010186957341867618, -0.005379339968303741, 0.002935969628161558, -0.0019494972377890707}},
{{4.22549267646835, -0.1441113006362869, 0.043877657441375, -0.018311429612115626, 0.008666657969978488, -0.00439317495644853, 0.0023036573190499984, -0.0014585200289266868}},
{{4.216652774902736, -0.1388330392536131, 0.04063717474678424, -0.01630561770670886, 0.0074201778893353745, -0.003616443472483596, 0.0018246955694764281, -0.0011039459549168635}},
{{4.20813057793092, -0.13393749328874008, 0.037745357669300754, -0.014583311591851767, 0.006390345915297963, -0.002999006979501018, 0.0014580160870654266, -0.0008445790973828624}},
{{4.199903461759584, -0.12938420182630672, 0.03515376249290787, -0.013096051462743553, 0.005533455546414106, -0.002503994463017102, 0.0011745181128368404, -0.0006525963346846854}},
{{4.191951153366891, -0.12513823155961382, 0.032822090927527144, -0.011804998333104604, 0.004815757749245394, -0.0021039787374969067, 0.0009533167840339847, -0.0005089234252659614}},
{{4.184255414639601, -0.12116926230653144, 0.030716598344284137, -0.010678775681089558, 0.004210949236636047, -0.001778339255590201, 0.0007792452432356713, -0.0004003016795960558}},
{{4.176799777938597, -0.11745084846853485, 0.028808853719272286, -0.009691847513231858, 0.003698351854167816, -0.00151141861276318, 0.0006411671228946834, -0.0003173955661522988}},
{{4.169569323349106, -0.11395981813650999, 0.027074765147186867, -0.008823287344152435, 0.0032615780319611713, -0.0012912176583968016, 0.0005308209446238367, -0.0002535526615414615}},
{{4.155730915121552, -0.2151614427112585, 0.09619363101850552, -0.05900136167882867, 0.04105083861907312, -0.030611887642082686, 0.023323825652465113, -0.023501771400579637}},
{{4.142645275275759, -0.20379077638829465, 0.0860234387017682, -0.04982648040820267, 0.03273926104951235, -0.023053189021230838, 0.016629475064107096, -0.01560164179653088}},
{{4.130232694704752, -0.1935914439576615, 0.07739570180045195, -0.04246514890810025, 0.026432203913800956, -0.01762974482455482, 0.01207236080313205, -0.010595986704529497}},
{{4.118425576175245, -0.1843900842216666, 0.07001262351168826, -0.03648978120794699, 0.021575936613151523, -0.013669358393510776, 0.008907480905581846, -0.007344626015457444}},
{{4.107166090797335, -0.1760460435539113, 0.06364507585113466, -0.03158840730655324, 0.01778737170547939, -0.010731276249856175, 0.006669482049586948, -0.005185228638723454}},
{{4.096404376212729, -0.1684439965662855, 0.058114418945871396, -0.027529758921480695, 0.014796495733796072, -0.008520242301689556, 0.005060819594516704, -0.00372199550195867}},
{{4.086097132693387, -0.16148848052987996, 0.05327970198033484, -0.024139909506053686, 0.012409764856131662, -0.006834605773984242, 0.0038871744724074007, -0.0027122961677975613}},
{{4.0762065160326175, -0.15509978808991318, 0.0490284983765508, -0.021286337227118486, 0.010486312934542262, -0.005534207922676746, 0.0030191722898929704, -0.0020039232945615547}},
{{4.066699254897519, -0.1492108398259925, 0.04527024136659503, -0.018866858281565077, 0.008922175905452965, -0.004520060103476804, 0.002369147016049965, -0.0014993693044729162}},
{{4.057545940092545, -0.143764774166755, 0.04193130925237482, -0.016801817446312334, 0.007639639735830683, -0.003721219678385639, 0.0018767270015824884, -0.0011349598149522071}},
{{4.048720447010917, -0.13871306961339602, 0.03895135411149024, -0.015028495386242005, 0.006579927425553922, -0.003086155471664363, 0.0014997138020126986, -0.0008683768843787996}},
{{4.0401994623675686, -0.13401406687030487, 0.03628052678811953, -0.013497048925350417, 0.005698101186656666, -0.002576969315965537, 0.0012082035125278712, -0.0006710373456418341}},
{{4.031962093377563, -0.12963179484769885, 0.033877356406342714, -0.012167527116541402, 0.004959458478457921, -0.0021654677774844704, 0.0009807332561802505, -0.000523344415313206}},
{{4.023989542703211, -0.12553502999874547, 0.031707113639218756, -0.011007652595980603, 0.004336950800888409, -0.0018304526319541407, 0.000801715275358952, -0.0004116751770835652}},
{{4.016264836303851, -0.12169653657676688, 0.02974053552401664, -0.00999115421445281, 0.003809312576790114, -0.0015558266676774439, 0.0006597033420206836, -0.00032643696034578547}},
{{4.008772594168585, -0.11809244844357915, 0.0279528232958292, -0.009096501442267759, 0.003359689484840061, -0.0013292528136217513, 0.0005462055236740094, -0.0002607936330274037}},
{{3.9944308160383892, -0.22301184259282616, 0.09933007409352933, -0.06083774407430913, 0.04229186627274293, -0.03151800993093863, 0.024003342589649066, -0.02417537102238344}},
{{3.980866347708104, -0.21126949435412243, 0.08884258506397928, -0.051384855451992846, 0.03373370545102127, -0.0237387430559126, 0.01711614262859818, -0.016050884945593518}},
{{3.9679969936411634, -0.20073510926539073, 0.07994439422895035, -0.04379943722981713, 0.027238685619911857, -0.018156330855406605, 0.012427177974227488, -0.010902435962217656}},
{{3.9557530379304944, -0.19123004976977812, 0.07232883177198934, -0.03764137302589362, 0.02223706802524937, -0.0140793668848995, 0.00917035026127394, -0.007557930291733162}},
{{3.94407483095659, -0.18260936245602447, 0.0657599131399134, -0.03258951150968385, 0.018334643551309236, -0.011054449165842127, 0.006867075071054765, -0.005336419742907619}},
{{3.9329109336677237, -0.17475418160004957, 0.06005363065854266, -0.028405750440575757, 0.015253528273690909, -0.00877781468886693, 0.005211315027252927, -0.003830935195153302}},
{{3.9222166715014053, -0.16756610211191392, 0.05506478149556631, -0.02491100378486092, 0.012794515188623979, -0.007041980582719667, 0.004003184070013391, -0.0027919725582036758}},
{{3.9119529938830686, -0.16096295043216485, 0.05067753473325173, -0.02196880385999563, 0.010812601216578751, -0.005702719690656697, 0.0031095882037000546, -0.002062996699754447}},
{{3.9020855648554003, -0.15487556398838276, 0.04679857125966177, -0.01947391347669475, 0.009200758327565485, -0.004658159967573204, 0.002440332325276054, -0.001543717830233971}},
{{3.8925840307454043, -0.14924530910473421, 0.043352024210625624, -0.01734428905006743, 0.007878974391622278, -0.0038352853803630886, 0.001933297402674469, -0.0011686386105573146}},
{{3.883421425005105, -0.14402214693097007, 0.04027569912931452, -0.015515324479919757, 0.006786728638095849, -0.0031810538213353627, 0.0015450597426212979, -0.0008942256426309252}},
{{3.874573680465076, -0.13916311112082225, 0.03751821664217353, -0.01393567240559741, 0.0058777458963719005, -0.0026564524631616767, 0.001244844516697958, -0.0006910722348828302}},
{{3.8660192265171087, -0.13463109840978876, 0.03503682887406256, -0.012564172524844784, 0.005116287720358301, -0.002232456157146217, 0.001010561917602606, -0.0005390152940651174}},
{{3.857738654053088, -0.13039389948077776, 0.03279573386584442, -0.01136756750606085, 0.004474495819026986, -0.001887239510039324, 0.0008261675706495847, -0.0004240370850324796}},
{{3.8497144349100627, -0.12642341615740138, 0.030764762217303454, -0.010318786295119738, 0.003930466150568611, -0.0016042277219414675, 0.0006798790237748213, -0.0003362661426702172}},
{{3.841930685501911, -0.12269502439151275, 0.028918344835852525, -0.009395640975698782, 0.0034668369794652945, -0.0013707166975512235, 0.0005629542328432416, -0.00026866711476389543}},
{{3.827028112350254, -0.23176069927829815, 0.1027806219799079, -0.06284927863152577, 0.0436477646391509, -0.03250621440126137, 0.024743426328695327, -0.024908024562764117}},
{{3.8129298478735048, -0.21960935232968132, 0.09194550051737878, -0.05309259083790987, 0.034820632815004846, -0.024486687782241796, 0.01764638379270897, -0.01653969593071342}},
{{3.7995509724223715, -0.20870610796261727, 0.08275087558598035, -0.04526220031475381, 0.028120507357130148, -0.018731051948322894, 0.012813900008225685, -0.011235995175329035}},
{{3.786819447921371, -0.19886656057395213, 0.07488039527447796, -0.03890433682813802, 0.02296022576227018, -0.014527011718639748, 0.009456953398114334, -0.007790183525292354}},
{{3.7746736283509126, -0.18994105451504273, 0.06809059053771017, -0.03368784102716098, 0.018933469598810166, -0.011407406482023517, 0.007082578051157888, -0.0055010955928465315}},
{{3.763060345183565, -0.18180685096228064, 0.06219159228789894, -0.029367158874548733, 0.015753782736688524, -0.009059216692308004, 0.005375502570527271, -0.003949628299187001}},
{{3.7519334152504595, -0.17436232479469463, 0.05703355312680539, -0.025757576581398735, 0.013215788136493725, -0.007268611503986956, 0.0041297861840600995, -0.0028788084656826136}},
{{3.7412524637652647, -0.16752260261768617, 0.05249692231947618, -0.02271832116312246, 0.011169974143604362, -0.005886934162949679, 0.0032082882601021617, -0.002127396894844948}},
{{3.7309819857543465, -0.16121624063589418, 0.048485372429064796, -0.020140822899261543, 0.009505972545831364, -0.004809172345933144, 0.002518061502068339, -0.0015920788389191935}},
{{3.721090590119023, -0.15538266397588335, 0.04492058188806422, -0.01794043074712461, 0.00814126524155204, -0.0039600512889532945, 0.001995084828982129, -0.0012053744139988924}},
{{3.711550385222188, -0.14997017115718728, 0.041738336794660595, -0.016050478188401666, 0.007013429442336954, -0.0032848824573847237, 0.0015946005045171044, -0.0009224280150864835}},
{{3.7023364753067147, -0.14493436322774303, 0.03888558380477647, -0.014417974796335883, 0.006074730846103832, -0.002743438093965685, 0.001284885207784518, -0.0007129368724013499}},
{{3.693426544555587, -0.1402368956464541, 0.036318177705697334, -0.013000438911059908, 0.005288300511626753, -0.002305786292886922, 0.0010431661986846077, -0.0005561215400117191}},
{{3.684800511079491, -0.1358444780408215, 0.03399914252207695, -0.011763542205953298, 0.00462539619731495, -0.0019494177407679476, 0.0008529015803208527, -0.00043753447379177106}},
{{3.676440237162846, -0.13172806619419616, 0.03189731649120549, -0.010679339207204536, 0.004063416761184841, -0.001657236712231882, 0.0007019424734107383, -0.0003470006370404137}},
{{3.668329285121323, -0.12786220445944774, 0.029986286964182162, -0.00972492320308673, 0.0035844463254848446, -0.001416138692629957, 0.0005812741943339016, -0.00027726770413946325}},
{{3.6527968853215618, -0.24159022543756226, 0.10659927374745913, -0.06506460216844535, 0.04513674942310821, -0.03358923576107379, 0.025553320851410828, -0.025708596093534986}},
{{3.638098672953321, -0.2289861318196073, 0.0953812126171223, -0.05497422408672903, 0.03601477763675346, -0.02530674763487993, 0.018226878871747985, -0.017074041472633195}},
{{3.624146727624929, -0.21767436697386433, 0.08585989571995702, -0.046874640945015575, 0.029089725935620776, -0.019361443534680185, 0.013237439188230133, -0.011600770409315515}},
{{3.610866452096357, -0.2074641870708611, 0.07770835361853656, -0.04029713274422257, 0.02375537815247004, -0.015018209380853902, 0.009770959414671064, -0.008044267700337764}},
{{3.5981939992272407, -0.1982007672434706, 0.0706749063706417, -0.03489957796718357, 0.01959216873837898, -0.011794848998397134, 0.007318770535422134, -0.005681315267529342}},
{{3.586074292859276, -0.18975710922793942, 0.06456325212816225, -0.030428257300549, 0.016304260500620952, -0.009368223604689195, 0.005555515092715712, -0.004079569787147737}},
{{3.5744594851391325, -0.18202804531782124, 0.05921844431690709, -0.026692288164290194, 0.013679521821040673, -0.007517560385657347, 0.004268636740682073, -0.0029739052689544557}},
{{3.563307739498163, -0.1749257307436156, 0.05451684684447459, -0.023546176754476372, 0.011563503681842712, -0.006089356914276786, 0.003316571959882506, -0.002197946179395124}},
{{3.5525822600144834, -0.16837621015956789, 0.050358827201116944, -0.020877697981294303, 0.00984217884380768, -0.0049751645369848435, 0.002603364444760514, -0.0016450738144535878}},
{{3.54225050954231, -0.16231677076765974, 0.04666336609317567, -0.018599339837540748, 0.008430283169039189, -0.004097236064202051, 0.0020629129662488254, -0.00124564224402297}},
{{3.532283574138537, -0.15669387935643303, 0.04336402953935077, -0.016642174370916297, 0.007263309019738465, -0.003399080240100935, 0.0016490004155380142, -0.000953350858347273}},
{{3.5226556420729707, -0.1514615581582395, 0.04040592334976689, -0.014951407254288722, 0.006291922240327642, -0.002839138667825922, 0.0013288655851495632, -0.0007369173150061494}},
{{3.5133435734578975, -0.1465800942493284, 0.037743365219844414, -0.013483105709773157, 0.005478014019574354, -0.0023864860526031343, 0.0010789882371603854, -0.0005748882037199447}},
{{3.5043265421892182, -0.14201500514495416, 0.03533808736756999, -0.012201764913717366, 0.004791872380248091, -0.0020178636197517186, 0.0008822817753030685, -0.00045234587379018473}},
{{3.4955857360705793, -0.13773620309786144, 0.033157835797903726, -0.011078478575148867, 0.004210131226934097, -0.0017156046500246974, 0.0007261960460610466, -0.00035878317104986557}},
{{3.4871041041144313, -0.13371731490548847, 0.031175269159543245, -0.010089549958492396, 0.003714266445765496, -0.0014661656134298414, 0.0006014177255488666, -0.00028671033548672697}},
{{3.47085771143535, -0.2527382256838042, 0.11085331334537463, -0.06751906939521099, 0.04678118402259429, -0.03478264690673361, 0.0264442974129333, -0.026587862067915385}},
{{3.455478791165726, -0.2396296205418568, 0.09921086492463263, -0.05706007516113356, 0.03733424455352299, -0.02621082401766215, 0.01886577961903867, -0.017661181400225007}},
{{3.4408760974397286, -0.22786236956584946, 0.08932731027653815, -0.04866298002181878, 0.030161167625396938, -0.02005673511147449, 0.013703794284629998, -0.012001761401778631}},
{{3.4269721954444874, -0.21723872403939667, 0.08086397231747056, -0.04184260778693659, 0.02463479254225678, -0.015560211811506809, 0.010116852133345938, -0.008323694601992908}},
{{3.41370079625949, -0.20759814351776137, 0.07356011314151349, -0.03624476494494362, 0.020320985874167617, -0.012222542631677213, 0.0075790515903454885, -0.005879589555556415}},
{{3.4010047065268925, -0.19880891800108114, 0.06721233148305747, -0.031606736521554324, 0.016913589898125015, -0.009709469260503508, 0.0057539625581225955, -0.004222583800041846}},
{{3.3888342299938987, -0.1907619593492781, 0.061660050836125246, -0.02773084110249791, 0.014193039108226616, -0.007792587808797004, 0.004421763352110455, -0.003078607706408465}},
{{3.377145906280853, -0.18336613314544545, 0.05677512274509465, -0.02446637992608636, 0.011999448555279645, -0.006313067225255479, 0.0034360314515559853, -0.0022756491609667914}},
{{3.365901504823997, -0.17654470237565403, 0.05245426279478002, -0.02169709618263498, 0.010214761050320665, -0.005158678716643684, 0.0026975037217339087, -0.0017034624733587114}},
{{3.3550672143508975, -0.1702325854809075, 0.04861346977851902, -0.01933232122454115, 0.008750687006465531, -0.004248954381064659, 0.002137792152622328, -0.0012900231037810692}},
{{3.3446129839182235, -0.16437421899584945, 0.04518385489962859, -0.017300631097984208, 0.0075404210365439565, -0.0035254185621716883, 0.0017090747880806323, -0.0009874431261574436}},
{{3.3345119826734115, -0.1589218746023552, 0.042108487789492575, -0.015545239808104544, 0.006532865191115588, -0.0029450476598305957, 0.001377448725134533, -0.0007633638199351653}},
{{3.324740153522625, -0.15383432162576205, 0.039339985388323936, -0.014020611900270147, 0.0056885433112293755, -0.002475822198495182, 0.0011185712200191236, -0.0005955909854008039}},
{{3.3152758417429062, -0.14907575489987981, 0.03683865010309449, -0.012689942774377853, 0.004976673657472819, -0.0020936576561164195, 0.0009147561467291144, -0.00046869010374311584}},
{{3.3060994839031923, -0.14461492847568108, 0.03457101864672864, -0.011523264323506229, 0.004373046030193373, -0.001780258019046712, 0.0007530115613244711, -0.00037178876518892086}},
{{3.2971933456919635, -0.14042445044596522, 0.03250872112136892, -0.010496006487577966, 0.003858464953359076, -0.0015215957822207469, 0.0006236952571329756, -0.0002971360134352541}},
{{3.2801286359913373, -0.2655217505637639, 0.11562748646076033, -0.07025680015724733, 0.04860881156240592, -0.03610568596673676, 0.027430236660733586, -0.027559052217108655}},
{{3.263968752823468, -0.25184676715844045, 0.1035115369937055, -0.05938801530869629, 0.03880151335739802, -0.02721363220804832, 0.019573133417573454, -0.018310035913439465}},
{{3.248618740063815, -0.2395678523733346, 0.09322359112070115, -0.05065999706613016, 0.031353257105991364, -0.020828347737187627, 0.01422036494828811, -0.012445116375495753}},
{{3.2339979951717286, -0.22847946610317227, 0.08441198266029043, -0.04356934708852036, 0.025613725849601903, -0.016161999988784193, 0.010500166694396173, -0.008632786058689924}},
{{3.22003750184202, -0.2184147072872282, 0.07680591931118938, -0.03774849795448242, 0.021132672363173743, -0.012697633390856507, 0.007867620320541233, -0.006099010685401554}},
{{3.206677700631171, -0.20923661983624597, 0.07019411565878231, -0.03292476429157789, 0.017592518078420553, -0.010088700742579872, 0.005974071492924151, -0.004380918500340861}},
{{3.1938668285547296, -0.20083174848381669, 0.06440974010745296, -0.02889292582431456, 0.014765467504811806, -0.008098361020719548, 0.00459167430389564, -0.003194574227258762}},
{{3.181559608735369, -0.19310529266570392, 0.059319628576658553, -0.025496509842618136, 0.012485615138840596, -0.006561889310536102, 0.003568637595699003, -0.002361745618286086}},
{{3.169716204976665, -0.1859774139704079, 0.05481643573480857, -0.022614785252602538, 0.010630438653106911, -0.005362874068401899, 0.0028020431903214332, -0.0017681829647503192}},
{{3.158301379375911, -0.1793803886848625, 0.050812843138215824, -0.020153578878668105, 0.009108295011399174, -0.0044178357752142254, 0.002220974575304039, -0.0013392348890124937}},
{{3.1472838073433205, -0.17325638783489436, 0.04723723004895888, -0.018038694630378403, 0.007849831025679115, -0.003666101401019513, 0.0017758346844164048, -0.0010252598758148344}},
{{3.136635515942436, -0.16755572893065637, 0.044030399190879095, -0.016211133690228162, 0.006801992307674894, -0.003063024322694745, 0.001431457363557577, -0.0007927096666115531}},
{{3.126331419788012, -0.1622354863515403, 0.0411430733300394, -0.014623579330320992, 0.0059237854799729615, -0.002575372616345554, 0.0011625894911884303, -0.0006185711209797171}},
{{3.116348934813519, -0.15725837727714576, 0.03853396188701868, -0.013237781832044215, 0.005183241388242777, -0.002178146458300848, 0.0009508811488026729, -0.00048683813995551383}},
{{3.106667654710634, -0.15259186138602535, 0.036168253805908115, -0.01202259214305382, 0.004555212587771355, -0.0018523520693187882, 0.0007828510951324827, -0.000386234268707776}},
{{3.0972690781987846, -0.14820740789524292, 0.03401643247594717, -0.010952468580055864, 0.004019757923825969, -0.0015834251432586175, 0.0006484927650548033, -0.0003087195285470171}},
{{3.079254202861287, -0.2803742252317638, 0.12102963394668785, -0.07333347001015508, 0.05065442890143253, -0.03758237641485396, 0.02852841487512071, -0.028638577941045143}},
{{3.062186420895907, -0.26605813691925656, 0.10838139123990745, -0.06200587924496978, 0.04044480542445804, -0.028333564586246186, 0.02036145665547798, -0.019031680566088654}},
{{3.0459666053207943, -0.2531996446802893, 0.09763855096703966, -0.052907131853789875, 0.032689145188236714, -0.021690568773149465, 0.014796376978060567, -0.012938475734179252}},
{{3.0305105903253953, -0.24158448000923638, 0.08843493716330746, -0.045513517986808284, 0.02671136452374413, -0.016834818077183313, 0.010927809803435967, -0.008976917234394997}},
{{3.0157462897737526, -0.23103861215271934, 0.08048851978123707, -0.03944255484051758, 0.02204327649103521, -0.013229075096179259, 0.00818972036706808, -0.006343427557069782}},
{{3.001611479485697, -0.22141920134977033, 0.0735791966449257, -0.03441043173769359, 0.018354581167231588, -0.010513124451389104, 0.006219873995342733, -0.0045573742778205065}},
{{2.9880520675633764, -0.2126078918403005, 0.06753313758730542, -0.030203512136440385, 0.01540831151358973, -0.008440736600548978, 0.004781506342379623, -0.00332387213806799}},
{{2.97502072908197, -0.20450576705050055, 0.0622115639910836, -0.026658874323342623, 0.013031849585269258, -0.006840625201439525, 0.003716856731081004, -0.002457782037816987}},
{{2.962475816594319, -0.19702950489036702, 0.05750258254983511, -0.023650787531470915, 0.011097692566940634, -0.005591720179553038, 0.00291894114122597, -0.001840406300707792}},
{{2.9503804820601838, -0.19010841240652052, 0.05331515802697849, -0.021081160815923802, 0.009510455327616402, -0.004607186426519387, 0.002314029231270005, -0.0013941742593990784}},
{{2.9387019627134645, -0.18368211348643784, 0.04957460733801429, -0.018872697750532512, 0.00819794042618678, -0.0038239015746327383, 0.0018505477386130632, -0.0010674948059577198}},
{{2.927410995390983, -0.1776987275650112, 0.046219191053820295, -0.016963923695724557, 0.007104908517563508, -0.0031954091640470543, 0.0014919236212491552, -0.0008254966794165488}},
{{2.9164813325029417, -0.1721134217055171, 0.043197506901722256, -0.015305528147108841, 0.0061886711332035296, -0.0026871247544759634, 0.0012118894928667336, -0.0006442555771584232}},
{{2.905889339146712, -0.1668872495945765, 0.04046647644578026, -0.013857643241817007, 0.005415931997327527, -0.0022730271052810464, 0.0009913556301382256, -0.0005071292257026886}},
{{2.8956136555381025, -0.16198621315943612, 0.03798977540134709, -0.012587797089882832, 0.004760495765369151, -0.001933343498598996, 0.0008162952747759055, -0.00040239130735264056}},
{{2.8856349124267573, -0.1573804984844107, 0.03573659918191448, -0.011469359246081123, 0.004201587270546697, -0.0016529101720080066, 0.0006762955018452123, -0.00032167993771893924}},
{{2.8664993111913297, -0.29790610044658056, 0.12719810435756435, -0.07682012590630988, 0.052962175599102754, -0.03924305599482735, 0.029760575090890418, -0.02984702226080708}},
{{2.8483590650812176, -0.2828576786824211, 0.11394642018701136, -0.06497476335700796, 0.04229995273908565, -0.02959386952247872, 0.02124651632202278, -0.019840019465506835}},
{{2.8311103188729114, -0.2693366289455709, 0.10268751331332432, -0.0554573577863426, 0.034198251768631414, -0.02266147378163073, 0.015443462341646128, -0.013491439806342417}},
{{2.81466486439587, -0.25711882614466064, 0.09303887478744073, -0.04772139097445252, 0.027952110908081335, -0.017592903534303282, 0.011408496735761137, -0.009362847928288847}},
{{2.7989471305483495, -0.24602218307045406, 0.08470581689674236, -0.04136762114403298, 0.023073225473492436, -0.013828214228572425, 0.008551973700057934, -0.006617684493018371}},
{{2.7838918660736756, -0.23589720736850595, 0.0774583007767836, -0.03609972999640284, 0.01921702172497894, -0.010991879466535466, 0.006496465884822031, -0.004755478517854917}},
{{2.7694423318188983, -0.22661999905505445, 0.07111460421302632, -0.03169461378275627, 0.016136236292312842, -0.008827147210669932, 0.004995226601116701, -0.0034691073667848624}},
{{2.7555488734534217, -0.21808698220344352, 0.06552961379721077, -0.027982092650951664, 0.013650711698703634, -0.007155373467618744, 0.0038838102731839556, -0.0025657092209342837}},
{{2.7421677822521664, -0.21021088900261067, 0.06058630210725874, -0.024830805994982476, 0.011627348178342597, -0.005850261784645831, 0.0030506776525806947, -0.0019216106537136728}},
{{2.7292603767431833, -0.20291766166059974, 0.056189435958704154, -0.022138249126705988, 0.009966553311022362, -0.004821210673730934, 0.0024189444504873064, -0.0014559738149099752}},
{{2.7167922556496196, -0.19614403608531727, 0.05226087178527254, -0.01982363113263501, 0.008592930342614432, -0.004002347338203055, 0.0019348213655678854, -0.0011150247036179446}},
{{2.70473268508558, -0.1898356382682242, 0.04873599613343818, -0.01782268551124199, 0.007448781114011527, -0.0033451821133563863, 0.0015601570499285153, -0.0008624101037977329}},
{{2.6930540919980412, -0.18394547062000802, 0.04556100316673523, -0.016083852473324365, 0.006489508780132897, -0.0028136104725926137, 0.0012675458041046055, -0.0006731846559794813}},
{{2.681731642444418, -0.17843269801542838, 0.042690791358265326, -0.014565437853140172, 0.005680322330352215, -0.0023804627383830824, 0.0010370672874727201, -0.0005299928975088122}},
{{2.670742888172718, -0.17326166643099294, 0.04008732335153422, -0.013233476126727787, 0.004993845690662378, -0.0020250900389369828, 0.0008540820239129419, -0.0004206039915610865}},
{{2.6600674686174597, -0.1684011037203784, 0.03771833587478588, -0.012060107012008924, 0.004408363592145388, -0.0017316540793340684, 0.0007077204982009503, -0.000336294901529065}},
{{2.639584150753407, -0.3190087756122425, 0.1343107506646041, -0.08080837953082867, 0.05558866708167298, -0.041126472050993186, 0.03115439457862049, -0.031210494559007547}},
{{2.6201518358892, -0.30311558131691, 0.12036853807521902, -0.06837351079418601, 0.04441295552488788, -0.0310242671001084, 0.022248401095621286, -0.02075270692056362}},
{{2.601661258329095, -0.2888296359337623, 0.10851861933134394, -0.05837908571802594, 0.03591837656017828, -0.023764190049695946, 0.016176454187655825, -0.014116209442314755}},
{{2.5840195805994783, -0.2759155840846714, 0.09835994242312168, -0.05025276150611275, 0.029367342298985626, -0.01845448773914767, 0.011953350414631527, -0.00979917644543749}},
{{2.567147237596025, -0.264182152668995, 0.08958343926012635, -0.043576308445208836, 0.024248804442072093, -0.014509591420045344, 0.008962838259371756, -0.006927948406507911}},
{{2.5509755063158526, -0.2534722588805323, 0.08194777441828971, -0.03803922798703581, 0.020202042250198688, -0.011536686179300168, 0.006810360660678785, -0.004979725146179975}},
{{2.5354446093668943, -0.24365567272574645, 0.07526224787721482, -0.03340767652860079, 0.0169681378285293, -0.009267131473026406, 0.005237909482536845, -0.003633602356398329}},
{{2.5205022171903595, -0.23462349517437506, 0.06937453551934326, -0.029503235517787614, 0.014358394708478179, -0.007513965810613127, 0.0040734935587490905, -0.0026880161145663955}},
{{2.5061022522487018, -0.22628394785003889, 0.064161762471744, -0.02618815028867842, 0.012233370711659905, -0.00614498134373817, 0.0032004292176534446, -0.0020136832397795465}},
{{2.4922039247958354, -0.21855912416818124, 0.05952391162851555, -0.02335490051468631, 0.010488703206851193, -0.0050653143186738595, 0.00253826846980669, -0.0015260805086646358}},
{{2.478770948298702, -0.2113824548105489, 0.055378893749954076, -0.020918722151506926, 0.009045366195787621, -0.004205977812137347, 0.0020307168449455633, -0.001168970404264662}},
{{2.4657708956964957, -0.20469671051216615, 0.05165881665962305, -0.01881217280385714, 0.007842870891277543, -0.0035161789728564595, 0.001637837918459745, -0.0009043264418872514}},
{{2.4531746671421697, -0.19845241360966656, 0.048307131101249456, -0.016981132729373415, 0.006834453491248028, -0.0029580905267592864, 0.0013309379575211226, -0.0007060498578939303}},
{{2.4409560467807534, -0.19260656382373856, 0.045276425252475286, -0.015381828212633505, 0.005983624921682927, -0.0025032406505534656, 0.0010891563354428707, -0.0005559791970903514}},
{{2.429091331228383, -0.18712160795821797, 0.042526704549740134, -0.01397859218472984, 0.005261667154564558, -0.0021299866104542244, 0.0008971596589691022, -0.000441313205269753}},
{{2.4175590162365053, -0.18196460064357708, 0.040024038374840906, -0.012742162700393328, 0.004645795978980568, -0.0018217246273439906, 0.0007435610961052815, -0.00035292034893441793}},
{{2.395415011067751, -0.34504335848150386, 0.14259297020412226, -0.08541735671265462, 0.058607243611360674, -0.04328264307811222, 0.03274549476608012, -0.0327624885602417}},
{{2.374386806053931, -0.32816610590853484, 0.12785241083929783, -0.07230470109991644, 0.04684344552084834, -0.03266315388664156, 0.023392987713933514, -0.02179241125424207}},
{{2.3543588804128563, -0.3129884901427451, 0.11531861090176548, -0.06176136708817751, 0.03789855279228663, -0.02502861927454988, 0.017014474729488565, -0.014828464250873155}},
{{2.335233040068813, -0.29926223345358116, 0.10456926525667004, -0.053185501944512374, 0.030997785385393186, -0.019443159010439318, 0.012576720749782977, -0.010296961677678329}},
{{2.3169250946185964, -0.2867854844381062, 0.09527881111244547, -0.046137162131642435, 0.02560414955231861, -0.015292032180458518, 0.009433233498555559, -0.007282157087729547}},
{{2.2993622974032286, -0.2753924126507001, 0.08719294607600493, -0.04028962159638888, 0.021338491580515803, -0.012162728131240044, 0.0071699730319397205, -0.00523590274153639}},
{{2.2824813471479244, -0.264945487772382, 0.08011065754891995, -0.03539673793753508, 0.017928580221399752, -0.009773053621865589, 0.005516114654571217, -0.0038216396404196318}},
{{2.2662268092096527, -0.2553296674330417, 0.07387133307348968, -0.031270651829075326, 0.015175958386986972, -0.007926559403165464, 0.0042910744109349195, -0.0028279129799651448}},
{{2.250549854713513, -0.246447964181415, 0.06834537207719239, -0.027766276994567837, 0.012933929647332401, -0.00648429043367447, 0.00337230681994104, -0.0021190597008596567}},
{{2.2354072435563226, -0.23821802375569015, 0.06342725158522568, -0.024770338539972674, 0.011092672116710273, -0.005346515232155509, 0.0026753009430320494, -0.0016063628706924538}},
{{2.2207604966464736, -0.23056945494041717, 0.05903033850447329, -0.02219351127627191, 0.009569003940051411, -0.004440688384870347, 0.002140904626773173, -0.0012307801092704708}},
{{2.2065752165371295, -0.22344172490720512, 0.05508296267265114, -0.019964704824519078, 0.008299239006140607, -0.003713383777287734, 0.0017271441083432605, -0.0009523787985178023}},
{{2.1928205255543967, -0.21678248486061516, 0.051525411885744034, -0.018026857346144867, 0.007234129421832139, -0.003124803461300563, 0.0014038548490729356, -0.0007437455770614343}},
{{2.179468597789117, -0.21054622656381014, 0.04830760928187216, -0.016333803877776602, 0.0063352385281985925, -0.0026449853136634124, 0.001149101976917088, -0.0005857998974998784}},
{{2.1664942666957168, -0.2046931957648624, 0.04538730137135429, -0.014847919758416395, 0.005572308375560916, -0.0022511485686808586, 0.0009467589400246478, -0.00046508973053113555}},
{{2.1538746940614564, -0.19918850688516196, 0.042728632169489904, -0.013538329652847075, 0.0049213275193439624, -0.0019258125016824047, 0.0007848473284509259, -0.0003720172797466189}},
{{2.129618469119812, -0.37820944929829103, 0.1523128550465128, -0.09080277770101305, 0.062113558238945814, -0.04577669575628733, 0.034580161297054636, -0.034546412397984526}},
{{2.106554088162814, -0.3601770773362114, 0.1366390261283538, -0.07690247077834202, 0.04966922169984663, -0.03456055173977942, 0.024713921885015047, -0.022988533578385498}},
{{2.0845587184079095, -0.3439523925591955, 0.12330503382316348, -0.06572068655618381, 0.040202768667900096, -0.026493735584872547, 0.017982402155289408, -0.015648555405368945}},
{{2.063527898316244, -0.32927208741320346, 0.1118639582964877, -0.05662150678451873, 0.032896599204697625, -0.02058967600976095, 0.013297287352316016, -0.010870566838828722}},
{{2.0433720209426487, -0.31592199656845593, 0.10197111720392685, -0.04913990159188298, 0.027183824267139937, -0.01620009411638477, 0.009977380652916422, -0.007690626354648216}},
{{2.0240136237191586, -0.30372609844983617, 0.09335716576799391, -0.042930382421447165, 0.022664034765162558, -0.012889818865345598, 0.007586267142967258, -0.005531538276051874}},
{{2.0053852719249026, -0.29253835118922833, 0.08580911915461586, -0.037732576204547785, 0.019049636363225073, -0.01036105310515765, 0.005838392779526112, -0.004038790761459954}},
{{1.987427885929896, -0.2822365445271097, 0.07915673567690965, -0.03334769209945933, 0.016130900699180155, -0.008406416299326038, 0.004543291779438054, -0.002989578360617612}},
{{1.9700894047578732, -0.2727176089016573, 0.0732625955205899, -0.02962214869851233, 0.013752748700475253, -0.00687917449038993, 0.0035716731483877565, -0.0022409117415868604}},
{{1.953323707745394, -0.26389399342410075, 0.06801477033653573, -0.02643599889337382, 0.011799045952268168, -0.005673980551830325, 0.002834347575154332, -0.0016992551229317089}},
{{1.9370897365465023, -0.25569083849626917, 0.06332133742280693, -0.023694625648191886, 0.010181802181946973, -0.004714181294295916, 0.0022688703873634188, -0.0013023411882228117}},
{{1.9213507742937033, -0.24804374649514452, 0.059106225832993874, -0.02132270359121002, 0.008833629670931506, -0.003943309063932194, 0.001830919112198143, -0.0010080444238289505}},
{{1.906073849231759, -0.2408970076958378, 0.05530603679006315, -0.019259753340963814, 0.007702402965186562, -0.0033192883853248646, 0.001488632665397992, -0.0007874382409328674}},
{{1.891229237820108, -0.23420217635022972, 0.051867585390888836, -0.017456830665235446, 0.006747428057838393, -0.002810433822497642, 0.001218836379632126, -0.0006203835476380805}},
{{1.8767900479810997, -0.2279169187106216, 0.04874598224406667, -0.015874034395631596, 0.005936661177315551, -0.002392647933680817, 0.0010044878291360225, -0.0004926783993322027}},
{{1.8627318674216515, -0.22200407416117024, 0.045903123465135254, -0.014478611957427251, 0.005244666921729585, -0.002047434858316639, 0.0008329251487304086, -0.0003941874278336309}},
{{1.8356715369125434, -0.42233671769416026, 0.1637128084095713, -0.09716984805697225, 0.06623231406972718, -0.04869376667350537, 0.036718895772318315, -0.03661894629773663}},
{{1.8098922384806082, -0.4029501539565118, 0.14693503940152852, -0.08234389488986918, 0.05299164731321359, -0.03678185172985183, 0.026255192895483108, -0.024379480661217198}},
{{1.7852624904353236, -0.385499150459869, 0.13265356778162474, -0.07041112864450644, 0.04291433368194769, -0.02821048515833691, 0.0191127681988858, -0.016603077250122906}},
{{1.761670410363067, -0.3697027213048738, 0.12039264577382565, -0.06069587217435463, 0.03513293823631303, -0.021934241635782968, 0.01413947915720487, -0.011538767037242678}},
{{1.7390199717299037, -0.35533220492699413, 0.10978517930748037, -0.052703791189852515, 0.029045749041019992, -0.01726587031270269, 0.010613879230114935, -0.008166844069791552}},
{{1.7172281175057411, -0.3421995728338214, 0.10054417647984018, -0.04606746175877774, 0.024227577861271884, -0.013743846833691127, 0.008073582934118055, -0.005876475218572501}},
{{1.6962225050066093, -0.3301487474106566, 0.09244259602292589, -0.04050986053883039, 0.020372906342194696, -0.011052213106084566, 0.00621592699086543, -0.004292343131654024}},
{{1.6759397227734438, -0.3190490608004255, 0.0852988821917895, -0.03581939688900162, 0.01725884615921132, -0.008970856533283939, 0.004838958815500978, -0.003178478337096382}},
{{1.6563238653408074, -0.30879026204836024, 0.0789664211794961, -0.031832535218826986, 0.014720523930887207, -0.007343976324040875, 0.00380554085394029, -0.0023833887274694594}},
{{1.637325382768064, -0.2992786603884677, 0.07332574789863111, -0.028421504842239653, 0.012634424585956776, -0.006059675473715111, 0.003021038139937858, -0.0018079419970846809}},
{{1.6189001435373593, -0.2904341134936795, 0.06827871163199747, -0.025485479594383926, 0.010906932094626702, -0.005036506484857915, 0.002419171013125728, -0.0013861229779192651}},
{{1.6010086648860757, -0.2821876519004302, 0.06374405663279153, -0.022944161852440945, 0.009466325169797823, -0.00421444958178473, 0.0019528796171417561, -0.0010732560695478112}},
{{1.5836154758017884, -0.27447958785112503, 0.05965403811963469, -0.020733057276916617, 0.008257107453520486, -0.0035487678076516083, 0.0015883243812381393, -0.0008386538942157124}},
{{1.5666885860684132, -0.26725799686513174, 0.055951805044493916, -0.018799954594135387, 0.007235939013617779, -0.0030057607022818287, 0.001300883965707806, -0.0006609449101648397}},
{{1.550199040791761, -0.2604774888829962, 0.052589357027108576, -0.017102275063437825, 0.006368681649140599, -0.0025597903905489965, 0.0010724466426273412, -0.0005250535559804489}},
{{1.5341205443525463, -0.2540982064067324, 0.049525935675151386, -0.015605056928484868, 0.0056282290027384095, -0.002191172706802313, 0.0008895521629522257, -0.00042021786992009323}},
{{1.5031029431292737, -0.4848135183588576, 0.17664777484345257, -0.10481050570116185, 0.07112225949299948, -0.05214466147889924, 0.03924065349105258, -0.03905421558931541}},
{{1.4734675779471011, -0.46389509651969485, 0.15854412448961835, -0.08888518674307526, 0.05693910467680331, -0.039412098090873246, 0.02807416844345657, -0.026015465106659478}},
{{1.4450725798180744, -0.4450659486585357, 0.14312266065473198, -0.07605986702179876, 0.04613815840084588, -0.030245079715759356, 0.02044796683930446, -0.017726786390771646}},
{{1.4177971379962673, -0.4280240785109518, 0.12987348708665128, -0.06561193366845675, 0.03779332241337825, -0.023529071922621644, 0.015135105138129233, -0.012326089585360977}},
{{1.3915374879959006, -0.4125235851230813, 0.11840293878277006, -0.05701242829676908, 0.031261856944882045, -0.01853102070591453, 0.011366926539853758, -0.008728422254744019}},
{{1.3662038163720984, -0.39836215306934686, 0.10840308464948285, -0.049867988417469276, 0.026089355001973957, -0.014758403042028233, 0.008650558688459582, -0.006283560352655006}},
{{1.3417178410802537, -0.38537175757527303, 0.09963019180069414, -0.043881886501453034, 0.021949146085834988, -0.011873881577033039, 0.006663237964818435, -0.004591802438987249}},
{{1.3180108973035367, -0.37341165830686723, 0.09188925939277937, -0.03882737330275008, 0.018602800097712063, -0.009642343992064248, 0.005189506671128619, -0.003401738750699134}},
{{1.2950224067058145, -0.36236304893923926, 0.0850227401271894, -0.03452911642400684, 0.015873868376788006, -0.007897300045964487, 0.004082995362108505, -0.002551896702548221}},
{{1.2726986411905359, -0.35212492231935066, 0.07890220008467137, -0.030850067229341617, 0.013630107134805364, -0.006519125319059049, 0.0032426575537023335, -0.0019365701519626268}},
{{1.2509917154625452, -0.34261084008174164, 0.07342207220003663, -0.02768203153038593, 0.011771242687996772, -0.005420712326398495, 0.002597695421067545, -0.001485338584358792}},
{{1.229858759216589, -0.33374638351910485, 0.06849492266340579, -0.024938807874305406, 0.01022042207885209, -0.00453784511320846, 0.0020978220275492897, -0.0011505269743307804}},
{{1.2092612317091547, -0.3254671234118457, 0.06404782485605434, -0.022551132016323736, 0.008918154828373546, -0.0038226407483409135, 0.0017068639529729417, -0.0008993755864437136}},
{{1.1891643501993368, -0.31771698932325204, 0.06001955380227818, -0.02046290921769421, 0.00781796408114474, -0.0032390155346007795, 0.0013984923377561563, -0.0007090614665777803}},
{{1.169536610207143, -0.31044694936053746, 0.05635839526314202, -0.018628376316490988, 0.006883227165273085, -0.002759508643952828, 0.0011533326304179877, -0.0005634796226062737}},
{{1.150349380376008, -0.30361393340151704, 0.05302042000817159, -0.017009942897573824, 0.006084854525481843, -0.002363028901418037, 0.0009569811903036632, -0.0004511293254219964}},
{{1.1131942771609284, -0.5822226995752855, 0.18867711899978373, -0.11441846777907402, 0.07693639858591578, -0.05627569150949924, 0.04224616740533507, -0.0419482564450252}},
{{1.07751556704028, -0.5599078234028426, 0.1688988252222311, -0.09718706129279497, 0.0616243052069219, -0.042564803306848496, 0.03024364987174543, -0.027961463429752566}},
{{1.0431582633184537, -0.5398772784885443, 0.15202335288159222, -0.08330353548580606, 0.049955415547841046, -0.0326871950144634, 0.02204144497819117, -0.01906461262070464}},
{{1.009990169249582, -0.5218041581337992, 0.13749984921900485, -0.07198928694823672, 0.04093379554787997, -0.025446256340712056, 0.01632394042747512, -0.013264217226389144}},
{{0.9778975439405418, -0.5054221768196951, 0.12490273475435923, -0.0626740290078438, 0.03386782251772068, -0.02005449078652055, 0.012266469431319277, -0.009398103415873337}},
{{0.9467817563010457, -0.4905121834522008, 0.11389888772342137, -0.0549334233144018, 0.028268248365502083, -0.015982500987703492, 0.009339961339207645, -0.006769387120861396}},
{{0.9165566675331128, -0.4768921348405322, 0.10422445793973115, -0.04844720324907155, 0.02378316050692785, -0.012867499461386506, 0.007197768542348154, -0.004949459885206044}},
{{0.8871465590188761, -0.46440953389215905, 0.09566820606479724, -0.04297050697147554, 0.020155567617096953, -0.010456505940502254, 0.005608374517062932, -0.0036685938029340118}},
{{0.8584844741418323, -0.45293565193217383, 0.08805934745383079, -0.03831390588957097, 0.017195186220078054, -0.008570288726313243, 0.004414424716846704, -0.002753467081882401}},
{{0.8305108782053992, -0.4423610615363712, 0.08125855830026939, -0.03432926684779361, 0.014759331673804587, -0.007080007289520282, 0.0035072385260119855, -0.002090563547121119}},
{{0.8031725655979178, -0.4325921449432768, 0.07515123610319234, -0.030899596592104832, 0.012739760127476343, -0.005891800252623451, 0.0028106349770236198, -0.0016042255359978272}},
{{0.7764217611479276, -0.4235483376633114, 0.06964238993968776, -0.02793164819227253, 0.011053469778822054, -0.004936442202834862, 0.00227047988023451, -0.0012432100694486459}},
{{0.7502153754679405, -0.41515993241368176, 0.06465272437101806, -0.025350471243987427, 0.009636179588013225, -0.004162293060566273, 0.001847815772816041, -0.0009722908147777612}},
{{0.7245143834923653, -0.4073663145695442, 0.06011560803484509, -0.023095348609066986, 0.00843764602169747, -0.003530422052954323, 0.0015142756763588377, -0.0007669163451715931}},
{{0.6992833023832199, -0.4001145331521713, 0.05597470522423012, -0.02111673462166078, 0.007418259246103515, -0.0030111901948121616, 0.0012489767995515985, -0.0006097550986604944}},
{{0.6744897501960817, -0.3933581350701396, 0.052182109432822935, -0.019373925060871378, 0.006546541514836767, -0.0025818250538329713, 0.0010363880622332323, -0.0004884256819085366}},
{{0.626099012346421, -0.7623451742485121, 0.18193503288176835, -0.13173422740921384, 0.08240154255861935, -0.06167384894118873, 0.045742631285275705, -0.045452888626139575}},
{{0.5791321622555557, -0.7410710330343911, 0.15902571763781062, -0.11333125498386865, 0.06559014050313179, -0.04683346788289044, 0.03272007883220701, -0.030334992011198235}},
{{0.5334097062412805, -0.7224602552388366, 0.13920628340794142, -0.09861158990257829, 0.05272019510618324, -0.03615445463219361, 0.02380712431831515, -0.020714704576510052}},
{{0.4887764111146694, -0.7061662145080739, 0.12186924299043854, -0.08673345530431924, 0.04270967365007153, -0.028342800922984742, 0.017581461182775426, -0.014441673768950575}},
{{0.4450965249855163, -0.691909321920367, 0.10654242350288927, -0.07708160399141827, 0.03480563604913168, -0.022546920530452402, 0.013150694809739514, -0.01026159285183611}},
{{0.40225006532172525, -0.6794624756496598, 0.09285324413210096, -0.06919987566634099, 0.028473945570933103, -0.018194635331904345, 0.009941613460975036, -0.00742202421131231}},
{{0.3601298917895694, -0.6686402820642167, 0.08050340480758034, -0.06274593673591677, 0.023328816097244864, -0.014894385072957457, 0.007578015010066, -0.005460112580613239}},
{{0.31863936396437514, -0.6592909723206577, 0.06925062362864742, -0.057460339613794174, 0.01908679080874223, -0.01237389162119296, 0.005807999181001162, -0.004084654046603653}},
{{0.2776904398215767, -0.6512902798751289, 0.0588952305079474, -0.053145027165197645, 0.015536051934142453, -0.010441245341765359, 0.004459647279809949, -0.0031087261196876166}},
{{0.23720210932878769, -0.6445367691439525, 0.04927015703902873, -0.0496481940440925, 0.012515549298254849, -0.008959740576323342, 0.003413396471624971, -0.0024102201828439702}},
{{0.1970990842943123, -0.6389482566445895, 0.04023333097392969, -0.04685351022353715, 0.009900530537744742, -0.007831333161849214, 0.0025844503006545055, -0.001908192256218029}},
{{0.1573106846101707, -0.6344590695087114, 0.03166178863043142, -0.04467239684445993, 0.007592307684617368, -0.006985622936582747, 0.0019113405091566696, -0.0015484084446524423}},
{{0.1177698745790953, -0.6310179586448462, 0.023447020090145758, -0.043038482800835456, 0.00551085803461658, -0.0063724553741592626, 0.0013483198249640447, -0.001294363993378902}},
{{0.0784124127331122, -0.6285865354937179, 0.015491196742728254, -0.04190365725977383, 0.003589330391602791, -0.005956952465474773, 0.000860166683295979, -0.0011216400864077231}},
{{0.039176085503097625, -0.6271381390963383, 0.007704021198582769, -0.0412353256114555, 0.001769824542189223, -0.005716224298608416, 0.0004185107026443664, -0.0010143512601239863}},
{{0.0, -0.6266570686577506, -2.0115316307443805e-13, -0.0410146092598961, -1.6216769066594135e-09, -0.005637292434147232, -8.937002293564334e-07, -0.0009629214757018478}},
};
return pieces;
}
// clang-format on

#endif
