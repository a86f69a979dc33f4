# A layer is a folder built as one library. It may include its own headers and those of the layers it USES.

# lockstep_precompiled(NAME HEADERS <header>... [LINKS <target>...]): a precompiled header that targets can share.
function(lockstep_precompiled name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINKS" ${ARGN})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
    target_link_libraries(pch_${name} PRIVATE ${ARG_LINKS})
    target_precompile_headers(pch_${name} PRIVATE ${ARG_HEADERS})
endfunction()

# Runs moc on each header that needs it, and compiles a target's results as one object. AUTOMOC would put absolute
# paths into that file, which ccache then misses on.
function(lockstep_moc target)
    set(outputs "")
    set(includes "")
    foreach(header IN LISTS ARGN)
        file(STRINGS "${header}" marker REGEX "^ +Q_OBJECT")
        if(marker)
            file(RELATIVE_PATH include "${PROJECT_SOURCE_DIR}" "${header}")
            string(MAKE_C_IDENTIFIER "${include}" id)
            set(output "${CMAKE_CURRENT_BINARY_DIR}/${id}.moc")
            add_custom_command(OUTPUT "${output}" DEPENDS "${header}" VERBATIM
                COMMAND Qt6::moc "-f${include}" "${header}" -o "${output}" COMMENT "moc ${include}")
            list(APPEND outputs "${output}")
            string(APPEND includes "#include \"${id}.moc\"\n")
        endif()
    endforeach()
    if(outputs)
        set(whole "${CMAKE_CURRENT_BINARY_DIR}/moc_${target}.cpp")
        file(CONFIGURE OUTPUT "${whole}" CONTENT "${includes}")
        set_source_files_properties("${whole}" PROPERTIES OBJECT_DEPENDS "${outputs}")
        target_sources(${target} PRIVATE "${whole}")
    endif()
endfunction()

# lockstep_layer(NAME FOLDER PCH <name> [USES <layer>...] [LINKS <target>...] [PRIVATE_LINKS <target>...]
#                [EXCEPT <regex>])
function(lockstep_layer name folder)
    cmake_parse_arguments(ARG "" "PCH;EXCEPT" "USES;LINKS;PRIVATE_LINKS" ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp"
        "${PROJECT_SOURCE_DIR}/${folder}/*.h")
    if(ARG_EXCEPT)
        list(FILTER files EXCLUDE REGEX "${ARG_EXCEPT}")
    endif()
    set(target lockstep_${name})
    add_library(${target} STATIC ${files} "${PROJECT_BINARY_DIR}/empty.cpp")
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${target} REUSE_FROM pch_${ARG_PCH})
    list(FILTER files INCLUDE REGEX "\\.h$")
    lockstep_moc(${target} ${files})

    set(visible "${folder}")
    foreach(used IN LISTS ARG_USES)
        get_target_property(inherited lockstep_${used} VISIBLE_LAYERS)
        list(APPEND visible ${inherited})
        target_link_libraries(${target} PUBLIC lockstep_${used})
    endforeach()
    target_link_libraries(${target} PUBLIC ${ARG_LINKS} PRIVATE ${ARG_PRIVATE_LINKS})
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES VISIBLE_LAYERS "${visible}")
    list(JOIN visible "," visible)
    set_property(GLOBAL APPEND PROPERTY LOCKSTEP_LAYERS "${visible}")
endfunction()

# Makes an include that runs against the layers fail the build.
function(lockstep_check_includes)
    get_property(layers GLOBAL PROPERTY LOCKSTEP_LAYERS)
    add_custom_target(check_includes VERBATIM COMMENT "Checking that includes run one way"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${layers}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake")
    add_dependencies(lockstep check_includes)
endfunction()
