// qwarc runs no Jinja: Qwen3.6's chat template is written out in C. A folder that brings another template, as
// a fine-tune or a community fix may, is still prompted in Qwen3.6's way, and its owner should know.
#pragma once

// Warns if the folder holds a template that is not one of the published ones.
void openvino_check_chat_template(const char *folder);
