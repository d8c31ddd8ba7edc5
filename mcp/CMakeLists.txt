add_library(daybook_mcp STATIC)
daybook_configure(daybook_mcp)
daybook_add_folders(daybook_mcp .)
target_link_libraries(daybook_mcp PUBLIC daybook_core PRIVATE Boost::headers)
if(WIN32)
    target_link_libraries(daybook_mcp PRIVATE mswsock ws2_32)
endif()
# Asio has names that Qt makes macros of.
set_source_files_properties(http/Listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
