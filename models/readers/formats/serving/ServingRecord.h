#pragma once

#include "models/readers/assemble/SettingNames.h"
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
ServingRecords readPrintedResults(ByteStream& text);

/// The fields that are no figures become its config.
Serving servingOf(const ServingRecord& record, const std::string& file);

} // namespace lockstep
