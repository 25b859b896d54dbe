#pragma once

#include <exodds/deck/detail/machine/compiler.hpp>
#include <exodds/turns/detail/turn_book.hpp>

#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace exodds::deck::detail {

/// Writes the program and the ops of a `turn_book`.
template <class Book>
class turn_book_builder {
public:
  turn_book_builder(assembler start, compiler::own_steps rules)
      : machine(std::move(start), std::move(rules)) {
    book.board_row = row("in play");
    book.discard_row = row("discard");
    book.kinds.resize(out().every_kind().size());
  }

  assembler& out() { return machine.out(); }
  std::size_t row(const std::string& zone) { return out().row_of(zone); }
  block_list kinds_of(const card_order& names) { return blocks_of(names, out().kind_of()); }

  /// As the machine's analyses see it.
  [[nodiscard]] tally in_rows(const tally& counted) const {
    return is_gauge_zone(counted.zone) ? tally{book.board_row, counted.kinds} : counted;
  }

  void require_face_up(const tally& counted, const std::string& written) {
    const std::size_t zone = in_rows(counted).zone;
    if (zone == bottom_row || out().hides(zone)) refuse_hidden_test(written);
  }

  /// Returns its address.
  std::size_t emit(typename Book::op_type rule, rule_op touched = {}) {
    touched.rule = book.ops.size();
    book.ops.push_back(std::move(rule));
    return out().emit(std::move(touched));
  }

  template <class Op>
  Op& op_at(std::size_t address) {
    return std::get<Op>(book.ops[out().template at<rule_op>(address).rule]);
  }

  /// An `if` whose test may look at the board.
  template <class Branch>
  void emit_branch(const test_in<typename Book::scope_type>& test, const if_step& form) {
    const std::size_t address = emit(Branch{test}, {.reads = test.reads});
    const std::size_t otherwise = machine.compile_alternatives(form.blocks)[1];
    op_at<Branch>(address).otherwise = otherwise;
    out().template at<rule_op>(address).targets = {otherwise};
  }

  /// Fills in the `play_op` at that address, once all of a turn's options are known.
  void finish_turn(std::size_t address, play_op&& playing, std::vector<typename Book::option_type> options) {
    out().template at<play_op>(address) = std::move(playing);
    book.options.push_back(std::move(options));
  }

  compiler machine;
  Book book;
  std::vector<card_order> classes; ///< Of the names that the rules treat alike.
};

} // namespace exodds::deck::detail
