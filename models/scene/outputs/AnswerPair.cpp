#include "models/scene/outputs/AnswerPair.h"

#include "models/review/LogFolders.h"
#include "models/scene/FigureText.h"
#include "models/scene/outputs/LogprobEvaluation.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/OutputText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <QTextBoundaryFinder>

namespace lockstep {
namespace {

QString labelOf(const OutputComparison& outputs, const PromptResult& prompt, ResponseRef ref)
{
    const ResponseView view = outputs.view(ref);
    const QString set = printable(outputs.sets[ref.set].run->name);
    const QString request = Tr::tr("request %1").arg(view.response->request);
    if (view.response->failed())
        return dotted({set, Tr::tr("failed"), request});
    const auto variant = std::ranges::find(prompt.variants, view.answer().text,
                                           [&](const AnswerVariant& each) -> auto& { return outputs.text(each); });
    const QString text = Tr::tr("text %1").arg(variant - prompt.variants.begin() + 1);
    const auto inSet = std::ranges::equal_range(variant->responses, ref.set, {}, &ResponseRef::set);
    if (view.set->hasIndexGaps)
        return dotted(
            {set, text, Tr::tr("first seen at request %1").arg(outputs.view(inSet.front()).response->request)});
    const std::uint32_t all = std::ranges::find(prompt.perSet, ref.set, &PromptInSet::set)->responses;
    return dotted(
        {set, all > 1 ? Tr::tr("%1 (%2 of %3 responses)").arg(text).arg(inSet.size()).arg(all) : text, request});
}

QString plainLines(std::string_view utf8)
{
    QStringList lines = QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size())).split(u'\n');
    for (QString& line : lines)
        line = printable(line);
    return lines.join(u'\n');
}

QString startOf(const QString& text, qsizetype most)
{
    return text.size() <= most ? text : text.left(most - (text[most].isLowSurrogate() ? 1 : 0)) + u'…';
}

QString endOf(const QString& text, qsizetype most)
{
    const qsizetype from = text.size() - most;
    return from <= 0 ? text : u'…' + text.mid(from + (text[from].isLowSurrogate() ? 1 : 0));
}

/// One character as a reader sees it, or the rest of a word in a script that has spaces.
qsizetype markLength(const QString& text)
{
    constexpr qsizetype Longest = 24;
    const auto isInWord = [](QChar c) { return c.unicode() < 0x250 && c.isLetterOrNumber(); };
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text.left(Longest));
    qsizetype length = std::max<qsizetype>(graphemes.toNextBoundary(), 0);
    while (length > 0 && length < std::min(text.size(), Longest) && isInWord(text[0]) && isInWord(text[length]))
        ++length;
    return length;
}

void split(AnswerSide& side, ResponseView view, std::size_t byte, qsizetype context)
{
    const std::string_view text = view.answer().text;
    side.shared = endOf(plainLines(text.substr(0, byte)), context);
    const QString after = plainLines(text.substr(byte));
    side.marked = after.left(markLength(after));
    side.rest = startOf(after.mid(side.marked.size()), context);
    if (side.marked == u"\n") {
        side.marked = QStringLiteral("↵");
        side.rest.prepend(u'\n');
    }
    if (after.isEmpty()) {
        side.ending = view.response->finish == Finish::Length ? Tr::tr("cut by the length limit") : Tr::tr("ends here");
        return;
    }
    // What can't be seen, or was replaced to be safe to show, is named.
    const char32_t first = QString::fromStdString(std::string(text.substr(byte, 4))).toUcs4().value(0);
    if (first != u' ' && first != u'\n' && (QChar::isSpace(first) || !QChar::isPrint(first) || QChar::isMark(first)))
        side.evidence << Tr::tr("The marked character is U+%1.")
                             .arg(QString::number(first, 16).toUpper().rightJustified(4, u'0'));
}

QStringList evidenceOf(ResponseView view, const TokenChoice& choice, std::size_t position)
{
    constexpr std::size_t MostListed = 5;
    QStringList facts;
    if (choice.token)
        facts << Tr::tr("Chose token %1").arg(shownToken(*choice.token));
    if (choice.logprob)
        facts << Tr::tr("logprob %1").arg(numberText(*choice.logprob));
    if (choice.topGap)
        facts << Tr::tr("top-two gap %1").arg(numberText(*choice.topGap, 3));
    QStringList top;
    const auto tokens = view.answer().topAt(position);
    for (const TopToken& each : tokens.first(std::min(tokens.size(), MostListed)))
        top << shownToken(view.set->vocabulary[each.token]) + QChar::Nbsp + numberText(each.logprob, 3);
    QStringList lines{dotted(facts)};
    if (!top.isEmpty()) {
        const QString pattern = !choice.hasOtherInTop   ? Tr::tr("Top %1: %2")
                                : *choice.hasOtherInTop ? Tr::tr("Top %1 has the other's token: %2")
                                                        : Tr::tr("Top %1 lacks the other's token: %2");
        lines << pattern.arg(QString::number(choice.topCount), listed(top));
    }
    lines.removeAll(QString());
    return lines;
}

void describeEqual(AnswerPair& pair, const Comparison* logprobs, bool areSameTokens)
{
    if (!areSameTokens) {
        pair.conclusion = Tr::tr("The same text, made of different tokens.");
        pair.tone = Tone::Caution;
    } else if (!logprobs || logprobs->judged.empty()) {
        pair.conclusion = Tr::tr("The same text. There are no logprobs to compare.");
        pair.tone = Tone::Good;
    } else if (!logprobs->worst) {
        pair.conclusion = Tr::tr("The same text and the same logprobs.");
        pair.tone = Tone::Good;
    } else {
        const QString pattern =
            !logprobs->band ? Tr::tr("The same text, but logprobs differ by up to %1, at token %2.")
            : logprobs->outliers.empty()
                ? Tr::tr("The same text. Logprobs differ by up to %1, at token %2, within the tolerance.")
                : Tr::tr("The same text, but logprobs differ by up to %1, at token %2, beyond the tolerance.");
        pair.conclusion = pattern.arg(numberText(std::abs(logprobs->worst->delta), 3), stepText(logprobs->worst->step));
        if (logprobs->band || !logprobs->outliers.empty())
            pair.tone = logprobs->outliers.empty() ? Tone::Good : Tone::Bad;
    }
}

} // namespace

ResponsePair tellingPair(const PromptResult& prompt)
{
    if (prompt.variants.empty())
        return {prompt.failed.front(), prompt.failed.back()};
    const AnswerVariant& reference = prompt.variants.front();
    if (prompt.earliestVariant)
        return {reference.sample, prompt.variants[*prompt.earliestVariant].sample};
    if (prompt.spread && prompt.spread->delta.size > 0)
        return {prompt.spread->first, prompt.spread->second};
    if (!prompt.failed.empty())
        return {reference.sample, prompt.failed.front()};
    return {reference.responses.front(), reference.responses.back()};
}

std::vector<AnswerChoice> answerChoices(const OutputComparison& outputs, const PromptResult& prompt)
{
    constexpr std::size_t MostTexts = 200;
    constexpr std::size_t MostOfOneText = 10;
    const auto [left, right] = tellingPair(prompt);
    std::vector<AnswerChoice> choices;
    const auto addFrom = [&, left = left, right = right](const std::vector<ResponseRef>& responses, bool hasRoom) {
        std::map<std::uint32_t, std::set<std::uint32_t>> answersBySet;
        for (const ResponseRef ref : responses) {
            auto& seen = answersBySet[ref.set];
            const bool isNew =
                hasRoom && seen.size() < MostOfOneText && seen.insert(outputs.view(ref).response->answer).second;
            if (isNew || ref == left || ref == right)
                choices.push_back({ref, labelOf(outputs, prompt, ref)});
        }
    };
    for (std::size_t index = 0; index < prompt.variants.size(); ++index)
        addFrom(prompt.variants[index].responses, index < MostTexts);
    addFrom(prompt.failed, true);
    return choices;
}

AnswerPair pairAnswers(const OutputComparison& outputs, const PromptResult& prompt, ResponsePair responses,
                       qsizetype context)
{
    const std::array views{outputs.view(responses.first), outputs.view(responses.second)};
    const bool hasFailure = views[0].response->failed() || views[1].response->failed();
    const bool isAlone = responses.first == responses.second;
    AnswerPair pair;
    pair.sides.push_back({labelOf(outputs, prompt, responses.first)});
    if (!isAlone)
        pair.sides.push_back({labelOf(outputs, prompt, responses.second)});
    if (!hasFailure)
        pair.logprobs = logprobEvaluation(outputs, responses.first, responses.second);

    if (hasFailure || views[0].answer().text == views[1].answer().text) {
        for (std::size_t side = 0; side < pair.sides.size(); ++side)
            pair.sides[side].rest = startOf(plainLines(views.at(side).answer().text), 2 * context);
        if (hasFailure || isAlone) {
            pair.conclusion = hasFailure ? Tr::tr("A request failed, so its error stands in place of an answer.")
                                         : Tr::tr("One response, with no other to hold it against.");
            pair.tone = Tone::Caution;
            return pair;
        }
        const std::size_t shortest = std::min(views[0].answer().tokens.size(), views[1].answer().tokens.size());
        describeEqual(pair, pair.logprobs ? pair.logprobs->runs.back().comparison.get() : nullptr,
                      sharedTokens(views[0], views[1]).value_or(shortest) >= shortest);
        return pair;
    }

    const Divergence divergence = findDivergence(views[0], views[1]);
    for (std::size_t side = 0; side < 2; ++side) {
        split(pair.sides[side], views.at(side), divergence.byte, context);
        if (divergence.token)
            pair.sides[side].evidence << evidenceOf(views.at(side), side == 0 ? divergence.reference : divergence.other,
                                                    *divergence.token);
    }
    pair.conclusion = divergenceSentence(divergence);
    const bool isMild = divergence.kind == Divergence::Kind::NearTie || divergence.kind == Divergence::Kind::Cut;
    pair.tone = isMild ? Tone::Caution : Tone::Bad;
    if (divergence.token)
        pair.divergentToken = static_cast<Step>(*divergence.token);
    return pair;
}

AnswerSide anonymous(AnswerSide side)
{
    const QString whole = withoutUsers(side.shared + side.marked + side.rest);
    side.shared = withoutUsers(side.shared);
    // The answers may part inside a home folder's name.
    if (!whole.startsWith(side.shared + side.marked)) {
        side.shared.truncate(std::ranges::mismatch(side.shared, whole).in1 - side.shared.begin());
        side.marked = whole.mid(side.shared.size(), 1);
    }
    side.rest = whole.mid(side.shared.size() + side.marked.size());
    return side;
}

} // namespace lockstep
