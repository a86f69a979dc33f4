#include "models/summary/Cases.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/config/NameConfig.h"
#include "models/review/LogFolders.h"

#include <QDateTime>
#include <QRegularExpression>

#include <chrono>

namespace lockstep {
namespace {

using Words = std::vector<std::string>;

bool hasWord(const Words& words, const std::string& word)
{
    return std::ranges::find(words, word) != words.end();
}

std::string joined(const Words& words)
{
    std::string text;
    for (const std::string& word : words)
        text += (text.empty() ? "" : "_") + word;
    return text;
}

/// Each run's folders, below those that all share and below anyone's home.
std::vector<QStringList> ownFolders(const std::vector<Case>& cases)
{
    std::vector<QStringList> folders;
    for (const Case& each : cases) {
        const auto& sources = each.run->run->sources;
        folders.push_back(QString::fromStdString(sources.empty() ? "" : fullPath(sources.front())).split(u'/'));
        folders.back().removeLast();
    }
    qsizetype shared = folders.empty() ? 0 : folders.front().size();
    for (const QStringList& folder : folders)
        shared = std::min(shared, std::ranges::mismatch(folder, folders.front()).in1 - folder.begin());
    for (QStringList& folder : folders) {
        const QStringList shown = withoutUsers(folder.join(u'/')).split(u'/');
        const qsizetype belowHome = shown.size() - shown.lastIndexOf(u"~") - 1;
        folder.remove(0, std::max(shared, folder.size() - belowHome));
    }
    return folders;
}

void readWords(Case& each, const QStringList& parts)
{
    static const QRegularExpression commit("^(?=.*\\d)(?=.*[a-f])[0-9a-f]{7,40}$");
    static const QRegularExpression jobNumber("^\\d{6,}$");
    for (const QString& part : parts) {
        if (saysNothing(part.toStdString()))
            continue;
        const QString remainder = QString::fromStdString(parseName(part.toStdString()).remainder);
        for (const QString& word : remainder.split(u'_', Qt::SkipEmptyParts)) {
            if (commit.match(word).hasMatch())
                each.commit = word.toStdString();
            else if (!jobNumber.match(word).hasMatch() && !hasWord(each.words, word.toStdString()))
                each.words.push_back(word.toStdString());
        }
    }
}

void readTime(Case& each, const QString& path)
{
    static const QRegularExpression date(
        R"((?<![0-9a-fA-F])20\d\d-?[01]\d-?[0-3]\d(?:[-_T ]?[0-2]\d[-_:]?[0-5]\d[-_:]?[0-5]\d|(?![0-9a-f])))");
    static const QRegularExpression punctuation("\\D");
    const Run& run = *each.run->run;
    const Setting* stated = run.config.find(summaryKey::Date);
    each.time =
        date.match(stated ? QString::fromStdString(stated->text) : path).captured().remove(punctuation).toStdString();
    if (!each.time.empty() || run.sources.empty() || run.sources.front().pastedText)
        return;
    using namespace std::chrono;
    const auto seconds = system_clock::to_time_t(
        time_point_cast<system_clock::duration>(file_clock::to_sys(run.sources.front().modified)));
    each.time = QDateTime::fromSecsSinceEpoch(seconds).toString("yyyyMMddHHmmss").toStdString();
    each.timeIsFiles = true;
}

std::string submissionOf(const EvaluatedRun& run, const Evaluation& evaluation)
{
    if (evaluation.submissions.empty() || run.role == Role::Baseline)
        return {};
    const auto found = std::ranges::find_if(
        evaluation.submissions, [&](const EvaluatedSubmission& each) { return run.submission == each.submission.id; });
    return found == evaluation.submissions.end() ? NoSubmission : found->submission.name;
}

/// A run without a partner has none to differ from, so it takes the longest variant of its role that its name bears.
void lendVariants(std::vector<Case>& cases)
{
    for (Case& each : cases) {
        if (std::ranges::count(cases, each.anchor, &Case::anchor) > 1)
            continue;
        const auto isBorne = [&](const std::string& word) { return hasWord(each.words, word); };
        for (const Case& other : cases) {
            if (other.run->role == each.run->role && other.variant.size() > each.variant.size()
                && std::ranges::all_of(other.variant, isBorne))
                each.variant = other.variant;
        }
    }
}

void findVariants(std::vector<Case>& cases)
{
    for (Case& each : cases) {
        std::ranges::copy_if(each.words, std::back_inserter(each.variant), [&](const std::string& word) {
            return std::ranges::any_of(
                cases, [&](const Case& other) { return other.anchor == each.anchor && !hasWord(other.words, word); });
        });
    }
    lendVariants(cases);
}

/// For each word that all runs with one value of the key bear, and no run with another: that value.
std::map<std::string, std::string> columnWords(const std::vector<Case>& cases, const std::string& key)
{
    std::map<std::string, std::size_t> columnSizes;
    std::map<std::string, Words> valuesByWord;
    for (const Case& each : cases) {
        const std::string value = each.value(key);
        if (value.empty() && each.run->run->metrics.empty())
            continue;
        ++columnSizes[value];
        for (const std::string& word : each.words)
            valuesByWord[word].push_back(value);
    }
    std::map<std::string, std::string> words;
    for (const auto& [word, values] : valuesByWord) {
        const bool isOneColumns = std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
        if (columnSizes.size() > 1 && isOneColumns && values.size() == columnSizes[values.front()])
            words[word] = values.front();
    }
    for (const auto& [value, size] : columnSizes)
        words[QString::fromStdString(value).toLower().toStdString()] = value;
    return words;
}

} // namespace

std::string Case::value(const std::string& key) const
{
    if (const Setting* stated = run->run->config.find(key))
        return stated->text;
    if (key == summaryKey::Submission)
        return submission;
    if (const auto found = inferred.find(key); found != inferred.end())
        return found->second;
    if (key == summaryKey::Case)
        return joined(words);
    if (key == summaryKey::Variant)
        return joined(variant);
    if (key == summaryKey::Folder)
        return folder;
    if (key == summaryKey::RunName)
        return run->run->name;
    if (key == summaryKey::Date && !time.empty())
        return time.substr(0, 4) + '-' + time.substr(4, 2) + '-' + time.substr(6, 2);
    return key == setting::Commit ? commit : "";
}

std::vector<Case> allCasesOf(const Evaluation& evaluation)
{
    std::vector<Case> cases;
    for (const EvaluatedRun& run : evaluation.runs) {
        if (run.run->format == "nsys")
            continue;
        cases.push_back({.run = &run,
                         .submission = submissionOf(run, evaluation),
                         .anchor = run.baseline && !run.isUnmatched ? evaluation.find(*run.baseline) : &run});
    }
    const std::vector<QStringList> folders = ownFolders(cases);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const QStringList parts = folders[i] + QString::fromStdString(cases[i].run->run->name).split(u'/');
        cases[i].folder = folders[i].value(0).toStdString();
        readWords(cases[i], parts);
        readTime(cases[i], parts.join(u'/'));
    }
    findVariants(cases);
    return cases;
}

std::vector<Case> casesOf(const Evaluation& evaluation)
{
    // Named among all, so that leaving a run out renames no other.
    std::vector<Case> cases = allCasesOf(evaluation);
    std::erase_if(cases, [&](const Case& each) {
        const auto entry = std::ranges::find(evaluation.entries, each.run->id, &RunEntry::id);
        return entry != evaluation.entries.end() && !entry->inSummary;
    });
    return cases;
}

void separateColumnWords(std::vector<Case>& cases, const std::vector<std::string>& across)
{
    for (const std::string& key : across) {
        if (key == summaryKey::Case)
            continue;
        const auto words = columnWords(cases, key);
        for (Case& each : cases) {
            const std::string own = each.value(key);
            const bool isLost = own.empty() && each.run->run->metrics.empty();
            std::erase_if(each.words, [&](const std::string& word) {
                const auto found = words.find(word);
                if (found != words.end() && isLost)
                    each.inferred[key] = found->second;
                return found != words.end() || (key == summaryKey::Variant && hasWord(each.variant, word));
            });
        }
    }
}

} // namespace lockstep
