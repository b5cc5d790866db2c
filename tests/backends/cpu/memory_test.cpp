// The CPU's buffers, copies and fills.
#include "backends/cpu/on_cpu.hpp"

#include <array>

namespace cpu_memory {

TEST_CASE("cpu memory: buffers of every size are aligned and apart, also when memory is used again") {
  const on_cpu::Device device;
  for (int round = 0; round < 3; ++round) {
    std::vector<kiln::Buffer<char, kiln::Cpu>> buffers;
    for (const std::size_t size : {1U, 256U, 65'536U, 65'536U, 2'097'152U, 2'097'152U, 5'000'001U}) {
      buffers.push_back(device.allocate<char>(size));
      CHECK(reinterpret_cast<std::uintptr_t>(buffers.back().data()) % 256 == 0);
      buffers.back().fill(static_cast<char>(buffers.size()));
    }
    for (std::size_t index = 0; index < buffers.size(); ++index) {
      CHECK(buffers[index].data()[0] == static_cast<char>(index + 1));
      CHECK(buffers[index].data()[buffers[index].size() - 1] == static_cast<char>(index + 1));
    }
  }
}

TEST_CASE("cpu memory: more than the machine has is OutOfMemory") {
  const on_cpu::Device device;
  CHECK_THROWS_SAYING(device.allocate<char>(device.info().memory_bytes + 1), kiln::OutOfMemory, "bytes");
}

TEST_CASE("cpu memory: a large fill with an odd pattern, and a large copy, reach exactly their range") {
  using Odd = std::array<char, 7>;
  const on_cpu::Device device;
  constexpr std::size_t count = 200'001;
  const Odd pattern{1, 2, 3, 4, 5, 6, 7};
  const auto from = device.upload(std::vector<Odd>(count + 2)), to = device.allocate<Odd>(count + 2);
  from.subspan(1, count).fill(pattern);
  device.default_stream().copy<Odd>(from, to);
  std::vector<Odd> wanted(count + 2, pattern);
  wanted.front() = wanted.back() = Odd{};
  CHECK((to.download() == wanted));
}

TEST_CASE("cpu memory: a stream is found again by its native handle, and no other pointer is one") {
  const on_cpu::Device device;
  const auto stream = device.create_stream();
  CHECK(device.borrow(stream.native()).native() == stream.native());
  CHECK(device.borrow(nullptr).native() == device.default_stream().native());
  int other = 0;
  CHECK_THROWS_SAYING(device.borrow(&other), kiln::Error, "borrow");
}

} // namespace cpu_memory
