// Real questions, with values from a separate enumeration in exact fractions. Each has its name beside it.

#include "support.hpp"

#include <exodds/counting/hypergeometric.hpp>
#include <exodds/deck.hpp>

namespace {

using namespace exodds::deck;
using fractions = std::vector<std::string>;

#define SCENARIO_IS(name, got, ...)                                                                          \
  do {                                                                                                       \
    INFO(name);                                                                                              \
    REQUIRE(as_fractions(got) == fractions{__VA_ARGS__});                                                    \
  } while (false)

fractions as_fractions(const std::vector<rational>& values) {
  fractions all;
  for (const rational& value : values) all.push_back(to_string(value));
  return all;
}

fractions as_fractions(const rational& value) { return {to_string(value)}; }

fractions as_fractions(const curve& chances) {
  fractions all;
  for (const auto& item : chances) all.push_back(to_string(item.second));
  return all;
}

fractions as_fractions(const distribution<int>& counts) {
  fractions all;
  for (const int value : counts.outcomes()) all.push_back(to_string(counts.probability(value)));
  return all;
}

decklist with_helper(int targets = 4) { return {60, {{"basic", 12}, {"bvp", targets}, {"helper", 4}}}; }
scenario by(int turn, bool mulligan, const decklist& cards = with_helper()) {
  return scenario(cards, pokemon({turn, mulligan}));
}
condition searched() { return has("bvp") || (has("helper") && has("bvp", "deck")); }
condition any_out() { return has("bvp") || has("helper"); }

scenario basic_x(int copies) {
  return by(0, true, decklist(60, {{"x", copies}, {"rest", 12 - copies}}).with_group("basic", {"x", "rest"}));
}

std::vector<rational> starts(int copies) {
  const scenario start = basic_x(copies);
  return {start.chance(has("x")), start.chance(!has("rest")), start.chance(count{"basic"} == 1 && has("x"))};
}

steps new_hand(const std::string& zone, int cards) { return {move_all({"hand", zone}), draw(cards)}; }

rational on_turn_one(steps effect) {
  effect.insert(effect.begin(), discard(1, "helper"));
  return by(1, true)
      .then({move(1, "basic", {"hand", "active"}), when(!has("bvp") && has("helper"), effect)})
      .chance(has("bvp"));
}

rational in_mid_game(const decklist& cards, int prizes, const steps& effect) {
  return scenario::from_known(cards, {{"hand", {{"A", 1}, {"other", 4}}}})
      .then(draw(prizes, "prizes"))
      .then(effect)
      .chance(has("A") && has("B"));
}

rational mid(const steps& effect) { return in_mid_game({41, {{"A", 3}, {"B", 3}}}, 6, effect); }
rational thin(const steps& effect) { return in_mid_game({8, {{"A", 1}, {"B", 1}}}, 0, effect); }

rational with_pokegear(int most) {
  return by(1, true, with_helper(8))
      .then(repeat(most, {when(!has("bvp") && has("helper"), {discard(1, "helper"), look(7, "bvp")})}))
      .chance(has("bvp"));
}

/// Their mulligans less ours are n > 0 with chance (1 - m) m^n / (1 + m).
rational with_bonus_draws() {
  const rational m = mulligan_rate(with_helper(), has("basic"));
  std::vector<std::pair<int, rational>> bonus{{0, 1 / (1 + m)}};
  rational at_least = m / (1 + m);
  for (int cards = 1; cards <= 46; ++cards, at_least *= m)
    bonus.emplace_back(cards, cards < 46 ? at_least * (1 - m) : at_least);
  return weighted(bonus)
      .and_then([](int cards) { return by(1, true).then(draw(cards)).holds(has("bvp")); })
      .probability(true);
}

curve outs_curve(int size, const steps& opening, int most, const condition& asked = has("k"),
                 int basics = 0) {
  return by_copies(decklist(size, {{"k", 0}, {"basic", basics}}), "k", {0, most},
                   [&](const decklist& cards) { return scenario(cards, opening).chance(asked); });
}

std::vector<rational> least_copies(const curve& chances, const rational& target) {
  const int copies = reaching(chances, target).front();
  return {copies, chances.at(copies), chances.at(copies - 1)};
}

decklist lands() { return decklist({{"land", 24}, {"spell", 36}}); }

scenario london(int turn, bool second) {
  return scenario(lands(), magic({turn, second, between({"land"}, 2, 5), 2, {"spell", "land"}}));
}

/// Frank Karsten's 2022 policy, which judges a hand after cards go under.
scenario karsten(const decklist& cards, int turn, bool second) {
  const auto redraw = [](int under, const steps& afterwards) {
    const auto policy = [under](std::span<const int> held) {
      const int spells = std::clamp(held[0] - (4 - under), 0, under);
      return std::vector{spells, under - spells};
    };
    steps all{move_all({"hand", "deck"}), draw(7),
              move_chosen({{"spell", "land"}}, {"hand", "bottom"}, policy)};
    all.insert(all.end(), afterwards.begin(), afterwards.end());
    return all;
  };
  const condition bad = !between({"land"}, 2, 4);
  const steps mulligans = redraw(1, {when(bad, redraw(2, {when(bad, redraw(3, {}))}))});
  return scenario(cards, {draw(7), when(!between({"land"}, 2, 5), mulligans),
                          draw(std::max(0, second ? turn : turn - 1))});
}

template <class Play>
curve land_drops(Play play) {
  return by_turn({1, 5}, [&](int turn) { return play(turn).chance(count{"land"} >= turn); });
}

std::vector<rational> combos(int turn) {
  const scenario start(decklist(40, {{"A", 3}, {"B", 3}, {"C", 3}, {"D", 2}, {"brick", 2}}),
                       yugioh({turn, true}));
  const condition ab = has("A") && has("B");
  const condition cd = has("C") && has("D");
  return {start.chance(ab || cd), start.chance((ab || cd) && !has("brick")),
          start.chance(ab || (cd && !has("brick"))), start.chance((ab || cd) && has("brick", "deck"))};
}

} // namespace

TEST_CASE("Pokémon openings") {
  const rational mulligan = mulligan_rate(with_helper(), has("basic"));
  SCENARIO_IS("pk_mulligan_rate", mulligan, "92966/487635");
  SCENARIO_IS("pk_expected_mulligans", mulligan / (1 - mulligan), "92966/394669");
  SCENARIO_IS("pk_bvp_hand_plain", by(0, false).chance(has("bvp")), "38962/97527");
  SCENARIO_IS("pk_bvp_turn1_plain", by(1, false).chance(has("bvp")), "43382/97527");
  SCENARIO_IS("pk_irida_plain", by(1, false).chance(searched()), "25540040/36182517");
  SCENARIO_IS("pk_irida_as_plain_out_plain", by(1, false).chance(any_out()), "40135171/56858241");
  SCENARIO_IS("pk_curve_plain", by_turn({0, 8}, [](int turn) { return by(turn, false).chance(has("bvp")); }),
              "38962/97527", "43382/97527", "15849/32509", "51467/97527", "275759/487635", "19537/32509",
              "20618/32509", "21630/32509", "22576/32509");
  SCENARIO_IS("pk_bvp_hand_mull", by(0, true).chance(has("bvp")), "1352057/3552021");
  SCENARIO_IS("pk_bvp_turn1_mull", by(1, true).chance(has("bvp")), "80458877/188257113");
  SCENARIO_IS("pk_irida_mull", by(1, true).chance(searched()), "179616294293/261363625215");
  SCENARIO_IS("pk_irida_as_plain_out_mull", by(1, true).chance(any_out()), "158128902/230092027");
  SCENARIO_IS("pk_curve_mull", by_turn({0, 8}, [](int turn) { return by(turn, true).chance(has("bvp")); }),
              "1352057/3552021", "80458877/188257113", "29583683/62752371", "1641442585/3200370921",
              "44153921297/80009273025", "1046241973/1777983845", "301969217/484904685",
              "317538193/484904685", "110697267/161634895");
  SCENARIO_IS("pk_irida_1of_mull", by(1, true, with_helper(1)).chance(searched()), "1274790053/2761104324");
  SCENARIO_IS("pk_irida_1of_as_plain_out_mull", by(1, true, with_helper(1)).chance(any_out()),
              "348868859/690276081");
  SCENARIO_IS("pk_wrong_condition_on_8", by(1, false).chance(has("bvp"), has("basic")), "85273673/198297441");
  SCENARIO_IS("pk_bvp_turn1_bonus_draws", with_bonus_draws(),
              "3730667720786897066402392048848776611303408227473034326054710912049418401483029230710671267971"
              "2636218844924861612126929453750181728967385841234688757665513253942952984341664116616995742871"
              "263125907327476967143475578599117046629049057482158643980119370376889859201540038787/"
              "8556915223006693835650374337568586710464846651153884663638185596386685579812978889911489842577"
              "0295358556261683978341459949719762662705646895277744255953123983752453346978487888077945464863"
              "220247228520410704750331366105957979390626142573217833842136315070092678070068359375");
}

TEST_CASE("Pokémon prizes and starters") {
  SCENARIO_IS("pk_prized_1of_plain", by(0, false, with_helper(1)).counts({"bvp", "prizes"}), "9/10", "1/10");
  SCENARIO_IS("pk_prized_2of_plain", by(0, false, with_helper(2)).counts({"bvp", "prizes"}), "477/590",
              "54/295", "1/118");
  SCENARIO_IS("pk_prized_4of_plain", by(0, false).counts({"bvp", "prizes"}), "105417/162545", "49608/162545",
              "1431/32509", "72/32509", "1/32509");
  SCENARIO_IS("pk_prized_1of_nonbasic_mull", by(0, true, with_helper(1)).counts({"bvp", "prizes"}),
              "75237769/83669828", "8432059/83669828");
  SCENARIO_IS("pk_prized_2of_nonbasic_mull", by(0, true, with_helper(2)).counts({"bvp", "prizes"}),
              "438917975/543853882", "100255047/543853882", "2340430/271926941");
  SCENARIO_IS("pk_prized_4of_nonbasic_mull", by(0, true).counts({"bvp", "prizes"}), "44806238434/69341369955",
              "21279501329/69341369955", "60712084/1359634705", "12085688/5333951535", "169228/5333951535");
  SCENARIO_IS("pk_prized_1of_basic_mull", basic_x(1).counts({"x", "prizes"}), "37781575/41834914",
              "4053339/41834914");
  SCENARIO_IS("pk_prized_2of_basic_mull", basic_x(2).counts({"x", "prizes"}), "442767163/543853882",
              "4399392/24720631", "4300095/543853882");
  SCENARIO_IS("pk_prized_4of_basic_mull", basic_x(4).counts({"x", "prizes"}), "15204863697/23113789985",
              "6906945132/23113789985", "955608987/23113789985", "45772592/23113789985", "54507/2101253635");
  SCENARIO_IS("pk_start_1of", starts(1), "227563/1578676", "46483/1184007", "46483/1184007");
  SCENARIO_IS("pk_start_2of", starts(2), "107996/394669", "99452/1184007", "92966/1184007");
  SCENARIO_IS("pk_start_4of", starts(4), "17710/35879", "7519436/39072231", "185932/1184007");
}

TEST_CASE("Pokémon card effects") {
  SCENARIO_IS("pk_turn1_research", on_turn_one(new_hand("discard", 7)), "74507681399/136904756065");
  SCENARIO_IS("pk_mid_research", mid(new_hand("discard", 7)), "42761/269280");
  SCENARIO_IS("pk_thin_research", thin(new_hand("discard", 7)), "0");
  SCENARIO_IS("pk_turn1_iono", on_turn_one(new_hand("bottom", 6)), "1525503278797/2874999877365");
  SCENARIO_IS("pk_mid_iono", mid(new_hand("bottom", 6)), "7471/62832");
  SCENARIO_IS("pk_thin_iono", thin(new_hand("bottom", 6)), "3/5");
  SCENARIO_IS("pk_turn1_judge", on_turn_one(new_hand("deck", 4)), "383516224702304611/778334341799639625");
  SCENARIO_IS("pk_mid_judge", mid(new_hand("deck", 4)), "12381121/205617720");
  SCENARIO_IS("pk_thin_judge", thin(new_hand("deck", 4)), "3/14");
  SCENARIO_IS("pk_pokegear_max0", with_pokegear(0), "158128902/230092027");
  SCENARIO_IS("pk_pokegear_max1", with_pokegear(1), "3056481306141/3844001072890");
  SCENARIO_IS("pk_pokegear_max4", with_pokegear(4),
              "54566148225781379338895406457579346651/68081281671006594644005461733525440000");
}

TEST_CASE("overlapping groups") {
  const scenario two(decklist(40, {{"s", 6}, {"e", 5}, {"both", 3}})
                         .with_group("starter", {"s", "both"})
                         .with_group("extender", {"e", "both"}),
                     yugioh());
  const scenario three(decklist(40, {{"ab", 3}, {"bc", 3}, {"ac", 3}, {"only", 2}})
                           .with_group("A", {"ab", "ac", "only"})
                           .with_group("B", {"ab", "bc"})
                           .with_group("C", {"bc", "ac"}),
                       yugioh());
  const scenario mana(decklist(60, {{"Plains", 9}, {"Island", 9}, {"dual", 4}, {"Wastes", 2}})
                          .with_group("W", {"Plains", "dual"})
                          .with_group("U", {"Island", "dual"})
                          .with_group("land", {"not other"}),
                      magic({.turn = 3}));
  SCENARIO_IS("overlap_counted_for_both", two.chance(has("starter") && has("extender")), "352501/658008");
  SCENARIO_IS("overlap_each_card_once", two.chance(each({"starter", "extender"})), "307651/658008");
  SCENARIO_IS("overlap3_counted_for_all", three.chance(has("A") && has("B") && has("C")), "7261/25308");
  SCENARIO_IS("overlap3_each_card_once", three.chance(each({"A", "B", "C"})), "33493/329004");
  SCENARIO_IS("mtg_1WU_turn3", mana.chance(each({"land", "W", "U"})), "162090317/223987010");
  REQUIRE(overlap_warnings(two.cards(), has("starter") && has("extender")).size() == 1);
  REQUIRE(overlap_warnings(two.cards(), has("starter") && has("e")).empty());
}

TEST_CASE("how many copies") {
  SCENARIO_IS("first_copy_position_mean", mean(negative_hypergeometric({.population = 60, .successes = 4})),
              "61/5");
  SCENARIO_IS("min_starters_90", least_copies(outs_curve(40, yugioh(), 40), {9, 10}), "14", "11389/12654",
              "2467/2812");
  SCENARIO_IS("min_basics_90", least_copies(outs_curve(60, {draw(7)}, 60), {9, 10}), "16", "208066/230985",
              "172135/195054");
  SCENARIO_IS("min_outs_turn1_mull_90", least_copies(outs_curve(60, pokemon({1}), 48, has("k"), 12), {9, 10}),
              "15", "1722284/1901587", "55640032/62752371");
  SCENARIO_IS("min_exact_tie", least_copies(outs_curve(40, yugioh(), 40), {1, 8}), "1", "1/8", "0");
  SCENARIO_IS("min_certain", least_copies(outs_curve(60, {draw(7)}, 60), 1), "54", "1",
              "386206919/386206920");
  const curve up_to_four = outs_curve(60, {draw(7)}, 4);
  REQUIRE(reaching(up_to_four, {1, 2}).empty());
  SCENARIO_IS("min_unreachable", up_to_four.at(4), "38962/97527");
  const curve keepable = outs_curve(60, {draw(7)}, 60, between({"k"}, 2, 4));
  REQUIRE(reaching(keepable, {3, 4}) == std::vector{22, 23, 24, 25, 26, 27, 28, 29});
  REQUIRE(reaching(keepable, keepable.at(25)) == std::vector{25});
  SCENARIO_IS("min_not_monotone", keepable.at(25), "910945/1170324");
}

TEST_CASE("Magic and Yu-Gi-Oh") {
  const decklist coloured =
      decklist({{"off", 7}, {"source", 18}, {"spell", 35}}).with_group("land", {"off", "source"});
  const scenario desires(decklist(40, {{"starter", 9}, {"pot", 3}}), yugioh());
  SCENARIO_IS(
      "mtg_curve_4of_play",
      by_turn({1, 8}, [](int turn) { return scenario(with_helper(), magic({turn})).chance(has("bvp")); }),
      "38962/97527", "43382/97527", "15849/32509", "51467/97527", "275759/487635", "19537/32509",
      "20618/32509", "21630/32509");
  SCENARIO_IS("mtg_keep_2to5", scenario(lands(), magic()).chance(between({"land"}, 2, 5)), "137172/162545");
  SCENARIO_IS("mtg_london_simple_size", london(0, false).counts({"any"}), "643789129/26420877025",
              "3480465156/26420877025", "137172/162545");
  SCENARIO_IS("mtg_london_simple_lands_play", land_drops([](int turn) { return london(turn, false); }),
              "2575391766133243/2576748873617175", "136267769547761303/136567690301710275",
              "1579637422352294651/1775379973922233575", "1277706593580964123/1775379973922233575",
              "4718877420851199719/8876899869611167875");
  SCENARIO_IS("mtg_london_simple_lands_draw", land_drops([](int turn) { return london(turn, true); }),
              "4707873592575043/4709230700058975", "61137215544246823/61219999100766675",
              "57346199300504407/61219999100766675", "248197677889155667/306099995503833375",
              "1383261568376330437/2142699968526833625");
  SCENARIO_IS("mtg_london_karsten_size", karsten(lands(), 0, false).counts({"any"}),
              "45065882819129/12883744368085875", "268868229100786/12883744368085875",
              "3480465156/26420877025", "137172/162545");
  SCENARIO_IS(
      "mtg_london_karsten_lands_play", land_drops([](int turn) { return karsten(lands(), turn, false); }),
      "1256417938105328407193/1256512936986311131125", "66574190907577307960653/66595185660274489949625",
      "772187033948913038178481/865737413583568369345125",
      "617030992089744726046234/865737413583568369345125",
      "11185226402415867402892324/21643435339589209233628125");
  SCENARIO_IS(
      "mtg_london_karsten_lands_draw", land_drops([](int turn) { return karsten(lands(), turn, true); }),
      "2296290713542275550193/2296385712423258274125", "29847219329762411403773/29853014261502357563625",
      "2155091793670718083049/2296385712423258274125", "919673349820463476199291/1139128175767853117559375",
      "2748909553815581926903309/4328687067917841846725625");
  SCENARIO_IS("mtg_karsten_1CC_18",
              karsten(coloured, 3, false).chance(count{"source"} >= 2, count{"land"} >= 3),
              "920598008122670097990173/995339321995818459399080");
  SCENARIO_IS("ygo_combo_5", combos(0), "26879/164502", "90061/658008", "7729/50616", "8231/50616");
  SCENARIO_IS("ygo_combo_6", combos(1), "67853/295260", "173374/959595", "115237/548340", "145603/639730");
  SCENARIO_IS("ygo_desires",
              desires.then(when(!has("starter") && has("pot"), {draw(10, "banished"), draw(2)}))
                  .chance(has("starter")),
              "75643/95608");
}
