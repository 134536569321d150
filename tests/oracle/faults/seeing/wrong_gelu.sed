# engine/cpu/vision.c
s/merger_up, exact_gelu/merger_up, tanh_gelu/
