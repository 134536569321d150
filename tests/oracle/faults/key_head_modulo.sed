# engine/cpu/forward.c
s/config->value_heads_are_tiled ?/!&/
