"""Polynomials for the exponential, logarithmic and trigonometric functions."""

from mpmath import asin, atan, atanh, cos, exp, floor, log, mpf, pi, sin, sinh, sqrt, tan, tanh, workprec


def odd_tail(source, name, function, end, **bits):
    """For function(r) = r + r^3 P(r^2)."""
    meaning = f"({function.__name__}(r) - r) / r^3 at x = r^2, for |r| <= {float(end):.3}"
    tail = lambda x: (function(sqrt(x)) / sqrt(x) - 1) / x
    source.polynomial(name, meaning, tail, (0, end**2), lambda x: x * sqrt(x) / function(sqrt(x)), **bits)


def exponentials(source):
    source.polynomial("exp_tail", "(e^x - 1 - x) / x^2, for |x| <= ln(2) / 2", lambda x: (exp(x) - 1 - x) / x**2,
                      (-0.3467, 0.3467), lambda x: x**2 / exp(x), float=27, double=57)
    for name, bits in ("exp2_tail", {"float": 27, "double": 57}), ("fast_exp2_tail", {"float": 23}):
        source.polynomial(name, "(2^x - 1) / x, for |x| <= 1/2", lambda x: (2**x - 1) / x, (-0.5, 0.5),
                          lambda x: x / 2**x, **bits)
    odd_tail(source, "sinh_tail", sinh, 1, float=25, double=56)
    odd_tail(source, "tanh_tail", tanh, 0.3467, float=27)


def logarithms(source):
    near_one = (-0.25, 0.5)
    for name, base in ("log", exp(1)), ("log2", 2), ("log10", 10):
        source.polynomial(f"{name}_tail", f"({name}(1 + x) - x {name}(e)) / x^2, for -1/4 <= x <= 1/2",
                          lambda x: (log(1 + x) - x) / log(base) / x**2, near_one,
                          lambda x: x**2 / log(1 + x, base), float=26)
    source.polynomial("fast_log2_ratio", "log2(1 + x) / x, for -1/4 <= x <= 1/2", lambda x: log(1 + x, 2) / x,
                      near_one, lambda x: x, float=23.5)
    tail = lambda x: (2 * atanh(sqrt(x)) / sqrt(x) - 2) / x
    source.polynomial("atanh_tail", "2 (atanh(s) - s) / s^3 at x = s^2, for |s| <= 1/5", tail, (0, 0.04),
                      lambda x: x / 2, double=57)
    source.polynomial("atanh_far_tail", "2 (atanh(s) - s - s^3 / 3) / s^5 at x = s^2, for |s| <= 0.172",
                      lambda x: (tail(x) - mpf(2) / 3) / x, (0, 0.0295), lambda x: x**2 / 2, float=33, double=66)


def trigonometry(source):
    odd_tail(source, "wide_sin_tail", sin, pi / 2 + 0.01, float=27)
    odd_tail(source, "sin_tail", sin, pi / 4 + 0.001, float=27, double=57)
    source.polynomial("cos_tail", "(cos(r) - 1 + r^2 / 2) / r^4 at x = r^2, for |r| <= pi / 4",
                      lambda x: (cos(sqrt(x)) - 1 + x / 2) / x**2, (0, 0.619), lambda x: x**2, float=28, double=58)
    odd_tail(source, "tan_tail", tan, pi / 4 + 0.01, float=25)
    odd_tail(source, "asin_tail", asin, 0.5, float=26, double=56)
    odd_tail(source, "atan_tail", atan, 1, float=26, double=56)
    words = [f"0x{word:08x}" for word in two_over_pi_words()]
    rows = "".join("      " + ", ".join(words[start : start + 9]) + ",\n" for start in range(0, len(words), 9))
    source.add("two_over_pi", "The bits of 2 / pi, 32 to a word, after three words of zeros.",
               "__KILN_FN unsigned __kiln_two_over_pi(unsigned word) {\n"
               f"  static constexpr unsigned words[] = {{\n{rows}  }};\n  return words[word];\n}}\n")


def two_over_pi_words():
    with workprec(1400):
        return [int(floor(2 / pi * mpf(2) ** (32 * (index - 2)))) % 2**32 for index in range(41)]


def describe(source):
    exponentials(source)
    logarithms(source)
    trigonometry(source)
