if(WIN32)
    return()
endif()

# The official MCP client, and each revision's JSON Schema, against the real program.
add_test(NAME OfficialClientTest
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" $<TARGET_FILE:daybook> "${CMAKE_CURRENT_BINARY_DIR}/npm" client.test.mjs)
add_test(NAME McpSchemaTest
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" $<TARGET_FILE:daybook> "${CMAKE_CURRENT_BINARY_DIR}/npm" schema.test.mjs)
set_tests_properties(OfficialClientTest McpSchemaTest PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 RESOURCE_LOCK npm)
