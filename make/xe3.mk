# Xe3 machine code, executed by an interpreter behind the Level Zero test driver: docs/internals/xe3.md.
.PHONY: check-xe3 check-xe3-long xe3-programs xe3-packages
CI_TARGETS += check-xe3
LONG_TARGETS += check-xe3-long

XE3_BUILD := $(BUILD)/tests/xe3
XE3_DRIVER := $(XE3_BUILD)/libze_xe3_driver.so
XE3_SOURCES := tests/xe3/executor.c $(wildcard tests/xe3/interpreter/*.c) \
    $(filter-out %/cpu_runtime.c,$(wildcard tests/level_zero/driver/*.c))
XE3_OBJECTS := $(patsubst %.c,$(XE3_BUILD)/driver/%.o,$(XE3_SOURCES))
INTEL_GPU_LIBRARIES := $(QWARC_TOOLS)/intel-gpu/root/usr/lib/x86_64-linux-gnu

# Registers are bytes that are read as any type, and kernels change the rounding mode. The host needs AVX2.
XE3_FLAGS := -O3 -march=x86-64-v3 -fno-strict-aliasing -fno-math-errno -fno-trapping-math -ffp-contract=off \
    -fPIC -fvisibility=hidden -Wno-unused-parameter

$(XE3_BUILD)/driver/%.o: %.c
	@mkdir -p $(@D)
	$(call step,compile) $(CC) $(LANGUAGE) $(WARNINGS) $(XE3_FLAGS) -MMD -MP -c -o $@ $<
-include $(XE3_OBJECTS:.o=.d)

$(XE3_DRIVER): $(XE3_OBJECTS) $(BUILD)/tests/empty_tables.c
	$(call step,link) $(CC) -shared -fPIC -o $@ $^ $(INTEL_GPU_LIBRARIES)/libiga64.so.2 -lyaml -lxxhash -lm

# qwarc and the kernel table, with tests/xe3/probe.c between them and their device.
XE3_PROBE := -Wl,--wrap=device_build,--wrap=device_submit,--wrap=lists_find \
    -Wl,--wrap=cost_experts,--wrap=cost_pair_lists,--wrap=cost_rescored_tiles
$(XE3_BUILD)/qwarc: $(BUILD)/cli/main.o $(XE3_BUILD)/probe.o $(BUILD)/libqwarc.a
	$(link_program) $(XE3_PROBE)
$(XE3_BUILD)/table: $(BUILD)/tests/kernels/table.o $(XE3_BUILD)/probe.o $(BUILD)/libqwarc.a
	$(link_program) $(XE3_PROBE) $(TABLE_WRAPS)

lint-tools: xe3-packages
xe3-packages:
	@tools/get packages libyaml-dev curl

xe3-programs: test-tools xe3-packages
	@tools/get intel-gpu
	@$(MAKE) all $(XE3_DRIVER) $(addprefix $(XE3_BUILD)/,qwarc table run_kernel)

# T='-k planted' runs a part.
check-xe3: xe3-programs
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest $(addprefix tests/xe3/check_,interpreter.py table.py serve.py) $(T)

check-xe3-long: xe3-programs
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest --timeout 0 tests/xe3/check_long.py $(T)
