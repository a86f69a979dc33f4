#pragma once

#include "models/readers/json/JsonValue.h"
#include "models/readers/records/Layouts.h"
#include "models/readers/records/Reading.h"

namespace lockstep {

/// A list of records in a document, and the runs that were already read from it.
struct ReadList {
    const JsonValue* list = nullptr;
    Reading reading;
};

bool isRecordList(const JsonValue& node);
/// Null unless the list's key tells who wrote it.
const KnownLayout* layoutOfList(const JsonValue& list);

/// The runs in a JSON document, whether it keeps lists of records or a list for each metric.
Reading seriesIn(const JsonValue& root, std::string_view path, ReadList readList);

} // namespace lockstep
