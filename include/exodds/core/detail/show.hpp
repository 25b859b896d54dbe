#pragma once

#include <concepts>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace exodds::detail {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
concept has_to_string = requires(const T& value) {
  std::string(to_string(value));
};
template <class T>
concept streamable = requires(std::ostream& out, const T& value) {
  out << value;
};
template <class T>
concept iterable = requires(const T& value) {
  value.begin() != value.end();
};
template <class T>
concept tuple_like = requires {
  std::tuple_size<T>::value;
};

/// Any value as text for a message, in the type's own notation when it has one.
template <class T>
std::string show(const T& value) {
  if constexpr (std::convertible_to<const T&, std::string_view>) {
    return std::string(std::string_view(value));
  } else if constexpr (std::same_as<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::same_as<T, char>) {
    return std::string(1, value);
  } else if constexpr (std::integral<T>) {
    return std::to_string(value);
  } else if constexpr (has_to_string<T>) {
    return std::string(to_string(value));
  } else if constexpr (is_optional<T>) {
    return value ? show(*value) : "nothing";
  } else if constexpr (streamable<T>) {
    std::ostringstream out;
    out << value;
    return out.str();
  } else if constexpr (std::is_enum_v<T>) {
    return std::to_string(static_cast<long long>(value));
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    return visit([](const auto& held) { return show(held); }, value);
  } else if constexpr (iterable<T> || tuple_like<T>) {
    std::string text;
    const auto append = [&](const auto& item) { text += (text.empty() ? "" : ", ") + show(item); };
    if constexpr (iterable<T>) {
      for (const auto& item : value) append(item);
    } else {
      std::apply([&](const auto&... items) { (append(items), ...); }, value);
    }
    return '(' + text + ')';
  } else {
    return "<give this type an operator<<>";
  }
}

} // namespace exodds::detail
