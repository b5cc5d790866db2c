// The whole public interface, without any back end.
#pragma once

#include <kiln/core/facades/bundle.hpp>
#include <kiln/core/facades/linker.hpp>
#include <kiln/core/facades/module.hpp>
#include <kiln/core/facades/process.hpp>

#ifndef KILN_SEPARATE_COMPILATION
#include <kiln/core/implementation.hpp>
#endif
