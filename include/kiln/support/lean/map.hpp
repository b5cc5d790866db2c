// Map and Set for kiln's own types, with the part of std::map's and std::set's interface that kiln uses.
//
// They are here for build time, as List is: all of them share two standard containers, which hold only addresses.
// Keys that are pointers are hashed, and come in no order. Others come in the order of `<`. Entries never move.
#pragma once

#include <kiln/support/lean/shared.hpp>

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <map>
#include <stdexcept>
#include <type_traits>
#include <unordered_map>

namespace kiln::inline KILN_ABI::detail {

using KeyOrder = bool (*)(const void*, const void*);

template <class Key> bool is_before(const void* a, const void* b) {
  return *static_cast<const Key*>(a) < *static_cast<const Key*>(b);
}

// Owns entries of a type that it does not know, and finds them by their keys.
template <class Index> class EntryIndex {
public:
  using Place = typename Index::const_iterator;

  EntryIndex(const EntryIndex&) = delete;
  EntryIndex& operator=(const EntryIndex&) = delete;

  std::size_t size() const { return index_.size(); }
  bool empty() const { return index_.empty(); }

  void clear() {
    for (const auto& [key, entry] : index_) destroy_(entry);
    index_.clear();
  }

protected:
  using Destroyer = void (*)(void*);

  EntryIndex(KeyOrder order, Destroyer destroy) : index_(make_index(order)), destroy_(destroy) {}
  ~EntryIndex() { clear(); }

  void take_from(EntryIndex& other) noexcept {
    if (this == &other) return;
    clear();
    index_.swap(other.index_);
  }

  // Null if there is none.
  void* entry_at(const void* key) const {
    const auto found = index_.find(key);
    return found != index_.end() ? found->second : nullptr;
  }

  void* required_entry_at(const void* key) const {
    if (void* entry = entry_at(key)) return entry;
    throw std::out_of_range("a key is not in its map");
  }

  // The key is new. The entry is owned from here on, even if this throws.
  Place adopt(const void* key, void* entry) try { return index_.emplace(key, entry).first; } catch (...) {
    destroy_(entry);
    throw;
  }

  void remove(Place place) {
    if (place == index_.end()) return;
    void* entry = place->second;
    index_.erase(place);
    destroy_(entry);
  }

  Index index_;

private:
  static Index make_index(KeyOrder order) {
    if constexpr (requires { typename Index::key_compare; }) return Index(order);
    else return {};
  }

  Destroyer destroy_;
};

template <class Key>
using IndexFor = EntryIndex<std::conditional_t<std::is_pointer_v<Key>, std::unordered_map<const void*, void*>,
                                               std::map<const void*, void*, KeyOrder>>>;

template <class Entry, class Place> struct EntryIterator {
  using iterator_category = std::forward_iterator_tag;
  using value_type = std::remove_const_t<Entry>;
  using difference_type = std::ptrdiff_t;
  using pointer = Entry*;
  using reference = Entry&;

  KILN_NO_CALL Entry& operator*() const { return *static_cast<Entry*>(place->second); }
  KILN_NO_CALL Entry* operator->() const { return static_cast<Entry*>(place->second); }
  KILN_NO_CALL EntryIterator& operator++() { return ++place, *this; }
  KILN_NO_CALL EntryIterator operator++(int) { return {place++}; }
  KILN_NO_CALL bool operator==(const EntryIterator& other) const { return place == other.place; }

  Place place;
};

// What Map and Set have in common. An Entry is the Key itself, or has it as `first`.
template <class Key, class Entry> class Table : public IndexFor<Key> {
  using Base = IndexFor<Key>;

public:
  using Iterator = EntryIterator<Entry, typename Base::Place>;
  using ConstIterator = EntryIterator<const Entry, typename Base::Place>;

  struct Insertion {
    Iterator first; // the key's entry
    bool second;    // whether it is new
  };

  KILN_NO_CALL Table() : Base(order(), &delete_as<std::remove_const_t<Entry>>) {}
  Table(Table&& other) noexcept : Table() { this->take_from(other); }
  KILN_NO_CALL ~Table() = default;

  Table(const Table& other) : Table() {
    for (const Entry& entry : other) add(new Entry(entry));
  }

  Table& operator=(Table&& other) noexcept { return this->take_from(other), *this; }
  Table& operator=(const Table& other) { return *this = Table(other); }

  KILN_NO_CALL Iterator begin() { return {this->index_.begin()}; }
  KILN_NO_CALL ConstIterator begin() const { return {this->index_.begin()}; }
  KILN_NO_CALL Iterator end() { return {this->index_.end()}; }
  KILN_NO_CALL ConstIterator end() const { return {this->index_.end()}; }
  KILN_NO_CALL Iterator find(const Key& key) { return {this->index_.find(address_of(key))}; }
  KILN_NO_CALL ConstIterator find(const Key& key) const { return {this->index_.find(address_of(key))}; }
  KILN_NO_CALL bool contains(const Key& key) const { return this->entry_at(address_of(key)) != nullptr; }
  KILN_NO_CALL void erase(const Key& key) { this->remove(this->index_.find(address_of(key))); }
  KILN_NO_CALL void erase(Iterator entry) { this->remove(entry.place); }

  template <class Test> void erase_if(const Test& unwanted) {
    for (Iterator entry = begin(); entry != end();)
      if (const Iterator passed = entry++; unwanted(*passed)) erase(passed);
  }

protected:
  KILN_NO_CALL static const void* address_of(const Key& key) {
    if constexpr (std::is_pointer_v<Key>) return key;
    else return &key;
  }

  KILN_NO_CALL Iterator add(std::remove_const_t<Entry>* entry) {
    if constexpr (std::is_same_v<Entry, const Key>) return {this->adopt(address_of(*entry), entry)};
    else return {this->adopt(address_of(entry->first), entry)};
  }

private:
  KILN_NO_CALL static KeyOrder order() {
    if constexpr (std::is_pointer_v<Key>) return nullptr;
    else return is_before<Key>;
  }
};

template <class Key> class Set : public Table<Key, const Key> {
public:
  Set() = default;
  Set(std::initializer_list<Key> keys) { insert_all(keys); }
  template <class Iterator> Set(Iterator first, Iterator last) {
    for (; first != last; ++first) insert(*first);
  }

  typename Set::Insertion insert(const Key& key) {
    if (const auto known = this->find(key); known != this->end()) return {known, false};
    return {this->add(new Key(key)), true};
  }

  template <class Range> void insert_all(const Range& keys) {
    for (const auto& key : keys) insert(key);
  }
};

template <class Key, class Value> struct MapEntry {
  const Key first;
  Value second;
};

template <class Key, class Value> class Map : public Table<Key, MapEntry<Key, Value>> {
  using Entry = MapEntry<Key, Value>;

public:
  // Does nothing if the key is there.
  template <class... Arguments> typename Map::Insertion emplace(const Key& key, Arguments&&... arguments) {
    if (const auto known = this->find(key); known != this->end()) return {known, false};
    return {this->add(new Entry{key, Value(static_cast<Arguments&&>(arguments)...)}), true};
  }

  Value& operator[](const Key& key) {
    if (void* known = this->entry_at(this->address_of(key))) return static_cast<Entry*>(known)->second;
    return this->add(new Entry{key, Value()})->second;
  }

  KILN_NO_CALL Value& at(const Key& key) {
    return static_cast<Entry*>(this->required_entry_at(this->address_of(key)))->second;
  }

  KILN_NO_CALL const Value& at(const Key& key) const {
    return static_cast<const Entry*>(this->required_entry_at(this->address_of(key)))->second;
  }
};

} // namespace kiln::inline KILN_ABI::detail
