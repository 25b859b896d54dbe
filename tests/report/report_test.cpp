#include "support.hpp"

#include <exodds/report.hpp>

namespace {

bool contains(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

report::document sample(const std::string& name) {
  return {"T",
          {{"spill", "1/36"}},
          {{"t",
            "Hands",
            {"name", "the chance"},
            {{name, report::chance({1, 36})}, {"b", report::chance({35, 36})}}}}};
}

} // namespace

TEST_CASE("text stays aligned with Hangul and kana") {
  REQUIRE(render(sample("광땡ゾ")) == "T\n  spill = \"1/36\"\n\nHands\n"
                                      "  name    the chance\n"
                                      "  광땡ゾ       2.78%  1/36   ▌\n"
                                      "  b           97.22%  35/36  ███████████████████▌\n");
}

TEST_CASE("a long fraction gives way to its decimal, except for programs") {
  const rational tiny{1, detail::power(7, 40)};
  const report::document shown{"T", {}, {report::odds_table("t", "O", {tiny, 0, 1 - tiny})}};
  const std::string text = render(shown);
  REQUIRE((contains(text, "<0.01%  ~1.570646") && contains(text, ">99.99%") && !contains(text, "/")));
  REQUIRE(contains(render(shown, report::format::json), '"' + to_string(tiny) + '"'));
  REQUIRE(contains(render(shown, report::format::csv),
                   "t,win,probability,1," + tiny.denominator().str() + ",1.570646"));
  REQUIRE(!contains(render(sample("a"), report::format::csv), "1/36"));
}

TEST_CASE("users' text stays text") {
  const std::string name = "=a<b>&\"c\"|\\,\n\xFF";
  REQUIRE(contains(render(sample(name), report::format::json), R"("=a<b>&\"c\"|\\,\u000a�")"));
  REQUIRE(contains(render(sample(name), report::format::csv), R"("'=a<b>&""c""|\, �")"));
  REQUIRE(contains(render(sample(name), report::format::markdown), R"(| =a\<b\>\&"c"\|\\, � |)"));
  for (const std::string& svg :
       {to_svg(report::bar_chart{name, name, {name}, {{name, {1}}, {name, {0}}}}),
        to_svg(report::line_chart{name, name, name, name, {{name, {{1, 1}}}, {name, {}}}}),
        to_svg(report::heat_map{name, name, {name}, {{{0, 0}, 1}}}),
        to_svg(report::heat_map{name, name, {name}, {{{0, 1}, 1}}, {name, name}, name, name}),
        to_svg(report::change_chart{name, name, {name}, {{name, {report::change{0}}}}})})
    REQUIRE((contains(svg, "=a&lt;b&gt;&amp;&quot;c") && !contains(svg, "<b>") && !contains(svg, "nan")));
}

TEST_CASE("one very long text does not widen the other rows") {
  const std::string longest(81, 'x');
  const report::table listing{"t", "T", {"a", "b"}, {{longest, "y"}, {"xx", "z"}}};
  REQUIRE(contains(render(report::document{"D", {}, {listing}}), "  a   b\n  " + longest + "  y\n  xx  z\n"));
}

TEST_CASE("bars are as long as their chances") {
  const std::string svg = to_svg(report::bar_chart{"T", "", {"a", "b"}, {{"s", {{1, 5}, {2, 5}}}}});
  const auto bar_length = [&](const char* hint) {
    return std::stod(svg.substr(svg.rfind("width=\"", svg.find(hint)) + 7));
  };
  REQUIRE(std::abs(2 * bar_length("a, s: 20.00%") - bar_length("b, s: 40.00%")) < 0.2);
}

TEST_CASE("a loss ends where a gain starts") {
  const std::string svg = to_svg(
      report::change_chart{"T", "", {"a", "b"}, {{"s", {report::change{{-1, 5}}, report::change{{2, 5}}}}}});
  const auto measure = [&](const char* hint, const std::string& attribute) {
    return std::stod(svg.substr(svg.rfind(' ' + attribute + "=\"", svg.find(hint)) + attribute.size() + 3));
  };
  const char *loss = "a, s: -20.00%", *gain = "b, s: +40.00%";
  REQUIRE(std::abs(measure(loss, "x") + measure(loss, "width") - measure(gain, "x")) < 0.2);
  REQUIRE(std::abs(2 * measure(loss, "width") - measure(gain, "width")) < 0.2);
}

TEST_CASE("malformed tables and charts are refused") {
  REQUIRE_REFUSED(bad_input, "a row of 1", render(report::document{"T", {}, {{"t", "", {"a", "b"}, {{1}}}}}));
  REQUIRE_REFUSED(bad_input, "2 labels", to_svg(report::bar_chart{"T", "", {"a", "b"}, {{"s", {1}}}}));
  REQUIRE_REFUSED(bad_input, "point", to_svg(report::line_chart{}));
  REQUIRE_REFUSED(bad_input, "json", report::parse_format("jsno"));
  REQUIRE_REFUSED(error, "cannot write", report::save("no/such/folder/chart.svg", "x"));
}

TEST_CASE("each CSV row has an exact key of its own") {
  const report::table payoffs{"t", "", {"payoff", "p"}, {{rational(1, 3), 1}, {rational(-1, 2), 2}}};
  const report::table policy{
      "u", "", {"hand", "left", "keep"}, {{"5", 2, "a"}, {"5", 1, "b"}, {"5", 1, "c"}}};
  const std::string csv = render(report::document{"", {}, {payoffs, policy}}, report::format::csv);
  for (const char* row : {"\nt,1/3,p,1,1,1,\n", "\nt,-0.5,p,2,", "\nu,5 (left 2),keep,,,,a\n",
                          "\nu,5 (left 1),keep,,,,b\n", "\nu,5 (left 1) #2,keep,,,,c\n"})
    REQUIRE(csv.find(row) != std::string::npos);
}

TEST_CASE("direction marks reach no terminal") {
  const std::string right_to_left{'\xE2', '\x80', '\xAE'};
  const report::document page{"a" + right_to_left + 'b'};
  for (const auto format : {report::format::text, report::format::markdown})
    REQUIRE(render(page, format).find("ab\n") != std::string::npos);
  REQUIRE(render(page, report::format::json).find("a\\u202eb") != std::string::npos);
}
