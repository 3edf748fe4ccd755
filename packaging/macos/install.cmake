set_target_properties(yunque PROPERTIES
    OUTPUT_NAME Yunque
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist")
set_target_properties(yunque yunque-cli PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
configure_file(macos/Info.plist.in Info.plist @ONLY)

set(contents Yunque.app/Contents)
install(TARGETS yunque BUNDLE DESTINATION .)
install(TARGETS yunque-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES macos/yunque.icns macos/plan.icns macos/qt.conf DESTINATION ${contents}/Resources)
install(DIRECTORY macos/en.lproj macos/es.lproj DESTINATION ${contents}/Resources)
install(FILES "${qt_spanish}" DESTINATION ${contents}/Resources/translations)
install_licences(${contents}/Resources)
foreach(port boost-multiprecision eigen3 libxlsxwriter libzip minizip nlohmann-json tl-expected zlib)
    install(FILES "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${port}/copyright"
        DESTINATION ${contents}/Resources/licenses RENAME ${port}.txt)
endforeach()

# macdeployqt keeps our qt.conf, with a warning. Its edits void the linker's signatures, and Apple's
# processors run nothing unsigned, so the bundle is signed last, with no identity.
find_program(MACDEPLOYQT macdeployqt HINTS "${qt_programs}" REQUIRED)
install(CODE "set(macdeployqt [[${MACDEPLOYQT}]])")
install(CODE [[
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE folder)
    set(bundle "$ENV{DESTDIR}${folder}/Yunque.app")
    execute_process(
        COMMAND "${macdeployqt}" "${bundle}" "-executable=${bundle}/Contents/MacOS/yunque-cli"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Yunque)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PACKAGE_FILE_NAME yunque-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
