#pragma once

#include <exodds/core/errors.hpp>

#include <zlib.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <istream>
#include <memory>
#include <streambuf>
#include <system_error>

namespace cli {

/// A file's bytes. zlib unpacks them if they are in gzip's format, and otherwise passes them through.
class input_file final : private std::streambuf, public std::istream {
public:
  /// `-` is standard input.
  explicit input_file(const std::filesystem::path& path) : std::istream(this), file_(open(path), &gzclose) {
    if (!file_) throw exodds::bad_input("cannot open it: " + std::generic_category().message(errno));
    exceptions(badbit); // lets the buffer's own error through
  }

private:
  static gzFile open(const std::filesystem::path& path) {
    if (path == "-") return gzdopen(0, "rb");
#ifdef _WIN32
    return gzopen_w(path.c_str(), "rb");
#else
    return gzopen(path.c_str(), "rb");
#endif
  }

  std::streambuf::int_type underflow() override {
    const int size = gzread(file_.get(), block_.data(), static_cast<unsigned>(block_.size()));
    int fault = Z_OK;
    gzerror(file_.get(), &fault);
    if (fault != Z_OK)
      throw exodds::bad_input(fault == Z_ERRNO ? "it cannot be read"
                                               : "this gzip file is cut short or damaged; download it again");
    setg(block_.data(), block_.data(), block_.data() + size);
    using traits = std::char_traits<char>;
    return size == 0 ? traits::eof() : traits::to_int_type(block_.front());
  }

  std::unique_ptr<gzFile_s, decltype(&gzclose)> file_;
  std::array<char, 1U << 16U> block_{};
};

} // namespace cli
