# What `cmake --install` installs. package.sh makes the packages from it.
include(GNUInstallDirs)
include(core/install.cmake)
if(NOT YUNQUE_APP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Core)
cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_BINS}" OUTPUT_VARIABLE qt_programs)
cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_TRANSLATIONS}" qtbase_es.qm
    OUTPUT_VARIABLE qt_spanish)

# The licences of Yunque and of Qt, which a Windows or macOS package carries.
function(install_licences folder)
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}" RENAME LICENSE.txt)
    configure_file(qt-notice.txt.in Qt.txt @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Qt.txt" DESTINATION "${folder}/licenses")
endfunction()

set(CPACK_PACKAGE_NAME yunque)
set(CPACK_PACKAGE_VENDOR Yunque)
set(CPACK_VERBATIM_VARIABLES ON)
# Otherwise the DMG takes every component, and so core's library and header too.
set(CPACK_MONOLITHIC_INSTALL ON)

if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()
include(CPack)
