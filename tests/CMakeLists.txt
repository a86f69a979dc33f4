find_package(Catch2 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(Catch)

# Thousands of simulated comparisons, so unlike the tests below it is optimised.
add_executable(diagnosis_study study/Faults.cpp study/Simulation.cpp study/Study.cpp)
target_link_libraries(diagnosis_study PRIVATE lockstep_analysis fmt::fmt)
add_test(NAME "study: faults are named and honest reruns are not" COMMAND diagnosis_study)

add_executable(draw_bench EXCLUDE_FROM_ALL bench/DrawBench.cpp)
target_link_libraries(draw_bench PRIVATE lockstep_plot Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

add_subdirectory(fuzz)

# Test code is many times the size of what it runs, so optimising it only slows the build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    # Catch2 uses __COUNTER__.
    add_compile_options(-Wno-c2y-extensions)
endif()

set(CATCH_HEADER <catch2/catch.hpp>)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    set(CATCH_HEADER <catch2/catch_all.hpp>)
endif()
lockstep_precompiled(test_core HEADERS ${CORE_HEADERS} ${CATCH_HEADER} LINKS Qt6::Core Catch2::Catch2)
lockstep_precompiled(test_gui HEADERS ${WIDGET_HEADERS} <QTest> ${CATCH_HEADER}
    LINKS Qt6::Widgets Qt6::Test Catch2::Catch2)

# In a file of their own, so that no test is compiled again in another checkout.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/places.cpp" CONTENT [[
#include "tests/support/Places.h"
const char* const lockstep::test::sourceFolder = "@PROJECT_SOURCE_DIR@";
const char* const lockstep::test::builtProgram = "@PROJECT_BINARY_DIR@/lockstep@CMAKE_EXECUTABLE_SUFFIX@";
]])
add_library(test_main OBJECT support/Main.cpp "${PROJECT_BINARY_DIR}/places.cpp")
target_include_directories(test_main PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC Catch2::Catch2 PRIVATE Qt6::Widgets)

# lockstep_tests(LAYER FOLDER PCH [LINKS...]): builds build/tests/LAYER_tests from every source under FOLDER.
function(lockstep_tests layer folder pch)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp")
    # The thread sanitizer can't follow the clone() with which Qt starts a program.
    if(LOCKSTEP_SANITIZE STREQUAL "thread")
        list(FILTER files EXCLUDE REGEX "/tests/app/cli/")
    endif()
    if(NOT files)
        return()
    endif()
    add_executable(${layer}_tests)
    lockstep_sources(${layer}_tests ${files})
    target_link_libraries(${layer}_tests PRIVATE test_main lockstep_${layer} Qt6::Core ${ARGN})
    target_precompile_headers(${layer}_tests REUSE_FROM pch_test_${pch})
    catch_discover_tests(${layer}_tests TEST_PREFIX "${layer}: ")
endfunction()

lockstep_tests(run models/run core)
lockstep_tests(analysis models/analysis core)
lockstep_tests(sources models/sources core LibArchive::LibArchive)
lockstep_tests(readers models/readers core lockstep_text LibArchive::LibArchive)
lockstep_tests(text models/text core)
lockstep_tests(review models/review core Qt6::Test LibArchive::LibArchive)
lockstep_tests(summary models/summary core)
lockstep_tests(document models/document core)
lockstep_tests(tables models/tables core Qt6::Test)
lockstep_tests(scene models/scene core)
lockstep_tests(widgets widgets gui Qt6::Test Qt6::Svg)
lockstep_tests(app app gui Qt6::Test)
add_dependencies(app_tests lockstep)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME "packaging: an install has every option in its man page and completions"
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/install-test.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
endif()
