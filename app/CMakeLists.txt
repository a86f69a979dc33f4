lockstep_layer(app app PCH widgets USES widgets LINKS lockstep_translations PRIVATE_LINKS CLI11::CLI11
    EXCEPT "/app/main\\.cpp$")

add_executable(lockstep main.cpp)
target_link_libraries(lockstep PRIVATE lockstep_app)
target_compile_definitions(lockstep PRIVATE LOCKSTEP_VERSION="${PROJECT_VERSION}")
set_target_properties(lockstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS lockstep)
