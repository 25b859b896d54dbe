#include <exodds/counting/hypergeometric.hpp>

#include <iostream>

int main() try {
  std::cout << exodds::hypergeometric({.population = 60, .successes = 4, .draws = 7}).at_least(1);
} catch (const std::exception&) {
  return 1;
}
