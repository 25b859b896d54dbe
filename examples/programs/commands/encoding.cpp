#include "encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <streambuf>

namespace commands {
namespace {

using exodds::bad_input;
using exodds::text::concat;

/// A stream of UTF-8 from a stream in another encoding.
class utf8_buffer final : public std::streambuf {
public:
  utf8_buffer(std::istream& bytes, const std::string& encoding)
      : bytes_(&bytes), encoding_(encoding), converter_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1)
      throw bad_input(
          concat("--encoding ", exodds::text::quote(encoding), " is not known; `iconv -l` lists the names"));
  }
  utf8_buffer(const utf8_buffer&) = delete;
  utf8_buffer& operator=(const utf8_buffer&) = delete;
  ~utf8_buffer() override { iconv_close(converter_); }

private:
  static constexpr std::size_t block = 4096;

  int_type underflow() override {
    for (bool at_end = false; !at_end;) {
      const std::size_t kept = pending_.size();
      pending_.resize(kept + block);
      bytes_->read(pending_.data() + kept, block);
      if (bytes_->bad()) throw bad_input("it cannot be read");
      pending_.resize(kept + static_cast<std::size_t>(bytes_->gcount()));
      at_end = pending_.size() == kept;
      if (convert(at_end)) return traits_type::to_int_type(converted_.front());
    }
    return traits_type::eof();
  }

  /// Converts every whole character that is pending. False if there was none.
  bool convert(bool at_end) {
    char* in = pending_.data();
    std::size_t in_left = pending_.size();
    char* out = converted_.data();
    std::size_t out_left = converted_.size();
    const bool stopped = iconv(converter_, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
    line_ += static_cast<std::size_t>(std::count(converted_.data(), out, '\n'));
    if (stopped && (errno == EILSEQ || at_end))
      throw exodds::text::located({.line = line_},
                                  bad_input(concat("this is not valid ", encoding_, "; check --encoding")));
    if (at_end) iconv(converter_, nullptr, nullptr, &out, &out_left); // some encodings hold a letter back
    pending_.erase(0, pending_.size() - in_left);
    setg(converted_.data(), converted_.data(), out);
    return out != converted_.data();
  }

  std::istream* bytes_;
  std::string encoding_;
  iconv_t converter_;
  std::string pending_;
  std::array<char, 16 * block> converted_{}; // no encoding makes more than 12 bytes of one
  std::size_t line_ = 1;
};

} // namespace

void read_text(std::istream& bytes, const std::string& encoding,
               const std::function<void(exodds::text::line_reader&)>& read) {
  std::optional<utf8_buffer> buffer;
  std::istream decoded(encoding.empty() ? bytes.rdbuf() : &buffer.emplace(bytes, encoding));
  decoded.exceptions(std::ios::badbit); // lets a buffer's own error through
  exodds::text::line_reader lines(decoded);
  read(lines);
}

} // namespace commands
