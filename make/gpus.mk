# Other GPUs than the B390, and several at once: docs/gpus.md.
$(BUILD)/tests/unit/test_placement: private LIBS += \
    -Wl,--wrap=device_find,--wrap=gpu_memory,--wrap=system_memory_available

# `tiny` with more layers, so that it needs no other kernels.
MODEL_FLAGS_tiny-deep = $(MODEL_FLAGS_tiny) --layers 4
TEST_PROGRAMS += $(BUILD)/tests/gpus/split build/models/tiny-deep/config.json

.PHONY: check-gpus
CI_TARGETS += check-gpus
check-gpus:
	$(MAKE) test T=tests/gpus/check_split.py
