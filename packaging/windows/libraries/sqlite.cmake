add_library(sqlite3 STATIC "${SOURCE}/sqlite3.c")
# Those of Debian's options that a store's tables or Daybook's statements can tell from their absence.
target_compile_definitions(sqlite3 PRIVATE
    SQLITE_ENABLE_COLUMN_METADATA SQLITE_ENABLE_DBSTAT_VTAB SQLITE_ENABLE_FTS4 SQLITE_ENABLE_FTS5
    SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_LIKE_DOESNT_MATCH_BLOBS SQLITE_MAX_VARIABLE_NUMBER=250000
    SQLITE_SECURE_DELETE SQLITE_USE_URI=1)
install(TARGETS sqlite3)
install(FILES "${SOURCE}/sqlite3.h" TYPE INCLUDE)
