#include "models/text/OutputText.h"

#include "models/run/Characters.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

QString visible(std::string_view text)
{
    return printable(
        QString::fromUtf8(QByteArrayView(text)).replace(u'\n', "\\n").replace(u'\r', "\\r").replace(u'\t', "\\t"));
}

QString requestRanges(const OutputComparison& comparison, std::span<const ResponseRef> responses)
{
    constexpr int MostRanges = 6;
    const auto requestAt = [&](std::size_t index) { return comparison.view(responses[index]).response->request; };
    QStringList ranges;
    for (std::size_t start = 0, end = 0; start < responses.size(); start = ++end) {
        if (ranges.size() == MostRanges)
            return listed(ranges << "…");
        while (end + 1 < responses.size() && static_cast<std::uint64_t>(requestAt(end + 1) - requestAt(end)) <= 1)
            ++end;
        ranges << (requestAt(end) == requestAt(start) ? QString::number(requestAt(start))
                                                      : QString("%1–%2").arg(requestAt(start)).arg(requestAt(end)));
    }
    return listed(ranges);
}

} // namespace

QString outputRuleText(const OutputOptions& options)
{
    return options.logprobTolerance
               ? Tr::tr("one text for each prompt, and logprobs within ±%1").arg(numberText(*options.logprobTolerance))
               : Tr::tr("one text for each prompt");
}

QString promptStatusText(PromptStatus status)
{
    switch (status) {
    case PromptStatus::Identical:
        return Tr::tr("identical");
    case PromptStatus::Single:
        return Tr::tr("answered once");
    case PromptStatus::LogprobsDiffer:
        return Tr::tr("same text, logprobs differ");
    case PromptStatus::TokensDiffer:
        return Tr::tr("same text, tokens differ");
    case PromptStatus::Incomplete:
        return Tr::tr("incomplete");
    case PromptStatus::LogprobsBeyond:
        return Tr::tr("logprobs beyond tolerance");
    case PromptStatus::Cut:
        return Tr::tr("cut by length");
    case PromptStatus::Diverged:
        return Tr::tr("diverged");
    }
    return {};
}

QString divergenceKindText(Divergence::Kind kind)
{
    switch (kind) {
    case Divergence::Kind::Cut:
        return Tr::tr("cut by length");
    case Divergence::Kind::NearTie:
        return Tr::tr("near tie");
    case Divergence::Kind::Stopped:
        return Tr::tr("one stops early");
    case Divergence::Kind::Unexplained:
        return Tr::tr("cause unknown");
    case Divergence::Kind::Fault:
        return Tr::tr("beyond rounding");
    }
    return {};
}

QString promptLabel(const PromptResult& prompt)
{
    return prompt.id.empty() ? Tr::tr("(not recorded)") : answerExcerpt(prompt.id, 0, 0, 32);
}

QString matchRateText(double rate)
{
    return percentText(std::floor(rate * 10000 + 1e-9) / 10000, 4);
}

QString logprobDeltaText(double size)
{
    return numberText(std::isinf(size) ? std::nan("") : size, 3);
}

QString divergencePlaceText(const Divergence& divergence)
{
    return divergence.token ? Tr::tr("character %1, token %2").arg(divergence.character).arg(*divergence.token)
                            : Tr::tr("character %1").arg(divergence.character);
}

QString occurrenceText(const OutputComparison& comparison, std::span<const ResponseRef> responses)
{
    constexpr int MostSets = 8;
    QStringList parts;
    while (!responses.empty()) {
        if (parts.size() == MostSets)
            return joinedStatements(parts << "…");
        const ResponseRef first = responses.front();
        const auto inSet =
            responses.first(std::ranges::upper_bound(responses, first.set, {}, &ResponseRef::set) - responses.begin());
        const QString name = printable(comparison.sets[first.set].run->name);
        const QString requests = requestRanges(comparison, inSet);
        if (const ResponseView view = comparison.view(first); view.set->hasIndexGaps)
            parts << Tr::tr("%1: first seen at request %2").arg(name, QString::number(view.response->request));
        else if (inSet.size() == 1)
            parts << Tr::tr("%1: request %2").arg(name, requests);
        else
            parts << Tr::tr("%1: %2× (requests %3)").arg(name, countText(inSet.size()), requests);
        responses = responses.subspan(inSet.size());
    }
    return joinedStatements(parts);
}

QString choiceText(const TokenChoice& choice)
{
    if (!choice.token)
        return Tr::tr("has ended");
    QStringList parts;
    if (choice.token->text)
        parts << u'“' + visible(*choice.token->text) + u'”';
    if (choice.token->id)
        parts << Tr::tr("id %1").arg(*choice.token->id);
    if (choice.logprob)
        parts << Tr::tr("logprob %1").arg(numberText(*choice.logprob));
    if (choice.topGap)
        parts << Tr::tr("top-2 gap %1").arg(numberText(*choice.topGap, 3));
    if (choice.hasOtherInTop) {
        parts << (*choice.hasOtherInTop ? Tr::tr("the other's token is in its top %1")
                                        : Tr::tr("the other's token is not in its top %1"))
                     .arg(choice.topCount);
    }
    return joinedClauses(parts);
}

QString answerExcerpt(std::string_view text, std::size_t byte, int before, int after, const QString& mark)
{
    byte = std::min(byte, text.size());
    std::size_t start = byte;
    while (start > 0 && before > 0)
        before -= continuesCharacter(text[--start]) ? 0 : 1;
    std::size_t end = byte;
    while (end < text.size() && (continuesCharacter(text[end]) || after-- > 0))
        ++end;
    return QString(start > 0 ? "…" : "") + visible(text.substr(start, byte - start)) + mark
           + visible(text.substr(byte, end - byte)) + (end < text.size() ? "…" : "");
}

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
