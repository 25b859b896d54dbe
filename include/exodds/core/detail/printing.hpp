#pragma once

// Test frameworks print a value with its `<<`, and otherwise as bytes. So every public value type has one of
// the lines below. Each `<<` is a template, which costs nothing until it is used and yields to a user's own.

#include <exodds/core/detail/show.hpp>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string_view>
#include <utility>

namespace doctest {
class String;
}

namespace exodds::detail {

/// Takes the first from names that are joined by commas, without the `()` of a call or the `_` of a member.
constexpr std::string_view take_name(std::string_view& names) {
  const std::string_view first = names.substr(0, names.find(','));
  names.remove_prefix((std::min)(first.size() + 2, names.size()));
  return first.substr(0, first.find_last_not_of("_()") + 1);
}

template <class Stream, class... Fields>
Stream& print_fields(Stream& out, std::string_view names, const Fields&... fields) {
  const char* before = "{";
  ((out << std::exchange(before, ", ") << take_name(names) << ": " << show(fields)), ...);
  return out << '}';
}

template <class Stream>
Stream& print_enumerator(Stream& out, std::string_view names, int number) {
  for (int passed = 0; passed < number && !names.empty(); ++passed) take_name(names);
  return number < 0 || names.empty() ? out << number : out << take_name(names);
}

} // namespace exodds::detail

// doctest 2.4.9 prints any enum as a number unless it finds this, which exists only where doctest is
// included.
#define EXODDS_PRINTS_IN_DOCTEST(type)                                                                       \
  template <class Text = ::doctest::String, std::size_t = sizeof(Text)>                                      \
  Text toString(const type& value) {                                                                         \
    return ::exodds::detail::show(value).c_str();                                                            \
  }

/// After a type that has `to_string`.
#define EXODDS_PRINTS_AS_STRING(type)                                                                        \
  template <class Traits>                                                                                    \
  std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const type& value) {   \
    return out << to_string(value);                                                                          \
  }                                                                                                          \
  EXODDS_PRINTS_IN_DOCTEST(type)

/// After an enum that has none, with its enumerators in order.
#define EXODDS_PRINTS_ENUMERATORS(type, ...)                                                                 \
  template <class Traits>                                                                                    \
  std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, type value) {          \
    return ::exodds::detail::print_enumerator(out, #__VA_ARGS__, static_cast<int>(value));                   \
  }                                                                                                          \
  EXODDS_PRINTS_IN_DOCTEST(type)

/// Inside any other type. It prints as `{name: Opt, copies: 4}`.
#define EXODDS_PRINTS_FIELDS(type, ...)                                                                      \
  template <class Stream>                                                                                    \
  Stream& print_(Stream& stream) const {                                                                     \
    return ::exodds::detail::print_fields(stream, #__VA_ARGS__, __VA_ARGS__);                                \
  }                                                                                                          \
  template <class Traits>                                                                                    \
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,              \
                                                      const type& printed) {                                 \
    return printed.print_(stream);                                                                           \
  }
