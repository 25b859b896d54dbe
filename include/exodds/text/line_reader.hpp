#pragma once

#include <exodds/text/context.hpp>
#include <exodds/text/strings.hpp>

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
  explicit line_reader(std::istream& in);

  /// The number of the line last returned, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

  /// Nothing at the end of the file.
  std::optional<std::string> next();

private:
  enum class encoding { bytes, utf16_little, utf16_big };

  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(position_); }

  /// Appends to `bytes`. False at the end of the file.
  bool read_block(std::string& bytes);

  /// Reads on until `count` bytes are unread. False if the file ends first.
  bool has_bytes(std::size_t count);

  std::string_view take_line();

  /// Windows programs that convert line ends twice write CR CR LF.
  bool skip_line_end();

  std::istream* in_;
  std::string undecoded_; // UTF-16 that is not yet in the buffer
  std::string buffer_;
  std::size_t position_ = 0;
  std::size_t number_ = 0;
  encoding encoding_ = encoding::bytes;
};

} // namespace exodds::text

#ifndef EXODDS_COMPILED
#include <exodds/text/line_reader.ipp>
#endif
