// dicegrid.hpp alone, on a CPU: the known answers, and what they do not reach.
#include <algorithm>
#include <cmath>
#include <type_traits>

#include "known_answers.hpp"

#define CHECK(...) require((__VA_ARGS__), #__VA_ARGS__)

static_assert(sizeof(dg::Sampler) == 12 && std::is_trivial_v<dg::Sampler>);
static_assert(dg::Key(9).named("3") == dg::Key(9).child(3));
static_assert(dg::Key(9).named("0") == dg::Key(9).child(0));
static_assert(dg::Key(9).named("") != dg::Key(9).child(0));
static_assert(dg::Key(9).named("18446744073709551616") != dg::Key(9).child(0));

// The fills reach tails of about 1e-6. This goes through every polynomial, to the last cell.
template <class T> static void normals_invert_the_distribution_function(double tolerance) {
    const int dropped = sizeof(T) == 4 ? 32 : 12;
    const std::uint64_t cells = std::uint64_t(1) << (63 - dropped);
    const auto check = [&](std::uint64_t cell) {
        const auto high = std::uint32_t(cell << dropped >> 32),
                   low = std::uint32_t(cell << dropped);
        const T z = dg::detail::normal<T>(high, low);
        const double tail = std::ldexp(double(cell) + 0.5, dropped - 64);
        CHECK(std::abs(std::erfc(-double(z) / std::sqrt(2.0)) / 2 / tail - 1) < tolerance);
        CHECK(z <= 0 && dg::detail::normal<T>(~high, ~low) == -z);
    };
    for (std::uint64_t cell = 0; cell < cells; cell += 1 + cell / 100)
        check(cell);
    check(cells - 1);
}

static void streams_run_on_across_blocks_and_carries() {
    const dg::Philox table(dg::Key(5));
    for (const std::uint64_t start : {0ull, 3ull, (1ull << 32) - 3, (1ull << 34) - 2, ~0ull - 2}) {
        const auto word = [&](std::uint64_t offset) {
            dg::PhiloxRng rng = table.rng(7);
            rng.seek(start + offset);
            return rng();
        };
        dg::PhiloxRng rng = table.rng(7);
        rng.seek(start);
        CHECK(rng.next<std::uint32_t>() == word(0));
        CHECK(rng.next<unsigned long long>() == dg::detail::join(word(2), word(1)));
        CHECK(rng.next<float>() == dg::detail::uniform<float>(word(3), 0));
        CHECK(rng.next<double>() == dg::detail::uniform<double>(word(5), word(4)));
        CHECK(rng.normal<float>() == dg::detail::normal<float>(word(6), 0));
        CHECK(rng.normal<double>() == dg::detail::normal<double>(word(8), word(7)));
        CHECK(rng.position() == start + 9);
    }
    std::string letters = "abcdefghijklmnop";
    std::shuffle(letters.begin(), letters.end(), table.rng(0));
    CHECK(!std::is_sorted(letters.begin(), letters.end()));
}

template <class T> static void fills_equal_single_draws() {
    for (std::size_t start = 0; start < 4; start++)
        for (std::size_t count = 0; count < 70; count++) {
            dg::PhiloxRng together = dg::Philox(dg::Key(5)).rng(7);
            together.seek(start - 8);
            dg::PhiloxRng alone = together;
            std::vector<T> values(count);
            together.fill(values.data(), count);
            for (const T value : values)
                CHECK(value == alone.next<T>());
            CHECK(together() == alone() && together.position() == alone.position());
        }
}

static void short_draws_are_prefixes() {
    const int x = 3;
    const std::size_t y = 4;
    const dg::Sampler path(dg::Key(1), {x, y}, 5);
    const auto [u, v] = path.uniform<2>();
    CHECK(u == path.uniform<4>()[0] && v == path.uniform<4>()[1]);
    CHECK(path.bits_at<3>(6)[2] == path.bits_at<4>(6)[2]);
    CHECK(path.below_at<1>(6, 10)[0] == path.below_at<4>(6, 10)[0]);
}

#ifdef __cpp_exceptions
template <class Call> static bool is_refused(Call call, const std::string &words) {
    try {
        (void)call();
    } catch (const std::invalid_argument &error) {
        return std::string(error.what()).find(words) != std::string::npos;
    }
    return false;
}

static void bad_arguments_are_refused() {
    const dg::Sampler path(dg::Key(1), {3, 4}, 5);
    CHECK(is_refused([&] { return path.split(4, 5); }, "branch = 5, count = 4"));
    CHECK(is_refused([&] { return path.split(0, 0); }, "count = 0"));
    CHECK(is_refused([&] { return path.below<1>(0); }, "bound > 0"));
    CHECK(is_refused([&] { return path.below_at<1>(1, 0); }, "bound > 0"));
    CHECK(is_refused([] { return dg::BlueNoise(dg::Key(1), 0); }, "planned sample"));
}
#endif

int main() {
    check_known_answers([](const std::vector<Query> &queries) {
        std::vector<Answer> answers;
        answers.reserve(queries.size());
        for (const Query &query : queries)
            answers.push_back(answer(query));
        return answers;
    });
    normals_invert_the_distribution_function<float>(1e-5);
    normals_invert_the_distribution_function<double>(1e-13);
    streams_run_on_across_blocks_and_carries();
    fills_equal_single_draws<float>();
    fills_equal_single_draws<double>();
    short_draws_are_prefixes();
#ifdef __cpp_exceptions
    bad_arguments_are_refused();
#endif
}
