.PHONY: install uninstall deb

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
SETTINGS = $(DESTDIR)/etc/qwarc/qwarc.env
VERSION := $(shell sed -n 's/.*QWARC_VERSION "\(.*\)"/\1/p' base/version.h)
SOURCE_DATE_EPOCH ?= $(or $(shell git log -1 --format=%ct 2>/dev/null),0)
DESCRIPTIONS := $(BUILD)/qwarc.man $(BUILD)/qwarc.bash
TEST_PROGRAMS += $(DESCRIPTIONS)
TEST_PACKAGES += systemd groff-base

$(BUILD)/deploy/describe: $(BUILD)/deploy/describe.o $(BUILD)/libqwarc.a
	$(link_program)
$(DESCRIPTIONS): $(BUILD)/qwarc.%: $(BUILD)/deploy/describe
	$(call step,write) $< $* > $@

install: packages
	@$(MAKE) all $(DESCRIPTIONS)
	install -D -m 755 $(BUILD)/qwarc "$(ROOT)/bin/qwarc"
	install -D -m 644 -t "$(ROOT)/share/qwarc/demo" $(filter-out %/qwarc.lock,$(wildcard demo/model/*))
	install -D -m 644 -t "$(ROOT)/share/doc/qwarc" README.md CHANGELOG.md LICENSE NOTICE
	install -D -m 644 -t "$(ROOT)/share/doc/qwarc/docs" $(wildcard docs/*.*)
	install -D -m 644 -t "$(ROOT)/share/doc/qwarc/docs/internals" $(wildcard docs/internals/*)
	install -D -m 644 $(BUILD)/qwarc.man "$(ROOT)/share/man/man1/qwarc.1"
	install -D -m 644 $(BUILD)/qwarc.bash "$(ROOT)/share/bash-completion/completions/qwarc"
	install -D -m 644 deploy/sysusers.conf "$(ROOT)/lib/sysusers.d/qwarc.conf"
	sed 's|@BINDIR@|$(PREFIX)/bin|' deploy/qwarc.service | \
	    install -D -m 644 /dev/stdin "$(ROOT)/lib/systemd/system/qwarc.service"
	@# Only the service reads its settings, so an installation without root can do without them.
	$(if $(DESTDIR),,[ ! -w /etc ] ||) [ -e "$(SETTINGS)" ] || install -D -m 644 deploy/qwarc.env "$(SETTINGS)"

# The settings, the key and the model stay.
uninstall:
	cd "$(ROOT)" && rm -rf bin/qwarc share/qwarc/demo share/doc/qwarc share/man/man1/qwarc.1 \
	    share/bash-completion/completions/qwarc lib/sysusers.d/qwarc.conf lib/systemd/system/qwarc.service

deb:
	@tools/get packages dpkg-dev
	@rm -rf $(BUILD)/deb
	@$(MAKE) --silent install PREFIX=/usr DESTDIR=$(BUILD)/deb
	VERSION=$(VERSION) SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) \
	    deploy/debian/build $(BUILD)/deb $(BUILD)/qwarc_$(VERSION)_$$(dpkg --print-architecture).deb

# Builds two fresh clones, so it tests what is committed.
.PHONY: check-install
CI_TARGETS += check-install
check-install: venv packages
	@tools/get packages git dpkg-dev
	@$(MAKE) $(BUILD)/tests/setup/download
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest tests/setup/check_install.py

# Today's package over the last release's. It builds both from git, and needs root.
.PHONY: check-upgrade
LONG_TARGETS += check-upgrade
check-upgrade: venv packages
	@tools/get packages git dpkg-dev systemd
	$(PYTHON) -m pytest tests/setup/check_upgrade.py $(T)
