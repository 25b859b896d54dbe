# exodds::compiled: the same library, with its heavy parts compiled once.

set(exodds_own_options "")
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  list(APPEND exodds_own_options -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                                 $<$<BOOL:${EXODDS_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
# Windows' default is too small for an object file of ours.
if(MSVC)
  list(APPEND exodds_own_options /bigobj /permissive- /Zc:preprocessor)
elseif(MINGW)
  list(APPEND exodds_own_options -Wa,-mbig-obj)
endif()
# For code that only reads, words or arranges. More would only take longer to compile. Less would slow the
# engines too, since the linker keeps one copy of each inline function that they share with it.
set(exodds_lightly_optimised $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# Sources that instantiate the same templates are compiled as one unit, unless CMAKE_UNITY_BUILD is off.
add_library(exodds-compiled STATIC include/exodds/compiled/words.cpp)
set_source_files_properties(include/exodds/compiled/words.cpp PROPERTIES COMPILE_OPTIONS "${exodds_lightly_optimised}")
function(exodds_compile_together group)
  list(TRANSFORM ARGN REPLACE ".+" "include/exodds/compiled/\\0.cpp")
  target_sources(exodds-compiled PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()
exodds_compile_together(engine core counting)
exodds_compile_together(games chinchirorin sutda dice testing)
exodds_compile_together(decks deck_solvers deck_estimates)
exodds_compile_together(pokemon pokemon)
exodds_compile_together(field field)
set_target_properties(exodds-compiled PROPERTIES UNITY_BUILD_MODE GROUP)
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(exodds-compiled PROPERTIES UNITY_BUILD ON)
endif()

add_library(exodds::compiled ALIAS exodds-compiled)
set_target_properties(exodds-compiled PROPERTIES EXPORT_NAME compiled OUTPUT_NAME exodds)
if(NOT EXODDS_BUILD_COMPILED)
  set_target_properties(exodds-compiled PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_compile_definitions(exodds-compiled PUBLIC EXODDS_COMPILED)
target_compile_options(exodds-compiled PRIVATE ${exodds_own_options})
target_link_libraries(exodds-compiled PUBLIC exodds::exodds)
if(NOT EMSCRIPTEN)
  find_package(Threads QUIET)
endif()
if(TARGET Threads::Threads)
  target_link_libraries(exodds-compiled PUBLIC Threads::Threads)
endif()
