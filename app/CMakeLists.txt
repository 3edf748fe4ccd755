find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
find_package(nlohmann_json 3.10 REQUIRED)

# The CMake package that Debian ships with libzip is broken.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Workbooks REQUIRED IMPORTED_TARGET libzip xlsxwriter)

# What needs no display: words, files and the command line.
file(GLOB_RECURSE base_sources CONFIGURE_DEPENDS text/* io/* cli/*)
list(FILTER base_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(yunque_base STATIC ${base_sources})
target_link_libraries(yunque_base
    PUBLIC yunque_core Qt6::Core
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::Workbooks)
target_compile_definitions(yunque_base PUBLIC QT_NO_KEYWORDS YUNQUE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(yunque_base PRIVATE <QtCore> <tl/expected.hpp>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE game_files CONFIGURE_DEPENDS "${resources}/games/*")
list(FILTER game_files EXCLUDE REGEX "/rules/[^/]*$")
qt_add_resources(yunque_base games PREFIX / BASE "${resources}"
    FILES ${game_files} "${resources}/report.css")

set(spanish "${CMAKE_CURRENT_BINARY_DIR}/yunque_es.qm")
add_custom_command(OUTPUT "${spanish}"
    COMMAND Qt6::lrelease -silent "${PROJECT_SOURCE_DIR}/translations/yunque_es.ts" -qm "${spanish}"
    DEPENDS "${PROJECT_SOURCE_DIR}/translations/yunque_es.ts" VERBATIM)
qt_add_resources(yunque_base translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${spanish}")

add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none -I "${PROJECT_SOURCE_DIR}"
        "${CMAKE_CURRENT_SOURCE_DIR}" -ts "${PROJECT_SOURCE_DIR}/translations/yunque_es.ts"
    VERBATIM)

add_executable(yunque-cli cli/main.cpp)
target_link_libraries(yunque-cli PRIVATE yunque_base)

# The window.
file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS document/* models/* widgets/*)
add_library(yunque_window STATIC ${window_sources})
set_target_properties(yunque_window PROPERTIES AUTOMOC ON)
target_link_libraries(yunque_window PUBLIC yunque_base Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(yunque_window PRIVATE <QtWidgets> document/planner.h models/row_model.h)

set(logos "${PROJECT_SOURCE_DIR}/packaging/icons")
qt_add_resources(yunque_window logo PREFIX / BASE "${logos}" FILES "${logos}/yunque.svg")

file(GLOB look_files CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/*.qss")
qt_add_resources(yunque_window look PREFIX / BASE "${resources}" FILES ${look_files})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
list(FILTER manual INCLUDE REGEX "\\.(md|png|json)$")
qt_add_resources(yunque_window manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

add_executable(yunque WIN32 main.cpp)
target_link_libraries(yunque PRIVATE yunque_window)
