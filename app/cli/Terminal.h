#pragma once

#include "models/run/Message.h"

#include <QString>

// All terminal output goes through here, so that no control code from a log can reach it.
namespace lockstep {

void printLine(const QString& line = {});
/// Wraps at spaces, and in Chinese between characters. The first line starts with `lead`, and the others are indented
/// as far.
void printWrapped(const QString& lead, const QString& text);
/// In columns, allowing for double-width characters.
qsizetype displayWidth(const QString& text);
/// An indented label, padded to the width that all such labels have.
QString fieldLead(const QString& label);
/// For JSON and CSV, which must hold no control codes but line ends.
void printData(std::string_view bytes);
/// On stderr, after the program's name.
void printError(const QString& text);
/// Throws Refusal if stdout could not take everything, as on a full disk.
void finishOutput();

QString withAdvice(const Message& message);

} // namespace lockstep
