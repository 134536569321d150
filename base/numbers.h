#pragma once

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

static inline int divide_up(int count, int size) {
    return (count + size - 1) / size;
}

static inline int round_up(int count, int multiple) {
    return divide_up(count, multiple) * multiple;
}
