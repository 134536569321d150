.PHONY: check-agents bench-expansion
CI_TARGETS += check-agents

# An agent that cannot be fetched has its test skipped. Codex and Crush come from conda-forge, through micromamba.
check-agents: venv packages
	-@tools/get venv claude tests/api/requirements-claude.txt
	-@for agent in codex crush; do [ -x $(QWARC_TOOLS)/$$agent/bin/$$agent ] || \
	    micromamba create --quiet --yes --prefix $(QWARC_TOOLS)/$$agent --channel conda-forge $$agent; done
	@$(MAKE) $(BUILD)/tests/qwarc-scripted
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest tests/api/check_agents.py

bench-expansion: venv $(BUILD)/tests/qwarc-scripted
	QWARC_BUILD=$(BUILD) $(PYTHON) -m bench.expansion $(INPUTS)
