#include "saved_options.hpp"

#include "command_line.hpp"
#include "toml.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace cli {
namespace {

namespace text = exodds::text;

struct saved_key {
  std::string section, key;
  std::vector<std::string> values;
};

exodds::bad_input fault_at(const toml::source_region& region, std::string_view why) {
  return text::located({.line = region.begin.line, .column = region.begin.column},
                       exodds::bad_input(std::string(why)));
}

/// A decimal as it was written, since a `double` would lose its last digits.
std::string written_decimal(const toml::node& value, const std::vector<std::string>& lines) {
  std::string_view rest = lines.at(value.source().begin.line - 1);
  for (toml::source_index column = 1; column < value.source().begin.column && !rest.empty(); ++column) {
    do rest.remove_prefix(1); // columns count characters
    while (!rest.empty() && text::is_continuation(rest.front()));
  }
  std::string written = text::replace_all(rest.substr(0, rest.find_first_of(" \t,]}#")), "_", "");
  const std::size_t mark = written.find_first_of("eE");
  if (mark == std::string::npos) return written;
  const exodds::integer exponent = exodds::parse_integer(written.substr(mark + 1));
  if (abs(exponent) > 100) throw fault_at(value.source(), "the exponent is past the limit of 100");
  const exodds::rational scale = pow(exodds::integer(10), exodds::narrow<unsigned>(abs(exponent)));
  const exodds::rational mantissa = exodds::parse_rational(written.substr(0, mark));
  return to_string(exponent < 0 ? mantissa / scale : mantissa * scale);
}

std::string value_text(const toml::node& value, const std::vector<std::string>& lines) {
  if (const auto* string = value.as_string()) return string->get();
  if (const auto* whole = value.as_integer()) return std::to_string(whole->get());
  if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
  if (value.is_floating_point()) return written_decimal(value, lines);
  throw fault_at(value.source(), "a value must be text, a number, true or false, or a list of those");
}

void add_settings(const toml::table& table, const std::string& section, const std::vector<std::string>& lines,
                  std::vector<saved_key>& settings) {
  for (const auto& [key, value] : table) {
    if (value.is_table() && section.empty()) continue;
    saved_key one{section, std::string(key.str()), {}};
    if (const toml::array* list = value.as_array())
      for (const toml::node& item : *list) one.values.push_back(value_text(item, lines));
    else
      one.values.push_back(value_text(value, lines));
    settings.push_back(std::move(one));
  }
}

/// The sections come last, so that they win.
std::vector<saved_key> read_toml(const std::string& whole, const std::vector<std::string>& lines) {
  toml::table table;
  try {
    table = toml::parse(whole);
  } catch (const toml::parse_error& problem) {
    throw fault_at(problem.source(), text::concat("this is not TOML, where text is in quotes and a key "
                                                  "stands once, as in card = [\"a=4\", \"b=2\"]: ",
                                                  problem.description()));
  }
  std::vector<saved_key> settings;
  add_settings(table, "", lines, settings);
  for (const auto& [key, value] : table)
    if (value.is_table()) add_settings(*value.as_table(), std::string(key.str()), lines, settings);
  for (saved_key& one : settings)
    if (text::fold(one.section) == "default") one.section.clear();
  std::stable_partition(settings.begin(), settings.end(),
                        [](const saved_key& one) { return one.section.empty(); });
  return settings;
}

std::vector<exodds::setting> values_for(const std::vector<saved_key>& settings,
                                        const commands::program& described, const std::string& command) {
  std::set<std::string> keys;
  std::vector<std::string> sections;
  for (const commands::command& one : described.commands) {
    sections.push_back(one.name);
    for (const commands::option& known : options_of(described, one.name))
      if (!known.is_positional() && known.name != "--config") keys.insert(known.name.substr(2));
  }
  const commands::options accepted = options_of(described, command);
  std::map<std::string, std::vector<std::string>> chosen;
  for (const auto& [section, key, values] : settings) {
    if (!keys.contains(key)) throw text::unknown_name("option", key, keys);
    if (!section.empty() && sections[text::find_name("section", section, sections)] != command) continue;
    for (const commands::option& known : accepted)
      if (known.name == "--" + key)
        chosen[known.name] =
            known.values == commands::takes::many ? values : std::vector{text::join(values, ",")};
  }
  std::vector<exodds::setting> flat;
  for (const auto& [name, values] : chosen)
    for (const std::string& value : values) flat.push_back({name, value});
  return flat;
}

} // namespace

std::vector<exodds::setting> read_saved_options(text::line_reader& lines, const commands::program& described,
                                                const std::string& command) {
  constexpr std::size_t longest_file = 1U << 20U;
  std::vector<std::string> all_lines;
  std::string whole;
  while (auto line = lines.next()) {
    whole.append(*line) += '\n';
    all_lines.push_back(std::move(*line));
    if (whole.size() > longest_file)
      throw exodds::too_large(text::concat("it is longer than the limit of ", longest_file, " bytes"));
  }
  return values_for(read_toml(whole, all_lines), described, command);
}

} // namespace cli
