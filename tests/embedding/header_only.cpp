// Every header with nothing compiled ahead, under the macros of Unreal and of <windows.h>.

// Boost and the standard library need not survive min and max, so they come first. `without_rtti.cpp` has
// them after Unreal's macros.
#include <boost/container_hash/hash.hpp>
#include <boost/multiprecision/cpp_int.hpp>

#ifdef EXODDS_TEST_CARD_DATA
#include <nlohmann/json.hpp>
#endif

#include <any>
#include <bit>
#include <bitset>
#include <cmath>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <thread>
#include <unordered_map>
#include <variant>

#include "engine_macros.hpp"

#define min(a, b) the min macro was expanded
#define max(a, b) the max macro was expanded

#include <exodds/chinchirorin.hpp>
#include <exodds/chinchirorin/audit.hpp>
#include <exodds/chinchirorin/throw_log.hpp>
#include <exodds/counting.hpp>
#include <exodds/deck.hpp>
#include <exodds/dice.hpp>
#include <exodds/report.hpp>
#include <exodds/sutda.hpp>
#include <exodds/sutda/audit.hpp>
#include <exodds/sutda/game_record.hpp>
#include <exodds/testing.hpp>
#include <exodds/text.hpp>

#ifdef EXODDS_TEST_CARD_DATA
#include <exodds/card_data.hpp>
#endif

#if !defined(check) || !defined(verify) || !defined(ensure) || !defined(TEXT) || !defined(PI)
#error "The headers must leave the macros as they found them"
#endif

exodds::rational best_three_of_four();

int main() try {
  using namespace exodds;
  const deck::drawn_hand hand(deck::decklist(60, {{"a", 4}}), 7);
  const std::vector<rational> found{
      best_three_of_four(), hand.chance(deck::has("a")),
      chinchirorin::duel(chinchirorin::basic, chinchirorin::fair_dice(), chinchirorin::shigoro_dice()).win};
  std::cout << text::join(found, " ") << '\n';
  return found == std::vector<rational>{{25, 108}, {38962, 97527}, {175, 1944}} ? 0 : 1;
} catch (const std::exception&) {
  return 1;
}
