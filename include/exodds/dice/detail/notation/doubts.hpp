#pragma once

// How far an expression with its explosions cut off can be from the true one, by interval arithmetic on its
// tree.
//
// Roll the two together. They differ only if some die is cut, and then both lie in `differs`. Once that is a
// single value they are equal, so the depth settles the answer. Rolls have no memory, so after a cut a die
// has a geometric number of rolls to come. That bounds the root mean square of either value on such a roll,
// which in turn bounds the errors of the mean and the variance. Cost: one pass over the tree for each depth.

#include <exodds/core/combine.hpp>
#include <exodds/dice/detail/notation/dice_bounds.hpp>
#include <exodds/dice/detail/notation/evaluator.hpp>

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <variant>
#include <vector>

namespace exodds::dice::detail::notation {

struct doubt {
  extent all;
  std::optional<extent> differs = std::nullopt;
  std::optional<rational> size =
      std::nullopt; ///< The root mean square, at most. Nothing, if no bound is known.
  bool is_whole = true;
};

template <class = on_demand>
class doubts {
public:
  doubts(std::size_t& offset, const work_meter& meter) : offset_(&offset), meter_(&meter) {}

  doubt at(const expression& node, int depth) {
    meter_->spend(20'000);
    if (const auto known = finite_.find(&node); known != finite_.end()) return known->second;
    if (!is_endless(node)) {
      const distribution<rational> values = evaluator(0, *offset_, *meter_).exact(node);
      return finite_[&node] = tidied({{values.lowest(), values.highest()}, {}, {}, !has_fraction(node)});
    }
    std::vector<doubt> parts;
    for (const expression& part : parts_of(node)) parts.push_back(at(part, depth));
    *offset_ = node.offset;
    if (const auto* term = std::get_if<dice_term>(&node.form)) return tidied(of_dice(*term, parts, depth));
    if (const auto* members = std::get_if<group>(&node.form)) return tidied(of_group(*members, parts));
    if (const auto* call = std::get_if<function_call>(&node.form)) return tidied(of_call(call->name, parts));
    if (const auto* test = std::get_if<comparison>(&node.form))
      return tidied(of_test(test->kind, combined(parts[0], operation::subtract, parts[1])));
    for (std::size_t i = 1; i < parts.size(); ++i)
      parts[0] = tidied(combined(parts[0], std::get<arithmetic>(node.form).operations[i - 1], parts[i]));
    return parts[0];
  }

  /// At most the chance that some die is cut, in a short fraction.
  rational chance_of_cut(const expression& root, int depth) {
    at(root, depth);
    rational all;
    for (const auto& [term, known] : terms_) {
      if (!known.fresh.exploding) continue;
      const auto times = static_cast<std::uint64_t>(depth);
      const std::size_t above = bit_length(bounded_power(known.fresh.chance.numerator(), times, *meter_) *
                                           known.most_dice.numerator());
      const std::size_t below =
          bit_length(bounded_power(known.fresh.chance.denominator(), times, *meter_)) - 1;
      all += {1, integer(1) << static_cast<unsigned>(below - (std::min)(above, below))};
    }
    return all;
  }

  /// Totals past these tell nothing more at that depth.
  ceilings ceilings_at(const expression& root, int depth) {
    at(root, depth);
    ceilings found;
    for (const auto& [term, known] : terms_)
      if (known.differs && known.differs->low && !known.differs->high && *known.differs->low >= 0 &&
          *known.differs->low <= INT_MAX / 2)
        found[term] = narrow<int>(floor_of(*known.differs->low));
    return found;
  }

private:
  struct term_facts {
    die_bounds fresh;
    modifier_span steps;
    rational most_dice = 0;
    std::optional<extent> differs = std::nullopt; // at the last depth
  };

  static doubt tidied(doubt found) {
    if (found.differs) found.differs = overlap(*found.differs, found.all);
    if (found.differs && (found.differs->is_empty() || found.differs->is_point())) found.differs.reset();
    if (const std::optional<rational> reach = found.all.reach()) found.size = reach;
    return found;
  }

  static std::optional<extent> either(const std::optional<extent>& a, const std::optional<extent>& b) {
    return a && b ? hull(*a, *b) : a ? a : b;
  }

  static std::optional<rational> sum_of_sizes(const std::vector<doubt>& parts) {
    rational sum;
    for (const doubt& part : parts) {
      if (!part.size) return std::nullopt;
      sum += *part.size;
    }
    return sum;
  }

  static doubt combined(const doubt& a, operation sign, doubt b) {
    const bool is_whole = a.is_whole && b.is_whole;
    if (sign == operation::subtract)
      b = {-b.all, b.differs ? std::optional(-*b.differs) : std::nullopt, b.size};
    if (sign <= operation::subtract)
      return {a.all + b.all,
              either(a.differs ? std::optional(*a.differs + b.all) : std::nullopt,
                     b.differs ? std::optional(a.all + *b.differs) : std::nullopt),
              sum_of_sizes({a, b}), is_whole};
    if (sign == operation::multiply) return product(a, b);
    const std::optional<extent> anywhere = a.differs || b.differs ? std::optional(extent{}) : std::nullopt;
    // A deeper cut will show whether the divisor can really be 0.
    if (sign == operation::raise || (b.differs && b.differs->contains(0))) return {{}, anywhere, {}, false};
    if (sign == operation::divide) return product(a, reciprocal(b));
    if (sign == operation::divide_down) return of_call(function::floor, {product(a, reciprocal(b))});
    const bool is_plain = a.all.low >= 0 && b.all.low >= 0;
    return {(is_plain ? extent{0, 1} : extent{-1, 1}) * b.all, anywhere, b.size, is_whole};
  }

  static doubt product(const doubt& a, const doubt& b) {
    // A factor of 0 hides the other's difference.
    const auto times = [](const std::optional<extent>& differs, const doubt& other) -> std::optional<extent> {
      extent factors = other.all;
      if (other.is_whole && factors.low == 0) factors.low = 1;
      if (other.is_whole && factors.high == 0) factors.high = -1;
      return differs && !factors.is_empty() ? std::optional(*differs * factors) : std::nullopt;
    };
    return {a.all * b.all, either(times(a.differs, b), times(b.differs, a)),
            a.size && b.size ? std::optional(*a.size * *b.size) : std::nullopt, a.is_whole && b.is_whole};
  }

  static doubt reciprocal(const doubt& of) {
    const auto inverted = [&](const extent& values) {
      if (values.contains(0)) return of.is_whole ? extent{-1, 1} : extent{};
      return extent{values.high ? 1 / *values.high : 0, values.low ? 1 / *values.low : 0};
    };
    return tidied(
        {inverted(of.all), of.differs ? std::optional(inverted(*of.differs)) : std::nullopt, {}, false});
  }

  static doubt of_test(std::optional<relation> kind, const doubt& gap) {
    if (!kind) return {{-1, 1}, gap.differs ? std::optional(signs_of(*gap.differs)) : std::nullopt};
    return {{0, 1}, gap.differs && !verdict(*kind, *gap.differs) ? std::optional(extent{}) : std::nullopt};
  }

  static doubt of_call(function name, const std::vector<doubt>& parts) {
    doubt found = parts.front();
    const auto change = [&](const std::function<extent(const extent&)>& changed) {
      found.all = changed(found.all);
      if (found.differs) found.differs = changed(*found.differs);
      return found;
    };
    if (name == function::abs)
      return change([](const extent& old) {
        return old.low >= 0 ? old : old.high && *old.high <= 0 ? -old : extent{0, old.reach()};
      });
    if (rounds(name)) {
      found.is_whole = true;
      if (found.size) *found.size += 1;
      const auto round = [&](const std::optional<rational>& end) {
        return end ? std::optional(rounded(name, *end)) : std::nullopt;
      };
      return change([&](const extent& old) { return extent{round(old.low), round(old.high)}; });
    }
    for (const doubt& part : parts) {
      const extent wider = hull(found.all, part.all), narrower = overlap(found.all, part.all);
      found.all = name == function::min ? extent{wider.low, narrower.high} : extent{narrower.low, wider.high};
      found.differs = either(found.differs, part.differs);
      found.is_whole = found.is_whole && part.is_whole;
    }
    found.size = sum_of_sizes(parts);
    return found;
  }

  /// What a step can add to the size of one die.
  static rational reach_of_clamps(modifier_span steps) {
    rational reach = 1;
    for (const modifier& step : steps)
      if (const auto* bounds = std::get_if<clamp_dice>(&step)) reach += *extent::at(bounds->bound()).reach();
    return reach;
  }

  static doubt of_group(const group& members, const std::vector<doubt>& parts) {
    const rational count = std::accumulate(members.copies.begin(), members.copies.end(), std::int64_t{0});
    dice_bounds dice{extent::at(count), parts.front().all};
    std::optional<extent> differs;
    for (const doubt& part : parts) {
      dice.each = hull(dice.each, part.all);
      differs = either(differs, part.differs);
    }
    dice.may_differ = dice.agree_elsewhere = differs.has_value();
    dice.marked = 1;
    dice.marks = differs.value_or(dice.each);
    for (const modifier& step : members.modifiers) dice.apply(step, {}, 0);
    const std::optional<rational> size = sum_of_sizes(parts);
    return {dice.total(), dice.total_in_doubt(),
            size ? std::optional(count * (*size + reach_of_clamps(members.modifiers))) : std::nullopt};
  }

  term_facts facts_of(const dice_term& term, const std::vector<doubt>& parts) {
    if (term.faces.empty() && is_endless(term.operands.back()))
      return {{{1, parts.back().all.high}, parts.back().all}, term.modifiers};
    const totals all_sides =
        term.faces.empty()
            ? evaluator(0, *offset_, *meter_).whole(term.operands.back(), "the number of sides")
            : certain(0);
    std::optional<term_facts> found;
    for (const int sides : all_sides.outcomes()) {
      const fresh_die fresh(term, sides, *meter_);
      die_bounds own{{fresh.faces.lowest(), fresh.faces.highest()}, extent::at(fresh.top_face)};
      if (const auto step = std::find_if(fresh.steps.begin(), fresh.steps.end(), is_endless_explosion);
          step != fresh.steps.end()) {
        const auto explodes = [&](int face) {
          return passes(std::get<explode_dice>(*step).when, face, fresh.top_face);
        };
        own.chance = fresh.faces.chance(explodes);
        if (own.chance == 1) throw impossible("every face explodes, so the roll never ends");
        if (own.chance != 0)
          own.exploding = {fresh.faces.given(explodes).lowest(), fresh.faces.given(explodes).highest()};
      }
      if (found)
        own = {hull(own.faces, found->fresh.faces), hull(own.top_face, found->fresh.top_face),
               either(own.exploding, found->fresh.exploding), (std::max)(own.chance, found->fresh.chance)};
      found = {own, fresh.steps, parts.front().all.high.value_or(0)};
    }
    return *found;
  }

  doubt of_dice(const dice_term& term, const std::vector<doubt>& parts, int depth) {
    if (!terms_.contains(&term)) terms_.emplace(&term, facts_of(term, parts));
    term_facts& known = terms_.at(&term);
    const doubt& count = parts.front();
    const bool has_doubtful_sides = term.faces.empty() && parts.back().differs;
    dice_bounds dice{overlap(count.all, {0, std::nullopt}), known.fresh.faces,
                     count.differs || has_doubtful_sides};
    dice.marks = dice.each;
    if (count.differs && !has_doubtful_sides)
      dice.marked = (std::max)(count.differs->low.value_or(0), rational());
    for (const modifier& step : known.steps) dice.apply(step, known.fresh, depth);
    if (explodes_endlessly(term)) known.differs = dice.total_in_doubt();

    // The root mean square of a geometric number of rolls is under 2 / (1 - chance).
    rational rolls = depth + 2 / (1 - known.fresh.chance);
    for (const modifier& step : known.steps)
      if (is<explode_dice>(step)) rolls += std::get<explode_dice>(step).cap.value_or(1);
    const std::optional<rational> face =
        known.fresh.faces.high ? known.fresh.faces.reach() : parts.back().size;
    return {dice.total(), dice.total_in_doubt(),
            count.size && face
                ? std::optional(*count.size * (*face + reach_of_clamps(known.steps)) * (rolls + 1))
                : std::nullopt};
  }

  std::size_t* offset_;
  const work_meter* meter_;
  std::map<const expression*, doubt> finite_;
  std::map<const dice_term*, term_facts> terms_;
};

} // namespace exodds::dice::detail::notation
