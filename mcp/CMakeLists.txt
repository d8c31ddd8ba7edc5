add_library(daybook_mcp STATIC)
daybook_configure(daybook_mcp)
daybook_add_folders(daybook_mcp .)
target_link_libraries(daybook_mcp PUBLIC daybook_core)
