// CUDA's math library as device source. It calls no other library, so each target gets the same results.
#pragma once

#include <kiln/dialect/math/arcs.hpp>
#include <kiln/dialect/math/basic.hpp>
#include <kiln/dialect/math/bessel.hpp>
#include <kiln/dialect/math/conversions.hpp>
#include <kiln/dialect/math/cu_complex.hpp>
#include <kiln/dialect/math/division.hpp>
#include <kiln/dialect/math/error_function.hpp>
#include <kiln/dialect/math/exponential.hpp>
#include <kiln/dialect/math/exponents.hpp>
#include <kiln/dialect/math/fitted/bessel.hpp>
#include <kiln/dialect/math/fitted/elementary.hpp>
#include <kiln/dialect/math/fitted/special.hpp>
#include <kiln/dialect/math/gamma.hpp>
#include <kiln/dialect/math/logarithm.hpp>
#include <kiln/dialect/math/math_constants.hpp>
#include <kiln/dialect/math/pairs.hpp>
#include <kiln/dialect/math/reals.hpp>
#include <kiln/dialect/math/roots.hpp>
#include <kiln/dialect/math/rounding.hpp>
#include <kiln/dialect/math/trigonometry.hpp>

#include <array>

namespace kiln::inline KILN_ABI::detail::dialect {

// Each may use those before it.
inline constexpr std::array math_sources = {
    elementary_fits_source, special_fits_source, bessel_fits_source, reals_source,        pairs_source,
    basic_math_source,      exponents_source,    rounding_source,    conversions_source,  division_source,
    roots_source,           exponential_source,  logarithm_source,   trigonometry_source, arcs_source,
    error_function_source,  gamma_source,        bessel_source};

} // namespace kiln::inline KILN_ABI::detail::dialect
