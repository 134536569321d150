# model/gguf/weights.c
s/gains \&\& lacks_one \&\& i < size/gains \&\& i < size/
s/gains\[i\] += 1/gains[i] -= 1/
