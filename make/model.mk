.PHONY: test-models

# Synthetic models for the tests, so that `make test` needs no exporter.
SYNTHETIC := tools/synthetic_model.py tools/realistic_model.py tools/model_folder.py
MODEL_FLAGS_small := --small
MODEL_FLAGS_realistic := --small --realistic
MODEL_FLAGS_tiny := --small --layers 2 --kv-heads 1 --query-heads 8 --experts 16 --active-experts 4
MODEL_FLAGS_tiny-l := $(MODEL_FLAGS_tiny) --form L --no-mtp
MODEL_FLAGS_seeing := $(MODEL_FLAGS_tiny) --vision
TEST_MODELS := $(patsubst %,build/models/%/config.json,small realistic seeing tiny tiny-l)
TEST_PROGRAMS += $(TEST_MODELS)

test-models: $(TEST_MODELS)
build/models/%/config.json: $(SYNTHETIC) | venv
	$(call step,write) $(PYTHON) tools/synthetic_model.py $(@D) $(MODEL_FLAGS_$*)

# The checks against other people's code: docs/internals/model.md.
.PHONY: exports check-oracle check-kernels
CI_TARGETS += check-oracle check-kernels
TEST_PROGRAMS += $(BUILD)/tests/oracle/forward
EXPORT_PYTHON := $(QWARC_TOOLS)/export/bin/python
FAULTS := $(patsubst %.sed,$(BUILD)/%,$(wildcard tests/oracle/faults/*.sed))
SEEING_FAULTS := $(patsubst %.sed,$(BUILD)/%,$(wildcard tests/oracle/faults/seeing/*.sed))

# The folder is named after what makes the exports, so a change there makes new ones.
EXPORT_RECIPE := tools/export_models.py tools/model_folder.py tools/requirements-export.txt
EXPORTS = $(QWARC_TOOLS)/exports/$(shell cat $(EXPORT_RECIPE) | sha256sum | cut -c1-12)

exports:
	@tools/get export
	$(EXPORT_PYTHON) tools/export_models.py $(EXPORTS)

check-oracle: exports test-tools
	@$(MAKE) all $(addprefix $(BUILD)/tests/oracle/,forward mtp seeing) $(FAULTS) $(SEEING_FAULTS)
	QWARC_BUILD=$(BUILD) QWARC_TEST_EXPORTS=$(EXPORTS) $(EXPORT_PYTHON) -m pytest -s \
	    tests/oracle/check_openvino.py tests/oracle/check_seeing.py

# The CPU runtime is slow, so each mode runs with one group size. KERNEL_CASES=test runs every pair.
KERNEL_CASES ?= P3-exact or P3-default or L-fast or realistic or Q4_K_M-default
check-kernels: exports test-tools
	@$(MAKE) all $(BUILD)/tests/oracle/forward test-models
	QWARC_BUILD=$(BUILD) QWARC_TEST_EXPORTS=$(EXPORTS) $(EXPORT_PYTHON) -m pytest -s \
	    tests/oracle/check_kernels.py -k '$(KERNEL_CASES)'

# The length sweep compares arithmetic, so it too runs with the routing pinned.
$(BUILD)/bench/lengths: $(BUILD)/bench/pinned_routing.o
$(BUILD)/bench/lengths: private LIBS += -Wl,--wrap=model_open

# CI takes one matrix that overflows, one that does not, and the demo.
.PHONY: check-ranges check-ranges-long
CI_TARGETS += check-ranges
LONG_TARGETS += check-ranges-long
check-ranges:
	$(MAKE) test T="tests/engine/check_ranges.py -k 'v_proj-16 or o_proj-16 or demo'"
check-ranges-long:
	$(MAKE) test T=tests/engine/check_ranges.py

# A fault is a sed script whose first line names a source file. The edited copy takes that file's place.
$(FAULTS): $(BUILD)/tests/oracle/forward.o
$(SEEING_FAULTS): $(BUILD)/tests/oracle/seeing.o
$(FAULTS) $(SEEING_FAULTS): $(BUILD)/%: %.sed $(BUILD)/libqwarc.a
	@mkdir -p $(@D)
	@source=$$(sed -n '1s/^# //p' $<); sed -f $< $$source >$@.c; \
	    if cmp -s $$source $@.c; then echo "$< no longer matches $$source" >&2; exit 1; fi
	$(call step,plant) $(COMPILE) -w -o $@ $@.c $(filter %.o,$^) $(filter %.a,$^) $(LIBS)

# Most tests spend their time in these two loops. AddressSanitizer still checks each of their loads.
ifeq ($(VARIANT),sanitize)
$(BUILD)/engine/cpu/sums.o: CFLAGS += -O2 -fno-sanitize=undefined -fno-sanitize-address-use-after-scope
endif
# The reference has one thread, and ThreadSanitizer would make these loops tens of times slower.
ifeq ($(VARIANT),thread)
$(BUILD)/engine/cpu/sums.o $(BUILD)/model/matrix.o: CFLAGS += -O2 -fno-sanitize=thread
endif
