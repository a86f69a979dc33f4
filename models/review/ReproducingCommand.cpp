#include "models/analysis/OtherReadings.h"
#include "models/review/ChosenReadings.h"
#include "models/review/Provenance.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RuleFile.h"
#include "models/review/RunIdentity.h"
#include "models/review/ShownPaths.h"
#include "models/review/study/Study.h"
#include "models/text/NumberText.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace lockstep {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain("^[\\w%+,./:=@-]+$", QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', "'\\''") + u'\'';
}

class Command {
public:
    Command(const char* name, const Evaluation& evaluation)
        : m_words{"lockstep", name}
        , m_shown(evaluation.entries, evaluation.skipped)
    {
    }

    void add(const std::string& word) { m_words << shellWord(m_shown(QString::fromStdString(word))); }
    void add(const char* option, const QString& value) { m_words << option << shellWord(m_shown(value)); }
    void add(const char* option, const std::string& value) { add(option, QString::fromStdString(value)); }
    QString text() const { return m_words.join(u' '); }

private:
    QStringList m_words;
    ShownPaths m_shown;
};

bool addRule(const Rule& rule, Command& command)
{
    if (rule.checks.size() == 1 && rule.checks == Rule::fromTolerance(rule.checks[0].tolerance).checks) {
        const Tolerance tolerance = rule.checks[0].tolerance;
        if (tolerance.abs > 0 || tolerance.rel == 0)
            command.add("--abs", exactText(tolerance.abs));
        if (tolerance.rel > 0)
            command.add("--rel", percentText(tolerance.rel, 14));
        return true;
    }
    const RuleOrProblem named = loadRule(QString::fromStdString(rule.name));
    if (!std::holds_alternative<Rule>(named) || std::get<Rule>(named).checks != rule.checks)
        return false;
    if (rule.name != "default")
        command.add("--rule", rule.name);
    return true;
}

bool addOptions(const CompareOptions& options, Command& command)
{
    const auto end = [](std::optional<Step> step) { return step ? exactText(*step) : QString(); };
    if (options.metric != metric::Loss || options.isMetricChosen)
        command.add("--metric", options.metricGlob.empty() ? options.metric : options.metricGlob);
    if (options.window.first || options.window.last)
        command.add("--steps", end(options.window.first) + u':' + end(options.window.last));
    if (options.window.lastCount)
        command.add("--last", QString::number(*options.window.lastCount));
    if (options.warmupSteps != DefaultWarmupSteps)
        command.add("--warmup", QString::number(options.warmupSteps));
    for (const std::string& key : options.waived)
        command.add("--waive", key);
    if (options.minSpeedup)
        command.add("--min-speedup", exactText(*options.minSpeedup));
    if (options.maxMemoryRatio)
        command.add("--max-memory-ratio", exactText(*options.maxMemoryRatio));
    return addRule(options.rule, command);
}

bool isPlainlyRead(const RunEntry& entry)
{
    const auto& opened = entry.recipe.opened;
    return opened && !opened->pastedText && opened->bundle.empty() && !entry.baseline && !entry.read->sources.empty();
}

/// Names the paths. Those that held only baselines or only repeats are given as such; elsewhere such runs go by name.
bool addInputs(const Evaluation& evaluation, Command& command)
{
    const auto inputs = openedFor(evaluation.entries);
    // A folder alone is laid out again as it was. Naming its baselines would hold its strays against them.
    const bool isInferred =
        inputs.size() == 1 && inputs.front()->paths.size() == 1
        && (evaluation.study->cases.size() > 1 || evaluation.study->sides.size() < evaluation.runs.size())
        && std::ranges::count(evaluation.entries, Role::Automatic, &RunEntry::role) == std::ssize(evaluation.entries);
    const auto roleToState = [&](const RunEntry& entry) {
        const Role role = evaluation.item(entry.id).role;
        return isInferred || role == Role::Uncompared ? Role::Candidate : role;
    };
    const auto optionOf = [](Role role) { return role == Role::Baseline ? "--baseline" : "--repeat"; };
    for (const auto& input : inputs) {
        if (input->dialect != inputs.front()->dialect)
            return false;
        std::vector<std::pair<Role, std::string>> runs;
        for (const RunEntry& entry : evaluation.entries) {
            if (entry.recipe.opened == input && !entry.read.is<OutputFile>())
                runs.emplace_back(roleToState(entry), entry.recipe.name);
        }
        const Role first = runs.empty() ? Role::Candidate : runs.front().first;
        const auto isSubmitted = [&](const RunEntry& entry) {
            return entry.recipe.opened == input && entry.submission;
        };
        if (std::ranges::any_of(evaluation.entries, isSubmitted)) {
            if (input->paths.size() > 1
                || std::ranges::any_of(runs, [](const auto& run) { return run.first != Role::Candidate; }))
                return false;
            command.add("--submission", toUtf8(input->paths.front()));
            continue;
        }
        const bool isWhole =
            first != Role::Candidate && std::ranges::all_of(runs, [&](const auto& run) { return run.first == first; });
        for (const auto& path : input->paths)
            isWhole ? command.add(optionOf(first), toUtf8(path)) : command.add(toUtf8(path));
        for (const auto& [role, name] : runs) {
            if (!isWhole && role != Role::Candidate)
                command.add(optionOf(role), name);
        }
    }
    for (const Skipped& file : evaluation.skipped) {
        const auto holdsIt = [place = placeOf(file.source)](const auto& input) {
            return std::ranges::any_of(input->paths, [&](const auto& path) { return liesWithin(place, path); });
        };
        if (file.isTrouble && std::ranges::none_of(inputs, holdsIt))
            command.add(toUtf8(absolutePath(file.source.path)));
    }
    if (!inputs.front()->dialect.empty())
        command.add("--dialect", toUtf8(pathFromUtf8(inputs.front()->dialect).filename()));
    return true;
}

/// Options answer a run's doubts of one kind in their order, so none can be passed over.
bool addReadings(const RunEntry& entry, Command& command)
{
    const RunPtr run = entry.read.as<Run>();
    std::set<Doubt::About> unanswered;
    for (std::size_t index = 0; run && index < run->doubts.size(); ++index) {
        const Doubt& doubt = run->doubts[index];
        const auto answer = entry.takesOtherReading.find(keyOf(doubt));
        if (answer == entry.takesOtherReading.end())
            unanswered.insert(doubt.about);
        else if (unanswered.contains(doubt.about) || run->name != entry.recipe.name)
            return false;
        else
            command.add("--reading",
                        (run->name + ':').append(nameOf(doubt.about)).append(answer->second ? "=other" : "=this"));
    }
    return true;
}

bool addEdits(const Evaluation& evaluation, Command& command)
{
    std::set<Step> shifts;
    for (const RunEntry& entry : evaluation.entries) {
        if (evaluation.item(entry.id).role == Role::Candidate)
            shifts.insert(entry.shift);
        else if (entry.shift != 0)
            return false;
        if (!addReadings(entry, command))
            return false;
        const bool isForAll = std::ranges::all_of(
            evaluation.entries, [&](const RunEntry& other) { return other.overrides == entry.overrides; });
        if (isForAll && &entry != &evaluation.entries.front())
            continue;
        if (!isForAll && !entry.overrides.empty() && entry.read->name != entry.recipe.name)
            return false;
        for (const auto& [key, value] : entry.overrides)
            command.add("--set",
                        (isForAll ? std::string() : entry.read->name + ':').append(key).append("=").append(value));
    }
    if (shifts.size() == 1 && *shifts.begin() != 0)
        command.add("--shift", exactText(*shifts.begin()));
    return shifts.size() <= 1;
}

bool addOutputs(const Evaluation& evaluation, Command& command)
{
    for (const RunEntry& entry : evaluation.entries) {
        if (!isPlainlyRead(entry) || !entry.overrides.empty() || !entry.read->sources.front().members.empty())
            return false;
        command.add(entry.recipe.where);
    }
    for (const Skipped& file : evaluation.skipped) {
        if (file.isTrouble)
            command.add(toUtf8(absolutePath(file.source.path)));
    }
    if (const auto tolerance = evaluation.outputOptions.logprobTolerance)
        command.add("--abs", exactText(*tolerance));
    if (evaluation.outputOptions.pairByPosition)
        command.add("--pair-by-position");
    for (const std::string& code : evaluation.options.waived)
        command.add("--waive", code);
    return true;
}

} // namespace

QString reproducingCommand(const Evaluation& evaluation, const QString& savedReview)
{
    const bool isOfOutputs = evaluation.outputs && evaluation.outputSets.size() == evaluation.entries.size();
    Command command(isOfOutputs ? "outputs" : "compare", evaluation);
    if (!savedReview.isEmpty()) {
        command.add(toUtf8(pathFromUtf8(savedReview.toStdString()).filename()));
        return command.text();
    }
    // compare has no options for answers.
    if (!isOfOutputs && evaluation.outputOptions != OutputOptions())
        return {};
    if (isOfOutputs)
        return addOutputs(evaluation, command) ? command.text() : QString();
    if (!evaluation.layout.pattern.empty())
        command.add("--layout", evaluation.layout.pattern);
    const bool canBeSaid = evaluation.layout == StudyLayout{.pattern = evaluation.layout.pattern}
                           && !evaluation.entries.empty() && std::ranges::all_of(evaluation.entries, isPlainlyRead)
                           && addInputs(evaluation, command) && addEdits(evaluation, command)
                           && addOptions(evaluation.options, command);
    return canBeSaid ? command.text() : QString();
}

} // namespace lockstep
