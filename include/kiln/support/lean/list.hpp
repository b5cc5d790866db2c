// A growable array for kiln's own types, with the part of std::vector's interface that kiln uses.
//
// It is here for build time. Without optimisation, a compiler emits some 75 functions for each type of std::vector,
// and about 8 for a List. That is also why it casts where other code would call std::move.
#pragma once

#include <kiln/support/config.hpp>

#include <cstddef>
#include <initializer_list>
#include <new>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace kiln::inline KILN_ABI::detail {

// The part of a List that is the same for every type. It owns the memory, but not the items.
class ListMemory {
public:
  ListMemory(const ListMemory&) = delete;
  ListMemory& operator=(const ListMemory&) = delete;

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

protected:
  ListMemory() = default;

  ListMemory(std::size_t capacity, std::size_t item_bytes) : capacity_(capacity) {
    if (capacity > ~std::size_t{0} / item_bytes) throw std::bad_alloc();
    items_ = ::operator new(capacity * item_bytes);
  }

  ~ListMemory() { ::operator delete(items_); }

  void swap_with(ListMemory& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  // Doubling keeps the cost of adding an item constant.
  std::size_t capacity_for(std::size_t count) const { return count > 2 * capacity_ + 4 ? count : 2 * capacity_ + 4; }

  void check_index(std::size_t index) const {
    if (index >= size_) throw std::out_of_range("an index is past the end of its list");
  }

  void* items_ = nullptr;
  std::size_t size_ = 0, capacity_ = 0;

  template <class> friend class List;
};

template <class Item> class List : public ListMemory {
public:
  using value_type = Item;

  List() = default;

  explicit List(std::size_t count) : List() {
    for (allocate(count); size_ < count; ++size_) ::new (static_cast<Item*>(items_) + size_) Item();
  }

  List(std::size_t count, const Item& item) : List() { resize(count, item); }
  List(std::initializer_list<Item> items) : List(items.begin(), items.end()) {}

  template <class Iterator>
    requires(!std::is_integral_v<Iterator>)
  List(Iterator first, Iterator last) : List() {
    for (; first != last; ++first) push_back(Item(*first));
  }

  List(const List& other) : List() {
    for (allocate(other.size_); size_ < other.size_; ++size_)
      ::new (static_cast<Item*>(items_) + size_) Item(static_cast<const Item*>(other.items_)[size_]);
  }

  List(List&& other) noexcept { swap_with(other); }

  List& operator=(const List& other) { return *this = List(other); }

  List& operator=(List&& other) noexcept {
    List taken(static_cast<List&&>(other));
    swap_with(taken);
    return *this;
  }

  ~List() {
    if constexpr (!__is_trivially_copyable(Item))
      while (size_ > 0) static_cast<Item*>(items_)[--size_].~Item();
  }

  KILN_NO_CALL Item* data() { return static_cast<Item*>(items_); }
  KILN_NO_CALL const Item* data() const { return static_cast<const Item*>(items_); }
  KILN_NO_CALL Item* begin() { return static_cast<Item*>(items_); }
  KILN_NO_CALL const Item* begin() const { return static_cast<const Item*>(items_); }
  KILN_NO_CALL Item* end() { return static_cast<Item*>(items_) + size_; }
  KILN_NO_CALL const Item* end() const { return static_cast<const Item*>(items_) + size_; }
  KILN_NO_CALL Item& operator[](std::size_t index) { return static_cast<Item*>(items_)[index]; }
  KILN_NO_CALL const Item& operator[](std::size_t index) const { return static_cast<const Item*>(items_)[index]; }
  KILN_NO_CALL Item& front() { return *static_cast<Item*>(items_); }
  KILN_NO_CALL const Item& front() const { return *static_cast<const Item*>(items_); }
  KILN_NO_CALL Item& back() { return static_cast<Item*>(items_)[size_ - 1]; }
  KILN_NO_CALL const Item& back() const { return static_cast<const Item*>(items_)[size_ - 1]; }

  Item& at(std::size_t index) { return check_index(index), (*this)[index]; }
  const Item& at(std::size_t index) const { return check_index(index), (*this)[index]; }

  // By value, so that it may be one of this list's own items.
  void push_back(Item item) {
    if (size_ == capacity_) reserve(size_ + 1);
    ::new (static_cast<Item*>(items_) + size_) Item(static_cast<Item&&>(item));
    ++size_;
  }

  template <class... Arguments> KILN_NO_CALL Item& emplace_back(Arguments&&... arguments) {
    if constexpr (sizeof...(arguments) == 0) push_back(Item());
    else {
      Item item(static_cast<Arguments&&>(arguments)...);
      push_back(static_cast<Item&&>(item));
    }
    return back();
  }

  void pop_back() { (*this)[--size_].~Item(); }

  Item take_back() {
    Item item = static_cast<Item&&>(back());
    pop_back();
    return item;
  }

  KILN_NO_CALL void clear() { erase_from(0); }

  // The items must not throw when they are moved.
  void reserve(std::size_t count) {
    if (count <= capacity_) return;
    List larger;
    for (larger.allocate(capacity_for(count)); larger.size_ < size_; ++larger.size_)
      ::new (static_cast<Item*>(larger.items_) + larger.size_)
          Item(static_cast<Item&&>(static_cast<Item*>(items_)[larger.size_]));
    swap_with(larger);
  }

  void resize(std::size_t count) {
    erase_from(count);
    for (reserve(count); size_ < count; ++size_) ::new (end()) Item();
  }

  void resize(std::size_t count, Item item) { // NOLINT(performance-unnecessary-value-param): as in push_back
    erase_from(count);
    for (reserve(count); size_ < count; ++size_) ::new (end()) Item(item);
  }

  // The range is not of this list.
  template <class Range = std::initializer_list<Item>> void append(const Range& items) {
    for (const auto& item : items) push_back(item);
  }

  void insert(const Item* before, Item item) {
    const auto place = static_cast<std::size_t>(before - begin());
    push_back(static_cast<Item&&>(item));
    Item last = static_cast<Item&&>(back());
    for (std::size_t at = size_ - 1; at > place; --at) (*this)[at] = static_cast<Item&&>((*this)[at - 1]);
    (*this)[place] = static_cast<Item&&>(last);
  }

  Item* erase(const Item* item) { return erase(item, item + 1); }

  Item* erase(const Item* first, const Item* last) {
    const auto place = static_cast<std::size_t>(first - begin()), count = static_cast<std::size_t>(last - first);
    for (std::size_t at = place; count != 0 && at + count < size_; ++at)
      (*this)[at] = static_cast<Item&&>((*this)[at + count]);
    erase_from(size_ - count);
    return begin() + place;
  }

  template <class Test> void erase_if(const Test& unwanted) {
    std::size_t kept = 0;
    for (Item& item : *this)
      if (!unwanted(item) && &(*this)[kept++] != &item) (*this)[kept - 1] = static_cast<Item&&>(item);
    erase_from(kept);
  }

  List reversed() const {
    List backwards;
    for (std::size_t at = size_; at > 0; --at) backwards.push_back((*this)[at - 1]);
    return backwards;
  }

  bool operator==(const List& other) const {
    for (std::size_t at = 0; size_ == other.size_ && at < size_; ++at)
      if (!((*this)[at] == other[at])) return false;
    return size_ == other.size_;
  }

private:
  // The list has no memory yet.
  KILN_NO_CALL void allocate(std::size_t capacity) {
    static_assert(alignof(Item) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__, "use std::vector for an over-aligned type");
    ListMemory memory(capacity, sizeof(Item)); // NOLINT(bugprone-sizeof-expression): items may be pointers
    swap_with(memory);
  }

  void erase_from(std::size_t place) {
    while (size_ > place) (*this)[--size_].~Item();
  }
};

} // namespace kiln::inline KILN_ABI::detail
