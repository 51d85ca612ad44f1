// The smallest user of the C++ header.
#include <cstdio>
#include <dicegrid.hpp>

int main() {
    std::printf("%.17g\n", dicegrid::Philox(dicegrid::Key(9).child(3)).get<double>(5, 2));
}
