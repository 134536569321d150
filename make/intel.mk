.PHONY: check-intel
CI_TARGETS += check-intel

# Real shapes, but one period of four layers: the locked copy's form, and today's public one. Their vision towers
# have one block, in 8 bits and in f16.
WIDE_MODELS := build/models/wide-l/config.json build/models/wide/config.json
MODEL_FLAGS_wide := --layers 4 --vision --vision-blocks 1 --vision-f16
MODEL_FLAGS_wide-l := --layers 4 --form L --no-mtp --vision --vision-blocks 1
NEED_DPAS := project_rows gate_rows out_rows gate_up_rows down_rows attend_rows \
    project_patches attend_patches up_patches out_patches

# TUNING=name=value,... reports on another variant of the kernels.
check-intel: venv packages
	@tools/get intel-gpu
	@$(MAKE) $(BUILD)/tests/intel/dry_run $(WIDE_MODELS)
	@rm -rf $(BUILD)/intel
	$(PYTHON) tools/check_intel.py --keep $(BUILD)/intel $(addprefix --dpas ,$(NEED_DPAS)) \
	    $(BUILD)/tests/intel/dry_run $(if $(TUNING),--tuning $(TUNING)) $(dir $(WIDE_MODELS))

$(BUILD)/tests/intel/dry_run: $(BUILD)/tests/intel/dry_run.o $(BUILD)/libqwarc.a
	$(link_program) -Wl,--wrap=device_submit,--wrap=cost_experts,--wrap=system_memory_available

# The three mixes at full size, as files whose weights take no space. Each compiles for minutes.
.PHONY: check-intel-gguf
LONG_TARGETS += check-intel-gguf
GGUF_MIXES ?= UD-IQ2_XXS UD-Q4_K_M UD-Q6_K

check-intel-gguf: venv packages
	@tools/get intel-gpu
	@$(MAKE) $(BUILD)/tests/intel/dry_run
	set -e; for mix in $(GGUF_MIXES); do \
	    $(PYTHON) tools/synthetic_gguf.py build/models/hollow-$$mix/model.gguf --mix $$mix --hollow; \
	    $(PYTHON) tools/check_intel.py --by-token $(addprefix --dpas ,$(filter %_rows,$(NEED_DPAS))) \
	        $(BUILD)/tests/intel/dry_run build/models/hollow-$$mix; \
	done
