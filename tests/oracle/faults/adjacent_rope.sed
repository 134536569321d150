# engine/cpu/stages.c
s/HEAD_SIZE + pair, \*second = first + PAIRS/HEAD_SIZE + 2 * pair, *second = first + 1/
