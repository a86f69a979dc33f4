#include "models/readers/formats/text/Detection.h"

#include <algorithm>
#include <utility>

namespace lockstep {
namespace {

/// A dialect's lines are stray ones if other lines with a step and a loss are this many times as frequent.
constexpr std::size_t StrayRatio = 50;

bool trains(const LineRule* rule)
{
    return rule && rule->role == LineRule::Role::Training;
}

bool isFree(const TemplateMeanings& meanings)
{
    return !meanings.recordTemplate->part.isFromPattern && !meanings.rule;
}

/// Lines that a dialect speaks for have no fields here.
std::vector<RecordKind> kindsOf(const std::vector<TemplateMeanings>& templates)
{
    std::vector<RecordKind> kinds;
    kinds.reserve(templates.size());
    for (const TemplateMeanings& meanings : templates) {
        const LinePart& line = meanings.recordTemplate->part.line;
        kinds.push_back({{}, meanings.recordTemplate->count, line.isBar, line.countsEvaluation});
        if (isFree(meanings) && (meanings.loss || meanings.step || meanings.epoch))
            std::ranges::transform(meanings.fields, std::back_inserter(kinds.back().fields), &KnownField::described);
    }
    return kinds;
}

/// Other output that lacks its line break, or a key that was pressed, may stand in front of the step's name.
const KnownField* gluedStep(const TemplateMeanings& meanings, const TemplateMeanings& main, const std::string& step)
{
    const auto& own = meanings.recordTemplate->fields();
    const auto& usual = main.recordTemplate->fields();
    const bool isGlued = meanings.recordTemplate->count * StrayRatio < main.recordTemplate->count && !own.empty()
                         && usual.front().name == step && own.front().name.ends_with(step)
                         && !isEvaluation(own.front().name)
                         && std::ranges::equal(std::span(own).subspan(1), std::span(usual).subspan(1), {},
                                               &LineField::name, &LineField::name);
    return isGlued ? &meanings.fields.front() : nullptr;
}

void includeCurve(TrainingLines& lines, const std::vector<TemplateMeanings>& templates, const CurveReading& curve)
{
    const TemplateMeanings& main = templates[curve.mainKind];
    for (std::size_t i = 0; i < templates.size(); ++i) {
        const TemplateMeanings& meanings = templates[i];
        const KnownField* named = meanings.named(curve.step);
        const KnownField* step = named && named != meanings.epoch ? named : gluedStep(meanings, main, curve.step);
        const bool sameCounter =
            curve.step.empty() ? !meanings.step && !meanings.epoch == !main.epoch : step != nullptr;
        // Without a loss, a line that measures nothing may count any other work.
        const bool measures = std::ranges::any_of(
            meanings.fields, [](const KnownField& known) { return known.meaning.role == FieldMeaning::Role::Metric; });
        const bool sameLoss = curve.loss.empty() ? measures && !meanings.recordTemplate->part.line.countsEvaluation
                                                 : meanings.named(curve.loss) != nullptr;
        if (isFree(meanings) && sameCounter && sameLoss)
            lines.include(templates, i, step);
    }
}

void includeByDialect(TrainingLines& lines, const std::vector<TemplateMeanings>& templates)
{
    constexpr std::size_t FewestThatAreNotCut = 3;
    lines.areByDialect = true;
    for (std::size_t i = 0; i < templates.size(); ++i) {
        if (trains(templates[i].rule))
            lines.include(templates, i, templates[i].step);
    }
    // Some records may lack a field that the dialect knows them by, such as a mean that has no values yet.
    const KnownField* step = lines.main ? lines.main->step : nullptr;
    if (!step || !lines.main->rule->text.empty() || !lines.main->rule->only.empty())
        return;
    for (std::size_t i = 0; i < templates.size(); ++i) {
        const TemplateMeanings& meanings = templates[i];
        if (meanings.recordTemplate->count >= FewestThatAreNotCut && resemblesTraining(meanings, lines)
            && meanings.named(step->field->name))
            lines.include(templates, i, meanings.named(step->field->name));
    }
}

} // namespace

void TrainingLines::include(const std::vector<TemplateMeanings>& templates, std::size_t index, const KnownField* step)
{
    includes[index] = true;
    steps[index] = step;
    count += templates[index].recordTemplate->count;
    if (!main || templates[index].recordTemplate->count > main->recordTemplate->count)
        main = &templates[index];
}

const Dialect* detectDialect(const TemplateStats& stats)
{
    struct Evidence {
        bool isUsers = false;
        bool hasLoss = false;
        int priority = 0;
        std::size_t lines = 0;

        auto operator<=>(const Evidence&) const = default;
    };
    std::map<const Dialect*, Evidence> evidence;
    std::size_t linesWithLoss = 0;
    for (const RecordTemplate& recordTemplate : stats.templates()) {
        if (recordTemplate.part.fits.empty() && recordTemplate.count >= StrayRatio && !recordTemplate.part.line.isBar) {
            const TemplateMeanings meanings(recordTemplate, nullptr);
            linesWithLoss = std::max(linesWithLoss, meanings.loss && meanings.step ? recordTemplate.count : 0);
        }
        for (const auto& [dialect, rule] : recordTemplate.part.fits) {
            if (!trains(rule) || rule->isInherited)
                continue;
            Evidence& entry =
                evidence.try_emplace(dialect, Evidence{!dialect->isBuiltIn, false, dialect->priority}).first->second;
            entry.hasLoss = entry.hasLoss || TemplateMeanings(recordTemplate, dialect).loss != nullptr;
            entry.lines += recordTemplate.count;
        }
    }
    std::erase_if(evidence, [&](const auto& entry) { return entry.second.lines * StrayRatio < linesWithLoss; });
    const auto best = std::ranges::max_element(evidence, {}, [](const auto& entry) { return entry.second; });
    return best == evidence.end() ? nullptr : best->first;
}

TrainingLines findTrainingLines(const std::vector<TemplateMeanings>& templates, bool dialectIsForced,
                                bool takesRunnerUp)
{
    TrainingLines lines{std::vector<const KnownField*>(templates.size()), std::vector<bool>(templates.size())};
    const auto byDialect = [](const TemplateMeanings& meanings) { return trains(meanings.rule); };
    const bool dialectHasLoss = std::ranges::any_of(
        templates, [&](const TemplateMeanings& meanings) { return byDialect(meanings) && meanings.loss; });
    CurveChoice curve =
        dialectHasLoss || dialectIsForced ? CurveChoice() : chooseCurve(kindsOf(templates), RecordForm::Lines);
    if (takesRunnerUp)
        curve.best = std::exchange(curve.runnerUp, std::nullopt);
    if ((!curve.best || curve.best->loss.empty()) && (dialectIsForced || std::ranges::any_of(templates, byDialect))) {
        includeByDialect(lines, templates);
    } else if (curve.best) {
        includeCurve(lines, templates, *curve.best);
        lines.curve = std::move(curve);
    }
    return lines;
}

bool resemblesTraining(const TemplateMeanings& meanings, const TrainingLines& training)
{
    constexpr std::size_t FewestShared = 3;
    const TemplateMeanings* main = training.main;
    if (!main || !main->loss || !isFree(meanings) || !meanings.named(main->loss->field->name))
        return false;
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(
        main->fields, [&](const KnownField& known) { return meanings.named(known.field->name) != nullptr; }));
    return shared >= FewestShared && 4 * shared >= 3 * main->fields.size();
}

void markEpochSummaries(std::vector<TemplateMeanings>& templates)
{
    const auto totalOf = [](const TemplateMeanings& meanings) {
        return meanings.recordTemplate->totalTrends[meanings.step - meanings.fields.data()].highest;
    };
    const TemplateMeanings* bar = nullptr;
    for (TemplateMeanings& meanings : templates) {
        if (!isFree(meanings) || !meanings.loss || !meanings.step || meanings.epoch
            || meanings.step->field->name != ProgressField)
            continue;
        const FieldTrend& counts = *meanings.step->trend;
        if (meanings.recordTemplate->part.line.isBar) {
            bar = counts.falls > 0 ? &meanings : bar;
        } else if (bar && totalOf(meanings) != totalOf(*bar) && counts.falls == 0
                   && counts.highest - counts.lowest == static_cast<double>(counts.rises)) {
            meanings.fields[meanings.step - meanings.fields.data()].meaning = {.role = FieldMeaning::Role::Epoch,
                                                                               .score = SureEpochScore};
            meanings.epoch = std::exchange(meanings.step, nullptr);
        }
    }
}

} // namespace lockstep
