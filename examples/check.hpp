#pragma once

#include <cstdlib>
#include <exception>
#include <iostream>

/// Like assert, but also in a release build.
inline void check(bool holds, const char* claim) {
  std::cout << (holds ? "ok: " : "WRONG: ") << claim << '\n';
  if (!holds) throw std::logic_error(claim);
}

/// Runs an example and gives its exit status.
inline int run_example(void (*example)()) noexcept {
  try {
    example();
    return EXIT_SUCCESS;
  } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return EXIT_FAILURE;
  }
}
