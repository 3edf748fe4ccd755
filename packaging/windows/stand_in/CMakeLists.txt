# Runs the real packaging over programs that need no Qt. See ../verify_with_wine.sh.
cmake_minimum_required(VERSION 3.22)
project(Yunque VERSION 1.2.3 LANGUAGES C)
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")

add_library(yunque_core STATIC main.c)
add_executable(yunque WIN32 main.c)
add_executable(yunque-cli main.c)

set(YUNQUE_APP ON)
set(Qt6_DIR "${PROJECT_BINARY_DIR}/qt")
set(QT6_INSTALL_PREFIX "${Qt6_DIR}")
file(WRITE "${Qt6_DIR}/Qt6Config.cmake" "")
file(WRITE "${Qt6_DIR}/qtbase_es.qm" "")
find_program(WINDEPLOYQT true REQUIRED)

add_subdirectory(../.. packaging)
