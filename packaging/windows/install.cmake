# One flat folder, which is the portable zip. installer.sh makes the installer from that.
enable_language(RC)
foreach(program yunque yunque-cli)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endforeach()

install(TARGETS yunque yunque-cli RUNTIME DESTINATION .)
install(FILES windows/qt.conf DESTINATION .)
install(FILES "${qt_spanish}" DESTINATION translations)
install_licences(.)

cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_PLUGINS}" OUTPUT_VARIABLE qt_plugins)
foreach(plugin platforms/qwindows imageformats/qsvg iconengines/qsvgicon)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES "${qt_plugins}/${plugin}.dll" DESTINATION plugins/${kind})
endforeach()

configure_file(windows/carry_libraries.cmake.in carry_libraries.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/carry_libraries.cmake")

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME yunque-${PROJECT_VERSION}-windows-x64)
