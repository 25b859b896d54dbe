#pragma once

// The headings of deck lists, in every form and language that is known.

#include <exodds/deck/detail/lists/lines.hpp>
#include <exodds/text/detail/edit_distance.hpp>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::deck::detail {

struct heading {
  std::string title; ///< Folded.
  std::optional<std::string> number = std::nullopt;
};

/// `##Trainer Cards - 16`, `Pokémon : 9`, `// Sideboard (4 cards)` and `24 LANDS` without their dress.
inline heading as_heading(std::string_view line) {
  const std::string folded = fold(line);
  std::string_view rest = folded;
  const auto strip_end = [&](std::string_view characters) {
    rest = rest.substr(0, rest.find_last_not_of(characters) + 1);
  };
  const auto strip_cards = [&] {
    for (const std::string_view unit : {" cards", " card", "枚"})
      if (rest.ends_with(unit)) rest.remove_suffix(unit.size());
  };
  rest.remove_prefix((std::min)(rest.find_first_not_of("#/*=-[!_~<> "), rest.size()));
  strip_end(":)]*=-_~<>/. ");
  if (rest.ends_with(" cards") && all_digits(rest.substr(0, rest.size() - 6)))
    return {"total", std::string(rest.substr(0, rest.size() - 6))};
  strip_cards();
  std::string_view number = rest.substr(rest.find_last_not_of("0123456789") + 1);
  rest.remove_suffix(number.size());
  if (!number.empty() && (rest.ends_with(" x") || rest.ends_with("(x"))) rest.remove_suffix(1);
  strip_end(":([-= ");
  strip_cards();
  if (const std::size_t space = rest.find(' '); number.empty() && space != std::string_view::npos) {
    const std::string_view first = rest.substr(0, rest[space - 1] == 'x' ? space - 1 : space);
    if (all_digits(first)) {
      number = first;
      rest.remove_prefix(space + 1);
    }
  }
  return {std::string(rest), number.empty() ? std::nullopt : std::optional<std::string>(number)};
}

inline bool is_total(const heading& found) {
  return found.number && is_one_of(found.title, {"total", "cards total", "cards in total", "cards",
                                                 "karten insgesamt", "total de cartes", "total de cartas",
                                                 "cartas totales", "carte totali", "totale carte", "合計"});
}

using title_table = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// Each row is a meaning, then its titles between bars.
inline std::optional<std::string> look_up(std::string_view title, title_table table) {
  if (title.empty() || title.size() > 60) return std::nullopt;
  const std::string wanted = concat('|', title, '|');
  for (const auto& [meaning, titles] : table)
    if (titles.find(wanted) != std::string_view::npos) return std::string(meaning);
  return std::nullopt;
}

/// The section that a title opens; the main deck's is empty.
inline std::optional<std::string> section_named(std::string_view title) {
  return look_up(
      title, {{"", "|deck|main|mainboard|maindeck|main deck|main board|main-deck|decklist|deck "
                   "list|mazo|mazzo|baralho|колода|"
                   "デッキ|メインデッキ|덱|메인 덱|套牌|hauptdeck|deck principal|mazo principal|"},
              {"sideboard",
               "|sideboard|side board|side|sb|réserve|reserve|banquillo|reserva|riserva|резерв|сайдборд|"
               "дополнительная колода|サイドボード|사이드보드|备牌|備牌|"},
              {"commander", "|commander|commanders|general|generals|commander(s|command "
                            "zone|commandant|kommandeur|comandante|командир|統率者|사령관|"
                            "커맨더|指挥官|指揮官|oathbreaker|signature spell|"},
              {"companion", "|companion|companions|compagnon|gefährte|compañero|compagno|companheiro|спутник|"
                            "компаньон|相棒|단짝|行侣|行侶|"},
              {"about", "|about|à propos|über|acerca de|sobre|informazioni|"},
              {"maybeboard", "|maybeboard|maybe board|maybe|considering|wishboard|wishlist|acquireboard|"},
              {"extra deck", "|extra|extra deck|extradeck|エクストラデッキ|엑스트라 덱|fusion "
                             "monsters|synchro monsters|xyz monsters|link monsters|"},
              {"side deck", "|side deck|sidedeck|サイドデッキ|사이드 덱|"},
              {"tokens", "|token|tokens|tokens & extras|tokens and extras|emblems|"},
              {"attractions", "|attraction|attractions|attraction deck|"},
              {"contraptions", "|contraption|contraptions|contraption deck|"},
              {"schemes", "|scheme|schemes|scheme deck|"},
              {"planes", "|plane|planes|planar deck|planechase|phenomena|"},
              {"stickers", "|sticker|stickers|sticker sheets|"},
              {"conspiracies", "|conspiracy|conspiracies|"},
              {"dungeons", "|dungeon|dungeons|"},
              {"avatar", "|avatar|vanguard|"}});
}

/// The group for a heading of card types: `Lands` gives `land`, and `INSTANTS and SORC.` gives `instant or
/// sorcery`.
inline std::optional<std::string> type_named(std::string_view title) {
  std::string joined(title);
  for (const std::string_view joiner : {" and ", " or ", "&", "+", ","})
    joined = replace_all(joined, joiner, "/");
  std::vector<std::string> types;
  for (const std::string_view part : split_nonempty(joined, "/")) {
    const auto type = look_up(
        part, {{"creature", "|creature|creatures|"},
               {"land", "|land|lands|basic land|basic lands|nonbasic lands|non-basic lands|utility "
                        "land|utility lands|dual lands|fetch lands|fetchlands|shock lands|other lands|"},
               {"instant", "|instant|instants|"},
               {"sorcery", "|sorcery|sorceries|sorc|sorc.|sorcerys|"},
               {"artifact", "|artifact|artifacts|"},
               {"enchantment", "|enchantment|enchantments|"},
               {"planeswalker", "|planeswalker|planeswalkers|"},
               {"battle", "|battle|battles|"},
               {"spell", "|spell|spells|"},
               {"other spell", "|other spell|other spells|"},
               {"monster", "|monster|monsters|"},
               {"trap", "|trap|traps|"}});
    if (!type) return std::nullopt;
    types.push_back(*type);
  }
  return types.empty() ? std::nullopt : std::optional(join(types, " or "));
}

/// The group that the cards under a title join.
inline std::optional<std::string> pokemon_group(std::string_view title) {
  return look_up(
      title,
      {{"pokemon", "|pokémon|pokemon|pokémons|pokemons|ポケモン|포켓몬|"},
       {"trainer",
        "|trainer|trainers|dresseur|dresseurs|entrenador|allenatore|treinador|トレーナーズ|트레이너스|"
        "supporter|"
        "supporters|item|items|tool|tools|stadium|stadiums|グッズ|サポート|スタジアム|ポケモンのどうぐ|"},
       {"energy", "|energy|energies|energie|énergie|énergies|energía|energia|エネルギー|에너지|"}});
}

inline bool is_known(const heading& found) {
  return section_named(found.title) || type_named(found.title) || pokemon_group(found.title) ||
         is_total(found);
}

/// The section that a title such as `extr` or `sidebord` was meant to open.
inline std::optional<std::string> section_misspelt(std::string_view title) {
  for (const char* meant :
       {"extra", "extra deck", "side deck", "sideboard", "maybeboard", "commander", "companion", "mainboard"})
    if (is_one_slip_apart(title, meant)) return section_named(meant);
  return std::nullopt;
}

/// These are the names of cards too, as in `1 Conspiracy`.
inline bool may_be_a_card(std::string_view title) {
  return is_one_of(title,
                   {"conspiracy", "dungeon", "avatar", "vanguard", "plane", "scheme", "token", "sticker",
                    "attraction", "contraption", "reserve", "extra", "maybe", "monster", "trap", "sobre"});
}

} // namespace exodds::deck::detail
