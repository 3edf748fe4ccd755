find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat Gui Widgets Charts Svg LinguistTools)
find_package(nlohmann_json 3.10 REQUIRED)

# The CMake package that Debian ships with libzip is broken.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Workbooks REQUIRED IMPORTED_TARGET libzip xlsxwriter)

# add_layer(FOLDER [FOLDER_ABOVE]...): the library yunque_FOLDER, which cannot use those above it.
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(yunque_${folder} STATIC ${sources})
    compile_together(yunque_${folder})
    forbid_includes(yunque_${folder} ${ARGN})
endfunction()

add_layer(text io cli document models widgets)
add_layer(io cli document models widgets)
add_layer(cli document models widgets)
add_layer(document cli models widgets)
add_layer(models cli widgets)
add_layer(widgets cli)

target_link_libraries(yunque_text PUBLIC yunque_core Qt6::Core nlohmann_json::nlohmann_json)
target_link_libraries(yunque_io PUBLIC yunque_text PRIVATE Qt6::Core5Compat PkgConfig::Workbooks)
target_link_libraries(yunque_cli PUBLIC yunque_io)
target_link_libraries(yunque_document PUBLIC yunque_io Qt6::Gui)
target_link_libraries(yunque_models PUBLIC yunque_document)
target_link_libraries(yunque_widgets PUBLIC yunque_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

target_compile_definitions(yunque_text PUBLIC QT_NO_KEYWORDS YUNQUE_VERSION="${PROJECT_VERSION}")
set_target_properties(yunque_document yunque_models yunque_widgets PROPERTIES AUTOMOC ON)

# These spend their time in core and in Qt, so they are optimised less and compile sooner.
optimise(1 yunque_text yunque_io yunque_document yunque_models yunque_widgets)
optimise(0 yunque_cli)

set(common_headers <QCoreApplication> <QLocale> <QRegularExpression> <QStringList>
    <algorithm> <map> <ranges> <set> <span> <tl/expected.hpp>)
target_precompile_headers(yunque_io PRIVATE ${common_headers} <nlohmann/json.hpp>)
target_precompile_headers(yunque_models PRIVATE ${common_headers} <QAbstractItemModel> <QUndoStack>)
target_precompile_headers(yunque_widgets PRIVATE ${common_headers} <QtWidgets>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE game_files CONFIGURE_DEPENDS "${resources}/games/*")
list(FILTER game_files EXCLUDE REGEX "/rules/[^/]*$")
qt_add_resources(yunque_text games PREFIX / BASE "${resources}"
    FILES ${game_files} "${resources}/report.css")

# A language is a file translations/yunque_<code>.ts, with the games' words.
file(GLOB languages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(language IN LISTS languages)
    cmake_path(GET language STEM name)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${language}"
        COMMAND Qt6::lrelease -silent "${language}" -qm "${compiled}" VERBATIM)
    list(APPEND translations "${compiled}")
endforeach()
qt_add_resources(yunque_text translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})

# The source is English, whose file holds only the plurals.
set(english ${languages})
list(FILTER english INCLUDE REGEX "_en\\.ts$")
list(FILTER languages EXCLUDE REGEX "_en\\.ts$")
set(update Qt6::lupdate -silent -no-obsolete -locations none -I "${PROJECT_SOURCE_DIR}"
    "${CMAKE_CURRENT_SOURCE_DIR}")
add_custom_target(update_translations
    COMMAND ${update} -ts ${languages}
    COMMAND ${update} -pluralonly -ts ${english}
    VERBATIM)

set(logos "${PROJECT_SOURCE_DIR}/packaging/icons")
qt_add_resources(yunque_widgets logo PREFIX / BASE "${logos}" FILES "${logos}/yunque.svg")

file(GLOB look_files CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/*.qss")
qt_add_resources(yunque_widgets look PREFIX / BASE "${resources}" FILES ${look_files})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
list(FILTER manual INCLUDE REGEX "\\.(md|png|json)$")
qt_add_resources(yunque_widgets manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

add_executable(yunque-cli cli/main.cpp)
target_link_libraries(yunque-cli PRIVATE yunque_cli)

add_executable(yunque WIN32 main.cpp)
target_link_libraries(yunque PRIVATE yunque_widgets)
