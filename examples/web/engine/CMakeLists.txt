# Each program as a WebAssembly module, with no JavaScript of Emscripten's.
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/programs/commands commands)
target_sources(commands PRIVATE unicode.cpp encoding.cpp)
target_include_directories(commands PRIVATE ${PROJECT_SOURCE_DIR}/examples/programs)

add_library(messages OBJECT messages.cpp replies.cpp)
set_target_properties(messages PROPERTIES UNITY_BUILD ON)
target_link_libraries(messages PUBLIC commands nlohmann_json::nlohmann_json)
# The modules are compiled for size alone, but the estimator also for speed.
set_source_files_properties(${PROJECT_SOURCE_DIR}/include/exodds/compiled/deck_estimates.cpp ${PROJECT_SOURCE_DIR}/include/exodds/compiled/pokemon.cpp
                            ${PROJECT_SOURCE_DIR}/include/exodds/compiled/field.cpp
                            TARGET_DIRECTORY exodds-compiled PROPERTIES COMPILE_OPTIONS -Os)
find_program(WASM_OPT wasm-opt REQUIRED)

foreach(program deck dice chinchirorin sutda)
  add_executable(${program} program.cpp)
  set_target_properties(${program} PROPERTIES SUFFIX .wasm)
  target_compile_definitions(${program} PRIVATE EXODDS_PROGRAM=${program}_program)
  target_link_libraries(${program} PRIVATE messages)
  # Above -O1 the link gives wasm-opt flags that it is too old for, so it is run apart. The stack is as large as the programs'.
  target_link_options(${program} PRIVATE -O1 --profiling-funcs --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_take_message
                      -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -Wl,--stack-first -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
  # In the order of their names, like functions lie together, which makes the module a twentieth smaller once gzipped.
  add_custom_command(TARGET ${program} POST_BUILD
                     COMMAND ${WASM_OPT} -Oz --reorder-functions-by-name --strip-debug --strip-producers
                             --enable-exception-handling --enable-simd --enable-bulk-memory --enable-sign-ext
                             --enable-nontrapping-float-to-int --enable-mutable-globals --enable-multivalue
                             --enable-reference-types $<TARGET_FILE:${program}> -o $<TARGET_FILE:${program}>)
endforeach()
