// A question is answered as it was meant, or refused.

#include "support.hpp"

#include <exodds/deck.hpp>

#include <bit>

namespace {

rational chance_after(std::string_view steps, std::string_view asked) {
  return deck::scenario(deck::decklist(8, {{"a", 1}, {"p", 2}, {"q", 2}}), deck::parse_steps(steps))
      .chance(deck::parse_condition(asked));
}

/// The cards in doubt, or the copies if there is none.
std::string group_of(const deck::decklist& cards, const std::string& group) {
  try {
    return text::concat(cards.copies(group));
  } catch (const deck::missing_fact& problem) {
    return problem.group() + "? " + text::join(problem.cards(), "|");
  }
}

/// A London mulligan by every set of seven from a few numbered cards, and then one draw.
class plain_mulligans {
public:
  plain_mulligans(std::vector<int> kinds, bool lands_go_first)
      : kinds_(std::move(kinds)), lands_first_(lands_go_first) {}

  /// Keeps a hand with kind 0, and wants kinds 0 and 1 in the end.
  [[nodiscard]] rational value(int taken, int most) const {
    const unsigned all = (1U << kinds_.size()) - 1;
    const rational again = taken < most ? value(taken + 1, most) : 0;
    rational sum;
    int hands = 0;
    for (unsigned hand = 0; hand <= all; ++hand) {
      if (std::popcount(hand) != 7) continue;
      ++hands;
      sum += taken < most && !has(hand, 0) ? again : best_bottom(hand, all & ~hand, taken);
    }
    return sum / hands;
  }

private:
  [[nodiscard]] bool has(unsigned cards, int kind) const {
    for (std::size_t i = 0; i < kinds_.size(); ++i)
      if ((cards >> i & 1U) != 0 && kinds_[i] == kind) return true;
    return false;
  }

  [[nodiscard]] rational best_bottom(unsigned hand, unsigned unseen, int under) const {
    rational best;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      const unsigned card = 1U << i;
      if (under == 0 && (unseen & card) != 0 && has(hand | card, 0) && has(hand | card, 1))
        best += rational(1, std::popcount(unseen));
      if (under > 0 && (hand & card) != 0 && (!lands_first_ || !has(hand, 1) || kinds_[i] == 1))
        best = std::max(best, best_bottom(hand & ~card, unseen, under - 1));
    }
    return best;
  }

  std::vector<int> kinds_;
  bool lands_first_;
};

} // namespace

TEST_CASE("a player's words for the deck and its top are those") {
  for (const char* steps :
       {"move 1 a from deck to top; draw 1", "move 1 a from library to top of library; draw 1",
        "draw 8; move all from hand to library; move 1 a from library to hand"})
    REQUIRE(chance_after(steps, "a") == 1);
  REQUIRE(chance_after("draw 8; move 1 a from hand to bottom of deck", "a in library") == 1);
  // Steps that use them as piles still do.
  REQUIRE(chance_after("draw 4 to top; move all from top to hand", "a") == rational{1, 2});
  REQUIRE(chance_after("draw 2 to library", "a in library") == rational{1, 4});
  const deck::steps piled{deck::move(1, "a", {"deck", "top"})};
  REQUIRE(to_string(deck::parse_steps(to_string(piled))) == "move 1 a from deck to \"top\"");
}

TEST_CASE("a step that is plainly a slip is refused at its place") {
  for (const char* slip : {"hnad", "hands", "han", "hanf"})
    REQUIRE_REFUSED(bad_input, "was 'hand' meant",
                    chance_after(text::concat("move 1 a from deck to ", slip, "; draw 1 to ", slip), "a"));
  REQUIRE_REFUSED(bad_input, "column 18: nothing reads the pile 'bnech'",
                  chance_after("draw 1 to bench; draw 1 to bnech", "a in bench"));
  REQUIRE_REFUSED(bad_input, "to top of deck", chance_after("move 1 a from deck to topdeck", "a"));
  REQUIRE_REFUSED(bad_input, "'suporter'",
                  chance_after("card p once supporter { }; card q once suporter { }; play", "a"));
  REQUIRE_REFUSED(bad_input, "put 'play' after it", chance_after("card p { }; play; card q { draw 1 }", "a"));
  REQUIRE(chance_after("draw 1 to land; draw 1 to hand2; draw 1 to exile; draw 1", "a") == rational{1, 8});
  REQUIRE(zone_warnings(deck::parse_steps("draw 1 to hnad; card p { }")).size() == 2);

  const deck::decklist cards(20, {{"Ralts", 4}, {"Helper", 4}});
  for (const char* own :
       {"card Helper once suporter { draw 1 }", "card Helper { choose 1 Ralts from deck to baord }"})
    REQUIRE_REFUSED(
        bad_input, "line 1",
        play_turns(cards, {.facts = deck::with_line({}, {"Ralts"}), .own_effects = deck::parse_steps(own)},
                   {deck::has("Ralts")}));
}

TEST_CASE("what goes under after a mulligan is what is best, after the groups that are named") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    seeded random(seed);
    const int wanted = random.between(1, 2), lands = random.between(1, 7), most = random.between(1, 3);
    std::vector<int> kinds(10, 2);
    std::fill_n(std::fill_n(kinds.begin(), wanted, 0), lands, 1);
    deck::magic_setup setup{.turn = 2, .keep = deck::has("combo"), .mulligans = most};
    if (seed % 2 == 1) setup.bottom = {"land"};
    const deck::scenario played(deck::decklist(10, {{"combo", wanted}, {"land", lands}}), magic(setup));
    INFO("seed " << seed);
    REQUIRE(played.chance(deck::has("combo") && deck::has("land")) ==
            plain_mulligans(kinds, seed % 2 == 1).value(0, most));
  }
}

TEST_CASE("a choice of what goes under is refused only where it matters and nothing is best") {
  const deck::decklist cards(60, {{"land", 24}, {"combo", 4}});
  const auto after = [&](const std::vector<std::string>& bottom) {
    return deck::scenario(cards, deck::magic({.keep = deck::has("land"), .mulligans = 1, .bottom = bottom}));
  };
  REQUIRE_REFUSED(deck::open_bottom, "given", after({}).chance(deck::has("combo"), deck::has("land")));
  REQUIRE_REFUSED(deck::open_bottom, "mean", after({}).counts({"land"}));
  REQUIRE(after({}).mean({"land"}) == after({"other", "combo"}).mean({"land"}));
  REQUIRE(after({"land"}).counts({"land"}) == after({"land", "combo", "other"}).counts({"land"}));
}

TEST_CASE("a group is refused while a card may or may not be in it") {
  const deck::decklist listed =
      deck::parse_list("Pokémon\n4 Ralts\n4 Pidgey\n2 Kirlia\nTrainer\n4 Nest Ball\n"
                       "4 Novelty\nEnergy\n42 Fire Energy")
          .main_deck;
  std::vector<deck::card_facts> facts = deck::with_line({}, {"Ralts", "Kirlia"});
  const deck::decklist cards = with_facts(listed, facts, deck::card_game::pokemon);
  REQUIRE(group_of(cards, "basic") == "basic? Pidgey");
  REQUIRE(group_of(cards, "item") == "item? Novelty");
  REQUIRE(group_of(cards, "basic-energy") == "42");
  REQUIRE(group_of(cards.with_group("outs", {"Kirlia", "not basic"}), "outs") == "basic? Pidgey");
  REQUIRE(group_of(cards.with_group("outs", {"basic", "Pidgey"}), "outs") == "8");
  REQUIRE(group_of(cards.with_group("basic", {"basic"}), "basic") == "4");
  REQUIRE(group_of(cards.with_copies({"Pidgey", 0}, "Ralts"), "basic") == "8");
  REQUIRE(unknown_cards(listed, facts, deck::card_game::pokemon) ==
          std::vector<std::string>{"Pidgey", "Novelty"});
  facts.push_back({.name = "Pidgey", .is_blank = true});
  const deck::decklist blanked = with_facts(listed, facts, deck::card_game::pokemon);
  REQUIRE((blanked.copies("basic") == 4 && blanked.copies("pokemon") == 6));
}

TEST_CASE("turns are not played on a guess") {
  const auto play = [](const deck::decklist& cards, const deck::turn_setup& setup, const char* asked) {
    return play_turns(cards, setup, deck::parse_question(asked)).uses.size();
  };
  const deck::turn_setup magic{.game = deck::card_game::magic};
  const deck::decklist izzet({{"Island", 12}, {"Steam Vents", 12}, {"Opt", 36}});
  REQUIRE_REFUSED(deck::missing_fact, "'Steam Vents' is in the group 'land'", play(izzet, magic, "Opt"));
  const deck::decklist landed = izzet.with_group("land", {"Island", "Steam Vents"});
  REQUIRE_REFUSED(deck::missing_fact, "'Steam Vents' is in the group", play(landed, magic, "Opt"));
  REQUIRE(play(landed.with_group("blue", {"land"}).with_group("enters-tapped", {"not any"}), magic, "Opt") ==
          3);
  REQUIRE_REFUSED(
      bad_input, "no cost is known for 'Tutor'",
      play(deck::decklist({{"Island", 20}, {"Tutor", 4}}).with_group("land", {"Island"}),
           {.game = deck::card_game::magic, .own_effects = deck::parse_steps("card Tutor { draw 1 }")},
           "Island"));
  REQUIRE_REFUSED(deck::missing_cards, "'55144522'",
                  play(deck::decklist(40, {{"55144522", 3}}), {.game = deck::card_game::yugioh}, "other"));

  deck::card_facts ralts{"Ralts", {"basic"}, {{"hp", 60}}};
  ralts.other_printings = {{"Ralts", {"basic"}, {{"hp", 80}}}};
  REQUIRE(play(deck::decklist(30, {{"Ralts", 4}, {"Nest Ball", 4}}), {.facts = {ralts}}, "Ralts") == 3);
  REQUIRE_REFUSED(
      deck::missing_fact, "'Ralts' is in the group 'hp-70-or-less'",
      play(deck::decklist(30, {{"Ralts", 4}, {"Buddy-Buddy Poffin", 4}}), {.facts = {ralts}}, "Ralts"));
  REQUIRE_REFUSED(deck::missing_line, "'Kirlia' evolves from",
                  play(deck::decklist(30, {{"Ralts", 4}, {"Kirlia", 4}})
                           .with_group("basic", {"Ralts"})
                           .with_group("Refinement", {"Kirlia"}),
                       {}, "Ralts"));
}

TEST_CASE("decks at the limit of size can be compared, though no one deck could hold them all") {
  const deck::scenario dealt(deck::decklist(10'000, {{"a", 5000}}), {deck::draw(1)});
  const auto found = estimate_each(dealt, {{0, 10'000}, {10'000, 0}}, {deck::has("a")}, {.games = 10});
  REQUIRE((found[0].value.value == 0 && found[1].value.value == 1));
}
