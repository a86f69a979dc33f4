#pragma once

#include "models/readers/formats/text/Notes.h"

#include <QHash>
#include <QSet>

namespace lockstep {

/// Remembers lines that hold no record, so that their like needn't be lexed. Each rank of a job prints the same
/// start-up messages, with its own numbers and addresses.
class ChatterCache {
public:
    /// The line's notes, or null if it has to be scanned.
    const std::vector<Note>* find(std::string_view line) const;
    /// Lines that differ from this one only in numbers, ids and addresses say nothing either.
    void addSilent(std::string_view line);
    /// This very line says no more than these notes.
    void addNotes(std::string_view line, std::span<const Note> notes);

private:
    struct NotedLine {
        std::string text;
        std::vector<Note> notes;
    };

    void makeRoom(std::size_t bytes);

    // Most entries are never met again. The standard library's tables would walk through them, and miss the cache.
    QSet<quint64> m_silentWordings;
    QHash<std::size_t, NotedLine> m_notedLines; ///< by the hash of their text
    std::size_t m_bytes = 0;
};

} // namespace lockstep
