#include "widgets/report/PairFigures.h"

#include <QRegularExpression>

namespace lockstep {

std::vector<PairFigure> pairFigures(const Evaluation& evaluation, const QString& pattern)
{
    std::vector<PairFigure> figures;
    QSet<QString> taken;
    for (const EvaluatedRun& baseline : evaluation.runs) {
        const auto isItsCandidate = [&](const EvaluatedRun& run) {
            return run.shown && run.role == Role::Candidate && run.baseline == baseline.id;
        };
        const auto count = std::ranges::count_if(evaluation.runs, isItsCandidate);
        if (count == 0)
            continue;
        auto part = std::make_shared<Evaluation>(evaluation);
        for (EvaluatedRun& run : part->runs)
            run.shown = run.id == baseline.id || (run.shown && run.baseline == baseline.id);
        const EvaluatedRun& named = count == 1 ? *std::ranges::find_if(evaluation.runs, isItsCandidate) : baseline;
        QString path = pattern;
        figures.push_back(
            {path.replace(pattern.lastIndexOf("{}"), 2, freeName(named.run->name, taken)), std::move(part)});
    }
    return figures;
}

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
