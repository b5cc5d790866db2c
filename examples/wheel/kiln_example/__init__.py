"""Applies a formula to numbers, on the best device here. A formula is CUDA C++ over `x`, and is trusted code."""

from ctypes import CDLL, byref, c_char_p, c_float, c_size_t
from pathlib import Path

_library = CDLL(str(Path(__file__).with_name("libformulas.so")))


def _call(function, *arguments):
    function.restype = c_char_p
    if message := function(*arguments):
        raise RuntimeError(message.decode(errors="replace"))


def apply(formula, values):
    """apply("x * x", [1, 2]) is [1.0, 4.0]."""
    array = (c_float * len(values))(*values)
    _call(_library.formulas_apply, formula.encode(), array, c_size_t(len(array)))
    return list(array)


def compiled_size(formula, target):
    """Compiles for a target such as "cuda:sm_90", which takes no device, and returns the object's size in bytes."""
    size = c_size_t()
    _call(_library.formulas_compile, formula.encode(), target.encode(), byref(size))
    return size.value


def report():
    """What kiln finds here for each back end."""
    text = c_char_p()
    _call(_library.formulas_report, byref(text))
    return text.value.decode(errors="replace")
