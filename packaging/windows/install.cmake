# One flat folder, which is the portable zip. installer.sh makes the installer from that.
enable_language(RC)
foreach(program yunque yunque-cli)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO) # the resource script has it
    endif()
endforeach()

install(TARGETS yunque yunque-cli RUNTIME DESTINATION .)
install(FILES windows/qt.conf DESTINATION .)
install_licences(.)

# windeployqt would merge Qt's Spanish into a file of another name than the program loads, and add
# the installer of the C++ runtime, which needs an administrator, in place of its libraries.
install(FILES "${qt_spanish}" DESTINATION translations)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)

find_program(WINDEPLOYQT windeployqt HINTS "${qt_programs}" REQUIRED)
install(CODE "set(windeployqt [[${WINDEPLOYQT}]])")
install(CODE [[
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE folder)
    execute_process(
        COMMAND "${windeployqt}" --no-translations --no-compiler-runtime --no-opengl-sw
            --no-system-d3d-compiler --plugindir "${folder}/plugins" "${folder}/yunque.exe"
        COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME yunque-${PROJECT_VERSION}-windows-x64)
