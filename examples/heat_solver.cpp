// Heat spreading over a plate. It compiles its kernel for several tile sizes at once, keeps the fastest on this device,
// replays the time steps as a graph, and writes a picture: heat_solver [FILE.png]
#include "common/png.hpp"
#include "common/stopwatch.hpp"

#include <kiln/kiln.hpp>

#include <cmath>
#include <cstdio>
#include <numeric>

namespace {

constexpr int side = 512, steps = 1000;

// The edges are insulated: a cell beyond them is as warm as its neighbour inside.
constexpr const char* source = R"(
__global__ void diffuse(const float* now, float* next, int side) {
  __shared__ float tile[TILE_Y + 2][TILE_X + 2];
  int left = blockIdx.x * TILE_X, top = blockIdx.y * TILE_Y;
  for (int y = threadIdx.y; y < TILE_Y + 2; y += TILE_Y)
    for (int x = threadIdx.x; x < TILE_X + 2; x += TILE_X)
      tile[y][x] = now[min(max(top + y - 1, 0), side - 1) * side + min(max(left + x - 1, 0), side - 1)];
  __syncthreads();
  int x = threadIdx.x, y = threadIdx.y;
  if (left + x < side && top + y < side)
    next[(top + y) * side + left + x] =
        0.2f * (tile[y + 1][x + 1] + tile[y][x + 1] + tile[y + 2][x + 1] + tile[y + 1][x] + tile[y + 1][x + 2]);
})";

struct Tile {
  int x, y;
};

struct Plate {
  kiln::Buffer<float> now, next;
};

// Ten time steps, which end in the buffer where they began.
kiln::Graph<> ten_steps(const kiln::Device<>& device, const kiln::Object<>& object, Tile tile, const Plate& plate) {
  const auto diffuse = kiln::Module(device, object).kernel<void(const float*, float*, int)>("diffuse");
  const kiln::Launch launch = kiln::cover({side, side}, {tile.x, tile.y});
  return device.capture([&](const kiln::Stream<>& stream) {
    for (int pair = 0; pair < 5; ++pair) {
      diffuse.on(stream)(launch, plate.now, plate.next, side);
      diffuse.on(stream)(launch, plate.next, plate.now, side);
    }
  });
}

kiln::Graph<> tune(const kiln::Device<>& device, const Plate& plate) {
  const std::vector<Tile> tiles = {{16, 16}, {32, 8}, {64, 8}, {128, 4}};
  std::vector<std::future<kiln::Object<>>> objects;
  for (const Tile tile : tiles) {
    const kiln::Options options{.defines = {{"TILE_X", std::to_string(tile.x)}, {"TILE_Y", std::to_string(tile.y)}}};
    objects.emplace_back() = kiln::Program(device.target(), source, options).compile_async();
  }
  for (const auto& object : objects) object.wait(); // a compile would disturb the timings

  kiln::Graph<> fastest;
  double least = HUGE_VAL;
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    const kiln::Graph<> graph = ten_steps(device, objects[index].get(), tiles[index], plate);
    double best = HUGE_VAL;
    for (int trial = 0; trial < 5; ++trial)
      best = std::min(best, milliseconds_for([&] {
                        graph.launch();
                        device.synchronize();
                      }));
    std::printf("tile %3d x %2d: %.3f ms a step\n", tiles[index].x, tiles[index].y, best / 10);
    if (best < least) fastest = graph;
    least = std::min(least, best);
  }
  return fastest;
}

// A hot spiral on a cold plate.
std::vector<float> first_temperatures() {
  std::vector<float> cells;
  for (int y = -side / 2; y < side / 2; ++y)
    for (int x = -side / 2; x < side / 2; ++x) {
      const double radius = std::hypot(x, y);
      cells.push_back(radius < 220 && std::sin(radius / 18 + std::atan2(y, x)) > 0.3 ? 1.f : 0.f);
    }
  return cells;
}

png::Pixel glow(float temperature) {
  const auto channel = [&](float from) {
    return static_cast<unsigned char>(255 * std::clamp(3.5f * temperature - from, 0.f, 1.f));
  };
  return {channel(0), channel(1), channel(2)};
}

} // namespace

int main(int argc, char** argv) try {
  const kiln::Device device;
  const std::vector<float> start = first_temperatures();
  const Plate plate{device.upload(start), device.allocate<float>(start.size())};
  const kiln::Graph<> graph = tune(device, plate);

  plate.now.upload(start);
  for (int step = 0; step < steps; step += 10) graph.launch();
  const std::vector<float> end = plate.now.download();

  const char* path = argc > 1 ? argv[1] : "heat.png";
  std::vector<png::Pixel> pixels(end.size());
  std::transform(end.begin(), end.end(), pixels.begin(), glow);
  png::write(path, pixels, side);

  const double kept = std::accumulate(end.begin(), end.end(), 0.0) / std::accumulate(start.begin(), start.end(), 0.0);
  const float hottest = *std::max_element(end.begin(), end.end());
  std::printf("%d steps on %s kept %.3f%% of the heat, and the hottest cell is at %.2f: %s\n", steps,
              device.name().c_str(), 100 * kept, static_cast<double>(hottest), path);
  return std::abs(kept - 1) < 1e-3 && hottest < 0.95f ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
