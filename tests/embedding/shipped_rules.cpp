// The rules as a game ships them: with no Boost, exceptions or RTTI. Given a number, it throws a die of that
// face.

#include "engine_macros.hpp"

#include <exodds/chinchirorin/settle.hpp>
#include <exodds/core/random_source.hpp>
#include <exodds/sutda/policy.hpp>
#include <exodds/sutda/showdown.hpp>

#ifdef BOOST_CONFIG_HPP
#error "These headers must not include Boost"
#endif

namespace cc = exodds::chinchirorin;
namespace sutda = exodds::sutda;
using namespace sutda::literals;

static_assert(cc::settle(cc::kaiji, {{1, 2, 3}}, {{1, 1, 1}}).payoff == 5);
static_assert(sutda::showdown(sutda::specials, {"3G 7Y"_cards, "5Y 5T"_cards}).of(0) == sutda::ending::win);
static_assert(sutda::bonus_table::each_ttaeng(2)[sutda::hand::ttaeng5] == 2);

// NOLINTNEXTLINE(bugprone-exception-escape): it is built with no exceptions
int main(int count, char** arguments) {
  exodds::random_source source{std::mt19937(1)};
  const int face = count > 1 ? arguments[1][0] - '0' : source.between(6, 6);
  const bool is_right = to_string(cc::settle(cc::kaiji, {{2, 2, 5}}, {{4, 5, face}}).payoff) == "2" &&
                        to_string(classify(play_plain(sutda::basic, "3G 8G 9T"_cards))) == "38-gwang-ttaeng";
  return is_right ? 0 : 1;
}
