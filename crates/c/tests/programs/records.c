// Every stored record loads, and its values have its digest.
#define _POSIX_C_SOURCE 200809L
#include "support.h"

#include <glob.h>

int main(void) {
    glob_t paths;
    CHECK(glob("vectors/records/*.json", 0, NULL, &paths) == 0);
    for (size_t index = 0; index < paths.gl_pathc; index++) {
        static char json[1 << 16];
        FILE *file = fopen(paths.gl_pathv[index], "rb");
        CHECK(file != NULL);
        size_t size = fread(json, 1, sizeof json, file);
        CHECK(feof(file));
        fclose(file);

        dicegrid_record_info info;
        dicegrid_table *table;
        OK(dicegrid_record_verify(json, size));
        OK(dicegrid_table_from_record(json, size, &info, &table));
        size_t len = info.region.rows * info.region.columns;
        void *out = allocate(len, 8);
        dicegrid_type type = info.value_type;
        OK(type == DICEGRID_F64   ? dicegrid_fill_f64(table, &info.region, out, len)
           : type == DICEGRID_F32 ? dicegrid_fill_f32(table, &info.region, out, len)
           : type == DICEGRID_I64 ? dicegrid_fill_i64(table, &info.region, out, len)
           : type == DICEGRID_U64 ? dicegrid_fill_u64(table, &info.region, out, len)
                                  : dicegrid_fill_u32(table, &info.region, out, len));
        free(out);
        dicegrid_table_free(table);
    }
    globfree(&paths);
    return 0;
}
