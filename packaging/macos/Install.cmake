# Both programs go into the app, since each starts the other from its own folder. The command line is a link into it.
set(contents Daybook.app/Contents)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(TARGETS ${programs} DESTINATION ${contents}/MacOS)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION ${contents})
install(FILES "${resources}/macos/daybook.icns" "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${contents}/Resources)

file(CREATE_LINK ../${contents}/MacOS/daybook "${CMAKE_CURRENT_BINARY_DIR}/daybook" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/daybook" DESTINATION bin)

include(ShellSupport.cmake)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)
