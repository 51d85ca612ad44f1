// OpenMP threads share handles, and get the known answers on any split of the work.
#include "support.h"

#include <algorithm>
#include <memory>
#include <omp.h>
#include <string>
#include <vector>

namespace {

using Table = std::unique_ptr<dicegrid_table, decltype(&dicegrid_table_free)>;

Table make_table(dicegrid_method method, uint64_t seed, const char *distribution) {
    return {new_table(method, seed, distribution), dicegrid_table_free};
}

// Calls `job(first, count)` on each chunk of `total` items.
template <typename Job> void in_parallel(uint64_t total, uint64_t chunk, int threads, Job job) {
#pragma omp parallel for num_threads(threads) schedule(static, 1)
    for (uint64_t first = 0; first < total; first += chunk)
        job(first, std::min(chunk, total - first));
}

template <typename T>
uint64_t parallel_digest(dicegrid_status fill(const dicegrid_table *, const dicegrid_region *, T *,
                                              size_t),
                         const Table &table, dicegrid_region region) {
    std::vector<T> values(region.rows * region.columns);
    in_parallel(region.rows, 997, 3, [&](uint64_t first, uint64_t count) {
        const auto part = rectangle(region.first_row + first, count, 0, region.columns);
        OK(fill(table.get(), &part, &values[first * region.columns], count * region.columns));
    });
    return digest(values.data(), values.size(), sizeof(T));
}

void fill(csv_line *line) {
    const dicegrid_method method = method_field(line);
    const uint64_t seed = decimal(line), first_row = decimal(line), rows = decimal(line);
    const dicegrid_region region = rectangle(first_row, rows, 0, decimal(line));
    const Table plain = make_table(method, seed, "uniform"),
                normal = make_table(method, seed, "normal");
    CHECK(parallel_digest(dicegrid_fill_u64, plain, region) == hex(line));
    CHECK(parallel_digest(dicegrid_fill_f32, normal, region) == hex(line));
    CHECK(parallel_digest(dicegrid_fill_f64, normal, region) == hex(line));
}

// Noisy hops on a lattice. All that carries over between sweeps is the field.
void run(std::vector<double> &field, dicegrid_key key, int first_sweep, int end, uint64_t chunk,
         int threads) {
    const uint64_t extents[] = {40, 25}, sites = field.size();
    const dicegrid_pairs_settings settings{extents,      2,       "powerlaw(1,20,1.5)",
                                           "reflecting", nullptr, nullptr};
    dicegrid_pairs *pairs;
    OK(dicegrid_pairs_new(key, &settings, &pairs));
    std::vector<uint64_t> hops(2 * sites);
    std::vector<double> kicks(sites);
    for (int sweep = first_sweep; sweep < end; sweep++) {
        dicegrid_table *noise;
        OK(dicegrid_table_new(DICEGRID_PHILOX, dicegrid_key_child(key, sweep), "normal", &noise));
        in_parallel(sites, chunk, threads, [&](uint64_t first, uint64_t count) {
            const auto ends = rectangle(first, count, 0, 2), column = rectangle(first, count, 0, 1);
            OK(dicegrid_pairs_fill_sites(pairs, sweep, &ends, &hops[2 * first], 2 * count));
            OK(dicegrid_fill_f64(noise, &column, &kicks[first], count));
        });
        dicegrid_table_free(noise);
        for (uint64_t hop = 0; hop < sites; hop++)
            field.at(hops[2 * hop + 1]) = field.at(hops[2 * hop]) / 2 + kicks[hop];
    }
    dicegrid_pairs_free(pairs);
}

void a_run_resumes_on_another_split() {
    dicegrid_key key = dicegrid_key_new(UINT64_MAX), restored;
    std::vector<double> unbroken(1000), resumed(1000);
    run(unbroken, key, 0, 10, 1000, 1);
    run(resumed, key, 0, 5, 333, 2);
    CHECK(resumed != unbroken);
    char checkpoint[DICEGRID_KEY_TEXT_SIZE];
    OK(dicegrid_key_format(key, checkpoint, sizeof checkpoint));
    OK(dicegrid_key_parse(checkpoint, &restored));
    run(resumed, restored, 5, 10, 17, 5);
    CHECK(resumed == unbroken);
}

void each_thread_has_its_own_message() {
#pragma omp parallel num_threads(4)
    {
        CHECK(omp_get_num_threads() == 4);
        const std::string text = "thread " + std::to_string(omp_get_thread_num());
        dicegrid_key key;
        const dicegrid_status status = dicegrid_key_parse(text.c_str(), &key);
#pragma omp barrier
        FAILS(status, PARSE, text.c_str());
    }
}

} // namespace

int main() {
    for_each_line("vectors/fills.csv", fill);
    a_run_resumes_on_another_split();
    each_thread_has_its_own_message();
}
