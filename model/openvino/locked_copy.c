// The copy of Qwen3.6-35B-A3B that qwarc knows without a lock file.
#include "model/openvino/locked_copy.h"

const known_file LOCKED_COPY[] = {
    {"openvino_language_model.xml", 8631090,
     "fae1047f6a758ded4fab95f5faee9bf68f92b4433d778496bd9d44efa51cdbb0"},
    {"openvino_language_model.bin", 18646205498,
     "46140b595760e891d9626c5bfaffc2c998cce176d0de7f6c290af5ae1f2393a4"},
    {"openvino_text_embeddings_model.xml", 3257,
     "dec873d8028fff2f1111b9a8a3c7ce2e3d00443a44dcef069c3be8787c11f6e7"},
    {"openvino_text_embeddings_model.bin", 1017118724,
     "21b75aed439e3c5a19daedff1c3d564e91a972061f29c100285f97bceb264bf0"},
    {"config.json", 3188, "a2f437dca9dbdf94133eebe54b4057790701ee6dc5a7fd892ee2bfea45445312"},
    {"generation_config.json", 213, "07f857aba5260b2ea2513f80de8062d086661f00eada0a3794964e665ba680f5"},
    {"tokenizer.json", 19989343, "87a7830d63fcf43bf241c3c5242e96e62dd3fdc29224ca26fed8ea333db72de4"},
    {0},
};
