# model/gguf/weights.c
s/rates\[head\] = -rates\[head\];//
