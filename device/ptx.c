#include "device/ptx.h"

#include <string.h>

static const char MARK[] = "//sm_90a ", TARGET[] = "\n.target sm_90";

bool ptx_reveal_hopper(buffer *ptx) {
    const char *target = ptx->length ? strstr(ptx->data, TARGET) : NULL;
    if (!target || !strstr(target, MARK))
        return false;
    size_t head = (size_t)(target - ptx->data) + strlen(TARGET);
    buffer revealed = {0};
    buffer_append(&revealed, ptx->data, head);
    if (ptx->data[head] != 'a')
        buffer_append_string(&revealed, "a");
    buffer_append(&revealed, ptx->data + head, ptx->length - head);
    for (char *mark = revealed.data; (mark = strstr(mark, MARK));)
        memset(mark, ' ', strlen(MARK));
    buffer_free(ptx);
    *ptx = revealed;
    return true;
}
