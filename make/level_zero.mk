# The Level Zero test driver. It is loaded by the real loader, so it is built apart, without sanitizers.
TEST_DRIVER := $(BUILD)/tests/libze_test_driver.so
TEST_PROGRAMS += $(TEST_DRIVER) $(BUILD)/tests/level_zero/scenarios

$(TEST_DRIVER): $(wildcard tests/level_zero/driver/*.[ch]) $(BUILD)/tests/empty_tables.c
	$(call step,link) $(CC) $(LANGUAGE) $(WARNINGS) -Wno-unused-parameter -O2 -g -shared -fPIC -fvisibility=hidden \
	    -o $@ $(filter %.c,$^) -lOpenCL -lxxhash

# Older loaders refuse a driver that does not export every table.
$(BUILD)/tests/empty_tables.c:
	@mkdir -p $(@D)
	@for api in ze zes zet; do echo "#include <level_zero/$${api}_ddi.h>"; done | $(CC) $(LANGUAGE) -E - | \
	    grep -oE '\bze[st]?Get[A-Za-z]+ProcAddrTable' | sort -u | \
	    sed 's/.*/__attribute__((weak, visibility("default"))) int &(void) { return 0; }/' > $@

# A laptop's memory and sleep, to preload into qwarc.
TEST_MACHINE := $(BUILD)/tests/libmachine.so
TEST_PROGRAMS += $(TEST_MACHINE)
$(TEST_MACHINE): tests/fakes/machine.c
	@mkdir -p $(@D)
	$(call step,link) $(CC) $(LANGUAGE) $(WARNINGS) -O2 -g -shared -fPIC -o $@ $<

# 50 lost devices under the official SDKs. `make test` has two.
.PHONY: check-losses
LONG_TARGETS += check-losses
check-losses: test-tools
	@$(MAKE) all $(TEST_DRIVER) $(TEST_MACHINE)
	QWARC_BUILD=$(BUILD) QWARC_TEST_LONG=1 $(PYTHON) -m pytest -s tests/level_zero/test_lost_device.py -k random

# Not in CI: it takes 19 GB of disk and 21 GB of memory.
.PHONY: check-full-size
check-full-size: test-tools
	@$(MAKE) all $(TEST_DRIVER) build/models/full/config.json
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest -s --timeout 0 tests/level_zero/check_full_size.py
