# The engine's tests, and the programs that it is measured with: docs/internals/prefix-cache.md and
# docs/internals/speculation.md.
TEST_PROGRAMS += $(BUILD)/bench/lengths $(BUILD)/bench/speculation $(BUILD)/bench/neighbours
TEST_PROGRAMS += $(BUILD)/tests/neighbours-on-fake $(addprefix $(BUILD)/tests/engine/,waits refusals chains)

ON_FAKE_BACKEND := sessions scheduler prefix_cache state_folder picture_cache speculation recovery memory_plan system_memory
$(ON_FAKE_BACKEND:%=$(BUILD)/tests/unit/test_%): $(BUILD)/tests/fakes/backend.o
$(BUILD)/tests/unit/test_system_memory: $(BUILD)/engine/system_memory.o
$(BUILD)/tests/unit/test_system_memory: private LIBS += -Wl,--wrap=fopen,--wrap=open,--wrap=glob,--wrap=ioctl

# The options' code brings in the real model too, but the fake's definitions come first.
$(BUILD)/tests/neighbours-on-fake: private LIBS += -Wl,--allow-multiple-definition
$(BUILD)/tests/neighbours-on-fake: $(BUILD)/bench/neighbours.o $(BUILD)/tests/engine/like_a_gpu.o \
    $(BUILD)/tests/fakes/backend.o $(BUILD)/libqwarc.a
	$(link_program)

$(BUILD)/tests/unit/test_device: private LIBS += -Wl,--wrap=clFinish,--wrap=clEnqueueUnmapMemObject
$(BUILD)/tests/engine/waits: private LIBS += -Wl,--wrap=clFinish
$(BUILD)/tests/engine/refusals: private LIBS += -Wl,--wrap=device_list_new

# It has more tokens than the draft list.
MODEL_FLAGS_tiny-many-tokens = $(MODEL_FLAGS_tiny) --vocabulary 65536
TEST_PROGRAMS += build/models/tiny-many-tokens/config.json $(BUILD)/bench/draft_coverage

# Its vocabulary is just large enough for the cheap head, and it sees.
MODEL_FLAGS_tiny-wide = $(MODEL_FLAGS_tiny) --vocabulary 16384 --vision

.PHONY: check-engine
CI_TARGETS += check-engine
check-engine: build/models/tiny-wide/config.json
	$(MAKE) test T=tests/engine/check_kernels.py

# For bench/draft_gain.py.
$(BUILD)/bench/b390_pace: $(BUILD)/cli/main.o
$(BUILD)/bench/b390_pace: private LIBS += -Wl,--wrap=drafter_plan,--wrap=draft_policy_time
