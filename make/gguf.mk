# GGUF files from llama.cpp's own tools, and llama.cpp as their oracle: docs/internals/gguf.md.
.PHONY: llama-cpp ggufs check-llama-cpp

LLAMA_CPP := $(QWARC_TOOLS)/llama.cpp
LLAMA_CPP_HEADERS := -isystem $(LLAMA_CPP)/root/usr/include
GGUF_RECIPE := tools/export_ggufs.py tools/export_models.py tools/model_folder.py tools/requirements-export.txt
GGUFS = $(QWARC_TOOLS)/ggufs/$(shell cat $(GGUF_RECIPE) | sha256sum | cut -c1-12)
GGUF_FAULTS := $(addprefix $(BUILD)/tests/oracle/faults/,key_head_modulo gguf_norm_lacks_one gguf_decay_sign)

# The tests' smallest GGUF, with its MTP head inside and its tower beside it.
TINY_GGUF := build/models/tiny-gguf/model.gguf
TEST_PROGRAMS += $(TINY_GGUF)
$(TINY_GGUF): tools/synthetic_gguf.py tools/gguf_blocks.py tools/synthetic_model.py tools/model_folder.py | venv
	$(call step,write) $(PYTHON) tools/synthetic_gguf.py $@ --mix UD-IQ2_XXS --mtp --vision --small --layers 2 \
	    --kv-heads 1 --query-heads 8 --experts 16 --active-experts 4

llama-cpp:
	@tools/get llama-cpp

ggufs: llama-cpp
	@tools/get export
	flock $(QWARC_TOOLS)/ggufs.lock $(EXPORT_PYTHON) tools/export_ggufs.py $(LLAMA_CPP) $(GGUFS)

# It runs on the libraries of Debian testing, so it is built apart, without sanitizers.
$(BUILD)/tests/oracle/llama_cpp: tests/oracle/llama_cpp.c | llama-cpp
	@mkdir -p $(@D)
	$(call step,link) $(CC) -std=c11 $(WARNINGS) $(LLAMA_CPP_HEADERS) -O1 -o $@ $< -Wl,--allow-shlib-undefined \
	    $(addprefix $(LLAMA_CPP)/root/usr/lib/x86_64-linux-gnu/,libllama.so libggml.so)
lint-tools: llama-cpp
lint: LANGUAGE += $(LLAMA_CPP_HEADERS)

check-oracle: check-llama-cpp
check-kernels: ggufs
check-kernels: export QWARC_TEST_GGUFS = $(GGUFS)
check-llama-cpp: ggufs
	@$(MAKE) all $(addprefix $(BUILD)/tests/oracle/,forward mtp seeing llama_cpp) $(GGUF_FAULTS)
	QWARC_BUILD=$(BUILD) QWARC_TEST_GGUFS=$(GGUFS) $(EXPORT_PYTHON) -m pytest -s tests/oracle/check_llama_cpp.py $(T)

# Not in CI: it takes 11 GB of disk and 13 GB of memory. ARGS=--small tries the check itself on a small model.
.PHONY: check-laptop
check-laptop: test-tools
	@$(MAKE) all $(TEST_DRIVER) $(TEST_MACHINE)
	$(PYTHON) tools/synthetic_gguf.py build/models/laptop/model.gguf --mix UD-IQ2_XXS $(ARGS)
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest -s --timeout 0 tests/level_zero/check_laptop.py

# Each mix of formats compiles for about a minute, so CI takes one.
.PHONY: check-formats
LONG_TARGETS += check-formats
check-formats:
	$(MAKE) check-kernels KERNEL_CASES=other_formats
