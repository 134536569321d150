# The tests' smallest GGUF, with its MTP head inside and its tower beside it.
TINY_GGUF := build/models/tiny-gguf/model.gguf
TEST_PROGRAMS += $(TINY_GGUF)
$(TINY_GGUF): tools/synthetic_gguf.py tools/gguf_blocks.py tools/synthetic_model.py tools/model_folder.py | venv
	$(call step,write) $(PYTHON) tools/synthetic_gguf.py $@ --mix UD-IQ2_XXS --mtp --vision --small --layers 2 \
	    --kv-heads 1 --query-heads 8 --experts 16 --active-experts 4

