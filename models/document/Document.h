#pragma once

#include "models/document/Table.h"

#include <variant>

namespace lockstep {

struct EvaluatedRun;
struct PromptResult;

struct Heading {
    enum class Level {
        Title,
        Section, ///< starts a page
        Part, ///< of the summary
        Topic, ///< a terminal, which has less to say, leaves it out
    };
    QString text;
    Level level = Level::Topic;
    std::optional<RunId> run; ///< whose section it starts
};

struct Paragraph {
    Cell text;
};

/// Labels with their values.
struct Facts {
    std::vector<std::pair<QString, Cell>> facts;
};

/// Findings or notes, each with a bullet in its tone. An item's note is its advice.
struct Bullets {
    std::vector<Cell> items;
};

/// A row of large figures, each with its label as the note.
struct Tiles {
    std::vector<Cell> tiles;
};

/// Lines in a fixed-width font.
struct Listing {
    static constexpr int Columns = 108; ///< that fit across a page
    QStringList lines;
};

/// Where a figure goes: a candidate's, or that of a prompt's answers, or with neither the histogram of where answers
/// part.
struct FigurePlace {
    const EvaluatedRun* candidate = nullptr;
    const PromptResult* prompt = nullptr;
    /// Which of a candidate's figures.
    enum class Kind { Curves, AllMetrics, Tensors, Time } kind = Kind::Curves;

    auto operator<=>(const FigurePlace&) const = default;
};

/// Lines to write on by hand.
struct Blanks {
    QStringList labels;
};

/// Pages fill the column with this id: each cell gets the page on which the section of its run starts.
inline constexpr auto PageColumnId = "page";

/// What is said of an evaluation, in order, before it is set on pages or printed. All of its text is plain.
struct Document {
    using Block = std::variant<Heading, Paragraph, Facts, Bullets, Table, Tiles, Listing, FigurePlace, Blanks>;

    Priority room = Priority::Page; ///< for its tables' columns
    QString title;
    QString imprint; ///< at the foot of each page
    std::vector<Block> blocks;

    void addHeading(const QString& text, Heading::Level level = Heading::Level::Topic, std::optional<RunId> run = {});

    // These add nothing, and no topic either, where there is nothing to say.
    void addParagraph(Cell text);
    /// Without those that have no value.
    void addFacts(std::vector<std::pair<QString, Cell>> facts);
    void addBullets(std::vector<Cell> items, const QString& topic = {});
    /// Without the columns that are empty or have no room. The footnotes become a paragraph.
    void addTable(Table table, const QString& topic = {});

    /// All but listings, which may be commands.
    void filterTexts(const TextFilter& filter);
};

} // namespace lockstep
