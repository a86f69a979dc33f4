#pragma once

#include "models/review/Notes.h"

namespace lockstep {

inline constexpr auto ComparisonFigureKind = "comparison";

/// Those of one kind of figure; empty if it has none.
inline FigureWords figureWords(const Notes& notes, const std::string& kind)
{
    const auto found = notes.figures.find(kind);
    return found == notes.figures.end() ? FigureWords() : found->second;
}

/// Empty words leave no trace, so that the review counts as having no notes.
inline void setFigureWords(Notes& notes, const std::string& kind, const FigureWords& words)
{
    if (words == FigureWords())
        notes.figures.erase(kind);
    else
        notes.figures[kind] = words;
}

} // namespace lockstep
