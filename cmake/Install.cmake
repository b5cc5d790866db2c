# The install rules and the CPack archive. Only text is installed, so one package serves every machine.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/kiln)
set(pkgconfig_dir ${CMAKE_INSTALL_DATADIR}/pkgconfig)

configure_package_config_file(cmake/kilnConfig.cmake.in kilnConfig.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(kilnConfigVersion.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

# Relative to the .pc file, so that the installed tree can be moved.
file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/kiln.pc.in kiln.pc @ONLY)

install(DIRECTORY include/kiln DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS kiln EXPORT kilnTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT kilnTargets NAMESPACE kiln:: DESTINATION ${package_dir})
install(FILES
  ${PROJECT_BINARY_DIR}/kilnConfig.cmake ${PROJECT_BINARY_DIR}/kilnConfigVersion.cmake
  cmake/KilnBundle.cmake cmake/KilnCompiled.cmake cmake/bundle_tool.cpp
  DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/kiln.pc DESTINATION ${pkgconfig_dir})
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME kiln-${PROJECT_VERSION})
  set(CPACK_SOURCE_IGNORE_FILES /\\.git /\\.deps/ /build[^/]*/)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
