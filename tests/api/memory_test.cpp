// Buffers on each device: allocation, views, transfers and ownership.
#include "common/test.hpp"

#include <kiln/doctest.hpp>

#include <array>
#include <numeric>

namespace memory_test {

using kiln::test::all_close;
using kiln::test::each_device;
using Ints = std::vector<int>;

constexpr const char* source = R"(
  __global__ void increment(int* values, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) ++values[i];
  })";

auto increment_on(const kiln::test::Fixture& f) {
  return kiln::jit<void(int*, int)>(f.device, source, "increment", f.options);
}

TEST_CASE("memory: what is uploaded comes back, at any size") {
  const auto f = each_device();
  for (const std::size_t size : {0U, 1U, 255U, 300'001U}) {
    Ints values(size);
    std::iota(values.begin(), values.end(), 7);
    const auto buffer = f.device.upload(values);
    CHECK(buffer.size() == size);
    CHECK(reinterpret_cast<std::uintptr_t>(buffer.data()) % 256 == 0);
    CHECK(buffer.download() == values);
  }
  CHECK(f.device.upload(std::array{true, false}).download() == std::vector{true, false});
}

TEST_CASE("memory: fill takes a value of any size, at any offset") {
  struct Odd {
    explicit Odd(char first) : letters{first, 'b', 'c', 'd', 'e', 'f', 'g'} {}
    bool operator==(const Odd&) const = default;
    std::array<char, 7> letters;
  };
  const auto f = each_device();
  const auto odd = f.device.allocate<Odd>(1001);
  odd.fill(Odd('a'));
  odd.subspan(1, 999).fill(Odd('z'));
  std::vector<Odd> expected(1001, Odd('z'));
  expected.front() = expected.back() = Odd('a');
  CHECK(all_close(odd, expected));

  const auto doubles = f.device.allocate<double>(77);
  doubles.fill(0.1);
  CHECK(doubles.download() == std::vector(77, 0.1));
  f.device.allocate<int>(0).fill(1);
}

TEST_CASE("memory: views share the memory and keep it alive") {
  const auto f = each_device();
  auto whole = f.device.upload({1, 2, 3, 4, 5, 6});
  const auto middle = whole.subspan(2, 2);
  increment_on(f)({1, 32}, middle, 2);
  CHECK(whole.download() == Ints{1, 2, 4, 5, 5, 6});
  CHECK(whole.subspan(6).size() == 0);
  const kiln::Buffer<const int> constant = whole.subspan(4);
  whole = {};
  f.device.upload(Ints(6, -1));
  CHECK(constant.download() == Ints{5, 6});
  CHECK(middle.as<std::uint64_t>().download()[0] == (std::uint64_t{5} << 32 | 4));
}

TEST_CASE("memory: wrong ranges, sizes and alignments are refused") {
  const auto f = each_device();
  const auto buffer = f.device.allocate<int>(5);
  Ints four(4);
  CHECK_THROWS_SAYING(buffer.subspan(6), kiln::Error, "out of range");
  CHECK_THROWS_SAYING(buffer.subspan(2, SIZE_MAX - 1), kiln::Error, "out of range");
  CHECK_THROWS_SAYING(buffer.as<double>(), kiln::Error, "size 8");
  CHECK_THROWS_SAYING(buffer.subspan(1).as<double>(), kiln::Error, "alignment");
  CHECK_THROWS_SAYING(buffer.upload(four), kiln::Error, "4", "5");
  CHECK_THROWS_SAYING(buffer.download(four), kiln::Error, "4", "5");
  CHECK_THROWS_SAYING(f.device.wrap<int>(nullptr, 1), kiln::Error, "null");
}

TEST_CASE("memory: too much is OutOfMemory, and the device goes on") {
  const auto f = each_device();
  CHECK_THROWS_AS(f.device.allocate<double>(SIZE_MAX / 4), kiln::OutOfMemory);
  CHECK_THROWS_AS(f.device.allocate<char>(std::size_t{1} << 50), kiln::OutOfMemory);
  CHECK(f.device.upload({3}).download() == Ints{3});
}

TEST_CASE("memory: the host and kernels both reach pinned and managed memory") {
  const auto f = each_device();
  for (const kiln::Memory kind : {kiln::Memory::pinned, kiln::Memory::managed}) {
    const auto buffer = f.device.allocate<int>(100, kind);
    std::iota(buffer.data(), buffer.data() + 100, 0);
    increment_on(f)(kiln::cover(100), buffer, 100);
    f.device.synchronize();
    CHECK(all_close(std::span(buffer.data(), 100), std::views::iota(1, 101)));
  }
}

TEST_CASE("memory: wrap copies nothing, and releases its owner after the last view and the last work") {
  const auto f = each_device();
  const auto real = f.device.upload({1, 2, 3});
  auto owner = std::make_shared<int>();
  const std::weak_ptr<int> watch = owner;
  auto view = f.device.wrap(real.data(), 3, std::move(owner)).subspan(1);
  CHECK(view.data() == real.data() + 1);
  increment_on(f)({1, 2}, view, 2);
  f.device.synchronize();
  CHECK_FALSE(watch.expired());
  view = {};
  CHECK(real.download() == Ints{1, 3, 4});
  CHECK(watch.expired());
}

TEST_CASE("memory: a static variable keeps its text, whatever that holds") {
  const auto f = each_device();
  const auto out = f.device.allocate<char>(18);
  kiln::jit<void(char*)>(f.device, R"(
    static __device__ char text[] = "a = b protected c";
    __global__ void read(char* out) { out[threadIdx.x] = text[threadIdx.x]; })",
                         "read", f.options)({1, 18}, out);
  CHECK(std::string(out.download().data()) == "a = b protected c");
}

TEST_CASE("memory: where the device shares the host's, any pointer is an argument") {
  const auto f = each_device();
  CHECK(f.device.info().shares_host_memory == (f.device.info().backend == "cpu"));
  if (!f.device.info().shares_host_memory || f.options.checked) return;
  Ints values = {1, 2};
  increment_on(f)({1, 2}, values.data(), 2);
  f.device.synchronize();
  CHECK(values == Ints{2, 3});
}

} // namespace memory_test
