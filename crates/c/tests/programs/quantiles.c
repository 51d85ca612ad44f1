// Quantiles of given uniforms, with one parameter for all of them or one for each.
#include "support.h"

int main(void) {
    double uniforms[3] = {0.5, 0.5, 0.5}, trials[3] = {0, 10, 1e6}, out[3];
    dicegrid_parameter binomial[] = {{.each = trials}, {.value = 0.3}};
    OK(dicegrid_quantile("binomial", binomial, 2, uniforms, out, 3));
    CHECK(out[0] == 0 && out[1] == 3 && out[2] == 3e5);

    double values[3];
    dicegrid_parameter shape = {.value = 2.5};
    dicegrid_table *plain = new_table(DICEGRID_SOBOL, 1, "uniform");
    dicegrid_table *gamma = new_table(DICEGRID_SOBOL, 1, "gamma(2.5)");
    dicegrid_region region = rectangle(0, 3, 0, 1);
    OK(dicegrid_fill_f64(plain, &region, uniforms, 3));
    OK(dicegrid_fill_f64(gamma, &region, values, 3));
    OK(dicegrid_quantile("gamma", &shape, 1, uniforms, out, 3));
    CHECK(out[0] == values[0] && out[1] == values[1] && out[2] == values[2]);
    dicegrid_table_free(plain);
    dicegrid_table_free(gamma);

    trials[2] = -1;
    FAILS(dicegrid_quantile("binomial", binomial, 2, uniforms, out, 3), PARAMETER, "at index 2");
    CHECK(dicegrid_quantile("gamma", &shape, 1, uniforms, uniforms, 3) != DICEGRID_OK);
    CHECK(dicegrid_quantile("gamma", NULL, 1, uniforms, out, 3) != DICEGRID_OK);
    return 0;
}
