// One hardware thread: which lanes each instruction acts on, and where it goes next.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <xmmintrin.h>

#include "tests/xe3/interpreter/machine.h"

// No kernel comes near this between two barriers, so a thread that does is taken to be in an endless loop.
enum { MOST_INSTRUCTIONS = 200 * 1000 * 1000 };

void stop(const thread *self, const char *format, ...) {
    char reason[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    const xe3_kernel *kernel = self->group->launch->kernel;
    const uint32_t *group = self->group->group;
    violation("%s, in kernel %s, work-group (%u, %u, %u), thread %d, at\n%s", reason, kernel->name, group[0],
              group[1], group[2], self->number, kernel->code->lines[self->current]);
}

void apply_rounding(const thread *self) {
    static const unsigned MODES[] = {_MM_ROUND_NEAREST, _MM_ROUND_UP, _MM_ROUND_DOWN, _MM_ROUND_TOWARD_ZERO};
    _MM_SET_ROUNDING_MODE(MODES[self->registers[CONTROL_REGISTER] >> 4 & 3]);
}

static uint32_t predicate_of(const thread *self, const lane_choice *choice) {
    if (choice->predicate == NO_PREDICATE)
        return choice->all;
    uint64_t flags;
    memcpy(&flags, self->registers + FLAG_REGISTERS + choice->flag / 8, sizeof flags);
    uint32_t set = (uint32_t)(flags >> choice->first) & choice->all;
    if (choice->predicate != EACH_FLAG)
        set = (choice->predicate == ANY_FLAG ? set != 0 : set == choice->all) ? choice->all : 0;
    return choice->is_inverted ? set ^ choice->all : set;
}

static void rejoin(thread *self) {
    for (uint32_t off = self->dispatched & ~self->active; off; off &= off - 1)
        if (self->waits_for[__builtin_ctz(off)] == self->current)
            self->active |= off & -off;
}

static void turn_off(thread *self, uint32_t lanes, uint32_t until) {
    self->active &= ~lanes;
    for (; lanes; lanes &= lanes - 1)
        self->waits_for[__builtin_ctz(lanes)] = until;
}

// The thread always goes on with the lanes that are furthest behind, and the others wait for it. Returns the
// next operation.
static uint32_t go_to(thread *self, const operation *branch, uint32_t predicate) {
    uint32_t next = self->current + 1, target = branch->branch.rejoin_at;
    bool is_uniform = branch->choice.all == 1;
    uint32_t taking = self->active & (is_uniform ? -predicate : predicate << branch->choice.first);
    if (target >= next) {
        turn_off(self, taking, target);
        return self->active ? next : branch->branch.jump_to;
    }
    if (!taking)
        return next;
    turn_off(self, self->active & ~taking, next);
    return target;
}

static void run_steps(thread *self, const step *steps, const operation *each) {
    if (!self->mask)
        return;
    steps += self->mask == each->choice.all ? each->steps.for_all_lanes : each->steps.for_some_lanes;
    for (; steps->run; steps++)
        steps->run(self, steps);
}

static void require_lanes(const thread *self, uint32_t lanes, const char *what) {
    if (self->active != lanes)
        stop(self, "%s was reached with lanes off (0x%x are on)", what, self->active);
}

uint64_t run_thread(thread *self) {
    const xe3_code *code = self->group->launch->kernel->code;
    const operation *operations = code->operations;
    const step *steps = code->steps;
    apply_rounding(self);
    for (uint32_t count = 1, next = self->current;; count++) {
        const operation *each = &operations[self->current = next++];
        if (each->is_rejoined)
            rejoin(self);
        const lane_choice *choice = &each->choice;
        uint32_t predicate = predicate_of(self, choice),
                 enabled =
                     choice->ignores_branches ? choice->all : self->active >> choice->first & choice->all;
        self->mask = enabled & predicate;
        if (each->action == DO_STEPS) { // most are, and a test is cheaper than the switch's jump
            run_steps(self, steps, each);
            continue;
        }
        if (count > MOST_INSTRUCTIONS)
            stop(self, "a loop does not end");
        switch (each->action) {
        case DO_SELECTING_STEPS:
            self->mask = enabled;
            self->predicate = predicate;
            run_steps(self, steps, each);
            break;
        case DO_MESSAGE:
            run_message(self, &each->message);
            break;
        case DO_DPAS:
            require_lanes(self, 0xffff, "dpas");
            run_dpas(self, &each->product);
            break;
        case DO_JUMP:
            next = predicate ? each->branch.jump_to : next;
            break;
        case DO_GOTO:
            next = go_to(self, each, predicate);
            break;
        case DO_JOIN:
            next = self->active ? next : each->branch.jump_to;
            break;
        case DO_SIGNAL_BARRIER:
            require_lanes(self, self->dispatched, "a barrier");
            self->has_signalled = true;
            break;
        case DO_WAIT_AT_BARRIER:
            if (!self->has_signalled)
                stop(self, "a barrier is awaited that was not signalled");
            self->has_signalled = false;
            self->current = next;
            return count;
        case DO_END:
            self->has_ended = true;
            return count;
        case DO_STOP:
            stop(self, "%s", each->problem);
        default:
            break;
        }
    }
}
