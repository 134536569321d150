TEST_PROGRAMS += $(BUILD)/tests/image/decode

# The part of check-oracle that compares pictures' patches with Hugging Face's.
.PHONY: check-pixels
check-oracle: check-pixels
check-pixels:
	@tools/get packages $(BUILD_PACKAGES)
	@tools/get export
	@$(MAKE) $(BUILD)/tests/image/decode
	QWARC_BUILD=$(BUILD) $(EXPORT_PYTHON) -m pytest -s tests/oracle/check_pixels.py

.PHONY: bench-images
bench-images: venv $(BUILD)/tests/qwarc-scripted
	QWARC_BUILD=$(BUILD) $(PYTHON) -m bench.images
