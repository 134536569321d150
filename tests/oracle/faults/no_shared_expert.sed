# engine/cpu/forward.c
s/shared_share = reference_sigmoid(shared_logits\[row\])/shared_share = 0/
