find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost REQUIRED CONFIG)
include(GoogleTest)

# Neither MSYS2 nor Debian's cross compilers have RapidCheck.
if(WIN32 OR CMAKE_CROSSCOMPILING)
    add_library(rapidcheck INTERFACE)
    target_compile_definitions(rapidcheck INTERFACE YUNQUE_WITHOUT_RAPIDCHECK)
else()
    find_package(rapidcheck REQUIRED)
endif()

# Tests spend their time in the libraries, so they are not optimised.
add_library(test_plans STATIC
    support/benchmark_bag.cpp support/every_set.cpp support/plans.cpp support/small_bags.cpp)
target_link_libraries(test_plans PUBLIC yunque_core nlohmann_json::nlohmann_json)
target_compile_definitions(test_plans PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
optimise(1 test_plans)

function(add_tests name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE test_plans GTest::gmock)
    optimise(0 ${name})
    compile_together(${name})
    target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <nlohmann/json.hpp>)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
endfunction()

# What only measures or takes pictures is built on request: `--target tools`, or by its name.
add_custom_target(tools)
function(add_tool name source)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE test_plans ${ARGN})
    add_dependencies(tools ${name})
endfunction()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_tests(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE Boost::headers GTest::gtest_main rapidcheck)

# Debian's jsonschema is installed for its own Python, which may not be first on the path.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(case AcceptsEveryPlanOfTheProject RejectsBadPlans)
    add_test(NAME PlanSchema.${case}
        COMMAND "${PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py" ${case})
endforeach()

add_tool(core_bench bench/core_bench.cpp benchmark::benchmark)
add_tool(design_bench bench/design_bench.cpp benchmark::benchmark)
add_tool(search_bench bench/search_bench.cpp)
add_tool(core_figures cross/figures.cpp)

if(YUNQUE_APP)
    find_package(Qt6 REQUIRED COMPONENTS Test Charts)

    file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS app/io/*.cpp app/cli/*.cpp app/text/*.cpp)
    add_tests(io_tests ${io_sources} support/main.cpp)
    target_link_libraries(io_tests PRIVATE yunque_cli rapidcheck)
    add_dependencies(io_tests yunque-cli)
    target_precompile_headers(io_tests PRIVATE <QtCore>)

    add_library(test_player OBJECT
        support/main.cpp support/player.cpp support/screen_text.cpp support/tour.cpp)
    target_link_libraries(test_player PUBLIC yunque_widgets test_plans Qt6::Test GTest::gmock)
    optimise(0 test_player)

    file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS app/*.cpp)
    list(REMOVE_ITEM app_sources ${io_sources})
    add_tests(app_tests ${app_sources})
    target_link_libraries(app_tests PRIVATE test_player Qt6::Charts)

    add_tool(screenshots screenshots/screenshots.cpp test_player)
    add_tool(window_bench bench/window_bench.cpp yunque_widgets Qt6::Charts Qt6::Test)
    add_tool(guild_bench bench/guild_bench.cpp yunque_widgets)

    # It must fail, and for the right reason.
    file(CONFIGURE OUTPUT model.cpp CONTENT "#include \"app/widgets/look/theme.h\"\n")
    add_library(model_with_widget OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/model.cpp")
    target_include_directories(model_with_widget PRIVATE
        $<TARGET_PROPERTY:yunque_models,INCLUDE_DIRECTORIES>)
    add_test(NAME Layers.AModelThatIncludesAWidgetFailsToBuild
        COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target model_with_widget)
    set_tests_properties(Layers.AModelThatIncludesAWidgetFailsToBuild PROPERTIES
        PASS_REGULAR_EXPRESSION "yunque_models must not include app/widgets")

    add_subdirectory(fuzz)

    # A sanitizer's runtime brings socket calls of its own.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT YUNQUE_SANITIZE)
        add_test(NAME Programs.ImportNothingThatOpensAConnection
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no_network.sh"
                $<TARGET_FILE:yunque> $<TARGET_FILE:yunque-cli>)
    endif()
endif()
