// Runs a GGUF through llama.cpp on the CPU, with nothing rounded that need not be.
//
//   llama_cpp BACKENDS tokenize MODEL         < text                    > int32 tokens
//   llama_cpp BACKENDS logits MODEL PREFILL   < int32 tokens[positions] > f32 [positions][vocabulary]
//   llama_cpp BACKENDS mtp MODEL              < tokens[positions + 1]   > the MTP head's logits, likewise
//
// BACKENDS is the folder of ggml's CPU libraries.
#include <llama.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_INPUT = 1 << 20, CONTEXT = 1024 };

// llama.cpp's own drafting gets the model's hidden states so. They are C++ functions with no public header.
void keep_hidden_states(struct llama_context *context, bool keep,
                        bool of_outputs_only) __asm__("_Z26llama_set_embeddings_nextnP13llama_contextbb");
float *hidden_states(struct llama_context *context) __asm__("_Z26llama_get_embeddings_nextnP13llama_context");

static void require(bool good, const char *what) {
    if (good)
        return;
    fprintf(stderr, "llama_cpp: cannot %s\n", what);
    exit(1);
}

static void log_errors(enum ggml_log_level level, const char *text, void *user) {
    (void)user;
    if (level == GGML_LOG_LEVEL_ERROR)
        fputs(text, stderr);
}

static struct llama_context *open_context(struct llama_model *model, enum llama_context_type type) {
    struct llama_context_params settings = llama_context_default_params();
    settings.n_ctx = settings.n_batch = settings.n_ubatch = CONTEXT;
    settings.n_threads = settings.n_threads_batch = 1;
    settings.type_k = settings.type_v = GGML_TYPE_F32;
    settings.flash_attn_type = LLAMA_FLASH_ATTN_TYPE_DISABLED;
    settings.ctx_type = type;
    struct llama_context *context = llama_init_from_model(model, settings);
    require(context, "make a context");
    return context;
}

// Reads tokens[first] to tokens[end - 1] at those positions. `states` is NULL but for the MTP head.
static void advance(struct llama_context *context, const llama_token *tokens, const float *states, int first,
                    int end) {
    size_t hidden = llama_model_n_embd(llama_get_model(context));
    struct llama_batch_ext *batch = llama_batch_ext_init(context);
    for (llama_pos position = first; position < end; position++) {
        int row = llama_batch_ext_add_token(batch, 0, tokens[position]);
        require(row >= 0 && llama_batch_ext_set_pos(batch, row, &position) &&
                    llama_batch_ext_set_output_logits(batch, row, true) &&
                    (!states || llama_batch_ext_set_embd_state(
                                    batch, row, (struct llama_embd){states + position * hidden, 1, hidden})),
                "fill a batch");
    }
    require(llama_process(context, LLAMA_PROCESS_TYPE_DECODE, batch) == 0, "decode");
    llama_batch_ext_free(batch);
}

static void write_logits(struct llama_context *context, int rows) {
    size_t vocabulary = llama_vocab_n_tokens(llama_model_get_vocab(llama_get_model(context)));
    require(fwrite(llama_get_logits(context), vocabulary * sizeof(float), rows, stdout) == (size_t)rows,
            "write");
}

int main(int count, char **words) {
    static llama_token tokens[MOST_INPUT];
    static char input[MOST_INPUT];
    require(count >= 4, "run without arguments: see the top of llama_cpp.c");
    int length = (int)fread(input, 1, sizeof input, stdin), token_count = length / (int)sizeof *tokens;
    memcpy(tokens, input, length);
    llama_log_set(log_errors, NULL);
    ggml_backend_load_all_from_path(words[1]);
    struct llama_model_params settings = llama_model_default_params();
    settings.vocab_only = strcmp(words[2], "tokenize") == 0;
    settings.load_mtp = strcmp(words[2], "mtp") == 0;
    struct llama_model *model = llama_model_load_from_file(words[3], settings);
    require(model, "load the model");

    if (settings.vocab_only) {
        token_count =
            llama_tokenize(llama_model_get_vocab(model), input, length, tokens, MOST_INPUT, false, true);
        require(token_count >= 0 &&
                    fwrite(tokens, sizeof *tokens, token_count, stdout) == (size_t)token_count,
                "tokenize");
        return 0;
    }
    struct llama_context *context = open_context(model, LLAMA_CONTEXT_TYPE_DEFAULT);
    if (settings.load_mtp) {
        struct llama_context *head = open_context(model, LLAMA_CONTEXT_TYPE_MTP);
        keep_hidden_states(context, true, false);
        advance(context, tokens, NULL, 0, token_count - 1);
        advance(head, tokens + 1, hidden_states(context), 0, token_count - 1);
        write_logits(head, token_count - 1);
        return 0;
    }
    int prefill = count > 4 ? (int)strtol(words[4], NULL, 10) : token_count;
    for (int first = 0, end = prefill; first < token_count; first = end++) {
        advance(context, tokens, NULL, first, end);
        write_logits(context, end - first);
    }
    return 0;
}
