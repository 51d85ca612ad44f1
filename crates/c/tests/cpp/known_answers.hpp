// Checks the files in vectors/, through a function that answers queries on a host or a device.
// Programs that use it run in the repository's root.
#ifndef KNOWN_ANSWERS_HPP
#define KNOWN_ANSWERS_HPP

#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "queries.hpp"

using Answerer = std::vector<Answer> (*)(const std::vector<Query> &);

inline void require(bool holds, const std::string &what) {
    if (!holds) {
        std::fprintf(stderr, "failed: %s\n", what.c_str());
        std::exit(1);
    }
}

// A line of a CSV file.
struct Line {
    std::string text;
    std::map<std::string, std::string> fields;

    // A column that the file lacks reads as 0.
    std::uint64_t operator[](const std::string &name) const {
        return fields.count(name) != 0 ? std::stoull(fields.at(name)) : 0;
    }

    Query query(Query::Kind kind) const {
        const auto word = [&](const char *name) { return std::uint32_t((*this)[name]); };
        return {
            kind,           (*this)["seed"], (*this)["row"],  (*this)["column"], word("planned"),
            word("x"),      word("y"),       word("index"),   word("label"),     word("count"),
            word("branch"), word("bound"),   word("attempt"), word("step"),      {}};
    }

    // The hexadecimal numbers in these columns are the answer's first values.
    void check(const std::vector<std::string> &columns, const Answer &answer) const {
        int at = 0;
        for (const std::string &column : columns) {
            std::istringstream numbers(fields.at(column));
            for (std::string number; numbers >> number; at++)
                require(at < answer.count && std::stoull(number, nullptr, 16) == answer.values[at],
                        column + " of " + text);
        }
    }

    // A column is the digest of `count` values of each answer, from number `first` on.
    void check_digest(const std::string &column, const std::vector<Answer> &answers, int first,
                      int count) const {
        std::uint64_t hash = 0xcbf29ce484222325;
        for (const Answer &answer : answers)
            for (int at = first; at < first + count; at++)
                hash = ((hash << 32 | hash >> 32) ^ answer.values[at]) * 0x100000001b3;
        check({column}, {{hash}, 1});
    }
};

// The lines of a file, but for those of other methods than Philox.
inline std::vector<Line> lines_of(const std::string &name) {
    std::ifstream file("vectors/" + name);
    std::string heading, text;
    std::getline(file, heading);
    std::vector<Line> lines;
    while (std::getline(file, text)) {
        Line line = {text, {}};
        std::istringstream names(heading), fields(text);
        for (std::string column; std::getline(names, column, ',');)
            std::getline(fields, line.fields[column], ',');
        if (line.fields.count("method") == 0 || line.fields["method"] == "philox")
            lines.push_back(line);
    }
    require(!lines.empty(), "reading vectors/" + name);
    return lines;
}

inline void check_keys_and_streams(Answerer run) {
    for (Line line : lines_of("keys.csv")) {
        Query query = line.query(Query::KEY);
        line.fields["path"].copy(query.path, sizeof query.path - 1);
        line.fields["key_hex"].insert(16, " ");
        line.check({"key_hex"}, run({query})[0]);
    }
    for (const Line &line : lines_of("streams.csv")) {
        Query query = line.query(Query::STREAM);
        query.row = line["position"];
        query.column = line["item"];
        line.check({"word_hex"}, run({query})[0]);
    }
}

inline void check_cells(Answerer run, Query::Kind kind) {
    for (const Line &line : lines_of("cells.csv"))
        line.check(
            {"word_hex", "uniform_f32_hex", "uniform_f64_hex", "normal_f32_hex", "normal_f64_hex"},
            run({line.query(kind)})[0]);
    for (const Line &line : lines_of("fills.csv")) {
        const std::uint64_t first_row = line["first_row"], columns = line["columns"];
        std::vector<Query> queries(line["rows"] * columns, line.query(kind));
        for (std::size_t n = 0; n < queries.size(); n++) {
            queries[n].row = first_row + n / columns;
            queries[n].column = n % columns;
        }
        const std::vector<Answer> answers = run(queries);
        line.check_digest("words_hex", answers, 0, 1);
        line.check_digest("normal_f32_hex", answers, 3, 1);
        line.check_digest("normal_f64_hex", answers, 4, 1);
    }
}

inline void check_samplers(Answerer run) {
    const std::string draws[] = {"bits_hex", "uniform_hex", "below_hex", "random_bits_hex",
                                 "random_hex"};
    for (const Line &line : lines_of("sampler.csv"))
        line.check({"start_hex", "end_hex", draws[0], draws[1], draws[2], draws[3]},
                   run({line.query(Query::SAMPLER)})[0]);
    for (const Line &line : lines_of("packets.csv")) {
        std::vector<Query> queries(line["len"], line.query(Query::SAMPLER));
        for (std::uint32_t n = 0; n < queries.size(); n++) {
            queries[n].x = n % 61;
            queries[n].y = n / 61;
            queries[n].index = n % 37;
        }
        const std::vector<Answer> answers = run(queries);
        for (int draw = 0; draw < 5; draw++)
            line.check_digest(draws[draw], answers, 6 + 4 * draw, 4);
    }
    for (const Line &line : lines_of("steps.csv")) {
        std::vector<Query> queries(line["len"], line.query(Query::STEP));
        for (std::uint32_t n = 0; n < queries.size(); n++)
            queries[n].index += n;
        const std::vector<Answer> answers = run(queries);
        line.check({draws[0], draws[1], draws[2]}, answers[0]);
        for (int draw = 0; draw < 3; draw++)
            line.check_digest("all_" + draws[draw], answers, 4 * draw, 4);
    }
}

inline void check_known_answers(Answerer run) {
    check_keys_and_streams(run);
    check_cells(run, Query::CELL);
    check_cells(run, Query::FOUR_CELLS);
    check_samplers(run);
}

#endif
