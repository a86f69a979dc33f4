cmake_minimum_required(VERSION 3.22)
project(Lockstep VERSION 0.1.0 DESCRIPTION "Compare training runs" LANGUAGES CXX)

option(LOCKSTEP_WERROR "Treat compiler warnings as errors" OFF)
option(LOCKSTEP_TESTS "Build the tests" ON)

include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Layers.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(XLSX REQUIRED IMPORTED_TARGET xlsxwriter)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

set(STD_HEADERS <algorithm> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <ranges> <set>
    <span> <stop_token> <string> <string_view> <unordered_map> <variant> <vector>)
set(CORE_HEADERS ${STD_HEADERS} <QCoreApplication> <QAbstractTableModel> <QHash> <QObject> <QString> <QVariant>)
set(WIDGET_HEADERS ${CORE_HEADERS} <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QTableView> <QWidget>)
lockstep_precompiled(std HEADERS ${STD_HEADERS})
lockstep_precompiled(core HEADERS ${CORE_HEADERS} LINKS Qt6::Core)
lockstep_precompiled(widgets HEADERS ${WIDGET_HEADERS} LINKS Qt6::Widgets)
lockstep_precompiled(plot HEADERS ${STD_HEADERS} <qcustomplot.h>
    LINKS Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)
lockstep_check_includes()
include(packaging/cmake/Install.cmake)

if(LOCKSTEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
