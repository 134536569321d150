.PHONY: packages run model

BUILD_PACKAGES := gcc libc6-dev pkgconf curl ca-certificates libmicrohttpd-dev libxxhash-dev \
    libexpat1-dev libcjson-dev libpcre2-dev libutf8proc-dev libssl-dev ocl-icd-opencl-dev opencl-c-headers \
    libedit-dev libjs-marked libjs-katex libze-dev libjpeg-dev libpng-dev libwebp-dev libgif-dev

# `qwarc setup` locks the folder last, so a lock means that the download is whole.
DOWNLOADED_MODEL ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/qwarc/model
MODEL ?= $(if $(wildcard $(DOWNLOADED_MODEL)/qwarc.lock),$(DOWNLOADED_MODEL))

packages:
	@tools/get packages $(BUILD_PACKAGES)

# ARGS='--port 9000' goes to `qwarc serve`.
run: packages
	@$(MAKE) all
	exec $(BUILD)/qwarc serve $(if $(MODEL),--model "$(MODEL:~/%=$(HOME)/%)") $(ARGS)

model: packages
	@$(MAKE) all
	$(BUILD)/qwarc setup --no-service --to "$(DOWNLOADED_MODEL)" $(ARGS)
