# Each target is compiled as one unit, so that Boost is parsed once for it.
function(add_part name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|unicode|encoding|card_data)\\.cpp$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE ${exodds_lightly_optimised})
endfunction()

# The front end adds what defines unicode.hpp and encoding.hpp, since a browser has the tables already.
add_part(commands .)
target_include_directories(commands INTERFACE ..)
target_link_libraries(commands PUBLIC exodds-checked exodds::compiled)

# Fully optimised, since a bulk file of cards has hundreds of megabytes.
add_library(commands-card-data OBJECT deck/card_data.cpp)
target_link_libraries(commands-card-data PRIVATE exodds-checked exodds::compiled exodds::card_data)
target_sources(commands PRIVATE $<TARGET_OBJECTS:commands-card-data>)
