#pragma once

// Positions and moves in words, for a guide.

#include <exodds/deck/detail/machine/moves.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

class wording {
public:
  /// `stand_in` says which kinds are counted as one in the tables that will be described. Several
  /// cards go by their group's name, unless the user may never have heard of it.
  wording(const program& rules, const partition& stand_in, bool names_groups)
      : rules_(&rules), labels_(stand_in.size()) {
    const decklist& cards = *rules.cards;
    std::vector<card_order> members(stand_in.size());
    std::vector<int> copies(stand_in.size());
    for (std::size_t card = 0; card < rules.kind_of.size(); ++card) {
      if (cards.cards()[card].copies == 0) continue;
      members[stand_in[rules.kind_of[card]]].push_back(card);
      copies[stand_in[rules.kind_of[card]]] += cards.cards()[card].copies;
    }
    // Tokens, faces and commanders have no copies.
    for (std::size_t card = 0; card < rules.kind_of.size(); ++card)
      if (const std::size_t kind = stand_in[rules.kind_of[card]]; members[kind].empty())
        members[kind] = {card};
    const int most = *std::max_element(copies.begin(), copies.end());
    for (std::size_t kind = 0; kind < labels_.size(); ++kind)
      labels_[kind] = label(cards, members[kind], copies[kind] == most, names_groups);
  }

  /// The hand, and then each other face-up row that holds cards: `2 land, 1 opt; seen: 1 land`.
  template <class Game>
  [[nodiscard]] std::string position(const Game& played) const {
    const table& now = played.cards;
    std::string text = cards_in(now[hand_row]) == 0 ? "no cards" : row_text(now[hand_row]);
    for (std::size_t row = hand_row + 1; row < rules_->zones.size(); ++row)
      if (cards_in(now[row]) != 0 && !rules_->holds_marks[row])
        text += concat("; ", rules_->zones[row], ": ", row_text(now[row]));
    return text;
  }

  template <class Game>
  [[nodiscard]] std::string move(const Game& played, const player_move& chosen) const {
    const table& now = played.cards;
    const instruction& op = rules_->code[now.next];
    if (const auto* picking = std::get_if<either_op>(&op)) return picking->labels[chosen.option];
    if (const auto* choosing = std::get_if<choose_op>(&op)) {
      if (chosen.is_stop()) return choosing->verb + (now.picked == 0 ? "nothing" : "no more");
      return concat(choosing->verb, labels_[chosen.kind], choosing->whither);
    }
    const play_option* option = played_by(*rules_, now, chosen);
    return option == nullptr ? "stop"
           : option->is_card ? "play " + labels_[chosen.kind]
                             : "use " + option->name;
  }

  [[nodiscard]] const std::string& name_of(std::size_t kind) const { return labels_[kind]; }

  /// Returns the name that it had.
  std::string rename(std::size_t kind, std::string name) {
    return std::exchange(labels_[kind], std::move(name));
  }

  [[nodiscard]] std::string row_text(std::span<const cell> row) const {
    std::vector<std::string> parts;
    for (std::size_t kind = 0; kind < row.size(); ++kind)
      if (row[kind] != 0) parts.push_back(concat(row[kind], ' ', labels_[kind]));
    // The filler says least, so it goes last.
    std::stable_partition(parts.begin(), parts.end(),
                          [](const std::string& part) { return !part.ends_with(" other"); });
    return join(parts, ", ");
  }

private:
  static std::string label(const decklist& cards, const card_order& members, bool is_largest,
                           bool names_groups) {
    constexpr std::size_t most_listed = 3;
    std::vector<std::string> names;
    for (const std::size_t card : members) names.push_back(cards.cards()[card].name);
    if (names.size() <= 1) return join(names, "");
    if (std::find(names.begin(), names.end(), "other") != names.end()) return "other";
    for (const std::string& group : cards.groups()) {
      const card_order listed = cards.known_members(group);
      if (names_groups && cards.doubts(group).empty() &&
          std::is_permutation(listed.begin(), listed.end(), members.begin(), members.end()))
        return group;
    }
    if (names.size() <= most_listed) return join(names, "/");
    return is_largest && !cards.has_name("other") ? "other" : names.front() + " or the like";
  }

  const program* rules_;
  std::vector<std::string> labels_;
};

} // namespace exodds::deck::detail
