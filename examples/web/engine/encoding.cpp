#include <commands/encoding.hpp>

namespace commands {

// The browser has already decoded any file whose encoding was named. iconv's tables would add 90 kB gzipped.
void read_text(std::istream& bytes, const std::string& /*encoding*/,
               const std::function<void(exodds::text::line_reader&)>& read) {
  exodds::text::line_reader lines(bytes);
  read(lines);
}

} // namespace commands
