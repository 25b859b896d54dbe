#pragma once

#include <exodds/core/detail/show.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::detail {

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 32U;
}

inline std::uint64_t hash_bytes(std::uint64_t hash, const void* data, std::size_t size) {
  const auto* bytes = static_cast<const unsigned char*>(data);
  for (std::size_t at = 0; at < size; at += 8) {
    std::uint64_t chunk = 0;
    if (size - at >= 8)
      std::memcpy(&chunk, bytes + at, 8);
    else
      std::memcpy(&chunk, bytes + at, size - at);
    hash = mix(hash, chunk);
  }
  return hash;
}

/// An open-addressed index from a hash to a row number. The rows themselves live elsewhere.
class hash_index {
public:
  /// The row with this hash for which `matches` holds. Failing that, records and returns `fresh`.
  template <class Matches>
  std::uint32_t find_or_add(std::uint64_t full_hash, std::uint32_t fresh, Matches matches) {
    if (2 * std::size_t{fresh} >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(mix(full_hash, 0));
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
      slot& here = slots_[at];
      if (here.row == vacant)
        here = {hash, fresh};
      else if (here.hash != hash || !matches(here.row))
        continue;
      return here.row;
    }
  }

private:
  static constexpr std::uint32_t vacant = UINT32_MAX;
  struct slot {
    std::uint32_t hash = 0;
    std::uint32_t row = vacant;
  };

  void grow() {
    std::vector<slot> larger((std::max)(std::size_t{32}, slots_.size() * 2));
    const std::size_t mask = larger.size() - 1;
    for (const slot& old : slots_) {
      if (old.row == vacant) continue;
      std::size_t at = old.hash & mask;
      while (larger[at].row != vacant) at = (at + 1) & mask;
      larger[at] = old;
    }
    slots_ = std::move(larger);
  }

  std::vector<slot> slots_;
};

/// Values that are nothing but their bytes, and pairs and tuples of them, hash with no help from the user.
template <class T>
inline constexpr bool hashable = std::has_unique_object_representations_v<T>;
template <class A, class B>
inline constexpr bool hashable<std::pair<A, B>> = (hashable<A> && hashable<B>);
template <class... Parts>
inline constexpr bool hashable<std::tuple<Parts...>> = (hashable<Parts> && ...);

template <class T>
std::uint64_t hash_value(std::uint64_t hash, const T& value) {
  if constexpr (std::has_unique_object_representations_v<T>) {
    // With the size fixed, this is a few loads.
    std::array<std::uint64_t, (sizeof(T) + 7) / 8> chunks{};
    std::memcpy(chunks.data(), &value, sizeof value);
    for (const std::uint64_t chunk : chunks) hash = mix(hash, chunk);
    return hash;
  } else {
    std::apply([&](const auto&... parts) { ((hash = hash_value(hash, parts)), ...); }, value);
    return hash;
  }
}

template <class T>
bool identical(const T& a, const T& b) {
  if constexpr (std::has_unique_object_representations_v<T>) {
    return std::memcmp(&a, &b, sizeof a) == 0;
  } else {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return (identical(std::get<I>(a), std::get<I>(b)) && ...);
    }
    (std::make_index_sequence<std::tuple_size_v<T>>{});
  }
}

/// Numbers distinct values from 0 in order of arrival. Values that `<` calls equal but whose bytes differ
/// may get two numbers.
template <class T>
class interner {
public:
  /// Memory per value, the index included.
  static constexpr std::size_t bytes_each = hashable<T> ? sizeof(T) + 24 : 2 * sizeof(T) + 96;

  std::uint32_t number_of(const T& value) {
    const auto fresh = static_cast<std::uint32_t>(values_.size());
    std::uint32_t number = 0;
    if constexpr (hashable<T>) {
      number = index_.find_or_add(hash_value(0, value), fresh,
                                  [&](std::uint32_t row) { return identical<T>(values()[row], value); });
    } else {
      number = index_.try_emplace(value, fresh).first->second;
    }
    if (number == fresh) values_.push_back(value);
    return number;
  }

  [[nodiscard]] const std::vector<T>& values() const { return values_; }
  [[nodiscard]] std::size_t size() const { return values_.size(); }

private:
  std::vector<T> values_;
  std::conditional_t<hashable<T>, hash_index, std::map<T, std::uint32_t>> index_;
};

/// The work of one look-up, in a budget's steps.
template <class T>
inline constexpr std::uint64_t lookup_work = hashable<T> ? 10 : 200;

} // namespace exodds::detail
