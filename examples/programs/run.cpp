#include "command_line.hpp"

#include <exodds/report/render.hpp>
#include <exodds/report/save.hpp>

#include <chrono>
#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace program {
namespace {

/// Shows on a terminal that long work is going on, and wipes itself afterwards.
class progress_line {
public:
  progress_line() = default;
  progress_line(const progress_line&) = delete;
  progress_line& operator=(const progress_line&) = delete;
  ~progress_line() { std::cerr << (shown_ ? "\r\033[K" : ""); }

  bool report(std::uint64_t done, std::uint64_t allowed) {
    if (clock::now() < next_ || isatty(2) == 0) return true;
    next_ = clock::now() + std::chrono::milliseconds(200);
    shown_ = true;
    std::cerr << "\r\033[Kworking: " << done / (allowed / 100) << "% of the budget used (Ctrl-C stops)";
    return true;
  }

private:
  using clock = std::chrono::steady_clock;
  clock::time_point next_ = clock::now() + std::chrono::milliseconds(500);
  bool shown_ = false;
};

answer compute(const description& described, const request& asked) {
  const int times = arguments(asked.values, {}).whole("--budget", "1");
  exodds::detail::require_range("--budget", times, 1, 1'000'000);
  const auto scale = static_cast<std::uint64_t>(times);
  progress_line line;
  exodds::budget limits;
  limits = {limits.work * scale, limits.outcomes * scale, limits.bytes * scale};
  limits.progress = [&line, allowed = limits.work](std::uint64_t done) { return line.report(done, allowed); };
  return (asked.chosen == nullptr ? described.classic : asked.chosen->run)(arguments(asked.values, limits));
}

std::string respond(const description& described, const request& asked) {
  namespace report = exodds::report;
  const arguments given(asked.values, {});
  const report::format format = report::parse_format(given.text("--format", "text"));
  const answer made = compute(described, asked);
  std::string output = format == report::format::text && !made.text_form.empty()
                           ? made.text_form
                           : render(made.document, format);
  if (given.has("--chart")) {
    if (!made.chart) throw exodds::bad_input("--chart: this answer has no chart");
    report::save(given.text("--chart"), made.chart());
  }
  for (const std::string& warning : made.warnings) std::cerr << "warning: " << warning << '\n';
  return output;
}

} // namespace

int run(description (*describe)(), int argc, char** argv) noexcept {
#ifdef SIGXFSZ
  (void)std::signal(SIGXFSZ, SIG_IGN); // so that a write past a quota fails, and is cleaned up
#endif
  try {
    const description described = describe();
    const request asked = read_command_line(described, argc, argv);
    if (std::cout << (asked.message ? *asked.message : respond(described, asked)) << std::flush) return 0;
    std::cerr << "error: cannot write to standard output\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "error: the work passed the limit of this machine's memory\n";
  } catch (const std::exception& problem) {
    std::cerr << "error: " << problem.what() << '\n';
  }
  return 2;
}

} // namespace program
