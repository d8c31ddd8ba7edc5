add_executable(daybook)
daybook_configure(daybook)
daybook_add_folders(daybook cli)
target_link_libraries(daybook PRIVATE daybook_mcp CLI11::CLI11)
install(TARGETS daybook)

if(DAYBOOK_GUI)
    add_subdirectory(gui)
endif()
