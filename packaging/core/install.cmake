# The library and its one public header: `cmake --install build --component core`.
set(on_request COMPONENT core EXCLUDE_FROM_ALL)
install(TARGETS yunque_core ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}" ${on_request})
install(FILES "${PROJECT_SOURCE_DIR}/core/yunque.h"
    DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/yunque/core" ${on_request})

# An exported target would ask its users for the header-only libraries that are compiled into it.
include(CMakePackageConfigHelpers)
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/yunque")
configure_package_config_file(core/yunque-config.cmake.in yunque-config.cmake
    INSTALL_DESTINATION "${config_folder}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/yunque-config.cmake"
    DESTINATION "${config_folder}" ${on_request})
