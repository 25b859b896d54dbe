#pragma once

// What comes along with a roll that is copied from a chat, a macro or a page.

#include <exodds/dice/detail/source.hpp>
#include <exodds/dice/dialect.hpp>
#include <exodds/text/names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::dice::detail::notation {

struct formula {
  std::size_t start, end;      ///< In the text.
  std::optional<dialect> site; ///< If what is around it shows which.
};

/// Leaves out Roll20's `&{tracker}`, a command such as `/gmroll`, the brackets and the label of Foundry's
/// `[[/r 1d6]]{label}`, and a comment.
inline formula formula_in(std::string_view source) {
  std::string_view rest = trim(source.starts_with("\uFEFF") ? source.substr(3) : source);
  std::optional<dialect> site;
  const std::size_t close = rest.rfind("]]");
  const bool has_label =
      close != std::string_view::npos && rest.substr(close + 2).starts_with('{') && rest.ends_with('}');
  if (rest.starts_with("[[") &&
      (has_label || (rest.ends_with("]]") && trim(rest.substr(2)).starts_with('/')))) {
    rest = trim(rest.substr(2, close - 2));
    site = dialect::foundry;
  }
  constexpr std::array<std::string_view, 14> commands{"/roll",     "/r",  "!roll",       "!r",     "/gmroll",
                                                      "/gmr",      "/gr", "/blindroll",  "/broll", "/br",
                                                      "/selfroll", "/sr", "/publicroll", "/pr"};
  const std::string start =
      fold(rest.substr(0, rest.find_first_not_of("/!abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")));
  for (const std::string_view command : commands)
    if (start == command || start == concat(command, 'd')) rest.remove_prefix(command.size());

  std::size_t length = 0;
  for (bool is_in_label = false;
       length < rest.size() && (is_in_label || (rest[length] != '#' && rest[length] != '\\' &&
                                                !rest.substr(length).starts_with("&{")));
       ++length)
    is_in_label = rest[length] == '['
                      ? !rest.substr(length).starts_with("[[") && (length == 0 || rest[length - 1] != '[')
                      : is_in_label && rest[length] != ']';
  const auto offset = static_cast<std::size_t>(rest.data() - source.data());
  return {offset, offset + length, site};
}

/// Why some words after a roll cannot be skipped as a comment, or nothing. A site would skip them all, but a
/// person may mean a rule.
inline std::optional<std::string> doubt_about(std::string_view words, bool is_for_a_site) {
  const std::vector<std::string_view> rules =
      split("adv advantage* dis disadv* drop* keep* kept reroll* explod* explos* penetrat* compound* ace "
            "aces acing open wild rote again plus minus less more times twice half halve* "
            "double* divide* resist* vulnerab* high highest low lowest best worst middle median average take "
            "vs versus or and min max minim* maxim* hits success* sum count* "
            "crit critical* gwf fortune misfortune bless* bane",
            " ");
  const auto is_like = [](std::string_view word, std::string_view rule) {
    return rule.ends_with('*') ? word.starts_with(rule.substr(0, rule.size() - 1)) : word == rule;
  };
  const std::vector<std::string_view> each = split_nonempty(words, " ,.;:!?()-");
  const auto last = is_for_a_site && !each.empty() ? each.begin() + 1 : each.end();
  if (const auto rule = std::find_first_of(each.begin(), last, rules.begin(), rules.end(), is_like);
      rule != last)
    return concat(quote(*rule), " may be a rule for the dice, and words are not read as rules");
  const std::string joined = replace_all(replace_all(words, " ", ""), "d", "");
  for (std::size_t i = 0; i < joined.size(); ++i)
    if (is_digit(joined[i]) && (!is_for_a_site || (i > 0 && std::string_view("+-*/<>=").find(joined[i - 1]) !=
                                                                std::string_view::npos)))
      return concat("the number in ", quote(words), " may be part of the roll");
  return std::nullopt;
}

} // namespace exodds::dice::detail::notation
