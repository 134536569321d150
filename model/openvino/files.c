#include "model/openvino/files.h"

const openvino_file OPENVINO_FILES[OPENVINO_FILE_COUNT] = {
    {"config.json", .is_required = true, .is_pinned = true},
    {"generation_config.json", .is_pinned = true},
    {"tokenizer.json", .is_required = true, .is_pinned = true},
    {"tokenizer_config.json", .is_pinned = false},
    {"chat_template.jinja", .is_pinned = false},
    {"openvino_text_embeddings_model.xml", .is_required = true, .is_pinned = true},
    {"openvino_mtp_model.xml", .is_pinned = true, .is_mtp = true},
    {"openvino_vision_embeddings_model.xml", .is_pinned = true, .is_vision = true},
    {"openvino_vision_embeddings_pos_model.xml", .is_pinned = true, .is_vision = true},
    {"openvino_vision_embeddings_merger_model.xml", .is_pinned = true, .is_vision = true},
    {OPENVINO_MAIN_FILE, .is_required = true, .is_pinned = true},
    {"openvino_vision_embeddings_model.bin", .is_pinned = true, .is_weights = true, .is_vision = true},
    {"openvino_vision_embeddings_pos_model.bin", .is_pinned = true, .is_weights = true, .is_vision = true},
    {"openvino_vision_embeddings_merger_model.bin", .is_pinned = true, .is_weights = true, .is_vision = true},
    {"openvino_text_embeddings_model.bin", .is_required = true, .is_pinned = true, .is_weights = true},
    {"openvino_mtp_model.bin", .is_pinned = true, .is_weights = true, .is_mtp = true},
    {"openvino_language_model.bin", .is_required = true, .is_pinned = true, .is_weights = true},
};
