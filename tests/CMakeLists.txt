find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

add_library(test_plans STATIC support/plans.cpp)
target_link_libraries(test_plans PUBLIC yunque_core nlohmann_json::nlohmann_json)
target_compile_definitions(test_plans PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests spend their time in the libraries, so they are compiled for a quick build.
function(add_tests name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources} ${ARGN})
    target_link_libraries(${name} PRIVATE test_plans GTest::gmock)
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <nlohmann/json.hpp>)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
endfunction()

add_tests(core_tests core)
target_link_libraries(core_tests PRIVATE GTest::gtest_main rapidcheck)

add_executable(core_bench bench/core_bench.cpp)
target_link_libraries(core_bench PRIVATE test_plans benchmark::benchmark)

if(YUNQUE_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test Charts)

    add_tests(app_tests app support/main.cpp support/player.cpp)
    target_link_libraries(app_tests PRIVATE yunque_window Qt6::Test)
    target_precompile_headers(app_tests PRIVATE <QtWidgets> <QTest>)

    add_executable(window_bench bench/window_bench.cpp)
    target_link_libraries(window_bench PRIVATE yunque_window Qt6::Charts Qt6::Test)
endif()
