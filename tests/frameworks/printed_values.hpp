#pragma once

// One value of each way that a type prints, for each framework's own printer.

#include <exodds/chinchirorin.hpp>
#include <exodds/counting.hpp>
#include <exodds/sutda.hpp>

/// Calls `expect(value, text)`.
template <class Expect>
void for_printed_values(Expect expect) {
  namespace cc = exodds::chinchirorin;
  namespace sutda = exodds::sutda;
  expect(sutda::hand::gabo, "gabo");
  expect(sutda::parse_card("8G"), "8G");
  expect(sutda::parse_cards("3G 8G"), "3G 8G");
  expect(sutda::bet_move::half, "half");
  expect(sutda::showdown_result{sutda::special::gusa, 0}, "a redeal by gusa");
  expect(sutda::showdown_result{sutda::special::none, 5}, "a draw for seats 0, 2");
  expect(cc::roll{4, 5, 6}, "4-5-6");
  expect(cc::hand::shigoro, "456");
  expect(cc::tie_rule::push, "push");
  expect(cc::settlement{-2, cc::reason::weaker_hand}, "{payoff: -2, why: the player's hand is weaker}");
  expect(exodds::verdict::draw, "draw");
  expect(exodds::rational(2, 6), "1/3");
  expect(exodds::integer(12), "12");
  expect(exodds::die(2), exodds::detail::show(exodds::die(2)));
}
