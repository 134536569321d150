# The manual's tables and plot, from the JSON in bench/results: docs/internals/performance.md.
.PHONY: figures figure-tools check-figures
LONG_TARGETS += check-figures

figure-tools: venv
	@tools/get venv venv bench/requirements.txt

figures: figure-tools
	$(PYTHON) -m bench.report bench/results

# The whole method, on small models and the C reference. LLAMA=DIR adds llama.cpp.
check-figures: figure-tools packages
	@$(MAKE) all
	QWARC_BUILD=$(BUILD) $(PYTHON) -m pytest tests/docs/check_figures.py
