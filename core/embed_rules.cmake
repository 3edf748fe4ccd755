# Writes a source file that defines embeddedFile() over every <folder>/<game>/rules/*.json.
function(embed_rules folder output)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*/rules/*.json")
    set(body "")
    foreach(file IN LISTS files)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")
        # As characters one by one, since a compiler may limit the length of a string literal.
        file(READ "${folder}/${file}" bytes HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
        string(APPEND body
            "    if (path == \"${file}\") {\n"
            "        static constexpr char text[] = {${bytes}};\n"
            "        return {text, sizeof text};\n"
            "    }\n")
    endforeach()
    file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include <string_view>

namespace yunque {

std::string_view embeddedFile(std::string_view path) {
@body@    return {};
}

} // namespace yunque
]])
endfunction()
