#include "engine/check/checker.h"

void checker_report(checker *self, const char *stage, const char *form, double error, double bar) {
    check_result result = {stage, form, error, bar, .passed = error <= bar}; // a NaN does not pass
    if (!result.passed && self->misses++ == 0)
        fail(&self->first_miss, QW_ERROR_FAILED, "%s (%s) is off by %.2g, where %.2g is allowed", stage, form,
             error, bar);
    if (self->request->on_result)
        self->request->on_result(self->request->user, &result);
}

bool checker_keep_going(checker *self) {
    const check_request *request = self->request;
    return !request->keep_going || request->keep_going(request->user) ||
           fail(self->error, QW_ERROR_CANCELLED, "checking the kernels was cancelled");
}
