#pragma once

// Ends of a name that may be no part of it: `foil`, a set code with no brackets, a set's name, or a back
// face.

#include <exodds/deck/detail/lists/lines.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace exodds::deck::detail {

/// Without its last word, and any dash or comma before that.
inline std::string_view without_last_word(std::string_view name) {
  const std::size_t space = name.rfind(' ');
  return space == name.npos ? name : name.substr(0, name.find_last_not_of(" -,", space) + 1);
}

inline std::string_view last_word(std::string_view name) { return name.substr(name.rfind(' ') + 1); }

inline std::string without_finish(std::string_view name) {
  const auto is_finish = [](std::string_view word) {
    return is_one_of(fold(word),
                     {"foil", "foils", "nonfoil", "non-foil", "etched", "holo", "holofoil", "*f*"});
  };
  if (name.size() > 5 && fold(name.substr(0, 5)) == "foil" && name[4] == ' ') name.remove_prefix(5);
  while (without_last_word(name).size() < name.size() && is_finish(last_word(name))) {
    name = without_last_word(name);
    if (is_one_of(fold(last_word(name)), {"reverse", "non"})) name = without_last_word(name);
  }
  return std::string(name);
}

inline bool has_lower_case(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](char c) { return is_letter(c) && !is_upper(c); });
}

/// `65`, `65a`, `#65` or `4/165`.
inline bool is_collector_number(std::string_view word) {
  if (word.starts_with('#')) word.remove_prefix(1);
  word = word.substr(0, word.find('/'));
  return word.size() <= 4 &&
         (all_digits(word) || (word.size() > 1 && all_digits(word.substr(0, word.size() - 1))));
}

/// `XLN`, `PLST`, `m10` or `xln`, but no Roman numeral, and not what a Pokémon's name ends in.
inline bool is_set_code(std::string_view word) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c); };
  if (word.size() < 3 || !std::all_of(word.begin(), word.end(), is_plain) || all_digits(word)) return false;
  if (has_lower_case(word)) return word.size() == 3 && std::none_of(word.begin(), word.end(), is_upper);
  return word.size() <= 5 && word.find_first_not_of("IVX") != word.npos &&
         !is_one_of(word, {"VMAX", "VSTAR", "BREAK"});
}

/// A name, and an end of it that may be a printing or a remark.
struct name_end {
  std::string stem;
  bool is_a_word = false; ///< In small letters, so it may well be the name's own.
  bool is_sure = false;   ///< It has a digit, as no name's end has in Magic.

  explicit name_end(std::string_view name) : stem(name) {
    const bool ends_in_bracket = name.find_last_of(")]>") + 1 == name.size();
    const std::size_t remark =
        (std::min)(name.find_first_of(ends_in_bracket ? "([<|" : "|", 2), name.find(" //"));
    const bool has_number = is_collector_number(last_word(name));
    const std::string_view coded = has_number ? without_last_word(name) : name, code = last_word(coded);
    if (remark != name.npos) {
      stem = trim(name.substr(0, remark));
    } else if (const std::size_t dash = name.find(" - ");
               dash != name.npos && has_lower_case(name.substr(dash + 3, 1))) {
      stem = name.substr(0, dash);
    } else if (name.ends_with('}') && name.find(" {") != name.npos && name.find(" Energy") == name.npos) {
      stem = name.substr(0, name.find(" {"));
    } else if (code.size() < coded.size() && is_set_code(code) && has_lower_case(name)) {
      stem = without_last_word(coded);
      is_sure = has_number || std::any_of(code.begin(), code.end(), is_digit);
      is_a_word = !is_sure && has_lower_case(code);
    }
    if (stem.empty()) stem = name;
  }
};

inline bool is_basic_land(std::string_view name) {
  const std::string folded = fold(name_end(without_finish(name)).stem);
  return is_one_of(std::string_view(folded).substr(folded.starts_with("snow-covered ") ? 13 : 0),
                   {"plains", "island", "swamp", "mountain", "forest", "wastes"});
}

/// In Magic and Pokémon such an end is dropped if the list shows that it is a printing: most lines have one,
/// or another line has the same stem. Elsewhere it may be all that tells two cards apart, so it stays.
inline void settle_name_ends(raw_list& list, const text::folding& fold) {
  std::map<std::string, std::set<std::string>> names_by_stem;
  std::size_t with_end = 0;
  for (const list_entry& entry : list.entries) {
    const name_end end(entry.listed.name);
    names_by_stem[fold(end.stem)].insert(fold(entry.listed.name));
    with_end += end.stem != entry.listed.name && entry.listed.name.find(" //") == std::string::npos ? 1U : 0U;
  }
  const bool has_printings = !list.game.empty() && list.game != "ygo";
  const bool is_the_form =
      with_end > 1 && 2 * with_end > list.entries.size() && 2 * names_by_stem.size() >= with_end;
  for (list_entry& entry : list.entries) {
    std::string& name = entry.listed.name;
    const name_end end(name);
    if (end.stem == name || !entry.alias.empty() || !entry.full_name.empty() || list.game == "ygo") continue;
    const std::set<std::string>& kin = names_by_stem[fold(end.stem)];
    const bool has_bare_twin = kin.contains(fold(end.stem));
    if (entry.printing.empty())
      entry.printing = trim(name.substr(name.find_first_not_of(" -,", end.stem.size())));
    if (has_printings && (is_the_form || end.is_sure || has_bare_twin || is_basic_land(end.stem) ||
                          (kin.size() > 1 && !end.is_a_word))) {
      if (name.find(" //") != std::string::npos) entry.alias = name;
      name = end.stem;
    } else if (!has_bare_twin) {
      if (!end.is_a_word) entry.alias = end.stem;
    } else if (entry.is_main()) {
      list.twins.emplace_back(end.stem, name);
    }
  }
}

} // namespace exodds::deck::detail
