#pragma once

#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>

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
    if (!is_in_task_ && is_due())
      std::cerr << "\r\033[Kworking: " << done / (allowed / 100) << "% of the budget used (Ctrl-C stops)";
    return true;
  }

  /// A bar, which takes the budget's place until the task is done.
  void report(const std::string& task, std::uint64_t done, std::uint64_t parts) {
    constexpr std::uint64_t width = 30;
    is_in_task_ = done < parts;
    if (!is_due()) return;
    const auto filled = static_cast<std::size_t>(width * done / parts);
    std::cerr << "\r\033[K" << task << " [" << std::string(filled, '#') << std::string(width - filled, '.')
              << "] " << 100 * done / parts << "% (Ctrl-C stops)";
  }

private:
  bool is_due() {
    if (clock::now() < next_ || isatty(2) == 0) return false;
    next_ = clock::now() + std::chrono::milliseconds(200);
    return is_visible_ = true;
  }

  using clock = std::chrono::steady_clock;
  clock::time_point next_ = clock::now() + std::chrono::milliseconds(500);
  bool is_visible_ = false, is_in_task_ = false;
};

} // namespace cli
