#pragma once

#include "models/readers/formats/outputs/ReplyRecords.h"
#include "models/sources/ByteStream.h"

// The ways in which a file is cut into records. Each reads its text once, holding one record at a time, and with
// `stopAtTraining` ends as soon as ReplyRecords::sawTraining is set. They throw ReadError.
namespace lockstep {

/// JSON lines, server-sent events, printed Python dicts and lmdeploy's responses. In a log, other lines are searched
/// for settings; elsewhere they are also reported.
void readOutputLines(ByteStream& text, bool isLog, bool stopAtTraining, ReplyRecords& records);

/// JSON objects that may span lines, one after another or in lists.
void readOutputDocuments(ByteStream& text, bool stopAtTraining, ReplyRecords& records);

struct OutputTable {
    char delimiter = ',';
    std::size_t headerOffset = 0;
    bool hasTrainingColumn = false;
};

/// Empty unless a header at the top names a column of answers. Beside one of training, it takes prompts too.
std::optional<OutputTable> findOutputTable(std::string_view head, bool isNamedLikeTable);
void readOutputTable(ByteStream& text, const OutputTable& table, ReplyRecords& records);

} // namespace lockstep
