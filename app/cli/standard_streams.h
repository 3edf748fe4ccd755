// The standard streams on Windows, made to work as they do elsewhere.
#pragma once

namespace yunque {

/// From here until the program exits, a console takes and shows UTF-8, and pipes and files carry
/// bytes unchanged. On other systems there is nothing to do.
void prepareStandardStreams();

} // namespace yunque
