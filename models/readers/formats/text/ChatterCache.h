#pragma once

#include "models/readers/formats/text/Notes.h"

#include <unordered_map>
#include <unordered_set>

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
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void makeRoom(std::size_t bytes);

    std::unordered_set<std::uint64_t> m_silentWordings;
    std::unordered_map<std::string, std::vector<Note>, TextHash, std::equal_to<>> m_notes;
    std::size_t m_bytes = 0;
};

} // namespace lockstep
