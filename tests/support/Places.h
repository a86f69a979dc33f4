#pragma once

namespace lockstep::test {

// The build defines these.
extern const char* const sourceFolder;
extern const char* const builtProgram;

} // namespace lockstep::test
