// How often the host waits for the device in a step, on an OpenCL runtime. Waits are counted at the driver's
// door, so none that the backend forgets to count is missed. tests/engine/check_kernels.py runs this.
#include <math.h>
#include <stdatomic.h>

#include "device/compiler.h"
#include "tests/unit/engine_helpers.h"

enum { TINY_TOKENS = 1805, KINDS = 5, WARM_STEPS = 3, COUNTED_STEPS = 10 };

static atomic_int waits;

cl_int __real_clFinish(cl_command_queue queue);

cl_int __wrap_clFinish(cl_command_queue queue) {
    waits++;
    return __real_clFinish(queue);
}

// A new one each time, as a schema's may be.
static bool changing_mask(void *user, double patience, const uint32_t **mask) {
    (void)user, (void)patience;
    static uint32_t allowed[1 << 10], random = 1;
    allowed[0] = next_random(&random) | 1;
    *mask = allowed;
    return true;
}

// `ignore_eos` reaches the engine as a ban.
static qw_generation generation_of(int kind) {
    static const qw_bias biases[] = {{3, -INFINITY}, {4, 2}};
    qw_generation made = sampled((uint64_t)kind);
    made.max_tokens = MOST_OUTPUT;
    made.mask = kind == 1 ? changing_mask : NULL;
    made.biases = biases;
    made.bias_count = kind == 2 ? 2 : 0;
    made.sampling.presence_penalty = made.sampling.frequency_penalty = kind == 3 ? 0.5f : 0;
    made.sampling.repetition_penalty = kind == 3 ? 1.1f : 1;
    made.details = (qw_details){.logprobs = kind == 4, .top_logprobs = 5};
    return made;
}

// A session of each kind joins in turn. The counted steps of the first cross into a new page.
static void check_waits_a_step(qw_speculation speculation, int expected) {
    static conversation chats[KINDS];
    qw_session *sessions[KINDS];
    qw_engine *engine = open_engine((qw_options){.model_folder = "build/models/tiny",
                                                 .token_count = TINY_TOKENS,
                                                 .device = QW_DEVICE_OPENCL,
                                                 .context = 1024,
                                                 .chunk = 128,
                                                 .speculation = speculation,
                                                 .draft_depth = 1});
    for (int kind = 0; kind < KINDS; kind++) {
        add_message(&chats[kind], kind == 0 ? 244 : 5, (uint32_t)kind);
        qw_prompt prompt = prompt_of(&chats[kind]);
        qw_generation generation = generation_of(kind);
        CHECK_OK(sessions[kind] = qw_session_open(engine, &prompt, &generation, &error), error);
        const qw_session_report *report = qw_session_look(sessions[kind]);
        while (report->timings.output_tokens < WARM_STEPS && report->phase < QW_SESSION_DONE)
            qw_engine_step(engine);
        waits = 0;
        for (int step = 0; step < COUNTED_STEPS; step++)
            qw_engine_step(engine);
        CHECK_INT(report->phase, QW_SESSION_DECODING);
        CHECK_THAT(waits == expected * COUNTED_STEPS, "kind %d: %d waits in %d steps", kind, waits,
                   COUNTED_STEPS);
    }
    for (int kind = 0; kind < KINDS; kind++)
        qw_session_close(sessions[kind]);
    qw_engine_close(engine);
}

TEST(a_step_waits_once_also_with_masks_biases_penalties_and_logprobs) {
    check_waits_a_step(QW_SPECULATE_OFF, 1);
}

TEST(drafting_adds_one_wait) {
    check_waits_a_step(QW_SPECULATE_MTP, 2);
}
