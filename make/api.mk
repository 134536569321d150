.PHONY: check-agents bench-expansion
CI_TARGETS += check-agents

# An agent that cannot be fetched has its test skipped. Crush comes from conda-forge, through micromamba.
check-agents: venv packages
	-@tools/get venv agents tests/api/requirements-agents.txt
	-@[ -x $(QWARC_TOOLS)/crush/bin/crush ] || \
	    micromamba create --quiet --yes --prefix $(QWARC_TOOLS)/crush --channel conda-forge crush
	@$(MAKE) $(BUILD)/tests/qwarc-scripted
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest tests/api/check_agents.py

bench-expansion: venv $(BUILD)/tests/qwarc-scripted
	QWARC_BUILD=$(BUILD) $(PYTHON) -m bench.expansion $(INPUTS)
