// A device that refuses memory for a list, on an OpenCL runtime. tests/engine/check_kernels.py runs this.
#include "device/device.h"
#include "tests/unit/engine_helpers.h"

enum { TINY_TOKENS = 1805, REPLY_TOKENS = 6 };

static int refused_list; // counts down to the one that is refused

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(device_list_new) __real_device_list_new, __wrap_device_list_new;

device_list *__wrap_device_list_new(device *gpu, bool timed, qw_error *cause) {
    if (refused_list == 0 || --refused_list > 0)
        return __real_device_list_new(gpu, timed, cause);
    fail(cause, QW_ERROR_MEMORY, "planted refusal");
    return NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// The second session makes the rings grow, for which the first's tokens must be folded into its state.
TEST(a_refusal_while_another_joins_does_not_change_a_reply) {
    static conversation first, second;
    add_message(&first, 5, 1);
    add_message(&second, 1, 2);
    int moment = 0, survived = 0;
    for (bool was_refused = true; was_refused;) {
        qw_engine *engine = open_engine((qw_options){.model_folder = "build/models/tiny",
                                                     .token_count = TINY_TOKENS,
                                                     .device = QW_DEVICE_OPENCL,
                                                     .context = 1024,
                                                     .chunk = 128,
                                                     .speculation = QW_SPECULATE_OFF});
        reply answer = {.wanted = REPLY_TOKENS}, other = {.wanted = 2};
        qw_session *session = start_asking(engine, &first, sampled(7), &answer);
        while (answer.count < 3)
            qw_engine_step(engine);
        refused_list = ++moment;
        finish_asking(engine, start_asking(engine, &second, sampled(7), &other), &other);
        was_refused = refused_list == 0;
        refused_list = 0;
        if (finish_asking(engine, session, &answer)) {
            survived += was_refused;
            CHECK_THAT(same_reply(answer, ask_cold(engine, &first, REPLY_TOKENS)), "list %d was refused",
                       moment);
        }
        qw_engine_close(engine);
    }
    CHECK(survived > 0);
}
