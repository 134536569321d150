# engine/cpu/forward.c
s/row + pass->rope_offset, of_text/row, of_text/
s/pass->rope ? pass->rope\[row\] : of_text/of_text/
