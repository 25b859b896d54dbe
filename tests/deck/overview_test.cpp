#include "invented_magic.hpp"
#include "support.hpp"

#include <exodds/deck.hpp>

#include <bit>

namespace {

/// Every hand of a deck whose cards are the colours that each makes, with `-` for a spell.
struct plain_curve {
  std::vector<std::string> cards;
  std::vector<std::string> symbols; ///< The colours that pay each.
  int mana_value, hand_size, draws;
  int mulligans = 0, free_mulligans = 0;
  bool wants_green = false; ///< A hand is then kept for a green land, and otherwise for 2 to 4 lands.

  [[nodiscard]] std::vector<std::string> lands_in(unsigned set) const {
    std::vector<std::string> lands;
    for (std::size_t card = 0; card < cards.size(); ++card)
      if ((set >> card & 1U) != 0 && cards[card] != "-") lands.push_back(cards[card]);
    return lands;
  }

  [[nodiscard]] bool can_pay(std::vector<std::string> lands, std::size_t paid = 0) const {
    if (paid == symbols.size()) return true;
    for (std::string& land : lands) {
      const std::string colours = std::exchange(land, "");
      if (colours.find_first_of(symbols[paid]) != std::string::npos && can_pay(lands, paid + 1)) return true;
      land = colours;
    }
    return false;
  }

  template <class Value>
  static exact mean_of_subsets(unsigned whole, int size, const Value& value) {
    exact sum = 0;
    int sets = 0;
    for (unsigned set = whole;; set = (set - 1) & whole) {
      if (std::popcount(set) == size) sum += value(set);
      sets += std::popcount(set) == size ? 1 : 0;
      if (set == 0) return sum / sets;
    }
  }

  [[nodiscard]] exact chance(int taken = 0) const {
    const unsigned all = (1U << cards.size()) - 1;
    exact after_mulligan = taken < mulligans ? chance(taken + 1) : exact(0);
    return mean_of_subsets(all, hand_size, [&](unsigned hand) {
      const std::vector<std::string> lands = lands_in(hand);
      const bool is_kept =
          wants_green ? std::any_of(lands.begin(), lands.end(),
                                    [](const std::string& one) { return one.find('G') != std::string::npos; })
                      : lands.size() >= 2 && lands.size() <= 4;
      if (!is_kept && taken < mulligans) return after_mulligan;
      // Spells go under first, so a land does only from a hand that has too few, and then any card is alike.
      const bool loses_land = taken > free_mulligans && std::ssize(lands) == hand_size;
      return mean_of_subsets(hand, loses_land ? 1 : 0, [&](unsigned under) {
        return mean_of_subsets(all ^ hand, draws, [&](unsigned drawn) {
          const std::vector<std::string> seen = lands_in((hand ^ under) | drawn);
          return exact(std::ssize(seen) >= mana_value && can_pay(seen) ? 1 : 0);
        });
      });
    });
  }
};

deck::card_facts land_of(const std::string& colours) {
  std::vector<std::string> ways;
  for (const char colour : colours) ways.push_back({'{', colour, '}'});
  return invented::land(colours + " land", "{T}: Add " + text::join(ways, " or ") + '.');
}

} // namespace

TEST_CASE("the curve agrees with every hand of random small decks") {
  int short_of_colours = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    seeded random(seed);
    const bool is_commander = seed % 3 == 0;
    plain_curve plain{{}, {}, random.between(0, 1), is_commander ? 7 : 6, 0};
    std::string cost = text::concat('{', plain.mana_value, '}');
    for (int left = random.between(1, 3); left > 0; --left, ++plain.mana_value) {
      plain.symbols.push_back(random.among(std::vector<std::string>{"W", "W", "U", "G", "G", "C", "G/W"}));
      cost += '{' + plain.symbols.back() + '}';
    }
    std::vector<deck::card_facts> facts{
        invented::spell("Goal", is_commander ? "creature commander" : "creature", cost),
        land_of("G"),
        {"Blank"}};
    std::vector<deck::card> cards{{"G land", 1}};
    plain.cards = {"G"};
    while (plain.cards.size() < 12) {
      const std::string colours =
          random.among(std::vector<std::string>{"-", "-", "-", "-", "W", "U", "G", "C", "WU", "WG", "UG"});
      plain.cards.push_back(colours);
      if (colours != "-") facts.push_back(land_of(colours));
      cards.push_back({colours == "-" ? "Blank" : facts.back().name, 1});
    }
    if (!is_commander) cards.push_back({"Goal", 1});
    deck::magic_setup setup{.second = random.one_in(2), .commander = is_commander};
    plain.draws = plain.mana_value - (setup.second || is_commander ? 0 : 1);
    plain.free_mulligans = is_commander ? 1 : 0;
    plain.wants_green = is_commander && seed % 2 == 0;
    plain.mulligans = setup.mulligans =
        plain.wants_green ? 1 : random.between(0, 1) * (plain.free_mulligans + 1);
    if (setup.mulligans != 0) setup.keep = deck::parse_condition(plain.wants_green ? "green" : "land = 2..4");

    INFO("seed " << seed << ": " << cost);
    const deck::curve_row row = on_curve(deck::decklist(cards), facts, setup).rows.at(0);
    REQUIRE(row.turn == plain.mana_value);
    REQUIRE(row.both == from_exact(plain.chance()));
    plain.symbols.clear();
    REQUIRE(row.lands == from_exact(plain.chance()));
    short_of_colours += row.both > 0 && row.both < row.lands ? 1 : 0;
  }
  REQUIRE(short_of_colours >= 24);
}

TEST_CASE("a land counts for what it makes alone, and a fetch land for what it can find") {
  using invented::land, invented::spell;
  const std::vector<deck::card_facts> facts{
      land("Fetch", "{T}, Sacrifice this land: Search your library for a Forest or Island card, put it onto "
                    "the battlefield, then shuffle."),
      land("Filter", "{T}: Add {C}.\n{G/U}, {T}: Add {G}{G}, {G}{U}, or {U}{U}."),
      land("Hall", "{T}: Add one mana of any color. Spend this mana only to cast a creature spell."),
      spell("Elf", "creature", "{G}"),
      spell("Grow", "sorcery", "{G}"),
      spell("Peek", "instant", "{U}"),
      spell("Free", "artifact", "{0}"),
      spell("Twin", "sorcery", "{2/U}"),
      spell("Huge", "creature", "{99}")};
  const deck::decklist cards({{"Forest", 4},
                              {"Fetch", 3},
                              {"Filter", 2},
                              {"Hall", 1},
                              {"Elf", 6},
                              {"Grow", 6},
                              {"Peek", 6},
                              {"Free", 1},
                              {"Twin", 1},
                              {"Huge", 1}});
  std::map<std::string, deck::curve_row> rows;
  for (const deck::curve_row& row : on_curve(cards, facts).rows) rows.emplace(row.card, row);
  const auto one_of = [](int sources) { return 1 - rational(choose(30 - sources, 6), choose(30, 6)); };
  CHECK(rows.at("Elf").both == one_of(8));
  CHECK(rows.at("Grow").both == one_of(7));
  CHECK(rows.at("Peek").both == 0);
  CHECK((rows.at("Free").turn == 1 && rows.at("Free").both == 1));
  CHECK((rows.at("Twin").turn == 2 && rows.at("Twin").colours() == rational(1)));
  CHECK(!rows.at("Huge").colours());
  REQUIRE_REFUSED(deck::missing_fact, "Stranger",
                  on_curve(deck::decklist({{"Forest", 9}, {"Elf", 9}, {"Stranger", 1}}), facts));
}

TEST_CASE("the best change of basic lands is the best of all that trade one for another") {
  const std::vector<deck::card_facts> facts{invented::spell("Elf", "creature", "{G}"),
                                            invented::spell("Wall", "creature", "{U}{U}")};
  const auto curve_with = [&](int islands) {
    return on_curve(deck::decklist({{"Forest", 16 - islands}, {"Island", islands}, {"Elf", 16}, {"Wall", 8}}),
                    facts);
  };
  std::vector<rational> means;
  for (int islands = 0; islands <= 16; ++islands) {
    const std::vector<deck::curve_row> rows = curve_with(islands).rows;
    means.push_back((2 * rows.at(0).both + rows.at(1).both) / 3);
  }
  const auto best = std::max_element(means.begin(), means.end());
  const auto islands = static_cast<int>(best - means.begin());
  const deck::land_change change = curve_with(2).best_change.value_or(deck::land_change{});
  REQUIRE((change.out == "Forest" && change.in == "Island" && change.copies == islands - 2));
  REQUIRE((change.before == means[2] && change.after == *best));
  REQUIRE(!curve_with(islands).best_change);
}

TEST_CASE("the starts agree with the opening's own steps") {
  const deck::decklist cards =
      deck::decklist(30, {{"A", 2}, {"B", 3}, {"C", 1}}).with_group("basic", {"A", "B", "C"});
  for (const bool mulligan : {true, false}) {
    const deck::scenario dealt(cards, deck::pokemon({.mulligan = mulligan}));
    const deck::start_row row = starts(cards, {.mulligan = mulligan}).at(1);
    REQUIRE(row.can_start == dealt.chance(deck::has("B")));
    REQUIRE(row.must_start == dealt.chance(deck::parse_condition("B and not A and not C")));
  }
}
