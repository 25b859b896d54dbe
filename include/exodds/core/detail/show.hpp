#pragma once

#include <boost/config.hpp>

#include <concepts>
#include <initializer_list>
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
    return "<unprintable>";
  }
}

/// One part of a message, with its type erased. Messages are many and seldom made, so each should be little
/// code.
class message_part {
public:
  template <class T>
  explicit message_part(const T& value) : value_(&value), append_(append_shown<T>) {}
  explicit message_part(const char* text) : value_(text), append_(append_text) {}

  void append_to(std::string& text) const { append_(text, value_); }

private:
  template <class T>
  static void append_shown(std::string& text, const void* value) {
    text += show(*static_cast<const T*>(value));
  }
  static void append_text(std::string& text, const void* value) { text += static_cast<const char*>(value); }

  const void* value_;
  void (*append_)(std::string&, const void*);
};

BOOST_NOINLINE inline std::string joined_parts(std::initializer_list<message_part> parts) {
  std::string text;
  for (const message_part& part : parts) part.append_to(text);
  return text;
}

template <class... Parts>
std::string concat(const Parts&... parts) {
  return joined_parts({message_part(parts)...});
}

template <class Range>
std::string join(const Range& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text.append(before).append(show(item));
    before = separator;
  }
  return text;
}

} // namespace exodds::detail
