# The kernel table and the self-check: docs/internals/tuning.md.
TEST_PROGRAMS += $(BUILD)/tests/kernels/table $(BUILD)/tests/kernels/planted

TABLE_WRAPS := -Wl,--wrap=compiler_build,--wrap=device_list_launch
$(BUILD)/tests/kernels/table: private LIBS += $(TABLE_WRAPS)
$(BUILD)/tests/kernels/planted: private LIBS += -Wl,--wrap=device_build,--wrap=cache_load,--wrap=cache_store

.PHONY: check-planted check-unpackers check-unpackers-long check-table
CI_TARGETS += check-planted check-unpackers
LONG_TARGETS += check-unpackers-long

check-unpackers:
	$(MAKE) test T="tests/kernels/check_formats.py -k family"

check-unpackers-long:
	$(MAKE) test T="tests/kernels/check_formats.py --timeout 0"

check-planted: test-tools
	@$(MAKE) $(BUILD)/tests/kernels/planted build/models/tiny/config.json build/models/seeing/config.json
	CACHE_DIRECTORY=$(BUILD)/test-cache OCL_ICD_VENDORS=$(QWARC_TOOLS)/intel-cpu/etc/OpenCL/vendors \
	    $(BUILD)/tests/kernels/planted

# Not in CI: it needs a GPU.
check-table: $(BUILD)/tests/kernels/table
	QWARC_BUILD=$(BUILD) tests/kernels/on_gpu $(if $(TUNING),--tuning $(TUNING))

# NVIDIA's layout, with its matrix instruction emulated. Not in CI.
.PHONY: check-nvidia-layout
LONG_TARGETS += check-nvidia-layout
NVIDIA_TABLE := $(BUILD)/tests/kernels/nvidia-table

$(BUILD)/tests/kernels/nvidia_layout.o: tests/kernels/mma.cl
$(NVIDIA_TABLE): $(addprefix $(BUILD)/tests/kernels/,table.o nvidia_layout.o) $(BUILD)/libqwarc.a
	$(link_program) $(TABLE_WRAPS) -Wl,--wrap=device_describe,--wrap=device_build

check-nvidia-layout: test-tools
	@$(MAKE) $(NVIDIA_TABLE)
	$(MAKE) test T="tests/kernels/check_nvidia_layout.py --timeout 0"
