#pragma once

// What the commands that work from rules and dice have in common.

#include "commands.hpp"

#include <exodds/chinchirorin.hpp>
#include <exodds/report/bar_chart.hpp>
#include <exodds/report/tables.hpp>

namespace program::chinchirorin {

namespace cc = exodds::chinchirorin;
namespace report = exodds::report;
using exodds::rational;
using exodds::setting;
using report::chance;

struct named_rules {
  std::string name;
  cc::rules in_force;

  /// What is printed with an answer; it can be saved and loaded with --config.
  [[nodiscard]] std::vector<setting> with(const std::vector<setting>& more) const {
    std::vector<setting> all = settings(in_force);
    all.insert(all.begin(), {"rules", name});
    all.insert(all.end(), more.begin(), more.end());
    return all;
  }

  /// The same for a command that no money rule affects.
  [[nodiscard]] std::vector<setting> turn_with(const std::vector<setting>& more) const {
    std::vector<setting> all = with(more);
    std::erase_if(all, [&](const setting& one) {
      return one.name.starts_with("pay-") || one.name.ends_with("-at-once") || one.name == "combine" ||
             one.name == "ties" || one.name == "game";
    });
    return all;
  }
};

/// The rules that have an option of their name, in the order in which they are applied.
inline std::vector<std::string> changeable_rules() {
  std::vector<std::string> names;
  for (const setting& known : settings(cc::basic)) names.push_back(known.name);
  names.emplace_back("pay");
  return names;
}

inline named_rules changed_preset(const arguments& given, const std::string& name) {
  cc::rules made = cc::preset(name);
  for (const std::string& rule : changeable_rules())
    for (const std::string& value : given.all("--" + rule)) made = change(made, {rule, value});
  validate(made);
  return {name, made};
}

inline named_rules rules_of(const arguments& given, const std::string& usual) {
  return changed_preset(given, given.text("--rules", usual));
}

inline cc::dice dice_of(const arguments& given, const std::string& name) {
  return given.read(name, "fair", cc::parse_dice);
}

inline std::string odds_chart(const std::string& title,
                              const std::vector<std::pair<std::string, exodds::odds>>& rows) {
  report::bar_chart chart{title, "", {}, {{"win", {}}, {"draw", {}}, {"lose", {}}}, true};
  for (const auto& [label, shown] : rows) {
    chart.labels.push_back(label);
    chart.series[0].chances.push_back(shown.win);
    chart.series[1].chances.push_back(shown.draw);
    chart.series[2].chances.push_back(shown.lose);
  }
  return to_svg(chart);
}

} // namespace program::chinchirorin
