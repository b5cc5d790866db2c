// Compiles its standard input: compile_kernel TARGET NAME. Exits with 77 if that target's compiler is missing.
#include <kiln/kiln.hpp>

#include <iostream>
#include <iterator>

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: compile_kernel TARGET NAME < source");
  kiln::Options options;
  options.name = argv[2];
  const std::string source(std::istreambuf_iterator<char>(std::cin), {});
  static_cast<void>(kiln::Program(kiln::Target<>(argv[1]), source, options).compile());
} catch (const kiln::Unavailable& error) {
  std::cout << "SKIPPED: " << argv[2] << ": " << error.what() << '\n';
  return 77;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
