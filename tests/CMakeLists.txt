find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost REQUIRED CONFIG)
include(GoogleTest)

add_library(test_plans STATIC support/plans.cpp)
target_link_libraries(test_plans PUBLIC yunque_core nlohmann_json::nlohmann_json)
target_compile_definitions(test_plans PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_bags STATIC support/benchmark_bag.cpp support/every_set.cpp support/small_bags.cpp)
target_link_libraries(test_bags PUBLIC test_plans)

# Tests spend their time in the libraries, so they are not optimised.
function(quick_to_build)
    foreach(name ${ARGN})
        target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    endforeach()
endfunction()

function(add_tests name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE test_plans GTest::gmock)
    quick_to_build(${name})
    target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <nlohmann/json.hpp>)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
endfunction()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_tests(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE test_bags Boost::headers GTest::gtest_main rapidcheck)

# Debian's jsonschema is installed for its own Python, which may not be first on the path.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(case AcceptsEveryPlanOfTheProject RejectsBadPlans)
    add_test(NAME PlanSchema.${case}
        COMMAND "${PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py" ${case})
endforeach()

add_executable(core_bench bench/core_bench.cpp)
target_link_libraries(core_bench PRIVATE test_plans benchmark::benchmark)

add_executable(search_bench bench/search_bench.cpp)
target_link_libraries(search_bench PRIVATE test_bags)

add_executable(core_figures cross/figures.cpp)
target_link_libraries(core_figures PRIVATE test_plans)

if(YUNQUE_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test Charts)

    file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS app/io/*.cpp app/cli/*.cpp app/text/*.cpp)
    add_tests(io_tests ${io_sources} support/main.cpp)
    target_link_libraries(io_tests PRIVATE yunque_base rapidcheck)
    target_precompile_headers(io_tests PRIVATE <QtCore>)

    file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS app/*.cpp)
    list(REMOVE_ITEM app_sources ${io_sources})
    add_library(test_player OBJECT support/main.cpp support/player.cpp support/tour.cpp)
    target_link_libraries(test_player PUBLIC yunque_window test_plans Qt6::Test GTest::gmock)
    add_tests(app_tests ${app_sources})
    target_link_libraries(app_tests PRIVATE test_player)
    target_precompile_headers(app_tests PRIVATE <QtWidgets> <QTest>)

    add_executable(screenshots screenshots/screenshots.cpp)
    target_link_libraries(screenshots PRIVATE test_player)
    quick_to_build(test_player screenshots)

    add_executable(window_bench bench/window_bench.cpp)
    target_link_libraries(window_bench PRIVATE yunque_window Qt6::Charts Qt6::Test)

    add_executable(guild_bench bench/guild_bench.cpp)
    target_link_libraries(guild_bench PRIVATE yunque_window)

    add_subdirectory(fuzz)

    # A sanitizer's runtime brings socket calls of its own.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT YUNQUE_SANITIZE)
        add_test(NAME Programs.ImportNothingThatOpensAConnection
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no_network.sh"
                $<TARGET_FILE:yunque> $<TARGET_FILE:yunque-cli>)
    endif()
endif()
