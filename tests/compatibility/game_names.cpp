// Released names and argument orders of the games. To change a line is a break, for the changelog.

#include "everything.hpp"

TEST_CASE("chinchirorin names") {
  using namespace exodds::chinchirorin;
  using chinchirorin::dice; // needed only with dice.hpp, whose namespace has the same name
  const budget limits;
  use(hand::hifumi, hand::none, hand::point1, hand::point2, hand::point3, hand::point4, hand::point5,
      hand::point6, hand::shigoro, hand::triple, hand::pinzoro);
  use(score::spill, score::triple2, score::triple3, score::triple4, score::triple5, score::triple6,
      all_scores, spilled);
  use(hand_of(score_of(roll{.first = 1, .second = 2, .third = 3})), to_string(classify(parse_roll("456"))));
  const dice fair = fair_dice();
  use(dice(die(6)), dice(die(6), die(6), die(6)), fair.each(), shigoro_dice(), to_string(parse_dice("456")),
      rolls(fair));
  by_score<small_rational> pays(1);
  pays.set({hand::triple}, 3);
  const rules house{.game = game_form::banker,
                    .turn = turn_rules{.throws = 2, .spill = 0},
                    .strength = basic.strength,
                    .pay_win = pays,
                    .pay_loss = pays,
                    .combine = combine_rule::product,
                    .banker_at_once = by_score(at_once::no),
                    .player_at_once = by_score(at_once::no),
                    .ties = tie_rule::push};
  use(game_form::pot, combine_rule::larger, at_once::wins, at_once::loses, tie_rule::banker, tie_rule::replay,
      tie_rule::split);
  validate(house);
  const tier top = ranking(house).front();
  use(japanese, kaiji, suikoden, ceelo, preset(preset_names[0]), change(house, settings(house)[0]),
      to_string(house), top.name, top.scores);
  use(turn(fair, house.turn), turn_score(fair, house.turn), duel(house, fair, fair),
      settle(house, score::none, score::none));
  const settlement paid = settle(house, {{1, 1, 2}}, {{1, 1, 3}});
  use(paid.payoff, to_string(paid.why), reason::banker_wins_at_once, reason::banker_loses_at_once,
      reason::player_wins_at_once, reason::player_loses_at_once, reason::stronger_hand, reason::weaker_hand,
      reason::push, reason::tie_to_banker, reason::replay);
  const matchup sides{.player = fair, .banker = fair};
  const round_result played = player_round(house, sides);
  const strategy best = best_strategy(house, sides, limits);
  const advice& first = best.policy.front();
  use(played.chances, banker_round(house, {bettor{.thrown = fair, .stake = 2}}, fair, limits),
      cheating_gain(house, 0, sides, fair));
  const session_result night = play_out(played.payoff, session{.bankroll = 1, .goal = 2}, limits);
  use(best.result, first.banker, first.throws_left, first.keep, night.ruin, night.expected_rounds,
      night.final_bankroll, bankroll_after(played.payoff, {1, 2}, 1, limits));
  REQUIRE(pot(ceelo_pot, {fair, fair}, limits)[0] == rational{1, 2});
}

TEST_CASE("sutda names") {
  using namespace exodds::sutda;
  const card one = parse_card("1G");
  const cards pair = parse_cards("3G 8G");
  use(card(one.index()), one.month(), one.kind(), to_string(one, language::korean), language::english,
      all_cards - pair + cards::from_bits(pair.bits()), pair.size(), pair.contains({one}));
  use(hand::mangtong, hand::kkeut1, hand::kkeut2, hand::kkeut3, hand::kkeut4, hand::kkeut5, hand::kkeut6,
      hand::kkeut7, hand::kkeut8, hand::gabo, hand::seryuk, hand::jangsa, hand::jangpping, hand::gupping,
      hand::doksa, hand::alli, hand::ttaeng1, hand::ttaeng2, hand::ttaeng3, hand::ttaeng4, hand::ttaeng5,
      hand::ttaeng6, hand::ttaeng7, hand::ttaeng8, hand::ttaeng9, hand::ttaeng10, hand::gwang_ttaeng,
      hand::gwang_ttaeng38, all_hands, all_pairs(), parse_hand(to_string(classify(pair))));
  const rules house{.players = 2,
                    .cards_dealt = 3,
                    .amhaeng_eosa = true,
                    .mung_gusa = true,
                    .ttaengjabi = true,
                    .gusa = true,
                    .mung_gusa_limit = 9,
                    .any_amhaeng_eosa = true,
                    .any_ttaengjabi = true,
                    .rank_gwang = true};
  validate(house);
  use(preset(preset_names[0]), has_specials(specials), change(house, settings(house)[0]), to_string(house),
      special_of(house, pair));
  const showdown_result result = showdown(house, {pair, "1G 1T"_cards});
  use(result.decided_by, result.winners, result.redeal(), special::none, special::amhaeng_eosa,
      special::mung_gusa, special::ttaengjabi, special::gusa);
  use(ending::lose, ending::redeal, ending::draw, policy(play_special_first));
  calculator three(house, customs{.play = play_plain, .ranking = nullptr}, budget{});
  const knowledge known{
      .held = "1G 1T 2Y"_cards, .dead = {}, .opponents = {opponent{.shown = pair, .range = {}}}};
  const seat_odds mine = three.odds(known);
  const cards_odds best = three.choices(known).front();
  const odds_table all = calculator(basic).table();
  const hand_odds& row = all.by_hand.front();
  use(mine.win, mine.draw, mine.redeal, mine.lose, mine.equity, mine.draws_of, best.held, best.given,
      three.hands(), all.by_cards, all.overall, row.played, row.dealt, row.given, row.dealt_and_wins);
  REQUIRE(result.of(0) == ending::win);
}

TEST_CASE("deck names") {
  using namespace exodds::deck;
  const budget limits;
  const decklist list = decklist(20, {card{.name = "a", .copies = 4}})
                            .with_group("basic", {"a"})
                            .with_copies({"a", 5}, "other");
  use(list.size(), list.cards(), list.groups(), list.has_name("a"), list.members("a"), list.copies("a"));
  const count held{.group = "a", .zone = "hand"};
  const condition test = has("a", "hand") && (held >= 1 || held > 1 || held <= 1 || held < 1 || held == 1 ||
                                              held != 1 || !between(held, 1, 2));
  const route away{.from = "hand", .to = "out"};
  const preference wanted{.groups = {"a"}, .then_at_random = false};
  const move_policy none = [](std::span<const int> /*counts*/) { return std::vector{0}; };
  const steps effects{opening_hand(1),
                      draw(1, "out"),
                      draw_until(1, test),
                      move(1, "a", away),
                      move_preferred(1, wanted, away),
                      move_all(away),
                      move_all("a", away),
                      move_chosen(wanted, away, none),
                      search(1, "a"),
                      discard(1, "a"),
                      look(1, "a"),
                      when(each({"a"}), {shuffle()}, {}),
                      repeat(1, {})};
  use(pokemon(pokemon_setup{.turn = 1, .mulligan = true, .basic = "a"}),
      yugioh(yugioh_setup{.turn = 1, .second = true}),
      magic(magic_setup{.turn = 1, .second = true, .keep = test, .mulligans = 1, .bottom = {"a"}}));
  const scenario played =
      scenario::from_known(list, {{"hand", {{"a", 1}}}}).then(effects).then(step(draw(1)));
  use(played.cards(), to_string(played), played.holds(test, test, limits), played.counts(held, test, limits),
      mulligan_rate(list, test, 7, limits), overlap_warnings(list, test));
  const curve chances = by_turn(interval{.first = 0, .last = 1}, [](int turn) { return rational(turn); });
  use(reaching(chances, 1),
      by_copies(
          list, "a", {0, 1}, [](const decklist& /*cards*/) { return rational(1); }, "other"));
  std::istringstream step_file("draw 1"), list_file("1 a\nSB: 1 b");
  const question asked = parse_question("a");
  const list_contents contents = read_list(list_file);
  const set_aside& aside = contents.left_out.at(0);
  use(asked.asked, asked.given, parse_condition("a"), parse_steps(""), read_steps(step_file),
      parse_list("1 a"), contents.main_deck, contents.format, contents.warnings, aside.section, aside.listed);
  REQUIRE(played.chance(where({held}, [](std::span<const int> n) { return n[0] > 0; }), test, limits) == 1);
}

TEST_CASE("chinchirorin names for budgets, options and logs") {
  using namespace exodds::chinchirorin;
  using chinchirorin::dice; // needed only with dice.hpp, whose namespace has the same name
  const budget limits;
  const dice fair = fair_dice();
  use(turn(fair, {}, limits), turn_score(fair, {}, limits), duel(basic, fair, fair, limits),
      player_round(basic, {}, limits), cheating_gain(basic, 0, {}, fair, limits), rule_options(),
      names_of({score::none}), cheating_rolls(0), is_high(spilled), is_shigoro(spilled));
  const suspicion suspected{.cheat_rate = {1, 2}, .alpha = {1, 2}};
  std::istringstream in("player,dice\nA,456");
  text::line_reader lines(in);
  const throw_log log = read_throw_log(lines, suspected, "", text::fold, limits);
  throw_record player("A", suspected);
  player.add({4, 5, 6});
  const log_verdict verdicts = judge_throws(log.players, suspected.alpha, limits);
  const throw_verdict& verdict = verdicts.players.front();
  use(log.spills, log.titles, log.warnings, player.name, player.evidence, player.shigoro, player.high,
      verdicts.is_exact, verdict.p_shigoro, verdict.p_high, verdict.corrected);
  REQUIRE(verdict.looks_loaded);
}

TEST_CASE("sutda names for options and records") {
  using namespace exodds::sutda;
  std::istringstream in("hand,result\nalli,win");
  text::line_reader lines(in);
  game_record record = read_game_record(lines, basic, play_plain, budget{});
  record.overall.add(win_count{.games = 1, .wins = 1});
  const record_verdict verdict = judge_record(record, calculator().table(), budget{});
  const record_test& test = verdict.tests.front();
  use(rule_options(), played_from(basic, "1G 1T"_cards, play_plain), record.by_hand, record.titles,
      record.warnings, verdict.is_exact, test.held, test.counts_deals, test.seen);
  REQUIRE(test.result.observed == 2);
}

TEST_CASE("deck names for budgets, readers and warnings") {
  using namespace exodds::deck;
  const auto point = [](const auto& /*at*/, const budget& /*shared*/) { return rational(1); };
  static_assert(curve_point<decltype(point), int>);
  const decklist list(2, {{"a", 1}}, text::fold);
  std::istringstream step_file("draw 1"), list_file("1 a");
  text::line_reader step_lines(step_file), list_lines(list_file);
  use(by_turn({0, 1}, point, budget{}), by_copies(list, "a", {0, 1}, point, "other", budget{}),
      zone_warnings(read_steps(step_lines), parse_question("a")));
  REQUIRE(size_warning(read_list(list_lines, list.folding())));
}

TEST_CASE("deck names for best play and estimates") {
  using namespace exodds::deck;
  const play_rule rule{.to = "discard", .once = "turn", .only_if = each({"a"}, "hand")};
  const steps effects{draw_up_to(2),
                      draw_face_down(1, "lost"),
                      flip({}, {}, rational{1, 3}),
                      declare_card("a", {choose(1, "a", {"deck", top_of_deck})}, rule),
                      declare_action("dig", {look_and_choose(1, 1, "a", "bottom")}, rule),
                      either({{play()}, {choose_exactly(1, "any", {"hand", "discard"})}})};
  const scenario played(decklist(9, {{"a", 3}}), effects);
  const play_guide<rational> guide = how_to_play(played, question{has("a")}, 1, budget{});
  const first_decision<rational>& first = guide.decisions.front();
  const rated_move<rational>& best = first.moves.front();
  use(guide.samples, sample_game{.turns = {sample_turn{.drawn = "", .moves = {}}}});
  const sampling games{.games = 10, .seed = 2, .threads = 1};
  const estimate sampled =
      estimate_of(scenario(played.cards(), {draw(1)}), question{has("a")}, games, budget{});
  static_assert(guide_value<estimate>);
  std::istringstream step_file("draw 1");
  text::line_reader lines(step_file);
  use(first.cards, first.chance, best.move, best.value, best.then, played.has_choices(),
      played.mean({"a"}, std::nullopt, budget{}),
      estimate_how_to_play(scenario(played.cards(), {draw(1)}), question{has("a")}, 1, games, budget{}),
      sampled.value, sampled.low, sampled.high, sampled.games, to_string(sampled),
      parse_steps_from("file", "draw 1"), read_steps(lines, "file"),
      magic({.mulligans = 1, .best_mulligan = true, .mulligans_taken = 1}),
      report::cell(1, report::style::estimated_chance).is_estimate(), report::style::estimated_number);
  REQUIRE(guide.value == played.chance(has("a")));
}

TEST_CASE("deck names for real lists") {
  using namespace exodds::deck;
  const card_facts facts{.name = "a",
                         .groups = {},
                         .numbers = {},
                         .evolves_from = {},
                         .abilities = {},
                         .cost = "",
                         .printed_name = "",
                         .is_complete = true};
  const decklist list =
      with_facts(decklist(20, {{"a", 9}}), with_line({facts}, {"a"}, text::fold), card_game::pokemon);
  const turn_setup setup{.game = card_game::yugioh,
                         .turn = 1,
                         .second = false,
                         .facts = {},
                         .own_effects = {},
                         .opening = std::nullopt};
  const played_turns played = play_turns(list, setup, question{has("a")});
  use(played.unused_abilities, unused_ability{.card = "", .ability = ""});
  const card_use& first = played.uses.front();
  const card_effect entry = built_in_effects(card_game::magic).front();
  const compared_estimate compared =
      estimate_each(played.game.with_counts(most_of_each({list.counts()})), {list.counts()},
                    question{has("a")}, sampling{10}, budget{}, [](std::uint64_t /*done*/) {})
          .front();
  std::istringstream list_file("1 a");
  text::line_reader lines(list_file);
  std::vector<listed_card> found;
  use(read_list(lines, text::fold, found));
  use(facts.is_in("a"), played.warnings, first.card, first.played, first.note, card_use::kind::built_in,
      card_use::kind::own, card_use::kind::rules, card_use::kind::blank, entry.card, entry.group,
      entry.ability, entry.cost, entry.simplified, entry.text, compared.value, compared.difference,
      found.front().listed, found.front().printing, list.with_counts(list.counts()),
      missing_fact("", {""}).group(), magic_setup{.commander = true, .keep_first = has("a")});
}

TEST_CASE("dice names") {
  using namespace exodds::dice;
  const budget limits;
  use(dialect::roll20, dialect::foundry, dialect::avrae, dialect_names, to_string(parse_dialect("avrae")),
      needs_dialect(""), usual_depth, longest_program);
  const notation_options options{.dialect = dialect::foundry, .depth = 2};
  const evaluation read = evaluate("d6", options, limits);
  use(read.totals, read.is_comparison, read.depth_reached, read.notes, read.warnings, distribution_of("d6"),
      distribution_of("d6x", options, limits));
  const anydice_result ran = run_anydice("output d6", limits);
  const anydice_output first = ran.outputs.front();
  use(ran.warnings, first.name, first.totals, location{}.excerpt, report::table{}.key_columns);
  use(in_lowest_terms(read.totals, limits), subtract(read.totals, read.totals, limits),
      multiply(read.totals, read.totals, limits));
}

TEST_CASE("sutda names for betting") {
  using namespace exodds::sutda;
  const betting_rules in_force{
      .sizes = {bet_move::ttadang}, .cap = 1, .rounds = 1, .check_raise = false, .showdown = basic};
  validate(in_force);
  const betting_position position = position_after(in_force, {bet_move::check});
  const betting_spot spot = spot_of(in_force, {card(0), card(1)}, {});
  const betting_solution solved = solve_betting(in_force, {1, 100}, budget{});
  const auto passive = [](const betting_spot& /*spot*/) { return certain(bet_move::check); };
  const betting_score score = score_betting(in_force, solved, game_seat::first, passive, budget{});
  use(position.after, position.moves, position.seat, position.round, position.pot, position.owed, spot.held,
      spot.after, to_string(spot), score, parse_bet_move("die"), parse_bet_size("half"),
      to_string(bet_move::die, language::korean), bet_move::call, bet_move::pping, bet_move::quarter,
      bet_move::half, bet_move::full);
}

TEST_CASE("deck names for doubts and refusals") {
  using namespace exodds::deck;
  const card_facts facts{.name = "a", .is_blank = true, .other_printings = {}};
  const decklist cards =
      decklist(9, {{"a", 3}}).with_members("g", {0}).with_doubts("g", {doubt{.card = 1, .group = "g"}});
  const scenario dealt(cards, {draw(1)});
  const missing_fact missing("g", {"a"}, {"b"});
  use(cards.known_members("g"), cards.doubts("g"), cards.covering({{1, 2}}), dealt.covering({{1, 2}}),
      dealt.for_question({has("a")}), unknown_cards(cards, {facts}, card_game::magic), missing.cards(),
      missing.known(), missing_cards({"a"}), missing_line({"a"}),
      missing_abilities({unused_ability{"a", "b"}}).abilities(), open_bottom(""), missing_commander(),
      wrong_size(1, "").size());
  const list_contents list = with_commanders(parse_list("1 a\n99 Forest"), {"a"});
  require_commander(list);
  require_whole_deck(list, 99);
  use(list.game, list.stated_size);
  REQUIRE(commanders_of(list) == std::vector{card{"a", 1}});
}

TEST_CASE("chinchirorin names for bias") {
  using namespace exodds::chinchirorin;
  std::istringstream in("player,dice,count\nA,111,30");
  text::line_reader lines(in);
  const throw_log log = read_throw_log(lines, {}, "", text::fold, budget{});
  const log_verdict verdicts = judge_throws(log.players, {1, 100}, budget{});
  const bias& worst = verdicts.players.front().biases.at(0);
  use(log.is_in_order, log.players.front().faces, log.players.front().hands, verdicts.is_bias_exact,
      worst.what, change_each(basic, settings(basic)), sutda::change_each(sutda::basic, {}));
  REQUIRE(worst.check.observed > 0);
}
