.PHONY: demo-accuracy check-page

CI_TARGETS += check-page

demo-accuracy: all venv
	$(PYTHON) -m demo.evaluate $(BUILD)/qwarc
	$(PYTHON) -m demo.evaluate_sight $(BUILD)/qwarc

# Where the distribution has no such package, it uses the Chromium or Chrome that is on the PATH.
check-page: all venv
	-@tools/get packages chromium fonts-dejavu-core
	@tools/get venv venv tests/page/requirements.txt
	@$(MAKE) $(BUILD)/tests/qwarc-scripted
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest tests/page/check_page.py
