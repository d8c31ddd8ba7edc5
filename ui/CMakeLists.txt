add_library(daybook_ui STATIC)
daybook_configure(daybook_ui)
daybook_add_folders(daybook_ui .)
target_link_libraries(daybook_ui PUBLIC daybook_mcp Qt6::Widgets)
target_precompile_headers(daybook_ui PRIVATE <QtWidgets> <nlohmann/json.hpp> <tl/expected.hpp>)

# Makes a file with another ending of each source, and builds those into the program. The further arguments are the
# command, which is given the two paths.
function(daybook_add_converted folder ending sources)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/${name}.${ending}")
        add_custom_command(OUTPUT "${file}" COMMAND ${ARGN} "${file}" "${source}" DEPENDS "${source}" VERBATIM)
        list(APPEND files "${file}")
    endforeach()
    qt_add_resources(daybook_ui ${folder} PREFIX /${folder} BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${files})
endfunction()

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
if(TARGET Qt6::Svg)
    target_link_libraries(daybook_ui PRIVATE Qt6::Svg)
    qt_add_resources(daybook_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
else()
    # The Qt that is cross-built for Windows has no SVG module, so the icons are drawn beforehand.
    find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
    target_compile_definitions(daybook_ui PRIVATE DAYBOOK_ICON_PICTURES)
    daybook_add_converted(icons png "${icons}" "${RSVG_PROGRAM}" --width 192 --height 192 --output)
endif()

file(GLOB catalogues "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
daybook_add_converted(i18n qm "${catalogues}" "${LRELEASE_PROGRAM}" -silent -qm)
