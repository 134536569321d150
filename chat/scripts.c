#include "chat/scripts.h"

#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "engine.h"

// The vocabulary has English and code, then Chinese, and then all other languages mixed, each part with its
// commonest tokens first. So a Latin token's language is told by which side of the Chinese it is on.
enum { ENGLISH, OTHER_LATIN, GREEK, CYRILLIC, HEBREW, ARABIC, INDIC, THAI, KANA, HANGUL, HAN, SCRIPT_COUNT };

_Static_assert((int)SCRIPT_COUNT <= (int)QW_MAX_SCRIPTS, "the engine has a share for each script");

static const struct {
    int32_t first, end;
} BLOCKS[SCRIPT_COUNT] = {
    [GREEK] = {0x370, 0x400},  [CYRILLIC] = {0x400, 0x530}, [HEBREW] = {0x590, 0x600},
    [ARABIC] = {0x600, 0x780}, [INDIC] = {0x900, 0xe00},    [THAI] = {0xe00, 0xf00},
    [KANA] = {0x3040, 0x3100}, [HANGUL] = {0xac00, 0xd7b0}, [HAN] = {0x4e00, 0xa000},
};

// The first of the list that any of its whole characters is in, so that kana beside Han make Japanese. For
// none it is SCRIPT_COUNT.
static int script_of(const tokenizer *tok, int32_t id) {
    size_t length = 0;
    const uint8_t *bytes = (const uint8_t *)tok_bytes(tok, id, &length);
    int found = SCRIPT_COUNT;
    for (size_t at = 0; at < length;) {
        int32_t character = -1;
        at +=
            (size_t)larger((int)utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(length - at), &character), 1);
        for (int script = GREEK; character >= BLOCKS[GREEK].first && script < found; script++)
            if (character >= BLOCKS[script].first && character < BLOCKS[script].end)
                found = script;
    }
    return found;
}

uint8_t *scripts_of_tokens(const tokenizer *tok) {
    uint8_t *scripts = allocate((size_t)tok_count(tok), sizeof *scripts);
    int latin = ENGLISH;
    for (int32_t id = 0; id < tok_count(tok); id++) {
        int script = script_of(tok, id);
        latin = script == HAN ? OTHER_LATIN : latin;
        scripts[id] = (uint8_t)(script == SCRIPT_COUNT ? latin : script);
    }
    return scripts;
}
