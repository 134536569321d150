.PHONY: check-export-command
LONG_TARGETS += check-export-command

# Runs the export command that refusals advise, word for word, on a small checkpoint.
check-export-command: test-tools
	@tools/get export
	@$(MAKE) all test-models
	QWARC_BUILD=$(BUILD) $(EXPORT_PYTHON) -m pytest tests/oracle/check_export_command.py
