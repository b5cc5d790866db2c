// Capturing and replaying graphs on each device.
#include "common/test.hpp"

#include <kiln/doctest.hpp>

#include <thread>

namespace graphs_test {

using kiln::test::each_device;
using Ints = std::vector<int>;
using Stream = kiln::Stream<>;

auto add_on(const kiln::test::Fixture& f) {
  return kiln::jit<void(int*, const int*, int)>(f.device, R"(
    __global__ void add(int* sums, const int* terms, int factor) {
      sums[threadIdx.x] += factor * terms[threadIdx.x];
    })",
                                                "add", f.options);
}

TEST_CASE("graphs: nothing runs until a launch, and each launch runs everything in order") {
  const auto f = each_device();
  const auto sums = f.device.upload({0, 100}), copy = f.device.upload({0, 0});
  // The graph alone keeps the kernel and the terms.
  const auto graph = f.device.capture([&, add = add_on(f), terms = f.device.allocate<int>(2)](const Stream& stream) {
    for (int factor = 1; factor <= 2; ++factor) {
      stream.fill(terms, factor + 1);
      add.on(stream)({1, 2}, sums, terms, factor);
    }
    stream.copy(sums, copy);
  });
  const auto neighbour = f.device.upload({-1, -1});
  CHECK(sums.download() == Ints{0, 100});
  graph.launch();
  CHECK(copy.download() == Ints{8, 108});
  const auto stream = f.device.create_stream();
  graph.on(stream).launch();
  graph.on(stream).launch();
  CHECK(copy.download() == Ints{24, 124});
  CHECK(neighbour.download() == Ints{-1, -1});
}

TEST_CASE("graphs: an empty one runs nothing") {
  const auto f = each_device();
  const auto sums = f.device.upload({1});
  const auto add = add_on(f);
  f.device.capture([](const Stream&) {}).launch();
  f.device.capture([&](const Stream& stream) { add.on(stream)(kiln::cover(0), sums, sums, 1); }).launch();
  CHECK(sums.download() == Ints{1});
}

TEST_CASE("graphs: inside capture, work that names no stream throws, and so does waiting") {
  const auto f = each_device();
  const auto sums = f.device.upload({1});
  const auto add = add_on(f);
  const auto inner = f.device.capture([](const Stream&) {});
  const auto event = f.device.default_stream().record();
  Stream escaped;
  const auto graph = f.device.capture([&](const Stream& stream) {
    escaped = stream;
    CHECK_THROWS_SAYING(add({1, 1}, sums, sums, 1), kiln::LaunchError, "names no stream", "capture()");
    CHECK_THROWS_AS(sums.download(), kiln::LaunchError);
    CHECK_THROWS_AS(sums.fill(0), kiln::LaunchError);
    CHECK_THROWS_AS(f.device.upload({1}), kiln::LaunchError);
    CHECK_THROWS_AS(f.device.synchronize(), kiln::LaunchError);
    CHECK_THROWS_AS(inner.launch(), kiln::LaunchError);
    CHECK_THROWS_SAYING(stream.synchronize(), kiln::LaunchError, "cannot be captured");
    CHECK_THROWS_AS(stream.record(), kiln::LaunchError);
    CHECK_THROWS_AS(stream.wait(event), kiln::LaunchError);
    add.on(stream)({1, 1}, sums, sums, 2);
  });
  CHECK_THROWS_SAYING(escaped.fill(sums, 0), kiln::LaunchError, "has ended");
  graph.launch();
  CHECK(sums.download() == Ints{3});
}

TEST_CASE("graphs: a capture that throws leaves the device as it was") {
  const auto f = each_device();
  const auto sums = f.device.upload({1});
  const auto record = [&](const Stream& stream) {
    stream.fill(sums, 5);
    throw std::out_of_range("the application's");
  };
  CHECK_THROWS_AS(f.device.capture(record), std::out_of_range);
  add_on(f)({1, 1}, sums, sums, 1);
  CHECK(sums.download() == Ints{2});
}

TEST_CASE("graphs: other threads work on during a capture, and memory may come and go in one") {
  const auto f = each_device();
  const auto sums = f.device.upload({1});
  const auto add = add_on(f);
  Ints seen;
  const auto graph = f.device.capture([&](const Stream& stream) {
    f.device.allocate<int>(1000);
    const auto terms = f.device.allocate<int>(1);
    stream.fill(terms, 10);
    add.on(stream)({1, 1}, sums, terms, 1);
    std::async(std::launch::async, [&] {
      add({1, 1}, sums, sums, 1);
      seen = sums.download();
    }).get();
  });
  graph.launch();
  CHECK(seen == Ints{2});
  CHECK(sums.download() == Ints{12});
}

} // namespace graphs_test
