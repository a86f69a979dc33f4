#pragma once

#include <QStringList>

#include <string>

// Each language has its own punctuation, so parts are put together here.
namespace lockstep {

/// Names or nouns: "a, b, c".
QString listed(const QStringList& items);
/// Parts of a sentence, with commas between.
QString joinedClauses(const QStringList& clauses);
/// With semicolons between.
QString joinedStatements(const QStringList& statements);
/// Whole sentences, without those that are empty.
QString joinedSentences(QStringList sentences);
/// "label: text"
QString labelled(const QString& label, const QString& text);
QString withFullStop(const QString& text);

/// A rule's description or source, or a mode's name: translated if it ships in resources/, else as the user wrote it.
QString resourceText(const std::string& text);

} // namespace lockstep
