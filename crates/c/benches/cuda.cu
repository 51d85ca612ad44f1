// Checks dicegrid.hpp against vectors/ on a GPU, then times fills beside cuRAND's Philox and beside
// storing a constant. docs/cpp.md says how to build it. Run it in the repository's root.
#include <curand.h>

#include <algorithm>
#include <functional>

#include "../tests/cpp/known_answers.hpp"

constexpr unsigned THREADS = 256;
constexpr std::size_t BYTES = std::size_t(1) << 30;

static void ok(cudaError_t status) {
    require(status == cudaSuccess, cudaGetErrorString(status));
}

static void ok(curandStatus_t status) {
    require(status == CURAND_STATUS_SUCCESS, "cuRAND, with status " + std::to_string(status));
}

static unsigned blocks(std::size_t threads) {
    return unsigned((threads + THREADS - 1) / THREADS);
}

template <class T> struct DeviceArray {
    T *data = nullptr;

    explicit DeviceArray(std::size_t count) {
        ok(cudaMalloc(&data, count * sizeof(T)));
    }
    DeviceArray(const DeviceArray &) = delete;
    ~DeviceArray() {
        cudaFree(data);
    }

    std::vector<T> read(std::size_t first, std::size_t count) const {
        std::vector<T> values(count);
        ok(cudaMemcpy(values.data(), data + first, count * sizeof(T), cudaMemcpyDeviceToHost));
        return values;
    }
};

__global__ void answer_each(const Query *queries, Answer *answers, std::size_t count) {
    const std::size_t n = blockIdx.x * std::size_t(THREADS) + threadIdx.x;
    if (n < count)
        answers[n] = answer(queries[n]);
}

static std::vector<Answer> answer_on_device(const std::vector<Query> &queries) {
    const std::size_t count = queries.size();
    const DeviceArray<Query> uploaded(count);
    const DeviceArray<Answer> answers(count);
    ok(cudaMemcpy(uploaded.data, queries.data(), count * sizeof(Query), cudaMemcpyHostToDevice));
    answer_each<<<blocks(count), THREADS>>>(uploaded.data, answers.data, count);
    ok(cudaGetLastError());
    return answers.read(0, count);
}

enum class Values { CONSTANT, UNIFORM, NORMAL };

template <class T> struct alignas(16) FourRows { dg::Array<T, 4> cells; };

// Column 0. A thread makes four rows, which are one Philox block, and stores them together.
template <class T, Values VALUES> __global__ void fill(dg::Philox table, T *out) {
    const std::uint64_t row = 4 * std::uint64_t(blockIdx.x * THREADS + threadIdx.x);
    FourRows<T> rows = {{{1, 1, 1, 1}}};
    if constexpr (VALUES == Values::UNIFORM)
        rows.cells = table.get_four<T>(row, 0);
    if constexpr (VALUES == Values::NORMAL)
        rows.cells = table.normal_four<T>(row, 0);
    *reinterpret_cast<FourRows<T> *>(out + row) = rows;
}

// The median milliseconds of each job. They take turns, so that they meet the same clock speed.
static std::vector<float> time_alternately(const std::vector<std::function<void()>> &jobs) {
    constexpr int ROUNDS = 15;
    cudaEvent_t start, stop;
    ok(cudaEventCreate(&start));
    ok(cudaEventCreate(&stop));
    std::vector<std::vector<float>> times(jobs.size(), std::vector<float>(ROUNDS));
    for (int round = 0; round < ROUNDS; round++)
        for (std::size_t job = 0; job < jobs.size(); job++) {
            ok(cudaEventRecord(start));
            jobs[job]();
            ok(cudaGetLastError());
            ok(cudaEventRecord(stop));
            ok(cudaEventSynchronize(stop));
            ok(cudaEventElapsedTime(&times[job][round], start, stop));
        }
    ok(cudaEventDestroy(start));
    ok(cudaEventDestroy(stop));
    std::vector<float> medians;
    for (std::vector<float> &rounds : times) {
        std::sort(rounds.begin(), rounds.end());
        medians.push_back(rounds[ROUNDS / 2]);
    }
    return medians;
}

// `peer` takes a cuRAND generator, an array and its length.
template <class T, Values VALUES, class Peer> static void compare(const char *name, Peer peer) {
    constexpr std::size_t count = BYTES / sizeof(T), checked = 4096;
    const dg::Philox table(dg::Key(7));
    const DeviceArray<T> out(count);
    curandGenerator_t generator;
    ok(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
    const std::vector<float> times = time_alternately({
        [&] { fill<T, Values::CONSTANT><<<blocks(count / 4), THREADS>>>(table, out.data); },
        [&] { ok(peer(generator, out.data, count)); },
        [&] { fill<T, VALUES><<<blocks(count / 4), THREADS>>>(table, out.data); },
    });
    ok(curandDestroyGenerator(generator));

    std::uint64_t row = count - checked;
    for (const T value : out.read(row, checked)) {
        require(value ==
                    (VALUES == Values::NORMAL ? table.normal<T>(row, 0) : table.get<T>(row, 0)),
                name);
        row++;
    }
    const auto rate = [&](float milliseconds) { return double(count) / milliseconds / 1e6; };
    std::printf("| %s | %.1f | %.1f | %.1f | %.2f |\n", name, rate(times[2]), rate(times[1]),
                rate(times[0]), times[1] / times[2]);
}

int main() {
    cudaDeviceProp device;
    ok(cudaGetDeviceProperties(&device, 0));
    check_known_answers(answer_on_device);
    std::printf("The known answers hold on %s. Fills of 1 GiB, in 10^9 values a second:\n\n",
                device.name);
    std::puts("| Values | dicegrid | cuRAND | Constant | Ratio to cuRAND |\n|---|--:|--:|--:|--:|");
    compare<float, Values::UNIFORM>("Uniform float", curandGenerateUniform);
    compare<double, Values::UNIFORM>("Uniform double", curandGenerateUniformDouble);
    compare<float, Values::NORMAL>("Normal float",
                                   [](curandGenerator_t generator, float *out, std::size_t count) {
                                       return curandGenerateNormal(generator, out, count, 0, 1);
                                   });
    compare<double, Values::NORMAL>(
        "Normal double", [](curandGenerator_t generator, double *out, std::size_t count) {
            return curandGenerateNormalDouble(generator, out, count, 0, 1);
        });
}
