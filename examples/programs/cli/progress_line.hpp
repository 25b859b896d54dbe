#pragma once

#include <chrono>
#include <cstdint>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cli {

/// Shows on a terminal that long work is going on, and wipes itself afterwards.
class progress_line {
public:
  progress_line() = default;
  progress_line(const progress_line&) = delete;
  progress_line& operator=(const progress_line&) = delete;
  ~progress_line() { std::cerr << (is_visible_ ? "\r\033[K" : ""); }

  bool report(std::uint64_t done, std::uint64_t allowed) {
    if (clock::now() < next_ || isatty(2) == 0) return true;
    next_ = clock::now() + std::chrono::milliseconds(200);
    is_visible_ = true;
    std::cerr << "\r\033[Kworking: " << done / (allowed / 100) << "% of the budget used (Ctrl-C stops)";
    return true;
  }

private:
  using clock = std::chrono::steady_clock;
  clock::time_point next_ = clock::now() + std::chrono::milliseconds(500);
  bool is_visible_ = false;
};

} // namespace cli
