# engine/cpu/forward.c
s|key_head = head / (value_heads / key_heads)|key_head = head % key_heads|
