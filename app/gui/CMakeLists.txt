add_executable(daybook-gui)
daybook_configure(daybook-gui)
daybook_add_folders(daybook-gui .)
target_link_libraries(daybook-gui PRIVATE daybook_ui)
set_target_properties(daybook-gui PROPERTIES WIN32_EXECUTABLE ON)

add_custom_target(screenshot
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen QT_SCALE_FACTOR=1.5 LC_ALL=C.UTF-8
            $<TARGET_FILE:daybook-gui> --demo --screenshot "${PROJECT_SOURCE_DIR}/docs/images/screenshot.png"
    COMMENT "Remaking docs/images/screenshot.png from the demo store"
    VERBATIM)
