#include "models/text/Phrases.h"

#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <QCoreApplication>

namespace lockstep {

QString listed(const QStringList& items)
{
    return items.join(Tr::tr(", ", "between nouns"));
}

QString joinedClauses(const QStringList& clauses)
{
    return clauses.join(Tr::tr(", ", "between clauses"));
}

QString joinedStatements(const QStringList& statements)
{
    return statements.join(Tr::tr("; "));
}

QString joinedSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString labelled(const QString& label, const QString& text)
{
    return Tr::tr("%1: %2").arg(label, text);
}

QString withFullStop(const QString& text)
{
    return Tr::tr("%1.").arg(text);
}

QString resourceText(const std::string& text)
{
    // packaging/translations gathers this context's strings from the JSON files.
    return printable(QCoreApplication::translate("Resources", QByteArray::fromStdString(text).replace('\0', ' ')));
}

} // namespace lockstep
