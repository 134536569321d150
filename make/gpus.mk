# Other GPUs than the B390, and several at once: docs/internals/gpus.md.
$(BUILD)/tests/unit/test_placement: private LIBS += \
    -Wl,--wrap=device_find,--wrap=device_free_bytes,--wrap=gpu_memory,--wrap=system_memory_available
$(BUILD)/tests/unit/test_free_memory: private LIBS += -Wl,--wrap=opencl_list_devices,--wrap=clGetDeviceInfo \
    -Wl,--wrap=level_zero_find,--wrap=proc_read_number,--wrap=dlopen,--wrap=dlsym

$(BUILD)/tests/unit/test_optimizer: private LIBS += -Wl,--wrap=device_build
$(BUILD)/tests/gpus/split: private LIBS += \
    -Wl,--wrap=self_check_or_fall_back,--wrap=self_check_tower,--wrap=device_wait

# `seeing` with more layers, so that it needs no other kernels.
MODEL_FLAGS_tiny-deep = $(MODEL_FLAGS_seeing) --layers 4
TEST_PROGRAMS += $(BUILD)/tests/gpus/split build/models/tiny-deep/config.json

.PHONY: check-gpus check-gpus-long
CI_TARGETS += check-gpus
LONG_TARGETS += check-gpus-long

check-gpus:
	$(MAKE) test T='tests/gpus/check_split.py tests/gpus/check_portable.py'

# libclc-14 has OpenCL's builtins for clang to link into PTX.
check-gpus-long: venv
	$(PYTHON) tools/synthetic_gguf.py build/models/hollow-UD-IQ2_XXS/model.gguf --mix UD-IQ2_XXS --hollow
	@tools/get packages clang-14 libclc-14
	@tools/get intel-gpu
	@tools/get amd-gpu
	@tools/get venv ptxas tests/gpus/requirements-ptxas.txt
	QWARC_TEST_LONG=1 $(MAKE) test T='$(wildcard tests/gpus/check_*.py)'
