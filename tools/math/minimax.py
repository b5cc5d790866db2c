"""Finds the shortest polynomial that meets an error bound, with coefficients that a float or a double holds."""

import struct
from decimal import Decimal, getcontext

import mpmath

getcontext().prec = 120
mpmath.mp.dps = 60

NODES = 160
LAWSON_ROUNDS = 25


def rounded(value, c_type):
    number = float(value)
    return struct.unpack("f", struct.pack("f", number))[0] if c_type == "float" else number


def _solve(rows):
    """Gaussian elimination of a positive definite system, whose last column is its right side."""
    size = len(rows)
    for pivot in range(size):
        for below in range(pivot + 1, size):
            factor = rows[below][pivot] / rows[pivot][pivot]
            rows[below] = [a - factor * b for a, b in zip(rows[below], rows[pivot])]
    solution = []
    for row in reversed(range(size)):
        known = sum(a * b for a, b in zip(rows[row][row + 1 : size], solution))
        solution.insert(0, (rows[row][size] - known) / rows[row][row])
    return solution


def _horner(coefficients, x):
    total = Decimal(0)
    for coefficient in reversed(coefficients):
        total = total * x + coefficient
    return total


class Samples:
    """A function, and the weight of an error in it, at the Chebyshev nodes of an interval."""

    def __init__(self, function, weight, low, high):
        nodes = [low + (high - low) * mpmath.sinpi((k + 0.5) / mpmath.mpf(2 * NODES)) ** 2 for k in range(NODES)]
        values = [function(x) for x in nodes]
        self.xs = [Decimal(str(x)) for x in nodes]
        self.ys = [Decimal(str(y)) for y in values]
        self.weights = [Decimal(str(abs(weight(x) if weight else 1 / y))) for x, y in zip(nodes, values)]

    def errors(self, coefficients):
        return [abs(_horner(coefficients, x) - y) * w for x, y, w in zip(self.xs, self.ys, self.weights)]

    def least_squares(self, terms, emphasis, fixed=()):
        """The best polynomial whose lowest coefficients are the fixed ones."""
        first = len(fixed)
        powers = [e * w * w for e, w in zip(emphasis, self.weights)]
        rests = [y - _horner(fixed, x) for x, y in zip(self.xs, self.ys)]
        moments, sides = [], []
        for _ in range(2 * terms - 1):
            moments.append(sum(powers))
            sides.append(sum(p * rest for p, rest in zip(powers, rests)))
            powers = [p * x for p, x in zip(powers, self.xs)]
        return list(fixed) + _solve([moments[i + first : i + terms] + [sides[i]] for i in range(first, terms)])

    def minimax(self, terms, c_type):
        """Lawson's iteration, after which each coefficient is rounded in turn and the higher ones make up for it."""
        emphasis = [Decimal(1)] * NODES
        for _ in range(LAWSON_ROUNDS):
            emphasis = [e * error for e, error in zip(emphasis, self.errors(self.least_squares(terms, emphasis)))]
        fixed = []
        for index in range(terms):
            fixed.append(Decimal(rounded(self.least_squares(terms, emphasis, fixed)[index], c_type)))
        return fixed


def fit(function, weight, low, high, bits, c_type):
    """Coefficients, lowest first, with weight * |error| below 2^-bits before they are rounded, and the error after.

    Without a weight the error is relative.
    """
    samples = Samples(function, weight, mpmath.mpf(low), mpmath.mpf(high))
    for terms in range(2, 40):
        # Least squares comes within a factor of about two of the best.
        if max(samples.errors(samples.least_squares(terms, [Decimal(1)] * NODES))) < 2 * 2.0**-bits:
            coefficients = samples.minimax(terms, c_type)
            return [float(c) for c in coefficients], float(max(samples.errors(coefficients)))
    raise ValueError(f"no polynomial reaches {bits} bits on [{low}, {high}]")
