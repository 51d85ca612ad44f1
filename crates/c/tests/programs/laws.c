// Any method and any law, from their text.
#include "support.h"

int main(void) {
    enum { ROWS = 50 };
    const dicegrid_key key = dicegrid_key_new(7);
    dicegrid_table *table, *again;

    double points[ROWS * 4];
    int strata[ROWS] = {0};
    OK(dicegrid_table_from_text("latin-hypercube(50)", key, "[sphere(3), uniform]", &table));
    OK(dicegrid_fill_f64(table, AT(0, ROWS, 0, 4), points, COUNT(points)));
    for (const double *row = points; row < points + COUNT(points); row += 4) {
        CHECK(fabs(row[0] * row[0] + row[1] * row[1] + row[2] * row[2] - 1) < 1e-14);
        CHECK(strata[(int)(row[3] * ROWS)]++ == 0);
    }
    double cell;
    OK(dicegrid_table_with_key(table, key, &again));
    OK(dicegrid_get_f64(again, 9, 3, &cell));
    CHECK(cell == points[9 * 4 + 3]);
    FAILS(dicegrid_get_f64(again, ROWS, 0, &cell), RANGE, "only the rows");
    dicegrid_table_free(table);
    dicegrid_table_free(again);

    // A path's end is its first normal, scaled.
    double normal;
    table = new_table(DICEGRID_SOBOL, 7, "brownian([1,4])");
    OK(dicegrid_table_from_text("sobol", key, "normal", &again));
    OK(dicegrid_get_f64(table, 5, 1, &cell));
    OK(dicegrid_get_f64(again, 5, 0, &normal));
    CHECK(cell == 2 * normal);
    dicegrid_table_free(table);
    dicegrid_table_free(again);

    FAILS(dicegrid_table_from_text("halton", key, "uniform", &table), PARSE, "sobol, philox");
    FAILS(dicegrid_table_from_text("sobol-unscrambled", key, "uniform", &table), PARAMETER, "key");
    return 0;
}
