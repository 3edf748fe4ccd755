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

# The licences of Yunque and of what a Windows or macOS package carries.
function(install_licences folder)
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${folder}" RENAME LICENSE.txt)
    configure_file(qt-notice.txt.in Qt.txt @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Qt.txt" DESTINATION "${folder}/licenses")

    set(ports "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share")
    if(VCPKG_TOOLCHAIN)
        foreach(port boost-multiprecision eigen3 libxlsxwriter libzip minizip nlohmann-json
                tl-expected zlib)
            install(FILES "${ports}/${port}/copyright"
                DESTINATION "${folder}/licenses" RENAME ${port}.txt)
        endforeach()
    endif()
endfunction()

set(CPACK_PACKAGE_NAME yunque)
set(CPACK_PACKAGE_VENDOR Yunque)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()
include(CPack)
