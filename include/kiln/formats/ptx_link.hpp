// Joins PTX modules into one. NVIDIA's linker turns PTX only into machine code, which later GPUs cannot run.
#pragma once

#include <kiln/formats/ptx.hpp>
#include <kiln/support/lean/list.hpp>
#include <kiln/support/lean/map.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::inline KILN_ABI::detail::ptx {

// Compilers declare every scalar parameter as plain bits, and linkers take a person's .f32 for another prototype.
inline std::string with_untyped_prototypes(ByteView image) {
  const Module module = read(image);
  std::string text(module.text);
  for (const Item& item : module.items) {
    if (item.kind != Item::Kind::function || item.linkage == Linkage::local) continue;
    for (Lexer lexer(item.prototype); !lexer.at_end();) {
      const std::string_view word = lexer.take();
      if (word.size() == 4 && contains(" .f32 .s32 .u32 .f64 .s64 .u64 ", word))
        text[static_cast<std::size_t>(word.data() - module.text.data()) + 1] = 'b';
    }
  }
  return text;
}

// The symbols must be resolved already: no strong one is defined twice.
class Joiner {
public:
  explicit Joiner(const List<ByteView>& images) {
    for (const ByteView image : images) modules_.push_back(read(image));
    Set<std::string_view> taken;
    for (const Module& module : modules_)
      for (const Item& item : module.items)
        if (item.linkage != Linkage::local) taken.insert(item.name);
    std::uint32_t files = 0;
    for (const Module& module : modules_) texts_.push_back(keep_apart(module, taken, files));
    for (std::size_t i = 0; i < modules_.size(); ++i) modules_[i] = read(view_bytes(texts_[i]));
    for_each_item([this](const Item& item) { consider(item); });
  }

  // PTX wants each name declared before its use: prototypes come first, then variables, then code.
  std::string join(std::string_view target) && {
    unsigned version = first_version_for(target);
    for (const Module& module : modules_) version = std::max(version, module.version);
    text_ = concat(".version ", version / 100, '.', version % 100, "\n.target ", target, "\n.address_size 64\n");
    for_each_item([this](const Item& item) {
      if (is_code(item) && is_chosen(item) && (item.kind == Item::Kind::function || is_used(item.name)))
        text_ += concat(item.prototype, ";\n");
    });
    for_each_item([this](const Item& item) { add_variable(item); });
    for_each_item([this](const Item& item) {
      // Of the debug sections, line information needs only the names of inlined functions.
      const bool wanted = is_code(item)                      ? item.defined && is_chosen(item)
                          : item.kind == Item::Kind::section ? item.name == ".debug_str"
                                                             : item.kind != Item::Kind::variable;
      if (wanted) text_ += concat(item.text, '\n');
    });
    return std::move(text_);
  }

private:
  static bool is_code(const Item& item) { return item.kind == Item::Kind::function || item.kind == Item::Kind::kernel; }

  // The oldest version of PTX that knows the target.
  static unsigned first_version_for(std::string_view target) {
    const std::uint32_t number = Lexer(target.substr(target.find('_') + 1)).take_number();
    if (number == 110 || number == 88) return 900;
    return number < 100 ? 800 : number == 103 || number > 120 || target.ends_with('f') ? 808 : 807;
  }

  template <class Visit> void for_each_item(Visit visit) const {
    for (const Module& module : modules_)
      for (const Item& item : module.items) visit(item);
  }

  // The module's text with new names for the local symbols that others have taken, and new numbers for its files.
  std::string keep_apart(const Module& module, Set<std::string_view>& taken, std::uint32_t& files) const {
    Set<std::string_view> clashing;
    for (const Item& item : module.items)
      if ((is_code(item) || item.kind == Item::Kind::variable) && item.linkage == Linkage::local &&
          taken.contains(item.name))
        clashing.insert(item.name);
    for (const Item& item : module.items) taken.insert(item.name);

    const std::uint32_t first_file = files;
    std::string text;
    const char* copied = module.text.data();
    const auto replace = [&](std::string_view token, const std::string& replacement) {
      text.append(copied, token.data()).append(replacement);
      copied = token.data() + token.size();
    };
    for (Lexer lexer(module.text); !lexer.at_end();) {
      const std::string_view token = lexer.take(), following = lexer.peek();
      if (token == ".file" || token == ".loc" || token == "inlined_at") {
        const std::uint32_t number = first_file + lexer.take_number();
        files = std::max(files, number);
        replace(following, concat(number));
      } else if (clashing.contains(token) || token.starts_with("$L__info_string")) {
        replace(token, concat(token, "$", texts_.size()));
      }
    }
    return text.append(copied, module.text.data() + module.text.size());
  }

  void consider(const Item& item) {
    if (!is_code(item) && item.kind != Item::Kind::variable) return;
    const auto rank = [](const Item& some) { return !some.defined ? 0 : some.linkage == Linkage::weak ? 1 : 2; };
    const Item*& best = chosen_[item.name];
    if (!best || rank(item) > rank(*best)) best = &item;
  }

  bool is_chosen(const Item& item) const { return chosen_.at(item.name) == &item; }

  bool is_used(std::string_view name) const {
    for (const Module& module : modules_)
      if (module.used.contains(name)) return true;
    return false;
  }

  // Adds it after the variables that its initialiser names.
  void add_variable(const Item& root) {
    List<std::pair<const Item*, Lexer>> open;
    const auto enter = [&](const Item& item) {
      if (item.kind == Item::Kind::variable && is_chosen(item) && added_.insert(item.text.data()).second)
        open.emplace_back(&item, Lexer(item.text));
    };
    for (enter(root); !open.empty();) {
      if (Lexer& lexer = open.back().second; lexer.at_end()) {
        text_ += concat(open.back().first->text, '\n');
        open.pop_back();
      } else if (const auto named = chosen_.find(lexer.take()); named != chosen_.end()) {
        enter(*named->second);
      }
    }
  }

  std::vector<std::string> texts_;
  List<Module> modules_;
  Map<std::string_view, const Item*> chosen_;
  Set<const char*> added_;
  std::string text_;
};

// `target` is as PTX spells it: "sm_90".
inline std::string link(const List<ByteView>& images, std::string_view target) { return Joiner(images).join(target); }

} // namespace kiln::inline KILN_ABI::detail::ptx
