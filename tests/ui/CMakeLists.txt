if(NOT DAYBOOK_GUI)
    return()
endif()

daybook_add_tests(ui_tests . support/WidgetMain.cpp)
target_link_libraries(ui_tests PRIVATE daybook_ui Qt6::Network)
target_precompile_headers(ui_tests PRIVATE <QtWidgets> <QTest> <nlohmann/json.hpp> <tl/expected.hpp>)
add_dependencies(ui_tests daybook daybook-gui)
