# Run by `cmake --install`. It writes nothing into the build folder, which root would then own.
find_program(python python3)
if(NOT python)
    message(WARNING "Without python3, the man page and the shell completions are not installed.")
    return()
endif()

function(install_generated kind path)
    get_filename_component(path "${path}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
    message(STATUS "Installing: $ENV{DESTDIR}${path}")
    execute_process(COMMAND "${python}" -B "${generator}" ${kind} "${program}"
        OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE "$ENV{DESTDIR}${path}" "${text}")
    file(CHMOD "$ENV{DESTDIR}${path}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${path}" PARENT_SCOPE)
endfunction()

install_generated(man "${man_folder}/man1/lockstep.1")
install_generated(bash "${data_folder}/bash-completion/completions/lockstep")
install_generated(zsh "${data_folder}/zsh/site-functions/_lockstep")
