// A kernel that reaches all of dicegrid.hpp, for compilers that have none of a toolkit's headers.
#include "queries.hpp"

#ifdef __clang__
#define KERNEL __attribute__((global))
#else
#define KERNEL __global__
#endif

extern "C" KERNEL void answer_one(const Query *query, Answer *out) {
    *out = answer(*query);
}
