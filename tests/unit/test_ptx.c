#include <string.h>

#include "device/ptx.h"
#include "tests/check.h"

static bool reveals(const char *text, const char *wanted) {
    buffer ptx = {0};
    buffer_append(&ptx, text, strlen(text) + 1); // the driver counts the last NUL
    bool changed = ptx_reveal_hopper(&ptx);
    CHECK_STRING(ptx.data, wanted);
    CHECK_INT(ptx.length, strlen(wanted) + 1);
    buffer_free(&ptx);
    return changed;
}

TEST(marked_instructions_come_out_under_the_new_target) {
    CHECK(reveals(
        ".version 8.2\n.target sm_90, texmode_independent\n//sm_90a one;\n// note\n//sm_90a two;\n",
        ".version 8.2\n.target sm_90a, texmode_independent\n         one;\n// note\n         two;\n"));
}

TEST(text_without_marks_keeps_its_target) {
    const char *text = ".version 8.2\n.target sm_90\nret;\n";
    CHECK(!reveals(text, text));
}

TEST(a_target_that_is_already_hoppers_stays) {
    CHECK(reveals("\n.target sm_90a\n//sm_90a one;\n", "\n.target sm_90a\n         one;\n"));
}
