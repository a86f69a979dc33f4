#include "widgets/report/FileNames.h"

#include <QRegularExpression>

namespace lockstep {

QString freeName(const std::string& runName, QSet<QString>& taken)
{
    constexpr qsizetype Longest = 60;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_.=+-]+|^[.-]+)");
    const QString safe = QString::fromStdString(runName).right(Longest).replace(unsafe, "_");
    QString name = safe;
    for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
        name = safe + '-' + QString::number(number);
    taken.insert(name.toCaseFolded());
    return name;
}

} // namespace lockstep
