// kiln::tune also puts back the memory that a kernel reaches through addresses and objects inside its arguments.
#include "common/test.hpp"

#include <kiln/doctest.hpp>

#include <cstdint>

namespace tune_reach_test {

using kiln::test::each_device;
using Floats = std::vector<float>;
using Ints = std::vector<int>;

struct View {
  float* data;
  const float* end;
};

// kiln cannot see its fields.
class Hidden {
public:
  explicit Hidden(int* data) : data_(data) {}
  int* data() const { return data_; }

private:
  int* data_;
};

struct Node {
  Node* next;
  long count;
};

constexpr const char* types = R"(
  struct View { float* data; const float* end; };
  class Hidden { int* data_; public: __device__ int* data() const { return data_; } };
  struct Node { Node* next; long count; };
)";

// Tunes a kernel of one thread over the values 1 to `ways` of WAY, and returns the trials.
template <class Signature, class... Arguments>
std::vector<kiln::Trial> tune_once(const kiln::test::Fixture& f, const std::string& kernel, long ways,
                                   const Arguments&... arguments) {
  kiln::Space space{.parameters = {{"WAY", {}}}, .budget = std::chrono::minutes(10)};
  for (long way = 1; way <= ways; ++way) space.parameters[0].second.push_back(way);
  const auto run = kiln::tune<Signature>(f.device, types + ("__global__ void run" + kernel), "run", space, f.options);
  const std::string key = kiln::test::scratch_folder(); // which no earlier run has left in the cache
  run(key, [](const kiln::Choice&) { return kiln::Launch{1, 1}; }, arguments...);
  return run.trials(key);
}

TEST_CASE("tune: a buffer behind a pointer in a struct ends as after one run, and is compared as its type") {
  const auto f = each_device();
  const auto sums = f.device.upload({1.F, 16.F});
  const auto trials = tune_once<void(View)>(
      f, "(View v) { for (float* p = v.data; p != v.end; ++p) *p += WAY == 1 ? 1 : WAY == 2 ? 1.000002f : 2; }", 3,
      View{sums.data() + 1, sums.data() + 2});
  CHECK(kiln::test::all_close(sums, {1.F, 17.F}, {.absolute = 1e-4}));
  for (const kiln::Trial& trial : trials)
    CHECK(trial.dropped == (trial.choice["WAY"] == 3 ? "it does not agree with the first candidate: through "
                                                       "parameter 1, element 1 is 18, not 17"
                                                     : ""));
}

TEST_CASE("tune: so do buffers behind private fields, tables, integers and cycles") {
  const auto f = each_device();
  const auto a = f.device.upload({10}), b = f.device.upload({20}), c = f.device.upload({30});
  const auto table = f.device.upload({b.data()});
  const auto numbers = f.device.upload({reinterpret_cast<std::uintptr_t>(c.data())});
  const auto first = f.device.allocate<Node>(1), second = f.device.allocate<Node>(1);
  first.fill({second.data(), 0});
  second.fill({first.data(), 0});
  tune_once<kiln::Dynamic>(f, R"((Hidden h, int* const* table, const unsigned long* numbers, const Node* ring) {
    ++*h.data(), ++*table[0], ++*(int*)numbers[0], ++ring->next->count, ++ring->next->next->count; })",
                           1, Hidden(a.data()), table, numbers.data(), first);
  CHECK(Ints{a.download()[0], b.download()[0], c.download()[0]} == Ints{11, 21, 31});
  CHECK(std::pair(first.download()[0].count, second.download()[0].count) == std::pair(1L, 1L));
}

TEST_CASE("tune: so do surfaces, as arguments and in tables") {
  const auto f = each_device();
  const auto direct = f.device.surface<float>({2}), listed = f.device.surface<float>({2});
  direct.upload(Floats{1, 2});
  listed.upload(Floats{3, 4});
  tune_once<void(kiln::cudaSurfaceObject_t, const kiln::cudaSurfaceObject_t*)>(
      f, R"((cudaSurfaceObject_t s, const cudaSurfaceObject_t* table) {
        surf1Dwrite(surf1Dread<float>(s, 4) + 1, s, 4);
        surf1Dwrite(surf1Dread<float>(table[0], 0) + 1, table[0], 0); })",
      1, direct, f.device.upload({listed.handle()}));
  CHECK(direct.download() == Floats{1, 3});
  CHECK(listed.download() == Floats{4, 4});
}

TEST_CASE("tune: an address that is in no buffer is refused, and wrapped memory may be read-only") {
  const auto f = each_device();
  if (!f.device.info().shares_host_memory) return kiln::test::note_skip("it needs the host's own memory");
  Floats floats{1};
  Ints ints{1};
  const char* adds = "(View v) { *v.data += *v.end; }";
  static constexpr float five = 5;
  CHECK_THROWS_SAYING(tune_once<void(View)>(f, adds, 1, View{floats.data(), nullptr}), kiln::LaunchError, "parameter 1",
                      "Device::wrap");
  CHECK_THROWS_SAYING(tune_once<void(Hidden)>(f, "(Hidden h) { ++*h.data(); }", 1, Hidden(ints.data())),
                      kiln::LaunchError, "in no Buffer");
  CHECK(ints == Ints{1});
  const auto kept = std::pair(f.device.wrap(floats.data(), 1), f.device.wrap(&five, 1));
  tune_once<void(View)>(f, adds, 1, View{kept.first.data(), kept.second.data()});
  CHECK(kept.first.download() == Floats{6});
}

} // namespace tune_reach_test
