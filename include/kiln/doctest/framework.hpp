// Includes doctest, under either of the names that it is installed by, unless the test file has done so.
#pragma once

#ifndef DOCTEST_LIBRARY_INCLUDED
#if __has_include(<doctest/doctest.h>)
#include <doctest/doctest.h>
#else
#include <doctest.h>
#endif
#endif
