find_program(CCACHE_PROGRAM ccache)

if(WIN32)
    set(other_systems "unix|linux|mac")
elseif(APPLE)
    set(other_systems "win|linux")
else()
    set(other_systems "win|mac")
endif()

# Gives a target the project's language level, warnings and output folder.
function(daybook_configure target)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        AUTOGEN_ORIGIN_DEPENDS OFF
        AUTORCC ON
        CXX_EXTENSIONS OFF
        CXX_SCAN_FOR_MODULES OFF
        COMPILE_WARNING_AS_ERROR ${DAYBOOK_WERROR}
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH DAYBOOK_VERSION="${PROJECT_VERSION}")
    # Designated initialisers leave members out on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    get_target_property(type ${target} TYPE)
    if(WIN32)
        target_compile_definitions(${target} PRIVATE _WIN32_WINNT=0x0A00)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
        if(type STREQUAL "EXECUTABLE")
            configure_file("${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in" ${target}.rc @ONLY)
            target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
            target_link_options(${target} PRIVATE -Wl,--stack,8388608) # As deep as on Linux.
        endif()
    elseif(APPLE)
        target_compile_options(${target} PRIVATE -fexperimental-library) # std::jthread, before Xcode 26.
    endif()
    if(CCACHE_PROGRAM)
        set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER
            "${CMAKE_COMMAND};-E;env;CCACHE_SLOPPINESS=pch_defines,time_macros;${CCACHE_PROGRAM}")
    endif()
endfunction()

# Adds the C++ files in and below the given folders. Each folder compiles as one unit, or with DAYBOOK_ONE_UNIT each
# target, so Qt's headers are parsed once for it. File-local names must therefore be unique within a target.
# A file whose name ends in _linux, _mac, _unix (both) or _win is built only for that system. Those for Windows compile
# apart, since its headers make macros of common words.
function(daybook_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        list(FILTER sources EXCLUDE REGEX "_(${other_systems})\\.(cpp|h)$")
        foreach(source IN LISTS sources)
            cmake_path(NORMAL_PATH source)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
            string(MAKE_C_IDENTIFIER "${parent}" group)
            if(DAYBOOK_ONE_UNIT)
                set(group ${target})
            endif()
            if(source MATCHES "_win\\.cpp$")
                set(group windows)
            endif()
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
        endforeach()
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
