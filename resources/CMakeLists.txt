# Every data file here is compiled in under its own path, such as :/dialects/megatron.json.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(FILTER files EXCLUDE REGEX "(CMakeLists\\.txt|\\.md|\\.pyc?|\\.ts)$")
add_library(lockstep_resources STATIC "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(lockstep_resources PUBLIC Qt6::Core)
qt_add_resources(lockstep_resources data PREFIX / FILES ${files})

add_subdirectory(translations)
