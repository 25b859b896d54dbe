// The module's one export: a message in JSON comes in, and its reply goes out.

#include "host_files.hpp"
#include "program.hpp"
#include "replies.hpp"

#include <commands/encoding.hpp>

#include <iterator>

namespace page {
namespace {

std::vector<exodds::setting> settings_at(const json& message, const char* key) {
  std::vector<exodds::setting> settings;
  for (const json& pair : message.value(key, json::array())) settings.push_back({pair.at(0), pair.at(1)});
  return settings;
}

void report_share(const std::string& task, std::uint64_t done, std::uint64_t parts) {
  host::report_progress(task.data(), task.size(), static_cast<double>(done) / static_cast<double>(parts));
}

/// Its notes come as files.
exodds::deck::relay relay_of(const json& message, const host_files& files) {
  exodds::deck::relay shared{message.value("parts", 1U)};
  if (message.contains("part")) shared.part = message.at("part").get<unsigned>();
  for (const json& path : message.value("notes", json::array())) {
    const auto note = files.open(path);
    shared.notes.emplace_back(std::istreambuf_iterator<char>(*note), std::istreambuf_iterator<char>());
  }
  return shared;
}

json ask(const json& message, const host_files& files, exodds::deck::relay& shared) {
  std::vector<std::string> cards_used;
  commands::request asked{.command = message.at("command"),
                          .given = settings_at(message, "given"),
                          .saved = settings_at(message, "saved"),
                          .wants_chart = message.value("wantsChart", false)};
  if (message.value("wantsJson", false)) asked.format = exodds::report::format::json;
  if (message.value("wantsCardsUsed", false))
    asked.card_used = [&](const std::string& item) { cards_used.push_back(item); };
  asked.files_under = [&](const std::string& folder) { return files.under(folder); };
  if (shared.parts > 1) asked.shared = &shared;
  asked.task_progress = report_share;
  asked.rough_figure = [](const std::string& figure) { host::report_rough(figure.data(), figure.size()); };
  asked.progress = [](std::uint64_t done, std::uint64_t allowed) {
    report_share("", done, allowed);
    return true; // the page stops work by ending the worker
  };
  const auto answer = [&] {
    shared.notes_used = 0;
    return run(this_program(), asked, [&](const std::string& path) { return files.open(path); });
  };

  auto result = answer();
  if (const auto* problem = std::get_if<commands::failure>(&result);
      problem && problem->place.source == "--chart") {
    asked.warnings = {problem->message}; // the tables are still worth having
    asked.wants_chart = false;
    result = answer();
  }
  if (const auto* problem = std::get_if<commands::failure>(&result)) return {{"failure", drawn(*problem)}};
  json shown = drawn(std::get<commands::answer>(result), message.value("wantsAllRows", false));
  shown["cardsUsed"] = cards_used;
  return {{"result", std::move(shown)}};
}

json ask_or_hand_over(const json& message, const host_files& files) {
  exodds::deck::relay shared = relay_of(message, files);
  const std::size_t given = shared.notes.size();
  try {
    return ask(message, files, shared);
  } catch (const exodds::deck::handed_over&) {
    for (std::size_t i = given; i < shared.notes.size(); ++i)
      host::keep_note(shared.notes[i].data(), shared.notes[i].size());
    return nullptr;
  }
}

/// A dropped file's text, as a command would read it. It is null if the file's encoding must be named.
json decode(const host_files& files) {
  std::string text;
  try {
    commands::read_text(*files.open(files.paths.at(0)), "", [&](exodds::text::line_reader& lines) {
      while (const auto line = lines.next()) text.append(*line).push_back('\n');
    });
  } catch (const exodds::text::bad_encoding&) {
    return {{"result", {{"text", nullptr}}}};
  }
  return {{"result", {{"text", text}}}};
}

json describe(const json& message) {
  json accepted = json::array();
  for (const commands::option& one : this_program().find(message.at("command")).accepted)
    accepted.push_back({{"name", one.name},
                        {"placeholder", one.placeholder},
                        {"help", one.help},
                        {"isFlag", one.values == commands::takes::nothing}});
  return {{"result", accepted}};
}

json reply_to(const json& message) {
  try {
    const host_files files{message.at("paths")};
    const std::string kind = message.at("kind");
    return kind == "ask"      ? ask_or_hand_over(message, files)
           : kind == "decode" ? decode(files)
                              : describe(message);
  } catch (const exodds::error& problem) {
    return {{"failure", drawn(commands::failure{problem.what(), problem.where()})}};
  }
}

} // namespace
} // namespace page

/// Any other exception, such as running out of memory, reaches JavaScript, which starts a new instance.
extern "C" void take_message(std::size_t size) {
  using page::json;
  std::string message(size, '\0');
  host::copy_message(message.data());
  const std::string reply =
      page::reply_to(json::parse(message)).dump(-1, ' ', false, json::error_handler_t::replace);
  host::reply(reply.data(), reply.size());
}
