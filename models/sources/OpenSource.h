#pragma once

#include "models/run/Source.h"
#include "models/sources/ByteStream.h"

#include <memory>
#include <stop_token>

/// All of these throw ReadError, as do the streams that they return.
namespace lockstep {

/// The source's bytes, taken out of its archives and decompressed.
std::shared_ptr<ByteStream> openBytes(const Source& source, std::stop_token stop = {});

/// The source as UTF-8, whatever it was saved in. Position::offset counts in this text.
std::unique_ptr<ByteStream> openText(const Source& source, std::stop_token stop = {});

/// The first `mostBytes` of openText(), for a preview.
std::string readTextHead(const Source& source, std::size_t mostBytes);

} // namespace lockstep
