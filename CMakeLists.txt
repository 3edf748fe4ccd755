cmake_minimum_required(VERSION 3.22)
project(Yunque VERSION 0.2.0 LANGUAGES CXX)

option(YUNQUE_APP "Build the window and the command line, which need Qt" ON)
option(YUNQUE_TESTS "Build the tests" OFF)
option(YUNQUE_SANITIZE "Build for ASan, UBSan and libFuzzer, which needs Clang" OFF)
option(YUNQUE_FUZZ "With that, guide the fuzzers by coverage, which slows everything else" OFF)
option(YUNQUE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# The games round after every operation, so a fused multiply-add would change a hit.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
    $<$<BOOL:${YUNQUE_WERROR}>:-Werror>)

if(WIN32)
    # A layer compiled as one file has more sections than a plain object file holds.
    add_compile_options(-Wa,-mbig-obj)
    # Some of Qt's headers bring windows.h, whose RPC part defines `small`.
    add_compile_definitions(WIN32_LEAN_AND_MEAN)
endif()

if(YUNQUE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/targets.cmake)
add_subdirectory(core)
if(YUNQUE_APP)
    add_subdirectory(app)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(packaging)
endif()
if(YUNQUE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
