#pragma once

#include <exodds/core/detail/hide_macros.inc>

#include <boost/config.hpp>
#include <boost/container_hash/hash.hpp>

#include <exodds/core/detail/restore_macros.inc>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

namespace exodds::detail {

/// Values that are nothing but their bytes, and pairs and tuples of them, hash with no help from the user.
template <class T>
inline constexpr bool hashable = std::has_unique_object_representations_v<T>;
template <class A, class B>
inline constexpr bool hashable<std::pair<A, B>> = (hashable<A> && hashable<B>);
template <class... Parts>
inline constexpr bool hashable<std::tuple<Parts...>> = (hashable<Parts> && ...);

/// Eight bytes at a time. With `size` known at compile time, this is a few loads.
BOOST_FORCEINLINE void hash_bytes(std::size_t& hash, const void* data, std::size_t size) {
  const auto* bytes = static_cast<const unsigned char*>(data);
  std::uint64_t chunk = 0;
  for (; size >= sizeof chunk; size -= sizeof chunk, bytes += sizeof chunk) {
    std::memcpy(&chunk, bytes, sizeof chunk);
    boost::hash_combine(hash, chunk);
  }
  if (size == 0) return;
  chunk = 0;
  std::memcpy(&chunk, bytes, size);
  boost::hash_combine(hash, chunk);
}

template <class T>
void hash_parts(std::size_t& hash, const T& value) {
  if constexpr (std::has_unique_object_representations_v<T>)
    hash_bytes(hash, &value, sizeof value);
  else
    std::apply([&](const auto&... parts) { (hash_parts(hash, parts), ...); }, value);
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

} // namespace exodds::detail
