# Daybook's own part of the folder. build.sh adds the libraries and their licences.
install(TARGETS ${programs} DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME LICENSE.txt DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION .)
