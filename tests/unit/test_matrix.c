#include "model/model.h"
#include "tests/check.h"

// f16, at an odd address as in a real file: 0.5, -2, 1 and 0.25.
static const uint8_t SCALES[] = {0, 0x00, 0x38, 0x00, 0xc0, 0x00, 0x3c, 0x00, 0x34};

TEST(nibbles_and_their_zero_points_come_low_one_first) {
    uint8_t values[4][32], zero_points[] = {0x83, 0xf0};
    memset(values, 0xa1, sizeof values);
    matrix weights = {.type = TYPE_U4, 4, 64, 64, values[0], zero_points, SCALES + 1};
    float row[64];
    matrix_row(&weights, 0, row);
    CHECK(row[0] == -1 && row[1] == 3.5f && row[62] == -1 && row[63] == 3.5f);
    matrix_row(&weights, 1, row);
    CHECK(row[0] == 14 && row[1] == -4);
    matrix last_two = matrix_slice(&weights, 2, 2);
    matrix_row(&last_two, 1, row);
    CHECK(row[0] == -3.5f && row[1] == -1.25f);
}

TEST(bytes_reach_minus_128_under_a_negative_scale) {
    uint8_t values[2][68] = {{0}, {0x80, 0x7f, [64] = 0x80, 0x7f}};
    float row[68];
    matrix_row(&(matrix){.type = TYPE_I8, 2, 68, 68, values[0], NULL, SCALES + 1}, 1, row);
    CHECK(row[0] == 256 && row[1] == -254 && row[2] == 0 && row[64] == 256 && row[65] == -254);
    matrix_row(&(matrix){.type = TYPE_U8, 2, 68, 68, values[0], (const uint8_t[]){0, 200}, SCALES + 1}, 1,
               row);
    CHECK(row[0] == 144 && row[1] == 146 && row[2] == 400 && row[64] == 144 && row[65] == 146);
}

TEST(floats_are_read_by_their_own_type) {
    float row[2];
    matrix_row(&(matrix){.type = TYPE_F16, .rows = 2, .columns = 2, .values = SCALES + 1}, 1, row);
    CHECK(row[0] == 1 && row[1] == 0.25f);
    matrix_row(&(matrix){.type = TYPE_BF16, .rows = 2, .columns = 2, .values = SCALES + 1}, 0, row);
    CHECK(row[0] == 0x1p-15f && row[1] == -2);
}

static long resident_file_kib(void) {
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status);
    char line[256];
    long kib = -1;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "RssFile:", 8) == 0 || strncmp(line, "RssShmem:", 9) == 0)
            kib += strtol(strchr(line, ':') + 1, NULL, 10);
    fclose(status);
    return kib;
}

static double sum_of(const matrix *weights) {
    static float row[256];
    double sum = 0;
    for (int index = 0; index < weights->rows; index++) {
        matrix_row(weights, index, row);
        sum += row[index % 256];
    }
    return sum;
}

TEST(a_released_matrix_leaves_memory_and_stays_readable) {
    qw_error error;
    model *weights = model_open("build/models/small", &error);
    CHECK_OK(weights, error);
    const matrix *queries = &weights->layers[3].attention.q; // 1 MiB
    double sum = sum_of(queries);
    resident_file_kib(); // its own code becomes resident
    long before = resident_file_kib();
    model_release(weights, queries);
    CHECK(resident_file_kib() <= before - 512);
    CHECK(sum_of(queries) == sum);
    model_close(weights);
}
