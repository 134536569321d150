// Usage: decode MOST_TOKENS FILE...
// Prints a line for each file: its rows and columns of tokens, or why it was refused. Its pixels go to
// FILE.rgb.
#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/memory.h"
#include "chat/image/image.h"
#include "model/vision.h"

static bool decode(span file, const char *path, int most_tokens, qw_error *error) {
    image_header header;
    if (!image_probe(file, &header, error))
        return false;
    image_grid grid = image_fit(&header, most_tokens);
    size_t bytes = (size_t)grid.rows * grid.columns * TOKEN_SIDE * TOKEN_SIDE * 3;
    uint8_t *rgb = allocate(bytes, 1);
    buffer name = {0};
    buffer_printf(&name, "%s.rgb", path);
    FILE *out = image_decode(file, &header, grid, rgb, error) ? fopen(name.data, "wb") : NULL;
    if (out && (fwrite(rgb, bytes, 1, out) != 1 || fclose(out) != 0))
        abort();
    if (out)
        printf("%d %d\n", grid.rows, grid.columns);
    buffer_free(&name);
    free(rgb);
    return out != NULL;
}

// With no file, it fits each "width height" of stdin.
static void fit_sizes(int most_tokens) {
    for (char line[64], *rest; fgets(line, sizeof line, stdin);) {
        image_header header = {.orientation = 1, .width = (int)strtol(line, &rest, 10)};
        header.height = (int)strtol(rest, NULL, 10);
        image_grid grid = image_fit(&header, most_tokens);
        printf("%d %d\n", grid.rows, grid.columns);
    }
}

int main(int count, char **words) {
    int most_tokens = (int)strtol(words[1], NULL, 10);
    if (count == 2)
        fit_sizes(most_tokens);
    for (int i = 2; i < count; i++) {
        buffer file = {0};
        qw_error error = {0};
        if (!file_read(words[i], &file, &error) || !decode(span_of(&file), words[i], most_tokens, &error))
            printf("%s\n", error.message);
        buffer_free(&file);
    }
    return 0;
}
