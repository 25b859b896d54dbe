#pragma once

#include <exodds/core/detail/show.hpp>

#include <boost/config.hpp>

#include <initializer_list>
#include <string>
#include <string_view>

namespace exodds::detail {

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
