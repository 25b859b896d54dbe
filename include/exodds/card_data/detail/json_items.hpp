#pragma once

#include <exodds/card_data/detail/json.hpp>

#include <cstddef>
#include <functional>
#include <istream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace exodds::card_data::detail {

/// A SAX handler that builds one item at a time, so that memory does not grow with the file.
class item_builder {
public:
  item_builder(std::istream& in, const std::function<bool(std::string_view)>& is_wanted,
               const std::function<bool(const json&)>& take)
      : in_(&in), is_wanted_(&is_wanted), take_(&take) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(json::number_integer_t value) { return add(value); }
  bool number_unsigned(json::number_unsigned_t value) { return add(value); }
  bool number_float(json::number_float_t value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(value); }
  bool binary(json::binary_t& /*value*/) { return add(nullptr); }
  bool start_object(std::size_t /*size*/) { return open(json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    if (skipped_depth_ != 0) return true;
    if (depth_ == 1 && name == "data") open_.clear(); // this object only wraps the items
    skips_next_ = open_.empty() ? name != "data" : !(*is_wanted_)(name);
    if (!skips_next_) key_ = name;
    return true;
  }

  [[noreturn]] bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                                const json::exception& problem) const {
    const std::string_view said = problem.what();
    const std::size_t line = said.find("line ");
    // The parser counts lines from the start of each value, and JSON Lines has many.
    const std::string place = is_first_value_ && line != std::string_view::npos
                                  ? std::string(said.substr(line, said.find(':', line) - line))
                                  : concat("item ", items_ + 1);
    throw bad_input(concat(place, ": ",
                           in_->eof() && depth_ != 0
                               ? concat("the file is cut short, in item ", items_ + 1)
                               : "this is not card data, since it is not valid JSON in UTF-8"));
  }

private:
  static constexpr std::size_t deepest = 32, most_values = 100'000;

  json& next_place() {
    if (++values_ > most_values)
      throw too_large(concat("item ", items_ + 1, " passes the limit of ", most_values, " values"));
    return open_.empty()              ? item_
           : open_.back()->is_array() ? open_.back()->emplace_back()
                                      : (*open_.back())[key_];
  }

  bool is_skipped() { return std::exchange(skips_next_, false) || skipped_depth_ != 0; }

  bool finish_if_whole() {
    if (!open_.empty()) return true;
    ++items_;
    values_ = 0;
    return (*take_)(item_);
  }

  template <class Value>
  bool add(const Value& value) {
    if (is_skipped()) return true;
    next_place() = value;
    return finish_if_whole();
  }

  bool open(json::value_t type) {
    if (++depth_ > deepest)
      throw too_large(concat("item ", items_ + 1, " passes the nesting limit of ", deepest));
    if (is_skipped())
      ++skipped_depth_;
    else if (!open_.empty() || type == json::value_t::object)
      open_.push_back(&(next_place() = json(type)));
    return true;
  }

  bool close() {
    is_first_value_ = is_first_value_ && depth_ > 1;
    --depth_;
    if (skipped_depth_ != 0) {
      --skipped_depth_;
      return true;
    }
    if (open_.empty()) return true;
    open_.pop_back();
    return finish_if_whole();
  }

  std::istream* in_;
  const std::function<bool(std::string_view)>* is_wanted_;
  const std::function<bool(const json&)>* take_;
  json item_;
  std::vector<json*> open_; // the item, and the parts of it that have not ended
  std::string key_;
  std::size_t depth_ = 0, skipped_depth_ = 0, items_ = 0, values_ = 0;
  bool skips_next_ = false, is_first_value_ = true;
};

/// Streams the items of `[…]`, of `{"data": …}` or of JSON Lines, one at a time and with only the keys that
/// `is_wanted`. It stops when `take` returns false. Throws `bad_input` with the place for anything but JSON.
inline void for_each_item(std::istream& in, const std::function<bool(std::string_view)>& is_wanted,
                          const std::function<bool(const json&)>& take) {
  item_builder builder(in, is_wanted, take);
  while (!(in >> std::ws).eof() && json::sax_parse(in, &builder, json::input_format_t::json, false)) {
  }
}

} // namespace exodds::card_data::detail
