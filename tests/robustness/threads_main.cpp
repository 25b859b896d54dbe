// The same test without Catch2, for ThreadSanitizer.

#include "threads.hpp"

int main() try { return threads_agree() ? 0 : 1; } catch (const std::exception&) {
  return 2;
}
