#include "models/readers/formats/text/Detection.h"

namespace lockstep {
namespace {

constexpr int NamedCounterScore = 50;
/// A dialect's lines are stray ones if other lines with a step and a loss are this many times as frequent.
constexpr std::size_t StrayRatio = 50;
constexpr std::size_t FewestTrainingLines = 5;

bool trains(const LineRule* rule)
{
    return rule && rule->role == LineRule::Role::Training;
}

bool isFree(const TemplateMeanings& meanings)
{
    return !meanings.recordTemplate->part.isFromPattern && !meanings.rule;
}

/// How much one such line speaks for its kind being the training record.
double weightOf(const TemplateMeanings& meanings)
{
    const bool sure = meanings.loss && meanings.loss->meaning.score >= SureLossScore;
    const double place = meanings.step ? 1 : meanings.epoch ? 0.5 : 0.1;
    const double redrawn = meanings.recordTemplate->part.line.isBar ? 0.1 : 1;
    return place * redrawn * (sure ? 1 : 0.3);
}

/// Lines of one group call the step and the loss by the same names.
struct Group {
    std::string step;
    std::string loss;
    double weight = 0;
    std::size_t count = 0;
    const TemplateMeanings* main = nullptr;
};

template <typename Accept>
std::vector<Group> groupsOf(const std::vector<TemplateMeanings>& templates, Accept accept)
{
    std::vector<Group> groups;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (const TemplateMeanings& meanings : templates) {
        if (!isFree(meanings) || !accept(meanings))
            continue;
        const std::pair names(meanings.step ? meanings.step->field->name : "",
                              meanings.loss ? meanings.loss->field->name : "");
        const auto [place, isNew] = places.try_emplace(names, groups.size());
        Group& group = isNew ? groups.emplace_back(Group{names.first, names.second}) : groups[place->second];
        group.weight += weightOf(meanings) * static_cast<double>(meanings.recordTemplate->count);
        group.count += meanings.recordTemplate->count;
        if (!group.main || meanings.recordTemplate->count > group.main->recordTemplate->count)
            group.main = &meanings;
    }
    std::ranges::stable_sort(groups, std::greater(), &Group::weight);
    return groups;
}

// One line with a loss, or several that only repeat a number, may be a setting or a remark.
bool isCredible(const Group& group)
{
    const TemplateMeanings& main = *group.main;
    if (main.step || main.epoch)
        return group.count > 1 || main.loss->meaning.score >= SureLossScore;
    return group.count > 1
           && (main.loss->trend->rises + main.loss->trend->falls > 0 || main.loss->trend->count < group.count / 2);
}

std::vector<Group> lossGroups(const std::vector<TemplateMeanings>& templates)
{
    auto groups = groupsOf(templates, [](const TemplateMeanings& meanings) { return meanings.loss != nullptr; });
    std::erase_if(groups, std::not_fn(isCredible));
    // A pass over batches that begins after lines which count steps and say "train" evaluates, however long it is.
    const auto isTrainingBeforeFirst = [&](const Group& group) {
        return group.loss.find("train") != std::string::npos && group.main->step && group.count >= FewestTrainingLines
               && groups.front().loss.find("train") == std::string::npos && group.step != groups.front().step
               && groups.front().step.find("batch") != std::string::npos && group.main < groups.front().main;
    };
    if (const auto training = std::ranges::find_if(groups, isTrainingBeforeFirst); training != groups.end())
        std::rotate(groups.begin(), training, training + 1);
    return groups;
}

std::vector<Group> groupsWithoutLoss(const std::vector<TemplateMeanings>& templates)
{
    return groupsOf(templates, [](const TemplateMeanings& meanings) {
        const LinePart& line = meanings.recordTemplate->part.line;
        const KnownField* counter = meanings.step ? meanings.step : meanings.epoch;
        const auto measures = [](const KnownField& known) {
            return known.meaning.role == FieldMeaning::Role::Metric && !known.trend->isWhole;
        };
        return counter && counter->meaning.score >= NamedCounterScore && counter->trend->rises >= 2 && !line.isBar
               && !line.countsEvaluation && std::ranges::any_of(meanings.fields, measures);
    });
}

void include(TrainingLines& lines, const std::vector<TemplateMeanings>& templates, std::size_t index,
             const KnownField* step)
{
    lines.includes[index] = true;
    lines.steps[index] = step;
    lines.count += templates[index].recordTemplate->count;
    if (!lines.main || templates[index].recordTemplate->count > lines.main->recordTemplate->count)
        lines.main = &templates[index];
}

void includeGroup(TrainingLines& lines, const std::vector<TemplateMeanings>& templates, const Group& group)
{
    for (std::size_t i = 0; i < templates.size(); ++i) {
        const TemplateMeanings& meanings = templates[i];
        const KnownField* step = meanings.named(group.step);
        const bool sameCounter =
            group.step.empty() ? !meanings.step && !meanings.epoch == !group.main->epoch : step != nullptr;
        const bool sameLoss = group.loss.empty() ? !meanings.recordTemplate->part.line.countsEvaluation
                                                 : meanings.named(group.loss) != nullptr;
        if (isFree(meanings) && sameCounter && sameLoss)
            include(lines, templates, i, step);
    }
}

} // namespace

const Dialect* detectDialect(const Survey& survey)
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
    for (const RecordTemplate& recordTemplate : survey.templates()) {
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

TrainingLines findTrainingLines(const std::vector<TemplateMeanings>& templates, bool dialectIsForced)
{
    TrainingLines lines{std::vector<const KnownField*>(templates.size()), std::vector<bool>(templates.size())};
    const auto byDialect = [](const TemplateMeanings& meanings) { return trains(meanings.rule); };
    const bool dialectHasLoss = std::ranges::any_of(
        templates, [&](const TemplateMeanings& meanings) { return byDialect(meanings) && meanings.loss; });
    auto groups = dialectHasLoss || dialectIsForced ? std::vector<Group>() : lossGroups(templates);

    if (groups.empty() && (dialectIsForced || std::ranges::any_of(templates, byDialect))) {
        lines.areByDialect = true;
        for (std::size_t i = 0; i < templates.size(); ++i) {
            if (byDialect(templates[i]))
                include(lines, templates, i, templates[i].step);
        }
        return lines;
    }
    if (groups.empty())
        groups = groupsWithoutLoss(templates);
    if (groups.empty())
        return lines;

    const Group& best = groups.front();
    includeGroup(lines, templates, best);
    for (const Group& other : std::span(groups).subspan(1)) {
        if (other.loss != best.loss && other.weight * 2 > best.weight && !lines.includes[other.main - templates.data()])
            lines.rivalLosses += (lines.rivalLosses.empty() ? "" : ", ") + other.loss;
    }
    return lines;
}

} // namespace lockstep
