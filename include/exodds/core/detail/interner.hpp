#pragma once

#include <exodds/core/detail/hash_index.hpp>
#include <exodds/core/detail/hashing.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <type_traits>
#include <vector>

namespace exodds::detail {

/// Numbers distinct values from 0 in order of arrival. Values that `<` calls equal but whose bytes differ
/// may get two numbers.
template <class T>
class interner {
public:
  /// The work of one look-up, in a budget's steps.
  static constexpr std::uint64_t lookup_work = !hashable<T>                          ? 200
                                               : std::is_trivially_destructible_v<T> ? 10
                                                                                     : 60;

  std::uint32_t intern(const T& value) {
    const std::uint32_t fresh = size_;
    std::uint32_t number = 0;
    if constexpr (hashable<T>) {
      std::uint64_t hash = 0;
      hash_parts(hash, value);
      number = index_.find_or_add(hash, fresh,
                                  [&](std::uint32_t row) { return identical<T>(values()[row], value); });
    } else {
      number = index_.try_emplace(value, fresh).first->second;
    }
    if (number != fresh) return number;
    if (fresh == 0) values_.reserve(16); // skips the smallest reallocations
    values_.push_back(value);
    ++size_;
    return number;
  }

  /// Keeps the memory.
  void clear() {
    values_.clear();
    size_ = 0;
    index_.clear();
  }

  decltype(auto) operator[](std::size_t number) const { return values_[number]; }
  [[nodiscard]] const std::vector<T>& values() const { return values_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// Memory in use, the index included.
  [[nodiscard]] std::size_t bytes() const {
    return size() *
           (hashable<T> && std::is_trivially_destructible_v<T> ? sizeof(T) + 24 : 2 * sizeof(T) + 96);
  }

private:
  std::vector<T> values_;
  std::uint32_t size_ = 0; // quicker than the vector's, which takes a division
  std::conditional_t<hashable<T>, hash_index, std::map<T, std::uint32_t>> index_;
};

/// Vectors of plain values lie end to end in one allocation, and are seen as spans.
template <class Item>
requires(std::has_unique_object_representations_v<Item> &&
         !std::same_as<Item, bool>) class interner<std::vector<Item>> {
public:
  static constexpr std::uint64_t lookup_work = 30;

  std::uint32_t intern(std::span<const Item> value) {
    const auto fresh = static_cast<std::uint32_t>(size());
    if (!is_indexed_ && fresh != 0 && !comes_last(value)) {
      for (std::uint32_t row = 0; row < fresh; ++row) find_or_add((*this)[row], row);
      is_indexed_ = true;
    }
    const std::uint32_t number = is_indexed_ ? find_or_add(value, fresh) : fresh;
    if (number != fresh) return number;
    items_.insert(items_.end(), value.begin(), value.end());
    starts_.push_back(items_.size());
    return number;
  }

  void clear() {
    items_.clear();
    starts_.resize(1);
    index_.clear();
  }

  std::span<const Item> operator[](std::size_t number) const {
    return {items_.data() + starts_[number], starts_[number + 1] - starts_[number]};
  }

  [[nodiscard]] std::vector<std::vector<Item>> values() const {
    std::vector<std::vector<Item>> copies;
    copies.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) copies.emplace_back((*this)[i].begin(), (*this)[i].end());
    return copies;
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  /// A growing vector can hold twice what it uses.
  [[nodiscard]] std::size_t bytes() const { return 2 * items_.size() * sizeof(Item) + 32 * size(); }

private:
  [[nodiscard]] bool comes_last(std::span<const Item> value) const {
    if constexpr (std::integral<Item>) {
      const std::span<const Item> last = (*this)[size() - 1];
      return std::lexicographical_compare(last.begin(), last.end(), value.begin(), value.end());
    } else {
      return false;
    }
  }

  std::uint32_t find_or_add(std::span<const Item> value, std::uint32_t fresh) {
    std::uint64_t hash = value.size();
    hash_bytes(hash, value.data(), value.size() * sizeof(Item));
    return index_.find_or_add(hash, fresh, [&](std::uint32_t row) {
      const std::span<const Item> stored = (*this)[row];
      return stored.size() == value.size() &&
             (value.empty() || std::memcmp(stored.data(), value.data(), stored.size_bytes()) == 0);
    });
  }

  bool is_indexed_ = false; // values that only rise, as sorted hands do, are distinct without it
  std::vector<Item> items_;
  std::vector<std::size_t> starts_{0};
  hash_index index_;
};

template <class T>
inline constexpr std::uint64_t lookup_work = interner<T>::lookup_work;

} // namespace exodds::detail
