#include "engine/check/cancellation.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

// All are mean squares after the norm, added up over the heads.
struct cancellation {
    double epsilon;
    double *terms, *sums; // [rows]
    double usual_sum;     // the mean of `sums`
    int rows;
};

static void add_head(void *user, int row, const float *state, const float *query, const float *output) {
    enum { SIZE = DELTA_HEAD_SIZE };
    cancellation *measured = user;
    float by_value[SIZE] = {0};
    for (int key = 0; key < SIZE; key++)
        for (int value = 0; value < SIZE; value++) {
            float term = query[key] * state[key * SIZE + value];
            by_value[value] += term * term;
        }
    double terms = 0, sum = 0;
    for (int value = 0; value < SIZE; value++) {
        terms += (double)by_value[value] / SIZE / SIZE; // the output has a factor of 1 / sqrt(SIZE)
        sum += (double)output[value] * output[value] / SIZE;
    }
    double norm = sum + measured->epsilon;
    measured->terms[row] += terms / norm;
    measured->sums[row] += sum / norm;
    measured->usual_sum += sum / norm / measured->rows;
}

cancellation *cancellation_watch(reference_pass *pass) {
    cancellation *measured = allocate(1, sizeof *measured);
    *measured = (cancellation){.epsilon = pass->weights->config.norm_epsilon,
                               .terms = allocate((size_t)pass->rows, sizeof(double)),
                               .sums = allocate((size_t)pass->rows, sizeof(double)),
                               .rows = pass->rows};
    pass->on_delta_head = add_head;
    pass->user = measured;
    return measured;
}

double cancellation_factor(const cancellation *measured, int row) {
    double sum = fmax(measured->sums[row], measured->usual_sum);
    return measured->terms[row] > sum ? sqrt(measured->terms[row] / sum) : 1;
}

void cancellation_free(cancellation *measured) {
    free(measured->terms);
    free(measured->sums);
    free(measured);
}
