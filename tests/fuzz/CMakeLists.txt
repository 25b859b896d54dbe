# tests/fuzz/run instruments everything, so that the programs' readers are covered too.
add_executable(fuzz-reader target.cpp)
target_link_options(fuzz-reader PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz-reader PRIVATE cli exodds::card_data)
