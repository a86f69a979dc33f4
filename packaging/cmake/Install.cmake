# What `cmake --install` puts beside the program.
include(GNUInstallDirs)

install(FILES README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/lockstep")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/lockstep")
install(FILES resources/example/README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/lockstep/resources/example")
install(DIRECTORY resources/example/logs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/lockstep/example")
file(GLOB guides RELATIVE "${PROJECT_SOURCE_DIR}" README.*.md CONTRIBUTING.md CHANGELOG.md)
install(FILES ${guides} LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/lockstep")
if(NOT UNIX)
    return()
endif()

# The man page and the completions are made from the program's own help, so they can't fall behind it.
install(CODE "
    set(program [[$<TARGET_FILE:lockstep>]])
    set(generator [[${PROJECT_SOURCE_DIR}/packaging/manual/generate.py]])
    set(man_folder [[${CMAKE_INSTALL_MANDIR}]])
    set(data_folder [[${CMAKE_INSTALL_DATADIR}]])")
install(SCRIPT packaging/cmake/InstallManual.cmake)
if(APPLE)
    return()
endif()

install(FILES packaging/desktop/lockstep.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/desktop/org.example.lockstep.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES packaging/desktop/lockstep.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES resources/icons/lockstep.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
