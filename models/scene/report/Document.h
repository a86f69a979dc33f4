#pragma once

#include "models/review/ReviewState.h"

#include <QStringList>

#include <functional>
#include <variant>

// What a report says, in order, before it is set on pages. All of its text is plain.
namespace lockstep::report {

struct Cell {
    enum class Weight { Normal, Dim, Strong };

    QString text; ///< a newline starts a new line
    std::optional<Verdict> tone; ///< colours it
    Weight weight = Weight::Normal;
    QString detail; ///< dimmed, under the text
    std::optional<RunId> pageOf; ///< the number of the page on which that run's section starts, in place of the text
};

struct Heading {
    enum class Level {
        Title,
        Section, ///< starts a page
        Topic,
    };

    QString text;
    Level level = Level::Topic;
    std::optional<RunId> run; ///< whose section it starts
};

/// Without titles it has no rules either, which makes it a list or a paragraph.
struct Table {
    struct Column {
        QString title;
        bool isNumeric = false;
    };

    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;

    bool hasTitles() const;
    void dropEmptyColumns();
};

/// A row of large figures, each with its label as the detail.
struct Tiles {
    std::vector<Cell> tiles;
};

/// In a fixed-width font, in lines of at most Columns.
struct Listing {
    static constexpr int Columns = 108;

    QStringList lines;
};

struct FigurePlace {
    RunId candidate{};
};

/// Lines to write on by hand.
struct Blanks {
    QStringList labels;
};

using Block = std::variant<Heading, Table, Tiles, Listing, FigurePlace, Blanks>;

struct Document {
    QString title;
    QString imprint; ///< at the foot of each page
    std::vector<Block> blocks;

    void addTopic(const QString& text) { blocks.emplace_back(Heading{text}); }
    void addParagraph(Cell text);
    /// Labels with their values; those without a value are left out.
    void addFacts(const std::vector<std::pair<QString, Cell>>& facts);
    /// Each with a bullet in its tone.
    void addList(const std::vector<Cell>& items);
    /// Without the columns that are empty.
    void addTable(Table table);
    /// All but listings, which are already broken into lines.
    void rewriteTexts(const std::function<QString(const QString&)>& rewritten);
};

inline Cell dim(QString text)
{
    return {.text = std::move(text), .weight = Cell::Weight::Dim};
}

/// The user's text without control codes, but with its line breaks.
QString typedText(const std::string& text);

} // namespace lockstep::report
