#include "workload.hpp"

#include <exodds/core/decimal.hpp>
#include <exodds/text.hpp>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>

namespace {

using exodds::text::concat;

std::string check_of(const exodds::rational& value) {
  constexpr int prime = 1'000'000'007;
  const std::string approx = concat(R"(, "approx": )", to_significant(value, 17), '}');
  if (value.denominator() < exodds::detail::power(10, 30))
    return concat(R"({"fraction": ")", value.numerator(), '/', value.denominator(), '"', approx);
  return concat(R"({"num_mod_1000000007": )", value.numerator() % prime, R"(, "den_mod_1000000007": )",
                value.denominator() % prime, approx);
}

/// From Linux's own account of the process; null elsewhere.
std::string peak_kib() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;)
    if (word == "VmHWM:" && status >> word) return word;
  return "null";
}

/// Repeats for about a second, and at least three times unless one run is slow.
void measure(const bench::workload& chosen) {
  std::vector<double> times;
  exodds::rational result;
  const auto began = std::chrono::steady_clock::now();
  for (double spent = 0; spent < 1 || (times.size() < 3 && spent < 10); spent += times.back()) {
    const std::clock_t start = std::clock();
    result = chosen.run();
    times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  const std::chrono::duration<double> by_clock = std::chrono::steady_clock::now() - began;
  const double cold = times.front();
  std::sort(times.begin(), times.end());
  std::cout << R"({"name": ")" << chosen.name << R"(", "seconds": )" << times[times.size() / 2]
            << R"(, "cold_seconds": )" << cold << R"(, "clock_seconds": )"
            << by_clock.count() / static_cast<double>(times.size()) << R"(, "check": )" << check_of(result)
            << R"(, "repeats": )" << times.size() << R"(, "peak_kib": )" << peak_kib() << "}\n";
}

} // namespace

int main(int argc, char** argv) try {
  std::vector<bench::workload> all;
  for (const auto group : {bench::engine_workloads, bench::everyday_workloads, bench::video_game_workloads,
                           bench::cliff_workloads, bench::game_workloads, bench::best_play_workloads,
                           bench::real_deck_workloads, bench::dice_text_workloads, bench::betting_workloads})
    for (const bench::workload& one : group()) all.push_back(one);
#ifdef EXODDS_BENCH_FLINT
  for (const bench::workload& one : bench::flint_workloads()) all.push_back(one);
#endif
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const bench::workload& one : all) names.push_back(one.name);
  if (argc != 2) throw exodds::bad_input("usage: exodds-bench NAME, or exodds-bench --list");
  if (std::string_view(argv[1]) == "--list")
    std::cout << exodds::text::join(names, "\n") << '\n';
  else
    measure(all[exodds::text::find_name("workload", argv[1], names)]);
  return 0;
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return 2;
}
