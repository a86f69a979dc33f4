# For the sanitize and sanitize-thread presets, which need clang; see docs/testing.md.
set(LOCKSTEP_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
if(NOT LOCKSTEP_SANITIZE)
    return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "The sanitizer presets need clang. Remove ${PROJECT_BINARY_DIR}, then set CXX or use packaging/dev.")
endif()

add_compile_definitions(LOCKSTEP_SANITIZED _GLIBCXX_ASSERTIONS)
# GCC 12's own headers use what they deprecate.
add_compile_options(-fsanitize=${LOCKSTEP_SANITIZE} -fno-sanitize-recover=all -gline-tables-only
    -Wno-deprecated-declarations)
add_link_options(-fsanitize=${LOCKSTEP_SANITIZE})

# The layers that the fuzzers steer by. -fsanitize=fuzzer-no-link would need precompiled headers of its own.
function(lockstep_trace_coverage)
    foreach(layer sources readers review)
        target_compile_options(lockstep_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
endfunction()

if(LOCKSTEP_SANITIZE MATCHES "address")
    # These guard every use of `this`, which is dear to compile; a null pointer is caught all the same.
    add_compile_options(-fno-sanitize=null,alignment,function)
    cmake_language(DEFER CALL lockstep_trace_coverage)
endif()
