# Compiled in as :/translations/*.qm, with Qt's own for its standard buttons and dialogs.
find_program(LRELEASE NAMES lrelease lrelease-qt6 NAMES_PER_DIR HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(source "${CMAKE_CURRENT_SOURCE_DIR}/lockstep_zh_CN.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/lockstep_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}" VERBATIM
    COMMAND "${LRELEASE}" -silent -nounfinished -removeidentical "${source}" -qm "${compiled}")

get_filename_component(qt_own "${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm" ABSOLUTE BASE_DIR "${QT6_INSTALL_PREFIX}")
if(EXISTS "${qt_own}")
    configure_file("${qt_own}" . COPYONLY)
    list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm")
endif()

add_library(lockstep_translations STATIC "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(lockstep_translations PUBLIC Qt6::Core)
qt_add_resources(lockstep_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${compiled})
