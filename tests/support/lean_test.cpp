// The lean containers against the standard ones that they stand in for, under random operations.
#include "common/test.hpp"

#include <kiln/support/lean/callback.hpp>
#include <kiln/support/lean/list.hpp>
#include <kiln/support/lean/map.hpp>

#include <algorithm>
#include <random>

namespace lean_test {

using kiln::detail::Callback, kiln::detail::List, kiln::detail::Map, kiln::detail::Set;

// Too long to lie inside a std::string, so that the sanitizers see each one that is lost or used too late.
std::string text_of(std::size_t number) { return std::string(20, '.') + std::to_string(number); }

void change_both(List<std::string>& ours, std::vector<std::string>& theirs, std::minstd_rand& random) {
  const std::size_t at = random() % (theirs.size() + 1), count = random() % (theirs.size() - at + 1);
  const auto place = theirs.begin() + static_cast<std::ptrdiff_t>(at);
  // One of the list's own, where there is one: growing must not lose it.
  const std::string item = count != 0 ? theirs[at] : text_of(random() % 100);
  const std::string& our_item = count != 0 ? ours[at] : item;
  const auto is_unwanted = [&](const std::string& other) { return other.back() == item.back(); };
  switch (random() % 7) {
    case 0: return ours.push_back(our_item), theirs.push_back(item);
    case 1: return ours.insert(ours.begin() + at, our_item), void(theirs.insert(place, item));
    case 2: return ours.resize(at + 9, our_item), theirs.resize(at + 9, item);
    case 3: return ours.erase_if(is_unwanted), void(std::erase_if(theirs, is_unwanted));
    case 4: return ours = ours.reversed(), std::reverse(theirs.begin(), theirs.end());
    case 5: return void(ours = std::as_const(ours));
    default:
      ours.erase(ours.begin() + at, ours.begin() + at + count);
      theirs.erase(place, place + static_cast<std::ptrdiff_t>(count));
  }
}

TEST_CASE("lean: a List behaves as a std::vector") {
  std::minstd_rand random(1); // NOLINT(bugprone-random-generator-seed): so that a failure comes again
  List<std::string> ours;
  std::vector<std::string> theirs;
  for (int step = 0; step < 5000; ++step) {
    change_both(ours, theirs, random);
    REQUIRE(std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end()));
  }
  CHECK_THROWS_AS(ours.at(ours.size()), std::out_of_range);
}

TEST_CASE("lean: a Map behaves as a std::map") {
  std::minstd_rand random(2); // NOLINT(bugprone-random-generator-seed): as above
  Map<std::string, std::string> ours;
  std::map<std::string, std::string> theirs;
  const auto same = [](const auto& a, const auto& b) { return a.first == b.first && a.second == b.second; };
  for (int step = 0; step < 5000; ++step) {
    const std::string key = text_of(random() % 50), value = text_of(random() % 10);
    const auto has_value = [&](const auto& entry) { return entry.second == value; };
    switch (random() % 5) {
      case 0: ours[key] = theirs[key] = value; break;
      case 1: REQUIRE(ours.emplace(key, value).second == theirs.emplace(key, value).second); break;
      case 2: ours.erase(key), theirs.erase(key); break;
      case 3: ours.erase_if(has_value), std::erase_if(theirs, has_value); break;
      default: ours = std::as_const(ours);
    }
    REQUIRE(std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), same));
  }
  CHECK_THROWS_AS(ours.at("absent"), std::out_of_range);
}

TEST_CASE("lean: a Set of pointers tells them apart by address, and takes null") {
  const int first = 1, second = 1;
  Set<const int*> set{&first, nullptr, &first};
  CHECK(set.size() == 2);
  CHECK((set.contains(nullptr) && set.contains(&first) && !set.contains(&second)));
  set.erase(&first);
  CHECK(*set.begin() == nullptr);
}

TEST_CASE("lean: the copies of a Callback share its callable, and the last one destroys it") {
  auto held = kiln::detail::new_shared<int>(10);
  const std::weak_ptr<int> watch = held;
  Callback<int(int)> add = [total = std::move(held)](int more) { return *total += more; };
  Callback<int(int)> copy = add;
  CHECK(add(1) == 11);
  add = {};
  CHECK((!add && copy(2) == 13));
  copy = {};
  CHECK(watch.expired());
}

} // namespace lean_test
