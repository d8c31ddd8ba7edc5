# One program for each parser. With the sanitize preset libFuzzer drives them; otherwise they are only compiled, so that
# they cannot rot.
if(WIN32)
    return()
endif()
file(GLOB fuzzers CONFIGURE_DEPENDS "*Fuzzer.cpp")
if(NOT DAYBOOK_FUZZ)
    add_library(fuzzers OBJECT ${fuzzers})
    daybook_configure(fuzzers)
    set_target_properties(fuzzers PROPERTIES AUTOMOC OFF)
    target_link_libraries(fuzzers PRIVATE daybook_mcp daybook_test_support)
    return()
endif()

# Only the parsers' own libraries guide libFuzzer. Tracing comparisons too would double the time of the tests.
foreach(library daybook_core daybook_mcp)
    target_compile_options(${library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

add_custom_target(fuzzers)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    daybook_configure(${name})
    target_link_libraries(${name} PRIVATE daybook_mcp daybook_test_support)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
