install(TARGETS yunque yunque-cli)

set(data "${CMAKE_INSTALL_DATADIR}")
set(icons "${data}/icons/hicolor")
install(FILES linux/yunque.desktop DESTINATION "${data}/applications")
install(FILES linux/example.yunque.Yunque.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES linux/mime.xml DESTINATION "${data}/mime/packages" RENAME yunque.xml)
install(FILES linux/copyright DESTINATION "${data}/doc/yunque")
install(FILES icons/yunque.svg DESTINATION "${icons}/scalable/apps")
install(FILES icons/plan.svg
    DESTINATION "${icons}/scalable/mimetypes" RENAME application-x-yunque.svg)
foreach(size 48 128)
    install(FILES linux/yunque-${size}.png
        DESTINATION "${icons}/${size}x${size}/apps" RENAME yunque.png)
endforeach()

# Fills in linux/<name>.in and installs it as Debian wants it: compressed, with no time stamp.
function(install_compressed name folder)
    configure_file(linux/${name}.in ${name} @ONLY)
    execute_process(COMMAND gzip --best --no-name --force --keep ${name}
        WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${folder}")
endfunction()

# Debian requires an address, and the project has none. The domain is reserved for such cases.
set(CPACK_PACKAGE_CONTACT "Yunque <packages@yunque.example>")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
install_compressed(changelog "${data}/doc/yunque")
install_compressed(yunque.1 "${CMAKE_INSTALL_MANDIR}/man1")
install_compressed(yunque-cli.1 "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "build planner for Metin2, PSO2 and MU Online")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Enter your gear and a rival, and Yunque shows the damage as the game computes
it, which bonuses are wasted, and the best set in your bag. Guild officers can
compare their members. It works offline, in Spanish and English.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded while the program runs, which dpkg-shlibdeps cannot see. The SVG plugins were part
# of libqt6svg6 before they had a package of their own.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.5)" qt6-translations-l10n
    "fonts-noto-core | fonts-dejavu-core" hicolor-icon-theme)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
