add_executable(daybook)
daybook_configure(daybook)
daybook_add_folders(daybook cli)
target_link_libraries(daybook PRIVATE daybook_mcp CLI11::CLI11)
# Its own code runs once, and each page of it has to be read in at every start.
target_compile_options(daybook PRIVATE $<$<CONFIG:Release>:-Os>)
if(LINUX AND NOT CMAKE_CROSSCOMPILING)
    # What every start runs lies together, ahead of the rest, so that fewer pages are read in.
    set(at_start "_(backup|base|platform|records|search|settings|standing|storage|time|wiring|protocol|tools|transport)_cxx")
    target_sources(daybook PRIVATE "$<FILTER:$<TARGET_OBJECTS:daybook_core>,INCLUDE,unity_core${at_start}>"
        "$<FILTER:$<TARGET_OBJECTS:daybook_mcp>,INCLUDE,unity_mcp${at_start}>")

    include(CheckSourceRuns)
    set(CMAKE_REQUIRED_LINK_OPTIONS LINKER:--fatal-warnings,-z,pack-relative-relocs)
    check_source_runs(CXX "int main() {}" DAYBOOK_HAS_PACKED_RELOCATIONS) # From glibc 2.36 on.
    if(DAYBOOK_HAS_PACKED_RELOCATIONS)
        target_link_options(daybook PRIVATE LINKER:-z,pack-relative-relocs)
    endif()
endif()

if(DAYBOOK_GUI)
    add_subdirectory(gui)
endif()
