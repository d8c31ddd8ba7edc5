# What Linux and macOS both install beside the programs.
install(DIRECTORY "${resources}/plugin" DESTINATION "${CMAKE_INSTALL_DATADIR}/daybook/resources" USE_SOURCE_PERMISSIONS)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/.claude-plugin" DESTINATION "${CMAKE_INSTALL_DATADIR}/daybook")
install(FILES "${resources}/completion/daybook.bash" RENAME daybook
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${resources}/completion/daybook.zsh" RENAME _daybook
    DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/$<IF:$<PLATFORM_ID:Darwin>,site-functions,vendor-completions>")
install(FILES "${resources}/completion/daybook.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
install(FILES "${resources}/man/daybook.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
