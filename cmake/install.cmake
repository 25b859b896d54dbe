# Every path is relative to the prefix, so an installed tree can be moved.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/exodds)
install(DIRECTORY include/exodds TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS exodds EXPORT exodds-targets)
install(EXPORT exodds-targets NAMESPACE exodds:: DESTINATION ${package_dir})
if(EXODDS_BUILD_COMPILED)
  install(TARGETS exodds-compiled EXPORT exodds-compiled)
  install(EXPORT exodds-compiled NAMESPACE exodds:: DESTINATION ${package_dir})
endif()
write_basic_package_version_file(exodds-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/exodds-config.cmake cmake/exodds-boost.cmake cmake/exodds-card-data.cmake
              ${PROJECT_BINARY_DIR}/exodds-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH includes_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/exodds.pc.in exodds.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/exodds.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(EXODDS_BUILD_PROGRAMS)
  install(TARGETS exodds-chinchirorin exodds-sutda exodds-deck exodds-dice)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_GENERATOR TGZ)
  # These are regular expressions, and a path may hold their marks, as in c++.
  string(REGEX REPLACE "[][^$.*+?|()\\\\]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
  set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/\\.git(/|$)" "^${source_pattern}/build/" "/node_modules/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
