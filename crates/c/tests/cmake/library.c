// The smallest user of the C library.
#include <dicegrid.h>
#include <stdio.h>

int main(void) {
    printf("%.17g\n", dicegrid_philox_f64(dicegrid_key_child(dicegrid_key_new(9), 3), 5, 2));
    return 0;
}
