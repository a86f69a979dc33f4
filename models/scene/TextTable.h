#pragma once

#include "models/scene/Scene.h"

namespace lockstep {

/// A small table of words and numbers, to be drawn. Its first column names the runs.
struct TextTable {
    struct Cell {
        QString text;
        std::optional<Verdict> tone; ///< colours it
        bool dim = false;
    };
    struct Row {
        RunStyle style;
        std::vector<Cell> cells;
        bool emphasised = false;
    };

    QStringList headings; ///< a newline starts a heading's second line
    int wordColumns = 1; ///< these come first, and are aligned left
    std::vector<Row> rows;
    QString footer;
};

} // namespace lockstep
