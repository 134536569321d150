# The engine's tests, and the programs that it is measured with: docs/prefix-cache.md and docs/speculation.md.
TEST_PROGRAMS += $(BUILD)/bench/lengths $(BUILD)/bench/speculation

ON_FAKE_BACKEND := sessions prefix_cache state_folder speculation recovery memory_plan system_memory
$(ON_FAKE_BACKEND:%=$(BUILD)/tests/unit/test_%): $(BUILD)/tests/fakes/backend.o
$(BUILD)/tests/unit/test_system_memory: $(BUILD)/engine/system_memory.o
$(BUILD)/tests/unit/test_system_memory: private LIBS += -Wl,--wrap=fopen,--wrap=open,--wrap=glob,--wrap=ioctl

.PHONY: check-engine
CI_TARGETS += check-engine
check-engine:
	$(MAKE) test T=tests/engine/check_kernels.py
