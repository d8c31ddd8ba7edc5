add_library(daybook_ui STATIC)
daybook_configure(daybook_ui)
daybook_add_folders(daybook_ui .)
target_link_libraries(daybook_ui PUBLIC daybook_mcp Qt6::Widgets Qt6::Network PRIVATE Qt6::Svg)
target_precompile_headers(daybook_ui PRIVATE <QtWidgets> <nlohmann/json.hpp> <tl/expected.hpp>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(daybook_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})

file(GLOB catalogues "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
qt_add_translations(daybook_ui TS_FILES ${catalogues} LRELEASE_OPTIONS -silent)
