#pragma once

// Mana and costs, in Magic's symbols.

#include <exodds/deck/detail/limits.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail::mtg {

/// A bit for each of `WUBRGC`, and one for mana from a snow source. Mana with none pays only generic costs.
using colour_set = std::uint8_t;
inline constexpr std::string_view colour_letters = "WUBRGCS";
inline constexpr std::array<std::string_view, 6> colour_names{"white", "blue",  "black",
                                                              "red",   "green", "colorless"};
inline constexpr std::array<std::string_view, 5> basic_lands{"Plains", "Island", "Swamp", "Mountain",
                                                             "Forest"};
inline constexpr colour_set five_colours = 0x1F, snow = 0x40;
inline constexpr int most_mana = 1'000'000;

inline colour_set colour_at(std::size_t index) { return static_cast<colour_set>(1U << index); }

/// Of the letters that it has, in either case.
inline colour_set colours_in(std::string_view symbol) {
  colour_set all = 0;
  for (std::size_t i = 0; i < colour_letters.size(); ++i)
    if (symbol.find(colour_letters[i]) != std::string_view::npos ||
        symbol.find("wubrgcs"[i]) != std::string_view::npos)
      all |= colour_at(i);
  return all;
}

/// Such as `{W/U}`.
inline std::string symbol_of(colour_set colours) {
  std::string letters;
  for (std::size_t i = 0; i < colour_names.size(); ++i)
    if ((colours & colour_at(i)) != 0) letters += concat(letters.empty() ? "" : "/", colour_letters[i]);
  return concat('{', letters.empty() ? "1" : letters, '}');
}

/// What is inside each pair of braces, in lower case. `2GG` is short for `{2}{G}{G}`.
inline std::vector<std::string> symbols_in(std::string_view written) {
  constexpr std::size_t longest = 200;
  require_range("the length of a cost", std::ssize(written), 0, longest);
  const std::string text = replace_all(fold(written), " ", "");
  std::vector<std::string> symbols;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool is_braced = text[start] == '{';
    end = is_braced ? text.find('}', start)
                    : (std::min)(text.find_first_not_of("0123456789", start), text.size());
    if (end == std::string::npos)
      throw bad_input(concat("the cost ", quote(written), " has a brace that is not closed"));
    end = is_braced ? end + 1 : (std::max)(end, start + 1);
    symbols.push_back(is_braced ? text.substr(start + 1, end - start - 2) : text.substr(start, end - start));
  }
  return symbols;
}

/// One way to read a cost.
struct mana_cost {
  std::vector<colour_set> symbols = {}; ///< Any one of its colours pays each. Like ones are together.
  int generic = 0;

  friend bool operator==(const mana_cost&, const mana_cost&) = default;

  [[nodiscard]] int size() const { return static_cast<int>(symbols.size()) + generic; }
};

/// All that a spell or an ability costs. Life is always there to pay, and X is 0.
struct price {
  std::vector<mana_cost> mana =
      std::vector<mana_cost>(1); ///< `{2/W}` makes several. The first is the smallest.
  int mana_value = 0, counters = 0, energy = 0;
  bool taps = false, sacrifices = false, exerts = false, attacks = false, flips = false;
  bool depletes = false; ///< Its card is sacrificed with its last counter.

  price() = default;

  explicit price(std::string_view written) {
    for (const std::string& symbol : symbols_in(written))
      if (!add_act(symbol) && !add_mana(symbol))
        throw bad_input(concat("the cost ", quote(written), " has the unknown symbol ", quote(symbol)));
    for (mana_cost& one : mana) std::sort(one.symbols.begin(), one.symbols.end());
    require_range("the mana in a cost", mana_value, 0, most_mana);
  }

  [[nodiscard]] bool has_mana() const { return mana.front().size() != 0; }
  [[nodiscard]] bool uses_its_card() const { return taps || sacrifices || flips || counters != 0; }

  [[nodiscard]] colour_set colours() const {
    colour_set all = 0;
    for (const colour_set symbol : mana.front().symbols) all |= symbol;
    return all;
  }

private:
  bool add_act(const std::string& symbol) {
    if (symbol == "t" || symbol == "attack")
      taps = true;
    else if (symbol == "sacrifice")
      sacrifices = true;
    else if (symbol == "exert")
      exerts = true;
    else if (symbol == "flip")
      flips = true;
    else if (symbol == "counter" || symbol == "depletion")
      ++counters;
    else if (symbol == "e")
      ++energy;
    else
      return false;
    attacks = attacks || symbol == "attack";
    depletes = depletes || symbol == "depletion";
    return true;
  }

  bool add_mana(const std::string& symbol) {
    if (symbol == "x" || symbol == "y" || symbol == "z") return true;
    if (all_digits(symbol) && symbol.size() <= 7) {
      for (mana_cost& one : mana) one.generic += std::stoi(symbol);
      mana_value += std::stoi(symbol);
      return true;
    }
    const std::vector<std::string_view> halves = split(symbol, "/");
    const auto is_known = [](std::string_view half) {
      return half.size() == 1 && (colours_in(half) != 0 || half == "2" || half == "p");
    };
    if (colours_in(symbol) == 0 || !std::all_of(halves.begin(), halves.end(), is_known)) return false;
    const bool takes_two = halves.front() == "2";
    mana_value += takes_two ? 2 : 1;
    if (halves.back() == "p") return true;
    const std::vector<mana_cost> before = takes_two ? mana : std::vector<mana_cost>();
    for (mana_cost& one : mana) one.symbols.push_back(colours_in(symbol));
    for (mana_cost one : before) {
      one.generic += 2;
      if (std::find(mana.begin(), mana.end(), one) == mana.end()) mana.push_back(one);
    }
    require_range("the number of ways to read a cost", std::ssize(mana), 0, 256);
    return true;
  }
};

/// Some mana, each of any one of those colours.
struct mana_run {
  colour_set colours;
  std::uint8_t purpose = 0; ///< If not 0, the number of the spells that it alone pays for.
  int amount = 1;

  friend auto operator<=>(const mana_run&, const mana_run&) = default;
};

/// A symbol of the mana that a card makes. Its colours may depend on the game.
struct made_symbol {
  enum class source { printed, chosen, identity, among };

  colour_set colours;
  source from = source::printed;
  int amount = 1;
};

/// Each alternative of a text such as `{W}{W} or {W}{U}`.
inline std::vector<std::vector<made_symbol>> mana_made(std::string_view written) {
  using source = made_symbol::source;
  std::vector<std::vector<made_symbol>> all;
  const std::string text = replace_all(written, " or ", "|");
  for (const std::string_view one : split(text, "|")) {
    std::vector<made_symbol>& made = all.emplace_back();
    for (const std::string& symbol : symbols_in(one)) {
      const source from = symbol == "chosen"     ? source::chosen
                          : symbol == "identity" ? source::identity
                          : symbol == "among"    ? source::among
                                                 : source::printed;
      const bool is_printed = from == source::printed;
      if (is_printed && symbol != "1" &&
          (colours_in(symbol) == 0 || symbol.find_first_not_of("wubrgc/") != std::string::npos))
        throw bad_input(concat("the mana ", quote(written), " has the unknown symbol ", quote(symbol)));
      const made_symbol next{is_printed ? colours_in(symbol) : colour_set{0}, from};
      if (!made.empty() && made.back().colours == next.colours && made.back().from == from)
        ++made.back().amount;
      else
        made.push_back(next);
    }
    if (made.empty()) throw bad_input(concat(quote(written), " is no mana"));
  }
  return all;
}

} // namespace exodds::deck::detail::mtg
