# Every build knows the sources, so that they are linted; only the sanitize preset can link them.
file(GLOB files CONFIGURE_DEPENDS *.cpp)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${files})
target_link_libraries(fuzz_targets PUBLIC lockstep_review)
target_precompile_headers(fuzz_targets REUSE_FROM pch_core)

if(LOCKSTEP_SANITIZE MATCHES "address")
    add_executable(lockstep_fuzz)
    target_link_libraries(lockstep_fuzz PRIVATE fuzz_targets)
    target_link_options(lockstep_fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(lockstep_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
