# A user's project. package_test.py copies it out of the tree and builds it each way.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(WAY STREQUAL "find_package")
  find_package(exodds 1.0 CONFIG REQUIRED COMPONENTS ${PARTS})
elseif(WAY STREQUAL "add_subdirectory")
  add_subdirectory(${SOURCE} exodds)
else()
  include(FetchContent)
  FetchContent_Declare(exodds GIT_REPOSITORY file://${SOURCE} GIT_TAG main)
  FetchContent_MakeAvailable(exodds)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE exodds::exodds)
foreach(part IN LISTS PARTS)
  target_link_libraries(consumer PRIVATE exodds::${part})
endforeach()
