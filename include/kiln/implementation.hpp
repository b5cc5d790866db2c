// With KILN_SEPARATE_COMPILATION, one source file of the program includes this. Without, it adds nothing.
#pragma once

#include <kiln/kiln.hpp>

#include <kiln/core/implementation.hpp>

#include <kiln/backends/cpu/implementation.hpp>
#include <kiln/backends/cuda/implementation.hpp>
#include <kiln/backends/hip/implementation.hpp>
#include <kiln/backends/level_zero/implementation.hpp>
