find_package(CLI11 CONFIG QUIET)
find_package(Iconv QUIET)
find_package(ZLIB QUIET)
# Packages of these two differ in whether they carry CMake files. toml++ is used as headers alone.
find_path(EXODDS_TOML_INCLUDE_DIR toml++/toml.h)
find_path(EXODDS_UTF8PROC_INCLUDE_DIR utf8proc.h)
find_library(EXODDS_UTF8PROC_LIBRARY utf8proc)
if(NOT (CLI11_FOUND AND Iconv_FOUND AND TARGET exodds::card_data AND ZLIB_FOUND AND EXODDS_TOML_INCLUDE_DIR
        AND EXODDS_UTF8PROC_INCLUDE_DIR AND EXODDS_UTF8PROC_LIBRARY))
  message(FATAL_ERROR "The programs need CLI11, toml++, nlohmann/json, utf8proc, zlib and iconv: libcli11-dev, "
                      "libtomlplusplus-dev, nlohmann-json3-dev, libutf8proc-dev and zlib1g-dev with apt; cli11, tomlplusplus, "
                      "nlohmann_json, libutf8proc and zlib with conda. "
                      "To do without them, pass -DEXODDS_BUILD_PROGRAMS=OFF")
endif()

add_subdirectory(commands)
target_sources(commands PRIVATE commands/unicode.cpp commands/encoding.cpp)
target_include_directories(commands SYSTEM PUBLIC ${EXODDS_UTF8PROC_INCLUDE_DIR})
target_link_libraries(commands PRIVATE Iconv::Iconv ${EXODDS_UTF8PROC_LIBRARY})

add_part(cli cli)
set_source_files_properties(cli/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # windows.h defines many names
target_include_directories(cli SYSTEM PRIVATE ${EXODDS_TOML_INCLUDE_DIR})
target_link_libraries(cli PUBLIC commands PRIVATE CLI11::CLI11 ZLIB::ZLIB)

if(MINGW)
  enable_language(RC)
endif()
foreach(game chinchirorin sutda deck dice)
  add_executable(exodds-${game} cli/main.cpp)
  target_compile_definitions(exodds-${game} PRIVATE EXODDS_PROGRAM=${game}_program)
  target_link_libraries(exodds-${game} PRIVATE cli)
  if(WIN32)
    target_sources(exodds-${game} PRIVATE cli/utf8.$<IF:$<BOOL:${MINGW}>,rc,manifest>)
  endif()
endforeach()
