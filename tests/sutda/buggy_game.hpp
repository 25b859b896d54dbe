#pragma once

// Sutda with special hands as a game would write it, with one small fault at a time.

#include <exodds/sutda/card.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace buggy {

using exodds::sutda::card;

enum class bug {
  none,
  alli_one_way,
  doksa_one_way,
  no_seryuk,
  jangsa_over_jangpping,
  gupping_with_8,
  any_3_and_8,
  gwang38_one_way,
  no_gwang13,
  gwang18_under_10,
  first_gwang_is_enough,
  ttaeng10_wraps,
  ttaeng1_ties_alli,
  gabo_ties_seryuk,
  sum_not_cut,
  mangtong_is_10,
  high_card_breaks_kkeut,
  any_ttaengjabi,
  eosa_one_way,
  gusa_one_way,
  mung_gusa_is_gusa,
  // Those from here on are in the judge.
  tie_to_first,
  tie_to_last,
  last_seat_unranked,
  first_special_unseen,
  jabi_takes_10,
  jabi_misses_1,
  jabi_takes_gwang,
  eosa_takes_38,
  eosa_takes_ttaeng,
  gusa_stops_at_doksa,
  gusa_undoes_ttaeng,
  mung_stops_at_9,
  // These need three seats,
  jabi_before_mung,
  special_meets_next_seat_only,
  two_share_at_most,
  // and these four or five.
  eosa_lost_in_a_crowd,
  fifth_seat_never_draws,
  end
};

struct game {
  enum rank_value {
    seryuk = 20,
    jangsa,
    jangpping,
    gupping,
    doksa,
    alli,
    ttaeng = 100,
    gwang = 200,
    gwang38 = 300
  };
  enum mark { eosa = -1, mung = -2, jabi = -3, gusa = -4 };

  bug fault = bug::none;

  [[nodiscard]] bool has(bug one) const { return fault == one; }

  [[nodiscard]] int plain_rank(card x, card y) const {
    const int a = x.month(), b = y.month();
    const auto are = [&](int low, int high, bug one_way = bug::end) {
      return (a == low && b == high) || (a == high && b == low && !has(one_way));
    };
    const bool are_gwang = x.kind() == 'G' && (y.kind() == 'G' || has(bug::first_gwang_is_enough));
    if (are(3, 8, bug::gwang38_one_way) && (are_gwang || has(bug::any_3_and_8))) return gwang38;
    if (are(1, 8) && are_gwang) return has(bug::gwang18_under_10) ? ttaeng + 9 : gwang;
    if (are(1, 3) && are_gwang && !has(bug::no_gwang13)) return gwang;
    if (a == b && a == 1 && has(bug::ttaeng1_ties_alli)) return alli;
    if (a == b) return ttaeng + (has(bug::ttaeng10_wraps) ? a % 10 : a);
    if (are(1, 2, bug::alli_one_way)) return alli;
    if (are(1, 4, bug::doksa_one_way)) return doksa;
    if (are(1, has(bug::gupping_with_8) ? 8 : 9)) return gupping;
    if (are(1, 10)) return has(bug::jangsa_over_jangpping) ? jangsa : jangpping;
    if (are(4, 10)) return has(bug::jangsa_over_jangpping) ? jangpping : jangsa;
    if (are(4, 6) && !has(bug::no_seryuk)) return seryuk;
    return kkeut_rank(a, b);
  }

  [[nodiscard]] int kkeut_rank(int a, int b) const {
    const int kkeut = (a + b) % 10;
    if (has(bug::sum_not_cut)) return a + b;
    if (has(bug::gabo_ties_seryuk) && kkeut == 9) return seryuk;
    if (has(bug::mangtong_is_10) && kkeut == 0) return 19;
    return 2 * kkeut + (has(bug::high_card_breaks_kkeut) && std::max(a, b) == 10 ? 1 : 0);
  }

  /// 0 for a hand that is not special.
  [[nodiscard]] int mark_of(card x, card y) const {
    const int months = 100 * std::min(x.month(), y.month()) + std::max(x.month(), y.month());
    const bool are_best = x.kind() != 'T' && y.kind() != 'T', is_swapped = y < x;
    if (months == 407 && are_best && !(is_swapped && has(bug::eosa_one_way))) return eosa;
    if (months == 409 && are_best && !has(bug::mung_gusa_is_gusa)) return mung;
    if (months == 307 && (are_best || has(bug::any_ttaengjabi))) return jabi;
    return months == 409 && !(is_swapped && has(bug::gusa_one_way)) ? gusa : 0;
  }

  [[nodiscard]] int rank(card x, card y) const {
    return mark_of(x, y) != 0 ? mark_of(x, y) : plain_rank(x, y);
  }

  [[nodiscard]] bool applies(int held, int top) const {
    if (held == eosa)
      return top >= (has(bug::eosa_takes_ttaeng) ? ttaeng + 10 : gwang) &&
             (top < gwang38 || has(bug::eosa_takes_38));
    if (held == mung) return top <= ttaeng + (has(bug::mung_stops_at_9) ? 9 : 10);
    if (held == gusa)
      return top <= (has(bug::gusa_stops_at_doksa)  ? doksa
                     : has(bug::gusa_undoes_ttaeng) ? ttaeng + 1
                                                    : alli);
    return (top >= ttaeng + (has(bug::jabi_misses_1) ? 2 : 1) &&
            top <= ttaeng + (has(bug::jabi_takes_10) ? 10 : 9)) ||
           (top == gwang && has(bug::jabi_takes_gwang));
  }

  [[nodiscard]] bool has_gusa_and_ttaeng(const std::vector<std::array<card, 2>>& seats) const {
    return std::any_of(seats.begin(), seats.end(),
                       [&](auto held) { return mark_of(held[0], held[1]) == gusa; }) &&
           std::any_of(seats.begin(), seats.end(),
                       [](auto held) { return held[0].month() == held[1].month(); });
  }

  /// None for a redeal.
  [[nodiscard]] std::vector<std::size_t> winners(const std::vector<std::array<card, 2>>& seats) const {
    std::array<int, 10> ranks{};
    for (std::size_t seat = 0; seat + (has(bug::last_seat_unranked) ? 1 : 0) < seats.size(); ++seat)
      ranks[seat] = plain_rank(seats[seat][0], seats[seat][1]);
    const int top = *std::max_element(ranks.begin(), ranks.end());
    for (const int held : has(bug::jabi_before_mung) ? std::array{eosa, jabi, mung, gusa}
                                                     : std::array{eosa, mung, jabi, gusa}) {
      for (std::size_t seat = has(bug::first_special_unseen) ? 1 : 0; seat < seats.size(); ++seat) {
        const int rival = has(bug::special_meets_next_seat_only) ? ranks[(seat + 1) % seats.size()] : top;
        if (held == eosa && has(bug::eosa_lost_in_a_crowd) && has_gusa_and_ttaeng(seats)) continue;
        if (mark_of(seats[seat][0], seats[seat][1]) == held && applies(held, rival))
          return held == mung || held == gusa ? std::vector<std::size_t>() : std::vector{seat};
      }
    }
    std::vector<std::size_t> best;
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
      if (ranks[seat] == top && !(seat == 4 && !best.empty() && has(bug::fifth_seat_never_draws)))
        best.push_back(seat);
    if (has(bug::tie_to_first)) return {best.front()};
    if (has(bug::tie_to_last)) return {best.back()};
    if (has(bug::two_share_at_most) && best.size() > 2) best.resize(2);
    return best;
  }
};

} // namespace buggy
