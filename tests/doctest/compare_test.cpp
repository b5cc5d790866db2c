// all_close, and what doctest prints for kiln's types.
#include "common/test.hpp"

#include <kiln/doctest.hpp>

#include <limits>
#include <list>

namespace compare_test {

using kiln::test::all_close;
using Floats = std::vector<float>;

TEST_CASE("all_close: each tolerance has its edge") {
  CHECK(all_close(Floats{1.5F}, {1.0F}, {.absolute = 0.5}));
  CHECK_FALSE(all_close(Floats{1.5F}, {1.0F}, {.absolute = 0.49}));
  CHECK(all_close(Floats{-125}, {-100}, {.relative = 0.25}));
  CHECK_FALSE(all_close(Floats{-126}, {-100}, {.relative = 0.25}));
  const float tiny = std::numeric_limits<float>::denorm_min();
  CHECK(all_close(Floats{-tiny, std::nextafter(1.0F, 2.0F)}, {tiny, 1.0F}, {.ulps = 2}));
  CHECK_FALSE(all_close(Floats{-tiny}, {tiny}, {.ulps = 1}));
  CHECK(all_close(std::vector{kiln::Half(2050.0F)}, {2048}, {.ulps = 1}));
  CHECK_FALSE(all_close(std::vector{kiln::Half(2052.0F)}, {2048}, {.ulps = 1}));
  CHECK(all_close(Floats{0.1F}, {0.1}));
  CHECK_FALSE(all_close(std::vector{UINT64_MAX}, {UINT64_MAX - 1}));
  CHECK_FALSE(all_close(std::vector{1}, {1.5}));
}

TEST_CASE("all_close: NaN equals only NaN, and an infinity only itself") {
  const float nan = std::numeric_limits<float>::quiet_NaN(), infinity = std::numeric_limits<float>::infinity();
  const kiln::test::Tolerance wide{1e30, 1e30, UINT64_MAX};
  CHECK(all_close(Floats{nan, infinity, -0.0F}, {nan, infinity, 0.0F}));
  CHECK(all_close(Floats{nan, 1, infinity, 1}, {1.0F, nan, -infinity, infinity}, wide).differences == 4);
}

TEST_CASE("all_close: tells how many differ, and the first few") {
  const auto buffer = kiln::Device<>("cpu").upload(Floats{0, 1.5F, 2, 0.1F});
  CHECK(doctest::toString(all_close(buffer, std::views::iota(0, 4))) ==
        "2 of 4 elements differ\n    [1] is 1.5, expected 1\n    [3] is 0.1, expected 3");
  CHECK(all_close(std::list{1, 2}, buffer).text == "the sizes differ: 2 elements, expected 4");
  const std::string many = all_close(Floats(1000, 1), Floats(1000, 2)).text;
  CHECK((many.starts_with("1000 of 1000") && many.ends_with("[7] is 1, expected 2\n    ...")));
  CHECK(all_close(std::vector<std::string>{"a"}, std::vector<std::string>{"b"}).differences == 1);
}

TEST_CASE("doctest prints kiln's types") {
  CHECK(doctest::toString(kiln::Half(0.5F)) == "0.5");
  CHECK(doctest::toString(kiln::Target<>("cpu:x86-64-v3")) == "cpu:x86-64-v3");
  CHECK(std::string(doctest::toString(kiln::Device<>("cpu")).c_str()).starts_with("cpu:0 ("));
}

} // namespace compare_test
