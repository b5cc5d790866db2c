// Fuses a formula over columns and scalars into one kernel, whose signature is known only at run time.
//
//   expression_engine 'sqrt(x^2 + y^2) * scale' x=3,5,8 y=4,12,15 scale=10
#include "formula.hpp"

#include <kiln/kiln.hpp>

#include <iostream>
#include <sstream>

namespace {

using Values = std::map<std::string, std::vector<float>>; // one value makes a scalar, several a column

std::vector<float> evaluate(const kiln::Device<>& device, const Formula& formula, const Values& values) {
  std::size_t rows = 1;
  for (const std::string& name : formula.names) {
    if (!values.contains(name)) throw std::invalid_argument(name + " has no value: add " + name + "=1,2,3");
    rows = std::max(rows, values.at(name).size());
  }

  const auto result = device.allocate<float>(rows);
  std::vector<kiln::Argument> arguments = {rows, result};
  std::string parameters = "size_t rows, float* result", loads;
  for (std::size_t index = 0; index < formula.names.size(); ++index) {
    const std::vector<float>& column = values.at(formula.names[index]);
    const std::string variable = 'v' + std::to_string(index);
    if (column.size() == 1) {
      parameters += ", float " + variable;
      arguments.emplace_back(column[0]);
    } else if (column.size() == rows) {
      parameters += ", const float* " + variable + "_column";
      loads += "  float " + variable + " = " + variable + "_column[row];\n";
      arguments.emplace_back(device.upload(column));
    } else {
      throw std::invalid_argument(formula.names[index] + " needs 1 or " + std::to_string(rows) + " values");
    }
  }

  // The values are not in the source, so the same formula over other data comes from the cache.
  const std::string source = "__global__ void fused(" + parameters +
                             ") {\n"
                             "  size_t row = blockIdx.x * (size_t)blockDim.x + threadIdx.x;\n"
                             "  if (row >= rows) return;\n" +
                             loads + "  result[row] = " + formula.code + ";\n}\n";
  std::cout << source;
  kiln::jit(device, source, "fused")(kiln::cover(rows), arguments);
  return result.download();
}

void add_values(Values& values, const std::string& assignment) {
  std::istringstream text(assignment);
  std::string name;
  std::getline(text, name, '=');
  do {
    if (!(text >> values[name].emplace_back())) throw std::invalid_argument("expected name=1,2,3, not " + assignment);
  } while (text.get() == ',');
  if (!text.eof()) throw std::invalid_argument("expected name=1,2,3, not " + assignment);
}

} // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument("usage: expression_engine FORMULA [NAME=VALUE[,VALUE...]]...");
  Values values;
  for (int index = 2; index < argc; ++index) add_values(values, argv[index]);
  const Formula formula = FormulaParser::parse(argv[1]);
  const std::vector<float> result = evaluate(kiln::Device(), formula, values);
  std::cout << "result:";
  for (const float value : result) std::cout << ' ' << value;
  std::cout << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
