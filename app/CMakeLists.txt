add_executable(daybook)
daybook_configure(daybook)
daybook_add_folders(daybook cli)
target_link_libraries(daybook PRIVATE daybook_mcp CLI11::CLI11)
# Its own code runs once, and each page of it has to be read in at every start.
target_compile_options(daybook PRIVATE $<$<CONFIG:Release>:-Os>)

if(DAYBOOK_GUI)
    add_subdirectory(gui)
endif()
