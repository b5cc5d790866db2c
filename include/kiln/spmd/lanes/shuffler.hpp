// Builds a vector from elements of any number of others.
#pragma once

#include <kiln/spmd/lanes/gang.hpp>

namespace kiln::inline KILN_ABI::detail::spmd::lanes {

struct Pick {
  Value from = nullptr; // a vector, or a scalar; null leaves the element undefined
  Id index = 0;
};
using Picks = std::vector<Pick>;

class Shuffler {
public:
  explicit Shuffler(const Gang& gang) : gang_(gang) {}

  Value assemble(Picks picks) {
    // Seeing through earlier shuffles lets a copy of structs skip taking them apart.
    if (const Picks original = trace(picks); sources(original).size() <= sources(picks).size()) picks = original;
    const Values from = sources(picks);
    if (from.size() > 4 && std::all_of(from.begin(), from.end(), is_scalar)) return insert_each(picks);
    unsigned common = Builder::count(picks);
    for (Value source : from)
      if (class_of(source) == TypeClass::Vector) common = std::max(common, Gang::length(source));

    Value result = widened(from.front(), common);
    Ids places(picks.size(), none); // of each element within the result so far
    for (std::size_t next = 0; next < from.size(); ++next) {
      for (std::size_t at = 0; at < picks.size(); ++at)
        if (picks[at].from == from[next]) places[at] = (next == 0 ? 0 : common) + index_of(picks[at], at);
      if (next == 0) continue;
      Ids order = places;
      order.resize(common, none);
      result = gang_.shuffle(result, widened(from[next], common), order);
      for (Id at = 0; at < places.size(); ++at)
        if (places[at] != none) places[at] = at;
    }
    result = gang_.shuffle(result, nullptr, places);
    if (result != from.front() && made_.emplace(result, Builder::count(recipes_)).second) recipes_.push_back(picks);
    return result;
  }

private:
  static bool is_scalar(Value source) { return class_of(source) != TypeClass::Vector; }

  Value insert_each(const Picks& picks) const {
    const Builder& build = gang_.build;
    Value result = api.GetPoison(api.VectorType(type_of(sources(picks).front()), Builder::count(picks)));
    for (unsigned at = 0; at < picks.size(); ++at)
      if (picks[at].from != nullptr)
        result = api.BuildInsertElement(build.get(), result, picks[at].from, build.i32(at), "");
    return result;
  }

  static Id index_of(const Pick& pick, std::size_t place) {
    return class_of(pick.from) == TypeClass::Vector ? pick.index : static_cast<Id>(place);
  }

  Value widened(Value source, unsigned length) const {
    return class_of(source) == TypeClass::Vector ? gang_.slice(source, 0, length) : gang_.splat(source, length);
  }

  static Values sources(const Picks& picks) {
    Values distinct;
    for (const Pick& pick : picks)
      if (pick.from != nullptr && std::find(distinct.begin(), distinct.end(), pick.from) == distinct.end())
        distinct.push_back(pick.from);
    return distinct;
  }

  Picks trace(Picks picks) const {
    for (Pick& pick : picks)
      if (const Id recipe = find_id(made_, pick.from); recipe != none && recipes_[recipe][pick.index].from != nullptr)
        pick = recipes_[recipe][pick.index];
    return picks;
  }

  const Gang& gang_;
  ValueIds made_;
  std::vector<Picks> recipes_;
};

} // namespace kiln::inline KILN_ABI::detail::spmd::lanes
