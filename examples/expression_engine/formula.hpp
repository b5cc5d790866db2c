// Translates a formula into a CUDA expression. Kernel source is trusted code, so nothing typed is passed on unread.
#pragma once

#include <algorithm>
#include <cctype>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

struct Formula {
  std::string code;               // in which the names are v0, v1...
  std::vector<std::string> names; // in the order of their first use
};

// sum = product {(+|-) product}   product = factor {(*|/) factor}   factor = -factor | atom [^ factor]
// atom = number | name | function(sum {, sum}) | (sum)
class FormulaParser {
public:
  static Formula parse(std::string_view text) {
    FormulaParser parser(text);
    std::string code = parser.sum();
    if (parser.peek() != '\0') parser.refuse("expected an operator");
    return {std::move(code), std::move(parser.names_)};
  }

private:
  explicit FormulaParser(std::string_view text) : text_(text) {}

  [[noreturn]] void refuse(const std::string& why) const {
    throw std::invalid_argument(std::string(text_) + '\n' + std::string(at_, ' ') + "^ " + why);
  }

  char peek() {
    while (at_ < text_.size() && text_[at_] == ' ') ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool take(char symbol) {
    if (peek() != symbol) return false;
    ++at_;
    return true;
  }

  void expect(char symbol) {
    if (!take(symbol)) refuse(std::string("expected ") + symbol);
  }

  std::string take_while(int (*fits)(int)) {
    const std::size_t start = at_;
    while (at_ < text_.size() && fits(static_cast<unsigned char>(text_[at_]))) ++at_;
    return std::string(text_.substr(start, at_ - start));
  }

  std::string chain(std::string_view operators, std::string (FormulaParser::*operand)()) {
    std::string code = (this->*operand)();
    while (operators.find(peek()) != std::string_view::npos) {
      code += {' ', text_[at_++], ' '};
      code += (this->*operand)();
    }
    return code;
  }
  std::string sum() { return chain("+-", &FormulaParser::product); }
  std::string product() { return chain("*/", &FormulaParser::factor); }

  std::string factor() {
    if (take('-')) return "-(" + factor() + ')';
    const std::string base = atom();
    return take('^') ? "powf(" + base + ", " + factor() + ')' : base;
  }

  std::string atom() {
    if (take('(')) {
      const std::string inner = sum();
      expect(')');
      return '(' + inner + ')';
    }
    if (const std::string whole = take_while(std::isdigit); !whole.empty())
      return whole + '.' + (take('.') ? take_while(std::isdigit) : "") + 'f';
    const std::string name = take_while(std::isalnum);
    if (name.empty()) refuse("expected a number, a name or (");
    if (peek() == '(') return call(name);
    if (std::find(names_.begin(), names_.end(), name) == names_.end()) names_.push_back(name);
    return 'v' + std::to_string(std::find(names_.begin(), names_.end(), name) - names_.begin());
  }

  std::string call(const std::string& name) {
    struct Function {
      const char* in_cuda;
      int operands;
    };
    static const std::map<std::string, Function> functions = {
        {"abs", {"fabsf", 1}}, {"cos", {"cosf", 1}},   {"exp", {"expf", 1}},
        {"log", {"logf", 1}},  {"max", {"fmaxf", 2}},  {"min", {"fminf", 2}},
        {"sin", {"sinf", 1}},  {"sqrt", {"sqrtf", 1}}, {"tanh", {"tanhf", 1}}};
    const auto found = functions.find(name);
    if (found == functions.end()) refuse("there is no function " + name);
    std::string code = found->second.in_cuda;
    for (int operand = 0; operand < found->second.operands; ++operand) {
      expect(operand == 0 ? '(' : ',');
      code += (operand == 0 ? "(" : ", ") + sum();
    }
    expect(')');
    return code + ')';
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<std::string> names_;
};
