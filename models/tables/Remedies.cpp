#include "models/tables/Remedies.h"

#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <QRegularExpression>

namespace lockstep {
namespace {

/// It captures the option and its value. Chinese has parentheses of its own.
const QRegularExpression& optionInParentheses()
{
    static const QRegularExpression pattern(QStringLiteral(" ?[(（]--([a-z-]+) ?([^)）]*)[)）]"));
    return pattern;
}

} // namespace

std::vector<Remedy> remediesIn(const QString& advice)
{
    using enum Remedy::Kind;
    std::vector<Remedy> remedies;
    for (const QRegularExpressionMatch& match : optionInParentheses().globalMatch(advice)) {
        const QString option = match.captured(1);
        const QString value = match.captured(2);
        if (option == u"repeat")
            remedies.push_back({AddRepeat});
        else if (option == u"metric")
            remedies.push_back({ChooseMetric});
        else if (option == u"set")
            remedies.push_back({StateSetting, value.section(u':', -1).section(u'=', 0, 0).toStdString()});
        else if (option == u"waive")
            remedies.push_back({Waive, value.toStdString()});
        else if (option == u"rule")
            remedies.push_back({UseRule, value.toStdString()});
    }
    return remedies;
}

QString withoutOptions(QString advice)
{
    return advice.remove(optionInParentheses());
}

QString remedyText(const Remedy& remedy)
{
    const QString name = printable(remedy.name);
    switch (remedy.kind) {
    case Remedy::Kind::AddRepeat:
        return Tr::tr("Add a repeat…");
    case Remedy::Kind::ChooseMetric:
        return Tr::tr("Choose the metric");
    case Remedy::Kind::StateSetting:
        return Tr::tr("State %1…").arg(name);
    case Remedy::Kind::Waive:
        return Tr::tr("Waive %1").arg(name);
    case Remedy::Kind::UseRule:
        return Tr::tr("Use %1").arg(name);
    }
    return {};
}

} // namespace lockstep
