find_package(CLI11 CONFIG QUIET)
if(NOT CLI11_FOUND)
  message(FATAL_ERROR "The programs need CLI11: libcli11-dev with apt, cli11 with conda. "
                      "To do without them, pass -DEXODDS_BUILD_PROGRAMS=OFF")
endif()

# Each target is compiled as one unit, so that Boost is parsed once for it.
set(CMAKE_UNITY_BUILD ON)

add_library(program-common STATIC arguments.cpp command_line.cpp run.cpp)
target_link_libraries(program-common PUBLIC exodds-checked PRIVATE CLI11::CLI11)

add_executable(exodds-chinchirorin chinchirorin/main.cpp chinchirorin/hands.cpp chinchirorin/money.cpp chinchirorin/records.cpp)
add_executable(exodds-sutda sutda/main.cpp sutda/odds.cpp sutda/records.cpp)
add_executable(exodds-deck deck/main.cpp deck/basics.cpp deck/setup.cpp deck/ask.cpp)
foreach(game chinchirorin sutda deck)
  target_link_libraries(exodds-${game} PRIVATE program-common)
endforeach()
