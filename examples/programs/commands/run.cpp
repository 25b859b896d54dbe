#include "arguments.hpp"

#include <algorithm>
#include <new>

namespace commands {
namespace {

void check_options(const command& chosen, const arguments& given) {
  std::vector<std::string> names;
  for (const option& one : chosen.accepted) {
    names.push_back(one.name);
    if (one.values == takes::one_required && !given.has(one.name))
      throw exodds::bad_input(one.name + " is required");
    if (one.values == takes::nothing) (void)given.is_on(one.name);
  }
  for (const exodds::setting& one : given.merged())
    if (std::find(names.begin(), names.end(), one.name) == names.end())
      throw text::unknown_name("option", one.name, names);
}

std::string render_as(const request& asked, answer& result, const exodds::budget& limits) {
  using exodds::report::format;
  const format as = asked.format.value_or(format::text);
  const bool is_relaid = !result.tables_to_read.empty() && (as == format::text || as == format::markdown);
  if (is_relaid) result.document.tables.swap(result.tables_to_read);
  std::string rendered = render(result.document, as, limits, asked.measure);
  if (is_relaid) result.document.tables.swap(result.tables_to_read);
  return rendered;
}

answer answer_request(const program& described, const request& asked, const file_source& files) {
  namespace report = exodds::report;
  const command chosen = described.find(asked.command);
  std::vector<std::string> warnings;
  const arguments given(asked, files, warnings);
  check_options(chosen, given);
  answer result = chosen.run(given);
  report::document& page = result.document;
  page.warnings = asked.warnings;
  page.warnings.insert(page.warnings.end(), warnings.begin(), warnings.end());
  if (given.has("--encoding") && !result.is_rules_file)
    page.assumptions.push_back({"encoding", given.text("--encoding")});
  if (asked.format == report::format::text && result.is_rules_file)
    result.rendered = concat("# ", page.title, '\n', to_toml(page.assumptions));
  else if (asked.format == report::format::text && !result.as_text.empty())
    result.rendered = result.as_text;
  else if (asked.format)
    result.rendered = render_as(asked, result, given.limits());
  return result;
}

} // namespace

command program::find(const std::string& command_name) const {
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const command& one : commands) names.push_back(one.name);
  command chosen = command_name.empty() ? command{"", help, "", accepted_alone, classic}
                                        : commands[text::find_name("command", command_name, names)];
  chosen.accepted =
      chosen.accepted +
      options{{"--encoding", "NAME", "Of the files read, such as cp949 or cp932; any name that iconv knows"},
              {"--budget", "TIMES", "Allow this many times the usual work and memory"}};
  return chosen;
}

std::variant<answer, failure> run(const program& chosen, const request& asked, const file_source& files) {
  try {
    return answer_request(chosen, asked, files);
  } catch (const exodds::over_budget& problem) {
    return failure{concat(problem.what(), " with --budget"), problem.where()};
  } catch (const needs_answer& problem) {
    return failure{problem.what(), problem.where(), problem.asked()};
  } catch (const exodds::error& problem) {
    return failure{problem.what(), problem.where()};
  } catch (const std::bad_alloc&) {
    return failure{"the work passed the limit of this machine's memory", {}};
  }
}

} // namespace commands
