# Defines exodds::boost if the Boost headers are found. Used by the build and by the installed package.
if(TARGET exodds::boost)
  return()
endif()

# Plain find_package(Boost) warns on CMake 4, and conda's libboost-headers has no config file.
if(NOT TARGET Boost::headers)
  find_package(Boost 1.74 CONFIG QUIET)
endif()
if(TARGET Boost::headers)
  add_library(exodds::boost INTERFACE IMPORTED)
  target_link_libraries(exodds::boost INTERFACE Boost::headers)
  return()
endif()

find_path(EXODDS_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp)
if(EXODDS_BOOST_INCLUDE_DIR)
  add_library(exodds::boost INTERFACE IMPORTED)
  target_include_directories(exodds::boost INTERFACE "${EXODDS_BOOST_INCLUDE_DIR}")
endif()
