#pragma once

// The rules for where `card`, `action` and `play` may stand.

#include <exodds/deck/decklist.hpp>
#include <exodds/deck/detail/tree/step_node.hpp>

#include <concepts>
#include <cstddef>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

[[noreturn]] inline void refuse_declared_twice(const std::string& card) {
  throw bad_input(concat("the card ", quote(card),
                         " is declared twice; to give it two uses, write 'either' in one declaration"));
}

/// Meets the steps in order, once each.
class declaration_check {
public:
  explicit declaration_check(const decklist& cards) : deck_(&cards), is_declared_(cards.cards().size()) {}

  void require_sound(const step_list& block, bool is_conditional = false, bool is_in_effect = false) {
    for (const step_ptr& one : block) {
      const auto* declared = std::get_if<declaration_step>(&one->form);
      in_context(one->place, [&] {
        if (declared != nullptr) add(*declared, is_conditional);
        if (std::holds_alternative<play_step>(one->form)) check_play(is_in_effect);
      });
      const bool is_repeat = std::holds_alternative<repeat_step>(one->form);
      const auto check_blocks = [&](const auto& form) {
        if constexpr (requires { form.blocks; })
          for (const step_list& inner : form.blocks)
            this->require_sound(inner, is_conditional || !is_repeat, is_in_effect || declared != nullptr);
      };
      std::visit(check_blocks, one->form);
    }
  }

private:
  void add(const declaration_step& form, bool is_conditional) {
    if (is_conditional)
      throw bad_input(
          "a card or action cannot be declared inside another step's block; give it an 'if' of its own");
    has_any_ = true;
    if (!form.is_card) {
      if (actions_.insert(fold(form.name)).second) return;
      throw bad_input(concat("the action ", quote(form.name), " is declared twice"));
    }
    for (const std::size_t card : deck_->members(form.name)) {
      if (is_declared_[card]) refuse_declared_twice(deck_->cards()[card].name);
      is_declared_[card] = true;
    }
  }

  void check_play(bool is_in_effect) const {
    if (is_in_effect)
      throw bad_input("'play' inside a card or action would play it again, and may never end");
    if (!has_any_) throw bad_input("'play' has nothing to play: no card or action is declared before it");
  }

  const decklist* deck_;
  std::vector<bool> is_declared_;
  std::set<std::string> actions_;
  bool has_any_ = false;
};

/// The first declaration that no `play` follows, or null.
inline const step_node* first_unplayed(const step_list& played) {
  const step_node* found = nullptr;
  for_each_step(played, [&]<class Form>(const Form& /*form*/, const step_node& node) {
    if (std::same_as<Form, play_step>) found = nullptr;
    if (std::same_as<Form, declaration_step> && found == nullptr) found = &node;
  });
  return found;
}

} // namespace exodds::deck::detail
