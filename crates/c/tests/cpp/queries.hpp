// Every call of dicegrid.hpp, behind one function that a host or a device can run.
#ifndef QUERIES_HPP
#define QUERIES_HPP

#include <dicegrid.hpp>

namespace dg = dicegrid;

struct Query {
    enum Kind { KEY, CELL, FOUR_CELLS, STREAM, SAMPLER, STEP } kind;
    dg::uint64_t seed, row, column; // For a stream, the position and the item.
    dg::uint32_t planned, x, y, index, label, count, branch, bound, attempt, step;
    char path[32]; // Labels with `/` between them.
};

// The bits of each value, in the order of the columns in vectors/.
struct Answer {
    dg::uint64_t values[26];
    int count;

    template <class T> DICEGRID_INLINE void add(T value) {
        if constexpr (sizeof(T) == 4)
            values[count++] = dg::detail::bit_cast<dg::uint32_t>(value);
        else
            values[count++] = dg::detail::bit_cast<dg::uint64_t>(value);
    }

    template <class T, dg::size_t N> DICEGRID_INLINE void add(dg::Array<T, N> array) {
        for (T value : array)
            add(value);
    }
};

DICEGRID_INLINE dg::Key descend(dg::Key key, const char *path) {
    while (*path != 0) {
        dg::size_t size = 0;
        while (path[size] != 0 && path[size] != '/')
            size++;
        key = key.named(path, size);
        path += size + (path[size] == '/' ? 1 : 0);
    }
    return key;
}

DICEGRID_INLINE void add_draws(Answer &out, const Query &query, dg::Key key) {
    const dg::Pixel pixel = {query.x, query.y};
    const dg::Sampler start = query.planned == 0
                                  ? dg::Sampler(key, pixel, query.index)
                                  : dg::BlueNoise(key, query.planned).sampler(pixel, query.index);
    if (query.kind == Query::STEP) {
        out.add(start.bits_at<4>(query.step));
        const auto [a, b, c, d] = start.uniform_at<4>(query.step);
        out.add(dg::Array<float, 4>{{a, b, c, d}});
        out.add(start.below_at<4>(query.step, query.bound));
        return;
    }
    const dg::Sampler end = dg::Sampler::from_words(start.to_words())
                                .domain(query.label)
                                .split(query.count, query.branch);
    out.add(start.to_words());
    out.add(end.to_words());
    out.add(end.bits<4>());
    out.add(end.uniform<4>());
    out.add(end.below<4>(query.bound));
    out.add(end.random_bits<4>(query.attempt));
    out.add(end.random<4>(query.attempt));
}

DICEGRID_INLINE Answer answer(const Query &query) {
    const dg::Key key = descend(dg::Key(query.seed), query.path);
    const dg::Philox table(key);
    const dg::uint64_t row = query.row, column = query.column;
    Answer out = {};
    if (query.kind == Query::KEY) {
        out.add(key.high());
        out.add(key.low());
    } else if (query.kind == Query::CELL) {
        out.add(table.get<dg::uint64_t>(row, column));
        out.add(table.get<float>(row, column));
        out.add(table.get<double>(row, column));
        out.add(table.normal<float>(row, column));
        out.add(table.normal<double>(row, column));
    } else if (query.kind == Query::FOUR_CELLS) {
        out.add(table.get_four<dg::uint64_t>(row, column)[row % 4]);
        out.add(table.get_four<float>(row, column)[row % 4]);
        out.add(table.get_four<double>(row, column)[row % 4]);
        out.add(table.normal_four<float>(row, column)[row % 4]);
        out.add(table.normal_four<double>(row, column)[row % 4]);
    } else if (query.kind == Query::STREAM) {
        dg::PhiloxRng rng = table.rng(column);
        rng.seek(row);
        out.add(rng());
        out.add(rng.next<float>());
        out.add(rng.next<double>());
        out.add(rng.normal<float>());
        out.add(rng.normal<double>());
        dg::Array<float, 9> filled = {};
        rng.fill(filled.values, 9);
        out.add(filled);
    } else {
        add_draws(out, query, key);
    }
    return out;
}

#endif
