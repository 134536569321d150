#include "chat/grammar/numbers.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/decimal.h"

enum { LARGEST_EXPONENT = 400, LARGEST_STEP_DIGITS = 8 };

#define INTEGER "-?(0|[1-9]\\d*)"
#define DECIMAL INTEGER "(\\.\\d+)?"
// Exponents stop where a double would turn infinite or zero.
#define EXPONENT "(\\+?([0-2]?\\d?\\d|30[0-7])|-([0-2]?\\d?\\d|3[01]\\d|32[0-3]))"
#define SCIENTIFIC DECIMAL "|-?([1-9](\\.\\d+)?[eE]" EXPONENT "|[3-9](\\.\\d+)?[eE]-324)"

static regex after(regex_pool *pool, const char *pattern, regex rest) {
    return regex_then(pool, regex_of(pool, pattern), rest);
}

// Numbers without sign or exponent that exceed the bound's magnitude: longer, or greater at the first
// digit that differs.
static regex digits_above(regex_pool *pool, const decimal *bound, bool or_equal) {
    regex not_zero = regex_of(pool, "[0.]*[1-9][^]*");
    if (bound->exponent > LONGEST_NUMBER || bound->exponent < -LONGEST_NUMBER)
        return bound->exponent > 0 ? REGEX_NOTHING : not_zero;
    int32_t whole = bound->exponent > 1 ? (int32_t)bound->exponent : 1;
    int64_t zeros = whole - bound->exponent,
            total = zeros + bound->count > whole ? zeros + bound->count : whole;
    regex same_length = or_equal ? REGEX_ANYTHING : not_zero;
    for (int64_t i = total - 1; i >= 0 && pool->work_left >= 0; i--) {
        int digit = '0' + decimal_digit(bound, i - zeros);
        same_length = regex_or(pool, regex_then(pool, regex_range(pool, digit, digit), same_length),
                               regex_then(pool, regex_range(pool, digit + 1, '9'), REGEX_ANYTHING));
        if (i == whole)
            same_length = after(pool, "\\.", same_length);
    }
    regex leading = regex_repeat(pool, regex_range(pool, '0', '9'), whole, whole);
    return regex_or(pool, regex_then(pool, leading, regex_of(pool, "\\d[^]*")),
                    regex_and(pool, regex_then(pool, leading, regex_of(pool, "(\\.[^]*)?")), same_length));
}

regex number_syntax(regex_pool *pool, number_form form) {
    static const char *const patterns[] = {INTEGER, DECIMAL, SCIENTIFIC,
                                           SCIENTIFIC "|" DECIMAL "[eE][+-]?\\d\\d?"};
    regex syntax = regex_of(pool, patterns[form]);
    if (form < NUMBER_SCIENTIFIC)
        return syntax;
    decimal largest = decimal_read("1.7976931348623157");
    regex finite =
        regex_and(pool, regex_of(pool, "1(\\.\\d+)?"), regex_not(pool, digits_above(pool, &largest, false)));
    return regex_or(pool, syntax, after(pool, "-?", regex_then(pool, finite, regex_of(pool, "[eE]\\+?308"))));
}

regex number_canonical(regex_pool *pool) {
    return regex_of(pool, "0|-?[1-9]\\d*|" INTEGER "\\.\\d*[1-9]");
}

static regex exponent_at_least(regex_pool *pool, int64_t least) {
    char text[24];
    snprintf(text, sizeof text, "%lld", (long long)(least > 0 ? least : 1 - least));
    decimal size = decimal_read(text);
    regex large =
        after(pool, "0*", regex_and(pool, regex_of(pool, "[1-9]\\d*"), digits_above(pool, &size, true)));
    if (least > 0)
        return after(pool, "[eE]\\+?", large);
    return regex_or(pool, regex_of(pool, "[eE]\\+?\\d+"), after(pool, "[eE]-", regex_not(pool, large)));
}

static regex magnitude_above(regex_pool *pool, const decimal *bound, bool or_equal, number_form form) {
    regex digits = regex_of(pool, "[0-9.]+");
    regex plain = regex_and(pool, digits, digits_above(pool, bound, or_equal));
    if (form < NUMBER_SCIENTIFIC || bound->exponent > LARGEST_EXPONENT)
        return plain;
    if (bound->sign == 0 || bound->exponent < -LARGEST_EXPONENT)
        return regex_or(pool, plain, regex_then(pool, digits, regex_of(pool, "[eE][^]*")));
    decimal mantissa = *bound;
    mantissa.exponent = 1;
    regex by_exponent = regex_then(pool, digits, exponent_at_least(pool, bound->exponent));
    regex by_mantissa = regex_then(pool, regex_and(pool, digits, digits_above(pool, &mantissa, or_equal)),
                                   exponent_at_least(pool, bound->exponent - 1));
    return regex_or(pool, plain, regex_or(pool, by_exponent, by_mantissa));
}

static regex above(regex_pool *pool, const char *number, bool or_equal, number_form form) {
    decimal bound = decimal_read(number);
    regex positive =
        bound.sign < 0 ? regex_of(pool, "\\d[^]*") : magnitude_above(pool, &bound, or_equal, form);
    if (bound.sign > 0)
        return positive;
    return regex_or(pool, positive,
                    after(pool, "-", regex_not(pool, magnitude_above(pool, &bound, !or_equal, form))));
}

regex number_bound(regex_pool *pool, const json *bound, bool upper, bool exclusive, number_form form) {
    buffer text = {0};
    double value;
    // Clients read doubles, and 0.99999999999999999 would round to an excluded 1. So take the next double.
    if (exclusive && form != NUMBER_INTEGER && json_to_double(bound, &value) && value != 0 &&
        fabs(value) < 1e308) {
        json_put_double(&(json_writer){.out = &text}, NULL, nextafter(value, upper ? -INFINITY : INFINITY));
        exclusive = false;
    }
    regex greater = above(pool, text.data ? text.data : bound->text, upper == exclusive, form);
    buffer_free(&text);
    return upper ? regex_not(pool, greater) : greater;
}

regex number_equal(regex_pool *pool, const json *value) {
    if (!strpbrk(value->text, ".eE"))
        return regex_literal(pool, value->text, value->length);
    return regex_and(pool, above(pool, value->text, true, NUMBER_SCIENTIFIC),
                     regex_not(pool, above(pool, value->text, false, NUMBER_SCIENTIFIC)));
}

bool number_multiple(regex_pool *pool, const json *step, regex *language) {
    decimal size = decimal_read(step->text);
    int64_t digits = size.exponent > size.count ? size.exponent : size.count,
            decimals = digits - size.exponent;
    if (size.sign <= 0 || digits > LARGEST_STEP_DIGITS || decimals > LONGEST_NUMBER)
        return false;
    int32_t divisor = 0;
    for (int64_t i = 0; i < digits; i++)
        divisor = divisor * 10 + decimal_digit(&size, i);
    *language = regex_multiple(pool, divisor, (int32_t)decimals);
    return true;
}
