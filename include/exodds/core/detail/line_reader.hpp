#pragma once

#include <exodds/core/detail/text.hpp>

#include <array>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace exodds::detail {

/// Streams the lines of a text file as UTF-8, however it was saved: UTF-8, UTF-16 or Windows-1252, with or
/// without a byte-order mark, and with any line ending.
class line_reader {
public:
  static constexpr std::size_t longest_line = 65536;

  explicit line_reader(std::istream& in) : in_(&in) {
    refill();
    const std::string_view head = buffer_;
    if (head.starts_with("PK\3\4") || head.starts_with("\xD0\xCF\x11\xE0"))
      throw bad_input("this is a workbook or an archive, not text; save it as text or CSV");
    if (head.starts_with("\x1F\x8B")) throw bad_input("this is a compressed file, not text; unpack it first");
    if (head.starts_with("\xFF\xFE") || (head.size() > 1 && head[0] != 0 && head[1] == 0))
      encoding_ = encoding::utf16_little;
    else if (head.starts_with("\xFE\xFF") || (head.size() > 1 && head[0] == 0 && head[1] != 0))
      encoding_ = encoding::utf16_big;
  }

  /// The number of the line last returned, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

  std::optional<std::string> next() {
    std::optional<char32_t> c = next_unit();
    // Windows programs that convert line ends twice write CR CR LF.
    if (after_return_ && c == U'\r' && encoding_ == encoding::bytes && peek() == '\n') c = next_unit();
    if (after_return_ && c == U'\n') c = next_unit();
    if (!c) return std::nullopt;
    ++number_;
    std::string line;
    for (; c && c != U'\n' && c != U'\r'; c = next_unit()) {
      if (*c == 0)
        throw bad_input(concat("line ", number_, " holds a NUL byte, so this is not UTF-8 or UTF-16 text"));
      if (line.size() >= longest_line)
        throw too_large(concat("line ", number_, " is longer than the limit of ", longest_line, " bytes"));
      if (encoding_ == encoding::bytes)
        line += static_cast<char>(*c);
      else
        append_character(line, *c);
    }
    after_return_ = c == U'\r';
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (!c && line.ends_with('\x1A')) line.pop_back(); // the end-of-file mark of DOS tools
    return is_utf8(line) ? line : from_windows_1252(line);
  }

private:
  enum class encoding { bytes, utf16_little, utf16_big };

  void refill() {
    buffer_.resize(4096);
    in_->read(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    if (in_->bad()) throw bad_input("it cannot be read");
    buffer_.resize(static_cast<std::size_t>(in_->gcount()));
    position_ = 0;
  }

  int peek() {
    if (position_ == buffer_.size()) refill();
    return buffer_.empty() ? -1 : static_cast<unsigned char>(buffer_[position_]);
  }

  std::optional<char32_t> next_byte() {
    const int byte = peek();
    if (byte < 0) return std::nullopt;
    ++position_;
    return static_cast<char32_t>(byte);
  }

  std::optional<char32_t> next_utf16() {
    const auto first = next_byte();
    if (!first) return std::nullopt;
    const auto second = next_byte();
    if (!second) throw bad_input("the UTF-16 text is cut off in the middle of a character");
    return encoding_ == encoding::utf16_big ? *first << 8U | *second : *second << 8U | *first;
  }

  std::optional<char32_t> next_unit() {
    if (encoding_ == encoding::bytes) return next_byte();
    const auto high = next_utf16();
    if (!high || *high < 0xD800 || *high > 0xDFFF) return high;
    const char32_t low = next_utf16().value_or(0);
    if (*high > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
      throw bad_input("the UTF-16 text has a broken character");
    return 0x10000 + ((*high - 0xD800) << 10U) + (low - 0xDC00);
  }

  static bool is_utf8(std::string_view text) {
    while (!text.empty())
      if (pop_character(text) == not_utf8) return false;
    return true;
  }

  static std::string from_windows_1252(std::string_view bytes) {
    static constexpr std::array<char16_t, 32> from_0x80{
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    std::string text;
    for (const char c : bytes) {
      const auto byte = static_cast<unsigned char>(c);
      append_character(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : char16_t{byte});
    }
    return text;
  }

  std::istream* in_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::size_t number_ = 0;
  encoding encoding_ = encoding::bytes;
  bool after_return_ = false;
};

} // namespace exodds::detail
