#pragma once

#include "models/readers/folders/Found.h"

#include <functional>
#include <stop_token>

namespace lockstep {

class GrowingReader;
struct DialectCatalog;

struct FileRequest {
    Source source;
    bool isNamed = false; ///< by the user, so it is tried whatever its extension
    std::string dialect;
    std::stop_token stop;
    std::function<void(std::size_t)> onBytesRead;
    std::optional<std::uint64_t> mostBytes; ///< the file is taken to end there
    std::unique_ptr<GrowingReader>* growing = nullptr; ///< as in ContentOptions
    std::shared_ptr<const DialectCatalog> catalog; ///< as in LoadOptions
};

/// Tells what a file is by its content and reads it. An archive gives one entry for each file in it. Never throws.
std::vector<Found> readFile(const FileRequest& request);

} // namespace lockstep
