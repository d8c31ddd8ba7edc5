if(WIN32)
    return()
endif()

# The plugin in the real Claude Code, against a scripted model. It skips where it cannot run, and says why.
add_test(NAME ClaudeCodeTest
    COMMAND "${PROJECT_SOURCE_DIR}/tests/e2e/claude-code/run.sh" $<TARGET_FILE:daybook> "${CMAKE_CURRENT_BINARY_DIR}/npm")
# A hook that misses its deadline stays silent, which this test would take for a fault: so nothing runs beside it.
set_tests_properties(ClaudeCodeTest PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 RUN_SERIAL ON)

add_test(NAME RemotesTest COMMAND "${PROJECT_SOURCE_DIR}/tests/e2e/remotes/remotes_test.py" $<TARGET_FILE:daybook>)
set_tests_properties(RemotesTest PROPERTIES TIMEOUT 600)
