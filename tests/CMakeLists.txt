add_library(daybook_test_support STATIC)
daybook_configure(daybook_test_support)
daybook_add_folders(daybook_test_support support)
target_link_libraries(daybook_test_support PUBLIC daybook_core Qt6::Test)
target_compile_definitions(daybook_test_support PUBLIC DAYBOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests spend their time in the code under test, so optimising them would only slow the build.
target_compile_options(daybook_test_support PUBLIC -O0)

# Makes one program of the tests in a folder, and a CTest test of each class, which is named as its file is.
function(daybook_add_tests target folder main)
    add_executable(${target} ${main})
    daybook_configure(${target})
    daybook_add_folders(${target} ${folder})
    target_link_libraries(${target} PRIVATE daybook_test_support)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*Test.cpp")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM class)
        add_test(NAME ${class} COMMAND ${target} ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

daybook_add_tests(core_tests core ConsoleMain.cpp)
target_link_libraries(core_tests PRIVATE ZLIB::minizip)
target_precompile_headers(core_tests PRIVATE <QtCore> <QTest> <nlohmann/json.hpp> <tl/expected.hpp>)

daybook_add_tests(e2e_tests e2e ConsoleMain.cpp)
target_link_libraries(e2e_tests PRIVATE Qt6::Network)
target_precompile_headers(e2e_tests PRIVATE <QtCore> <QTest> <nlohmann/json.hpp> <tl/expected.hpp>)
add_dependencies(e2e_tests daybook)

# Each other folder with a CMakeLists.txt brings its own programs or scripts.
file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
