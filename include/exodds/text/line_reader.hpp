#pragma once

#include <exodds/text/context.hpp>
#include <exodds/text/detail/utf16.hpp>
#include <exodds/text/strings.hpp>

#include <algorithm>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::text {

/// The bytes are not text in the encoding that they were read in.
class bad_encoding : public bad_input {
public:
  using bad_input::bad_input;
};

/// Streams the lines of a text file as UTF-8, with any line ending. The file is UTF-8, or UTF-16 if its
/// byte-order mark says so. For another encoding, give it a stream that converts to UTF-8.
class line_reader {
public:
  static constexpr std::size_t longest_line = 65536;

  /// Open a file in binary mode.
  explicit line_reader(std::istream& in) : in_(&in) {
    read_block(undecoded_);
    const std::string_view head = undecoded_;
    if (head.starts_with("PK\3\4") || head.starts_with("\xD0\xCF\x11\xE0"))
      throw bad_input("this is a workbook or an archive, not text; save it as text or CSV");
    if (head.starts_with("\x1F\x8B")) throw bad_input("this is a compressed file, not text; unpack it first");
    if (head.starts_with("\xFF\xFE"))
      encoding_ = encoding::utf16_little;
    else if (head.starts_with("\xFE\xFF"))
      encoding_ = encoding::utf16_big;
    else
      buffer_.swap(undecoded_);
  }

  /// The number of the line last returned, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

  /// Nothing at the end of the file.
  std::optional<std::string> next() {
    if (!has_bytes(1)) return std::nullopt;
    ++number_;
    std::string line(take_line());
    const bool is_last = !skip_line_end();
    if (line.starts_with("\uFEFF")) line.erase(0, 3);
    if (is_last && line.ends_with('\x1A')) line.pop_back(); // the end-of-file mark of DOS tools
    if (!detail::is_utf8(line)) throw located({.line = number_}, bad_encoding("this is not UTF-8 text"));
    return line;
  }

private:
  enum class encoding { bytes, utf16_little, utf16_big };

  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(position_); }

  /// Appends to `bytes`. False at the end of the file.
  bool read_block(std::string& bytes) {
    constexpr std::size_t block = 16384;
    const std::size_t old_size = bytes.size();
    bytes.resize(old_size + block);
    in_->read(bytes.data() + old_size, block);
    if (in_->bad()) throw bad_input("it cannot be read");
    bytes.resize(old_size + static_cast<std::size_t>(in_->gcount()));
    return bytes.size() != old_size;
  }

  /// Reads on until `count` bytes are unread. False if the file ends first.
  bool has_bytes(std::size_t count) {
    while (buffer_.size() - position_ < count) {
      buffer_.erase(0, position_);
      position_ = 0;
      const bool is_utf16 = encoding_ != encoding::bytes;
      const bool has_more = read_block(is_utf16 ? undecoded_ : buffer_);
      if (is_utf16) detail::take_utf16(undecoded_, encoding_ == encoding::utf16_big, buffer_);
      if (has_more) continue;
      if (!undecoded_.empty()) throw bad_input("the UTF-16 text is cut off in the middle of a character");
      return buffer_.size() >= count;
    }
    return true;
  }

  std::string_view take_line() {
    std::size_t length = 0;
    for (; has_bytes(length + 1); ++length) {
      const char byte = buffer_[position_ + length];
      if (byte == '\n' || byte == '\r') break;
      if (byte == '\0')
        throw located({.line = number_}, bad_encoding("it holds a NUL byte, so this is not UTF-8 text"));
      if (length == longest_line)
        throw located({.line = number_},
                      too_large(concat("it is longer than the limit of ", longest_line, " bytes")));
    }
    const std::string_view line = unread().substr(0, length);
    position_ += length;
    return line;
  }

  /// Windows programs that convert line ends twice write CR CR LF.
  bool skip_line_end() {
    if (!has_bytes(1)) return false;
    if (unread().front() == '\r') has_bytes(3);
    position_ += unread().starts_with("\r\r\n") ? 3U : unread().starts_with("\r\n") ? 2U : 1U;
    return true;
  }

  std::istream* in_;
  std::string undecoded_; // UTF-16 that is not yet in the buffer
  std::string buffer_;
  std::size_t position_ = 0;
  std::size_t number_ = 0;
  encoding encoding_ = encoding::bytes;
};

} // namespace exodds::text
