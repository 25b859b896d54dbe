#pragma once

#include <exodds/core/detail/compile_mode.hpp>
#include <exodds/text/detail/utf16.hpp>
#include <exodds/text/line_reader.hpp>

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace exodds::text {

EXODDS_INLINE line_reader::line_reader(std::istream& in) : in_(&in) {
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

EXODDS_INLINE std::optional<std::string> line_reader::next() {
  if (!has_bytes(1)) return std::nullopt;
  ++number_;
  std::string line(take_line());
  const bool is_last = !skip_line_end();
  if (line.starts_with("\uFEFF")) line.erase(0, 3);
  if (is_last && line.ends_with('\x1A')) line.pop_back(); // the end-of-file mark of DOS tools
  if (!detail::is_utf8(line)) throw located({.line = number_}, bad_encoding("this is not UTF-8 text"));
  return line;
}

EXODDS_INLINE bool line_reader::read_block(std::string& bytes) {
  constexpr std::size_t block = 16384;
  const std::size_t old_size = bytes.size();
  bytes.resize(old_size + block);
  in_->read(bytes.data() + old_size, block);
  if (in_->bad()) throw bad_input("it cannot be read");
  bytes.resize(old_size + static_cast<std::size_t>(in_->gcount()));
  return bytes.size() != old_size;
}

EXODDS_INLINE bool line_reader::has_bytes(std::size_t count) {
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

EXODDS_INLINE std::string_view line_reader::take_line() {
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

EXODDS_INLINE bool line_reader::skip_line_end() {
  if (!has_bytes(1)) return false;
  if (unread().front() == '\r') has_bytes(3);
  position_ += unread().starts_with("\r\r\n") ? 3U : unread().starts_with("\r\n") ? 2U : 1U;
  return true;
}

} // namespace exodds::text
