# `make` builds build/qwarc. docs/internals/development.md lists the other targets, which live in make/*.mk.
.DEFAULT_GOAL := all

# VARIANT=sanitize builds everything with ASan and UBSan, in a folder of its own; VARIANT=thread with TSan.
ifeq ($(VARIANT),sanitize)
BUILD ?= build/sanitize
CFLAGS ?= -O1 -g
VARIANT_FLAGS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
else ifeq ($(VARIANT),thread)
BUILD ?= build/thread
CFLAGS ?= -O1 -g
VARIANT_FLAGS := -fsanitize=thread
else ifneq ($(VARIANT),)
$(error VARIANT is "$(VARIANT)"; the variants are "sanitize" and "thread")
endif
BUILD ?= build
CFLAGS ?= -O2 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong
LDFLAGS ?= -Wl,-z,relro,-z,now
# .ci/run adds -Werror. A newer compiler's new warning must not stop a user's build.
WARNINGS ?= -Wall -Wextra

# Expanded late, because `make run` may install these after this file has been read.
LIBRARIES := libmicrohttpd libxxhash expat libcjson libpcre2-8 libutf8proc libcrypto OpenCL \
    libjpeg libpng libwebp libwebpdemux libedit
LANGUAGE = -std=c11 -D_GNU_SOURCE -I. -pthread $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES)))
LIBS = $(shell pkg-config --libs $(LIBRARIES)) -lgif -lm -ldl -pthread
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) '-ffile-prefix-map=$(CURDIR)=.' $(VARIANT_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(VARIANT_FLAGS) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed

# Prints one short line per step; V=1 prints the commands.
step = $(if $(V),,@echo "$1 $@";)
find_files = $(sort $(shell find $(wildcard $1) /dev/null -type f -name '$2'))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$1)

SOURCES := $(wildcard *.c) $(call find_files,base chat cli device engine model server tok,*.c)
OTHER_SOURCES := $(call find_files,bench deploy tests,*.c)

.PHONY: all clean FORCE
all: $(BUILD)/qwarc

$(BUILD)/qwarc: $(BUILD)/cli/main.o $(BUILD)/libqwarc.a
	$(call step,link) $(LINK) -o $@ $^ $(LIBS)

# tests/a/b.c or bench/a.c becomes a program. Objects added as prerequisites are linked ahead of the
# library, which is how a fake takes the place of a part of the product.
define link_program
$(call step,link) $(LINK) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS)
endef
$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libqwarc.a
	$(link_program)
$(BUILD)/bench/%: $(BUILD)/bench/%.o $(BUILD)/libqwarc.a
	$(link_program)

$(BUILD)/libqwarc.a: $(call objects_of,$(filter-out cli/main.c,$(SOURCES))) $(BUILD)/sources
	$(call step,archive) rm -f $@ && $(AR) qcsD $@ $(filter %.o,$^)

# Changes when a source comes or goes, so that a deleted one leaves the archive.
$(BUILD)/sources: FORCE
	@mkdir -p $(@D); echo $(SOURCES) | cmp -s - $@ || echo $(SOURCES) > $@

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(call step,compile) $(COMPILE) -MMD -MP -c -o $@ $<

# The compiler does not report what EMBED_FILE reads.
embedded_in = $(wildcard $(shell sed -n 's/.*EMBED_FILE *.[^"]*"\([^"]*\)".*/\1/p' $1))
$(foreach source,$(shell grep -l base/embed.h $(SOURCES) $(OTHER_SOURCES)),\
    $(eval $(call objects_of,$(source)): $(call embedded_in,$(source)) $(call find_files,kernels,*)))

clean:
	rm -rf build

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.PRECIOUS: $(BUILD)/%.o
-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(OTHER_SOURCES))

# Downloaded tools, shared by every checkout.
export QWARC_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/qwarc
VENV := $(QWARC_TOOLS)/venv
PYTHON := $(VENV)/bin/python

# Fragments add to TEST_PROGRAMS what `make test` must build, to CI_TARGETS what CI must also make, and to
# LONG_TARGETS the exhaustive forms of the checks that CI only samples.
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
CI_TARGETS :=
LONG_TARGETS :=
include $(sort $(wildcard make/*.mk))

.PHONY: test-programs ci-targets check-long
test-programs: $(TEST_PROGRAMS)
ci-targets:
	@echo $(CI_TARGETS)
check-long:
	@status=0; for target in $(LONG_TARGETS); do $(MAKE) $$target || status=1; done; exit $$status
