set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/daybook")

install(TARGETS ${programs})
include(ShellSupport.cmake)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
    "${PROJECT_SOURCE_DIR}/CONTRIBUTING.md" DESTINATION "${documents}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright DESTINATION "${documents}")
# The notices of the libraries that are compiled or linked in, where the system keeps them as Debian does.
foreach(library libcli11 libexpected libminizip libstemmer libtomlplusplus libyaml-cpp nlohmann-json3)
    install(FILES /usr/share/doc/${library}-dev/copyright RENAME ${library}.txt DESTINATION "${documents}/licences" OPTIONAL)
endforeach()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${documents}")

# dpkg-shlibdeps finds the libraries. Qt loads these at run time, where it cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git")

if(DAYBOOK_GUI)
    install(FILES "${resources}/desktop/daybook.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${resources}/desktop/app.daybook.Daybook.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES "${resources}/icons/daybook.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    install(FILES "${resources}/man/daybook.1" RENAME daybook-gui.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, qt6-translations-l10n")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", qt6-wayland, fonts-inter")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-color-emoji")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME daybook)
set(CPACK_PACKAGE_CONTACT "The Daybook contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "local memory that you and Claude share")
set(CPACK_PACKAGE_DESCRIPTION "A journal, a tree of memories and notes in one SQLite file, served to MCP
clients, with a window in which to see, correct and undo what they wrote.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/CompressManPages.cmake")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)
