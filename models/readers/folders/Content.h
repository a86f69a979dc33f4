#pragma once

#include "models/readers/folders/Found.h"
#include "models/sources/Streams.h"

namespace lockstep {

class GrowingReader;
struct DialectCatalog;

struct ContentOptions {
    std::string dialect;
    std::stop_token stop;
    std::shared_ptr<ReadBudget> budget;
    bool isNamed = false;
    /// Set for a file that may grow. A reader that can go on from its end is left there.
    std::unique_ptr<GrowingReader>* growing = nullptr;
    std::shared_ptr<const DialectCatalog> catalog; ///< as in LoadOptions
};

/// Whether a zip is an Excel workbook.
bool isWorkbook(std::string_view path, PeekStream& bytes);

/// Whether the file's runs come from a table, a workbook, JSON or events, where a dialect has no say. Throws ReadError.
bool isReadAsTable(const Source& source);

/// Chooses the reader for a file that is not an archive, and fills `found` with what it reads. Throws ReadError.
void readContent(Found& found, const std::shared_ptr<PeekStream>& bytes, const ContentOptions& options);

} // namespace lockstep
