// One rank compiles and all ranks run: mpiexec -n 4 mpi. Together they integrate 4 / (1 + x^2) to get pi.
#include <kiln/kiln.hpp>

#include <mpi.h>

#include <cmath>
#include <cstdio>
#include <numbers>
#include <set>

namespace {

constexpr const char* source = R"(
__global__ void integrate(int first, int count, double width, double* total) {
  double sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    double x = (first + i + 0.5) * width;
    sum += 4 / (1 + x * x) * width;
  }
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffff, sum, step);
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
})";

// Rank 0 gets each target once, since the nodes of a job may differ.
std::set<std::string> gather_targets(const kiln::Device<>& device, int rank, int ranks) {
  constexpr int size = 256;
  std::string mine = device.target().name(), all(static_cast<std::size_t>(ranks * size), '\0');
  mine.resize(size);
  MPI_Gather(mine.data(), size, MPI_CHAR, all.data(), size, MPI_CHAR, 0, MPI_COMM_WORLD);
  std::set<std::string> targets;
  for (std::size_t start = 0; rank == 0 && start < all.size(); start += size) targets.insert(&all[start]);
  return targets;
}

kiln::Bundle compile_once(const kiln::Device<>& device, int rank, int ranks) {
  kiln::Bundle bundle;
  for (const std::string& target : gather_targets(device, rank, ranks))
    bundle.add(kiln::Program(kiln::Target<>(target), source).compile());
  std::vector<std::byte> bytes = rank == 0 ? bundle.bytes() : std::vector<std::byte>();
  int size = static_cast<int>(bytes.size());
  MPI_Bcast(&size, 1, MPI_INT, 0, MPI_COMM_WORLD);
  bytes.resize(static_cast<std::size_t>(size));
  MPI_Bcast(bytes.data(), size, MPI_BYTE, 0, MPI_COMM_WORLD);
  return kiln::Bundle::from_bytes(bytes);
}

bool run(int rank, int ranks) {
  const kiln::Device device;
  const kiln::Module module(device, compile_once(device, rank, ranks));

  constexpr int slices = 1 << 20; // for each rank
  const auto total = device.upload(std::vector<double>{0});
  module.kernel<void(int, int, double, double*)>("integrate")({64, 256}, rank * slices, slices, 1.0 / slices / ranks,
                                                              total);

  const kiln::Statistics asked = kiln::statistics();
  const double mine[] = {total.download()[0], asked.compiles + asked.memory_hits + asked.disk_hits > 0 ? 1.0 : 0.0};
  double sums[2];
  MPI_Allreduce(mine, sums, 2, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  const auto [pi, compilers] = sums;
  if (rank == 0) std::printf("%d ranks ran, %.0f compiled, and pi is %.12f\n", ranks, compilers, pi);
  return compilers == 1 && std::abs(pi - std::numbers::pi) < 1e-9;
}

} // namespace

int main(int argc, char** argv) try {
  int provided = 0, rank = 0, ranks = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided); // kiln has threads, which never call MPI
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const bool right = run(rank, ranks);
  MPI_Finalize();
  return right ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return MPI_Abort(MPI_COMM_WORLD, 1); // or the other ranks would wait for ever
}
