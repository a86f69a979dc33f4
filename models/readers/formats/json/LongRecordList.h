#pragma once

#include "models/readers/formats/json/JsonSeries.h"
#include "models/readers/records/RecordCollector.h"
#include "models/sources/ByteStream.h"

#include <functional>

namespace lockstep {

/// Reads a document that is mostly one list of records, as trainer_state.json is, without ever holding it whole. The
/// list is cut between records and parsed on all cores, for as long as each piece is sound by itself. What is left is
/// parsed as any document is. Of a document of another form, all is left.
class LongRecordList {
public:
    /// `onRecord` sees the records that are not left, if the list is the whole document.
    LongRecordList(ByteStream& text, const std::function<void(const JsonValue&)>& onRecord);

    /// Parses what is left, as a document that starts with the rest of the list.
    JsonParser parserOfRest() const { return {m_rest, m_line, m_offset - m_opening.size()}; }
    /// Makes that document the whole one, but for the middle of the list, and gives the runs in all of the list.
    ReadList complete(JsonValue& document);

private:
    struct Piece;

    bool readPiece(ByteStream& text, std::string& piece);
    bool begin(const std::string& head);
    void take(Piece& piece);

    std::function<void(const JsonValue&)> m_onRecord;
    JsonValue m_head;
    std::optional<RecordCollector> m_collector;
    std::string_view m_opening; ///< what leads into the list at the start of m_rest
    std::string m_carry;
    std::string m_rest;
    Position m_line{.line = 1}; ///< in which the next piece starts
    std::uint64_t m_offset = 0; ///< of the next piece
};

} // namespace lockstep
