#pragma once

#include <exodds/core/detail/show.hpp>

#include <exodds/core/detail/hide_macros.inc>

#include <boost/config.hpp>

#include <exodds/core/detail/restore_macros.inc>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace exodds::detail {

/// Values that are nothing but their bytes, and the standard containers of them, hash with no help from the
/// user.
template <class T>
inline constexpr bool hashable = std::has_unique_object_representations_v<T>;
template <class A, class B>
inline constexpr bool hashable<std::pair<A, B>> = (hashable<A> && hashable<B>);
template <class... Parts>
inline constexpr bool hashable<std::tuple<Parts...>> = (hashable<Parts> && ...);
template <class Item>
inline constexpr bool hashable<std::optional<Item>> = hashable<Item>;
template <class Item>
inline constexpr bool hashable<std::vector<Item>> =
    std::has_unique_object_representations_v<Item> && !std::same_as<Item, bool>;
template <>
inline constexpr bool hashable<std::string> = true;

/// Eight bytes at a time. With `size` known at compile time, this is a few loads.
BOOST_FORCEINLINE void hash_bytes(std::uint64_t& hash, const void* data, std::size_t size) {
  const auto mix = [&](std::uint64_t chunk) {
    hash = (hash ^ chunk) * 0x9E37'79B9'7F4A'7C15U; // 2^64 over the golden ratio
    hash ^= hash >> 29U;
  };
  const auto* bytes = static_cast<const unsigned char*>(data);
  std::uint64_t chunk = 0;
  for (; size >= sizeof chunk; size -= sizeof chunk, bytes += sizeof chunk) {
    std::memcpy(&chunk, bytes, sizeof chunk);
    mix(chunk);
  }
  if (size == 0) return;
  chunk = 0;
  std::memcpy(&chunk, bytes, size);
  mix(chunk);
}

template <class T>
void hash_parts(std::uint64_t& hash, const T& value) {
  if constexpr (is_optional<T>) {
    if (value) hash_parts(++hash, *value);
  } else if constexpr (std::has_unique_object_representations_v<T>) {
    hash_bytes(hash, &value, sizeof value);
  } else if constexpr (iterable<T>) {
    hash_bytes(hash += value.size(), value.data(), value.size() * sizeof *value.data());
  } else {
    std::apply([&](const auto&... parts) { (hash_parts(hash, parts), ...); }, value);
  }
}

template <class T>
bool identical(const T& a, const T& b) {
  if constexpr (is_optional<T>) {
    return a && b ? identical(*a, *b) : !a && !b;
  } else if constexpr (std::has_unique_object_representations_v<T>) {
    return std::memcmp(&a, &b, sizeof a) == 0;
  } else if constexpr (iterable<T>) {
    return a.size() == b.size() &&
           (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof *a.data()) == 0);
  } else {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return (identical(std::get<I>(a), std::get<I>(b)) && ...);
    }
    (std::make_index_sequence<std::tuple_size_v<T>>{});
  }
}

} // namespace exodds::detail
