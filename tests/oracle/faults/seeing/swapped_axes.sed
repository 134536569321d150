# engine/cpu/vision.c
s/int position = j < axis_pairs/int position = j >= axis_pairs/
