#include "models/text/AnswerText.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {

QString outputsTitle(const OutputComparison& outputs)
{
    const OutputTotals& totals = outputs.totals;
    if (totals.prompts == 1 && totals.responses > 1) {
        return totals.distinct == 1
                   ? Tr::tr("%1 responses to one prompt have one text").arg(countText(totals.responses))
                   : Tr::tr("%1 responses to one prompt have %2 different texts")
                         .arg(countText(totals.responses), countText(totals.distinct));
    }
    if (totals.differingPrompts > 0)
        return Tr::tr("%1 of %2 prompts got more than one text")
            .arg(countText(totals.differingPrompts), countText(totals.prompts));
    if (totals.repeatedPrompts == 0)
        return Tr::tr("No prompt was answered twice");
    if (totals.repeatedPrompts == totals.prompts)
        return Tr::tr("Each of %1 prompts got one text").arg(countText(totals.prompts));
    return Tr::tr("%1 of %2 prompts were repeated, and each got one text")
        .arg(countText(totals.repeatedPrompts), countText(totals.prompts));
}

QString outputsRule(const OutputOptions& options)
{
    const QString rule = Tr::tr("Rule: %1").arg(outputRuleText(options));
    return options.pairByPosition ? Tr::tr("%1; answers without a prompt are paired by position").arg(rule) : rule;
}

QString promptTitle(const PromptResult& prompt, qsizetype mostCharacters)
{
    if (prompt.id.empty())
        return Tr::tr("(no prompt recorded)");
    const auto shown = [&](std::string_view text) { return printable(text.substr(0, 4 * mostCharacters + 4)); };
    QString title = prompt.text.empty() || prompt.text == prompt.id ? shown(prompt.id)
                                                                    : labelled(shown(prompt.id), shown(prompt.text));
    if (title.size() <= mostCharacters)
        return title;
    return title.left(mostCharacters - (title[mostCharacters].isLowSurrogate() ? 1 : 0)) + u'…';
}

QString promptResultText(const PromptResult& prompt)
{
    if (prompt.status == PromptStatus::Incomplete && !prompt.failed.empty())
        return Tr::tr("request failed");
    if (prompt.status != PromptStatus::Diverged)
        return promptStatusText(prompt.status);
    auto gravest = Divergence::Kind::Cut;
    for (const AnswerVariant& variant : prompt.variants)
        gravest = variant.divergence ? std::max(gravest, variant.divergence->kind) : gravest;
    return gravest == Divergence::Kind::Unexplained ? promptStatusText(prompt.status) : divergenceKindText(gravest);
}

QString divergenceSentence(const Divergence& divergence)
{
    // In the order of the kinds.
    const QStringList patterns{
        Tr::tr("Cut short at %1: one answer met the length limit, and they agree up to there."),
        Tr::tr("A near tie at %1: the two tokens were all but equally likely, so rounding can flip them."),
        Tr::tr("One answer stops at %1, and the other goes on."),
        Tr::tr("They part at %1. Record the top logprobs to tell a near tie from a fault."),
        Tr::tr("Beyond rounding at %1: the logprobs lie too far apart for a near tie, which points to a real fault.")};
    QString text = patterns.at(static_cast<qsizetype>(divergence.kind)).arg(divergencePlaceText(divergence));
    if (const auto& before = divergence.deltaBefore; before && before->size > 0) {
        text += u' '
                + Tr::tr("Before it, logprobs differ by up to %1, at token %2.")
                      .arg(logprobDeltaText(before->size))
                      .arg(before->token);
    }
    return text;
}

QString shownToken(const OutputToken& token)
{
    if (!token.text)
        return token.id ? u'#' + QString::number(*token.id) : QString();
    return u'“' + printable(QString::fromStdString(*token.text).replace(u'\n', "\\n").replace(u'\t', "\\t")) + u'”';
}

} // namespace lockstep
