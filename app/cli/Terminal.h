#pragma once

#include "models/run/Message.h"

#include <QStringList>

// All terminal output goes through here, so that no control code from a log can reach it.
namespace lockstep {

void printLine(const QString& line = {});
/// Wraps at spaces, and in Chinese between characters. The first line starts with `lead`, and the others are indented
/// as far.
void printWrapped(const QString& lead, const QString& text);
/// An indented label, padded to the width that all such labels have.
QString fieldLead(const QString& label);
/// For JSON and CSV, which must hold no control codes but line ends.
void printData(std::string_view bytes);
/// On stderr, after the program's name.
void printError(const QString& text);
/// Throws Refusal if stdout could not take everything, as on a full disk.
void finishOutput();

QString withAdvice(const Message& message);

/// Aligned columns, allowing for double-width characters. A column with no content is left out.
class TerminalTable {
public:
    enum class Align { Left, Right };

    void addColumn(const QString& heading, Align align = Align::Right);
    void addRow(const QStringList& cells);
    void print(const QString& indent = {}) const;

private:
    std::vector<Align> m_aligns;
    std::vector<QStringList> m_rows{1};
};

} // namespace lockstep
