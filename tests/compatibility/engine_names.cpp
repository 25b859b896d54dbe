// Released names and argument orders outside the games. To change a line is a break, for the changelog.

#include "everything.hpp"

static_assert(std::derived_from<bad_input, error> && std::derived_from<too_large, error> &&
              std::derived_from<impossible, error> && std::derived_from<cancelled, error>);
static_assert(outcome<int> && exact_number<rational> && summable<integer> && independent_outcome<int> &&
              !shares_a_deck<int>);
static_assert(evaluator<int (*)(int), int> && judge<verdict (*)(int, int), int, int> &&
              random_step<distribution<int> (*)(int), int>);
static_assert(hand_evaluator<int (*)(std::span<const int>), int> &&
              fold_evaluator<decltype(largest_set()), int> && card_source<std::vector<int>>);
static_assert(choice_list<std::vector<choice<int, int>> (*)(int), int>);
static_assert(testing::case_source<distribution<int>> &&
              testing::random_function<int (*)(testing::chooser&)>);
static_assert(testing::table_judge<std::vector<int> (*)(testing::table_hands<int>), int>);

TEST_CASE("core names") {
  const budget limits{.work = 1'000'000, .outcomes = 1000, .bytes = 1'000'000, .progress = nullptr};
  const rational half = parse_rational("1/2");
  use(version, narrow<int>(parse_integer("1")), half.numerator(), half.denominator(), to_cpp_rational(half),
      small_rational(half));
  use(to_string(half), to_decimal(half, 1), to_significant(half, 1), to_percent(half, 1), to_double(half),
      setting{.name = "", .value = ""});
  const distribution<int> d = uniform({1, 2});
  const distribution<int>::entry first = *d.begin();
  distribution<int>::outcome_reference low = d.lowest();
  const auto odd = [](distribution<int>::outcome_type n) { return n == 1; };
  use(first.value, first.weight, low, d.highest(), d.size(), d.outcomes(), d.total(), d.weight(1),
      d.probability(1), d.at_least(1), d.at_most(1));
  use(d.between(1, 2), d.chance(odd), d.given(odd), d.transform(odd, limits),
      d.and_then(certain<int>, limits), weighted<int>({{1, half}}, limits));
  use(coin(half), mixture<int>({{d, half}}, limits), combine(d, d, std::plus{}, limits),
      product(d, d, limits));
  use(mean(d), variance(d), skewness_squared(d), kurtosis(d), excess_kurtosis(d), quantile(d, half),
      median(d));
  use(versus(d, d, higher_wins<int>, limits), to_odds(uniform({verdict::win, verdict::draw, verdict::lose})));
  REQUIRE(versus(d, d) == odds{.win = {1, 4}, .draw = half, .lose = {1, 4}});
}

TEST_CASE("counting names") {
  const budget limits;
  const auto d = die(2, limits);
  const auto one = [](int n) { return n == 1; };
  use(reroll(d, one, unlimited, limits), explode(d, 1, limits), explode(d, one, 1, limits),
      exploding_at_least(d, 1, 3, limits));
  use(exploding_at_least(d, one, 1, 3, limits), sum(d, d, limits), sum(d, 2, limits),
      sum_of_random_count(d, d, limits), -d * d + 1 - d);
  use(explode<int>(d, one, 1), exploding_at_least<int>(d, one, 1, 3));
  const dice_pool<int> three = pool(d, 2) + pool(d, 1);
  use(three.evaluate(jointly(keep_highest(1), longest_run()), limits), keep_lowest(1), keep_middle(1),
      count_successes(one), opposed(three, three));
  const card_deal<int, 2> two_hands = deal(std::vector{1, 2}, {1, 1});
  use(two_hands.versus([](auto hand) { return hand[0]; }, limits), deal(std::map<int, int>{{1, 2}}, 1),
      choose(4, 2, limits));
  use(hypergeometric(draw_setup{.population = 2, .successes = 1, .draws = 1}, limits));
  use(negative_hypergeometric(wait_setup{.population = 2, .successes = 1, .needed = 1}, limits));
  use(multivariate_hypergeometric(std::array{1, 1}, 1, limits),
      multivariate_hypergeometric(std::vector{1, 1}, 1, limits));
  const trial_setup flips{.trials = 2, .chance = {1, 2}};
  use(binomial(flips, limits), binomial_at_least(flips, 1, limits), binomial_at_most(flips, 1, limits));
  const absorption<int> chain = absorb(
      2, one, [&](int /*state*/) { return die(2); }, limits);
  const best_policy<char, int> plan = best_play(
      0, [](int /*state*/) { return std::vector{choice<char, int>{.action = 'a', .reward = 2, .next = {}}}; },
      limits);
  const decision<char>& made = plan.decisions.at(0);
  use(chain.ends, made.action, made.value);
  REQUIRE(chain.expected_steps == plan.value);
}

TEST_CASE("testing names") {
  using namespace exodds::testing;
  const budget limits;
  const auto same = [](int n) { return n; };
  const auto seats = [](table_hands<int> hands) { return std::vector<int>(hands.size()); };
  const audit_report made = audit(die(2), same, same, limits);
  use(made.chance_wrong, made.counterexamples, made.payoff_shift, made.passed(),
      counterexample{.input = "", .got = "", .expected = ""});
  use(audit(die(2), same, same, same, limits), audit_payoff(die(2), same, same, limits),
      audit_ranking(die(2), same, same, limits));
  use(audit_seat_order(deal(std::vector{1, 2}, {1, 1}), seats, limits),
      audit_table(deal(std::vector{1, 2}, {1, 1}), seats, seats, limits));
  const auto play = [](chooser& rng) {
    std::array cards{rng.between(1, 2), rng.pick(die(2))};
    rng.shuffle(cards);
    return rng.merge([](chooser& inner) { return inner.chance(1); });
  };
  use(explore(play, limits), explore_within(3, play, limits), equals(die(2)), is_between(0, 1),
      binomial_test({2, 1}, 1, tail::two_sided, limits));
  const count_check check =
      check_counts({observation{.expected = {2, 1}, .count = 2}}, tail::greater, limits).front();
  use(check.observed, check.expected, check.difference, check.p_value, check.corrected, tail::less, holm({1}),
      compare_counts<int>({}, die(2), limits));
  const sample_size size =
      trials_needed(test_plan{.fair = 0, .cheat = 1, .alpha = {1, 2}, .power = {1, 2}}, limits);
  likelihood_ratio<int> evidence(die(2), die(1), {1, 2});
  evidence.observe(1);
  use(size.least, size.stable_from, evidence.value(), evidence.observations(), evidence.first_passed(),
      evidence.trail());
  std::istringstream in("a\n1");
  record_reader table(in, {{"a"}});
  table.for_each_row([&] {
    use(table.titles(), table.has_column("a"), table.text(table.column("a")), table.count(0),
        table.is_empty(0));
  });
  REQUIRE_THAT(made, passes());
}

TEST_CASE("report names") {
  using namespace exodds::report;
  const cell one(1, style::percent);
  use(one.shown_as(), one.is_number(), one.text(), one.value(), style::empty, style::text, style::count,
      style::number, style::chance, style::significant);
  const table made{.id = "", .title = "", .columns = {""}, .rows = {{chance(1)}}, .bar_column = ""};
  const document page{.title = "",
                      .assumptions = {},
                      .tables = {made, odds_table("", "", {1, 0, 0}), distribution_table("", "", "", die(2)),
                                 tails_table("", "", "", die(2)), moments_table("", "", die(2))},
                      .notes = {}};
  use(to_text(report::chance(1)));
  use(render(page, format::text), format::markdown, format::csv, &save);
  use(to_svg(bar_chart{.title = "",
                       .subtitle = "",
                       .labels = {""},
                       .series = {bar_series{.name = "", .chances = {1}}},
                       .stacked = true}));
  use(to_svg(line_chart{.title = "",
                        .subtitle = "",
                        .x_label = "",
                        .y_label = "",
                        .series = {line_series{.name = "", .points = {{1, 1}}}},
                        .x_as_percent = true,
                        .y_as_percent = true,
                        .threshold = 1}));
  use(to_svg(heat_map{.title = "", .subtitle = "", .labels = {""}, .chances = {}}));
  use(heat_map{.title = "", .subtitle = "", .column_labels = {""}, .row_title = "", .column_title = ""});
  const change_series gains{.name = "", .changes = {change{.value = 0, .low = 0, .high = 0}}};
  use(to_svg(change_chart{.title = "", .subtitle = "", .labels = {""}, .series = {gains}}));
  REQUIRE(parse_format("json") == format::json);
}

TEST_CASE("names for sharing a budget and building a distribution") {
  static_assert(std::derived_from<over_budget, too_large>);
  const work_meter meter(budget{}, "task", "hint");
  meter.foresee(1);
  meter.spend(1);
  meter.store(1, 1);
  meter.allocate(1);
  distribution_builder<int> builder(meter);
  builder.add(1, 2, die(2).weight_at(0));
  const weight_view weight = builder.weight_at(0);
  use(meter.spent(), builder.size(), builder.outcome_at(0),
      report::distribution_table("", "", "", die(2), meter), report::tails_table("", "", "", die(2), meter));
  const report::width_measure measure = [](std::string_view label) { return label.size(); };
  use(render(report::document{.title = "", .warnings = {""}}, report::format::text, meter, measure));
  const testing::screening screened = screen_counts({{{2, 1}, 2}}, testing::tail::less, meter);
  use(screened.checks, screened.is_exact, binomial_test_at_most({2, 1}, 1, testing::tail::less, meter),
      testing::likelihood_ratio<int>(die(2), die(1), {1, 2}).rounded_log10());
  REQUIRE(builder.build().total() == weight.value());
}

TEST_CASE("text names") {
  bad_input problem = text::located(location{.source = "", .line = 1, .column = 2},
                                    text::unknown_name("", "", std::array{"a"}));
  problem.locate({});
  const text::folding fold = text::fold;
  use(problem.where(), text::concat(1, 'a'), text::join(text::split("a,", ","), ""),
      text::split_nonempty("", ""), text::quote(text::trim("")), text::replace_all("", "a", ""),
      text::printable(""), text::in_context("", [] { return text::find_name("", "a", std::array{"a"}); }));
  use(to_toml({}), rule_option{.name = "", .placeholder = "", .help = "", .repeats = true});
  std::istringstream in("title\na\n1");
  text::line_reader lines(in);
  use(lines.next(), lines.number(), text::line_reader::longest_line);
  testing::record_reader table(lines, {{"a"}}, fold);
  table.for_each_row([] {}, budget{});
  REQUIRE(table.warnings().empty());
}

TEST_CASE("names for everyday mechanics") {
  const distribution<int> d6 = die(6);
  const auto is_six = [](int face) { return face == 6; };
  const auto step = [](int state) { return die(2) + state; };
  const dice_pool<int> dice = pool(d6, 3);
  const pool_mixture<int> changing =
      exploding_pool(d6, 1, 1, budget{}) + exploding_pool(d6, 1, is_six, 1, budget{}) +
      pool_with_rerolls(d6, 2, is_six, 1, reroll_order::lowest_first, budget{});
  use(std::array{keep_highest, keep_middle, keep_lowest}, std::array{keep_highest(1), keep_middle(1)});
  const auto symbols = certain(std::array{1, 2});
  static_assert(state_step<decltype(step), int> && summable_by_parts<std::array<int, 2>> &&
                bit_generator<std::mt19937>);
  use(dice.evaluate(drop_lowest(1)), dice.evaluate(drop_highest(1)), dice.evaluate(drop_ends(1, 1)),
      dice.evaluate(nth_highest(1)), dice.evaluate(nth_lowest(1)), dice.evaluate(keep_positions({1, -1})),
      dice.evaluate(set_sizes(2)), reroll_order::highest_first,
      opposed(changing, dice).evaluate(compare_pairs(std::greater{}), budget{}));
  use(highest_of({d6, d6}), lowest_of({d6, d6}), highest_of(std::vector{d6, d6}, budget{}),
      lowest_of(std::vector{d6, d6}, budget{}), divide(d6, d6, rounding::down, budget{}),
      divide(d6, 2, rounding::up), remainder_of(d6, d6, rounding::toward_zero, budget{}),
      remainder_of(d6, 2, rounding::nearest), sum(symbols, 2, budget{}), sum(symbols, symbols, budget{}),
      symbols + symbols, weighted(std::map<int, int>{{1, 1}}, budget{}));
  use(after_steps(0, step, 2, budget{}), after_steps(d6, step, 2), steps_until(0, is_six, step, 3, budget{}),
      rolls_to_reach(d6, 9, unlimited, budget{}), mean_rolls_to_reach(d6, 9, budget{}));
  const sampler<int> draw(d6, budget{});
  const auto counts = testing::count_outcomes(draw, 10, 1);
  const testing::fit_report<int> report = testing::check_fit(counts, d6, {1, 100}, budget{});
  const auto constant = [](std::mt19937& /*source*/) { return 1; };
  static_assert(testing::random_code<decltype(constant)>);
  use(report.runs, report.false_alarm, report.off, report.passed(), testing::fits(d6, {1, 100}),
      testing::check_fit(constant, certain(1)),
      testing::misfit<int>{.value = 1, .or_less = false, .observed = 1, .expected = 1});
}

TEST_CASE("names for games of two seats") {
  const auto rules = [](int state) -> game_node<int, char, int> {
    if (state != 0) return rational(state);
    return game_turn<int, char, int>{.seat = game_seat::first, .sees = 0, .moves = {{'a', 1}, {'b', 2}}};
  };
  const auto timid = [](int /*sees*/) { return certain('a'); };
  static_assert(game_tree<decltype(rules), int> && seat_strategy<decltype(timid), int, char>);
  static_assert(std::same_as<game_turn<int, char, int>::view_type, int> &&
                std::same_as<game_turn<int, char, int>::move_type, char>);
  const game_solution<int, char> solved = solve_game(0, rules, {1, 100}, budget{});
  const game_strategy<int, char>& opener = solved.first;
  const spot_advice<char>& advice = opener.spots.at(0);
  const move_advice<char>& one = advice.moves.front();
  use(solved.at_least, solved.at_most, solved.of(game_seat::second), opener(0), advice.reached, one.move,
      one.probability, one.worth, to_string(game_seat::first));
  const strategy_score<int, char> score =
      score_strategy(0, rules, game_seat::first, timid, solved.second, budget{});
  const strategy_leak<int, char>& leak = score.leaks.at(0);
  use(score.worst_case, score.loss, score.best_reply, leak.seat, leak.sees, leak.better, leak.amount);
  const matrix_solution mixed = solve_matrix_game({{1, 0}, {0, 1}}, budget{});
  use(mixed.value, mixed.rows, mixed.columns);
}

TEST_CASE("names for refusals of text and files") {
  text::bad_encoding problem("not text");
  problem.advise("name its encoding");
  use(text::is_misspelling("hnad", "hand"), report::is_chart(""));
  std::istringstream in("a,count\nx,3");
  testing::record_reader table(in, {{"a"}});
  table.for_each_row([&] { REQUIRE(table.times() == 3); });
}
