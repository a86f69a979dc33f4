#pragma once

#include "models/readers/formats/Format.h"
#include "models/run/Serving.h"
#include "models/sources/ByteStream.h"

namespace lockstep {

/// One result, under the names of vLLM's JSON. Of fields with one name the last counts.
struct ServingRecord {
    std::string format;
    Position position;
    std::vector<Argument> fields;

    const Argument* find(std::string_view name) const;
};

struct ServingRecords {
    std::vector<ServingRecord> records;
    std::vector<Position> badLines;
};

// Each throws ReadError.
ServingRecords readJsonResults(ByteStream& text);
ServingRecords readCsvResults(ByteStream& text);

std::shared_ptr<BlockReader> printedResultsReader(OpenFile& file);

Contents contentsOf(const ServingRecords& read, const OpenFile& file);

/// The fields that are no figures become its config.
Serving servingOf(const ServingRecord& record, const std::string& file);

} // namespace lockstep
