#include "models/readers/folders/Trouble.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/folders/WandbFolder.h"
#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/run/Characters.h"
#include "models/sources/NameTables.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

// Schedulers end the names of a job's two streams in .o123 and .e123.
std::string stemKey(std::string_view path)
{
    static const RE2 stream(R"(\.[oe](\d+)$)");
    std::string stem = stemOf(path);
    RE2::Replace(&stem, stream, R"(.\1)");
    return std::string(folderOf(path)) + '/' + stem;
}

std::string extensionKey(std::string_view path)
{
    return std::string(folderOf(path)) + '/' + extensionOf(path);
}

/// Finds one of a list of words, as a whole, in a normalName().
RE2 wordsOf(const char* list)
{
    return {"(?:^|_)" + namePattern("files", list) + R"((?:$|[_\d]|[^\x00-\x7F]))"};
}

} // namespace

TroubleJudge::TroubleJudge(std::span<const FileContents> files)
{
    for (const FileContents& file : files) {
        if (file.items.empty()) {
            if (file.skip.is(Skip::NoValues) && file.path.ends_with(".wandb"))
                m_idleWandbFolders.emplace(folderOf(file.path));
            if (!file.fields.empty() && !isNamedLikeReference(file.path))
                m_unreadFields.insert(file.fields);
            continue;
        }
        m_folders.emplace(folderOf(file.path));
        if (file.has<Run>() && saysNothing(stemOf(file.path)))
            m_plainFolders.emplace(folderOf(file.path));
        m_names.emplace(nameOf(file.path));
        m_stems.insert(stemKey(file.path));
        m_extensions.insert(extensionKey(file.path));
        m_asides.insert(asideWordOf(file.path));
        if (file.hasLoss() || !file.hasOnlyRuns())
            m_jobWords.insert(sideJobOf(file.path).word);
        if (file.has<OutputFile>())
            m_setStems.insert(stemKey(file.path));
    }
}

bool TroubleJudge::isTrouble(const FileContents& file) const
{
    if (file.skip.is(Skip::OwnExport, Skip::Prompts, Skip::Document, Skip::Profile))
        return false;
    // Beside logs, a profile only explains what they show.
    if (file.skip.is(Skip::BrokenProfile))
        return m_folders.empty();
    if (isIdlePartOfWandbRun(file) || (file.skip.is(Skip::Empty) && isWandbDebugLog(file.path)))
        return false;
    if (file.isTrouble || standsForRun(file))
        return true;
    // What the reader of a config file or of weights ran into, or a link to weights that are gone.
    if (file.skip.is(Skip::Unreadable, Skip::Missing, Skip::None))
        return !isNamedLikeConfig(file.path) && !isNeverLog(file.path) && asideWordOf(file.path).empty();
    if (file.skip.is(Skip::BrokenServing))
        return true;
    const auto isLoss = [](const auto& figure) { return metric::isLoss(figure.first); };
    if (file.report && (file.report->hasFailed || std::ranges::any_of(file.report->figures, isLoss)) && !isAside(file))
        return true;
    if (isByProduct(file) || isFinishedSideJob(file))
        return false;
    static const RE2 unreadData(namePattern("files", "unreadData"));
    if (RE2::FullMatch(extensionOf(file.path), unreadData))
        return mayHoldResults(file);
    if (file.skip.is(Skip::Dataset, Skip::Results))
        return false;
    if (file.skip.is(Skip::Settings))
        return (file.signs == JobSigns::Error || isNamedLikeLog(file.path)) && !isNamedLikeConfig(file.path)
               && !belongsToRun(file) && !isAside(file);
    if (file.skip.is(Skip::DoubtfulAnswers) || std::ranges::any_of(file.fields, isQuestionField))
        return mayBeAnswers(file);
    return mayBeOutput(file);
}

/// W&B makes both of its files for every run, also where nothing is logged or nothing printed.
bool TroubleJudge::isIdlePartOfWandbRun(const FileContents& file) const
{
    const std::string folder = wandbFolderOf(file.path);
    if (folder.empty() || file.signs == JobSigns::Error || !file.skip.is(Skip::Empty, Skip::NoValues, Skip::Text))
        return false;
    return m_idleWandbFolders.contains(folder) || m_folders.contains(folder) || m_folders.contains(folder + "/files");
}

/// What jobs and their tools write besides a log. One that tells of an error may be all that is left of a run.
bool TroubleJudge::isByProduct(const FileContents& file) const
{
    static const RE2 byProduct = wordsOf("byProducts");
    static const RE2 predictions = wordsOf("predictions");
    if (file.signs == JobSigns::Error || file.skip.is(Skip::DoubtfulAnswers, Skip::NoAnswers))
        return false;
    const std::string name = normalName(stemOf(file.path));
    if (RE2::PartialMatch(name, byProduct)
        || (m_setStems.empty() && !m_folders.empty() && RE2::PartialMatch(name, predictions)))
        return true;
    // In a folder that is one run's, so is any text that shows nothing of a launch.
    return isInFolderOfRun(file) && file.skip.is(Skip::Text) && file.signs == JobSigns::None && !namesASide(file.path)
           && !metric::hasWord(name, {"train", "training", "run"});
}

/// It shows no training, came to a good end, and holds no result that would go unjudged.
bool TroubleJudge::isFinishedSideJob(const FileContents& file) const
{
    if (!file.report || !file.report->isFinished || file.signs == JobSigns::Error || m_folders.empty()
        || file.skip.is(Skip::DoubtfulAnswers, Skip::NoAnswers))
        return false;
    if (file.report->listsStatuses)
        return true;
    const SideJob job = sideJobOf(file.path);
    const bool hasNoResult = job.kind == SideJob::Tool
                             || (job.kind == SideJob::Prediction && file.report->figures.empty() && m_setStems.empty());
    // In a folder with no run below it, it may be all that a sender has.
    const std::string folder = std::string(folderOf(file.path)) + '/';
    const auto isWithin = [&](const std::string& other) { return (other + '/').starts_with(folder); };
    return hasNoResult && !m_jobWords.contains(job.word) && std::ranges::any_of(m_folders, isWithin);
}

/// For a file in a format that is not read.
bool TroubleJudge::mayHoldResults(const FileContents& file) const
{
    static const RE2 results = wordsOf("results");
    if (belongsToRun({{}, file.source, file.path.substr(0, file.path.rfind('.'))}))
        return false;
    return RE2::PartialMatch(normalName(stemOf(file.path)), results) || namesASide(file.path)
           || (m_folders.contains(folderOf(file.path)) && !isInFolderOfRun(file) && !isNamedLikeReference(file.path));
}

/// Its folder has one run, whose file's name says nothing, so that the folder stands for the run.
bool TroubleJudge::isInFolderOfRun(const FileContents& file) const
{
    return m_folders.count(folderOf(file.path)) == 1 && m_plainFolders.contains(folderOf(file.path));
}

/// Its name says nothing, not even a rank, and nor does that of the only run in or below its folder.
bool TroubleJudge::isSpareLog(const FileContents& file) const
{
    const std::string stem = stemOf(file.path);
    const std::string folder = std::string(folderOf(file.path)) + '/';
    const auto isWithin = [&](const std::string& other) { return (other + '/').starts_with(folder); };
    return saysNothing(stem) && std::ranges::none_of(stem, isDigit) && std::ranges::count_if(m_folders, isWithin) == 1
           && std::ranges::any_of(m_plainFolders, isWithin);
}

bool TroubleJudge::mayBeAnswers(const FileContents& file) const
{
    return !isNamedLikeReference(file.path)
           && (!m_setStems.empty() || m_folders.empty() || namesASide(file.path)
               || m_unreadFields.count(file.fields) > 1);
}

bool TroubleJudge::mayBeOutput(const FileContents& file) const
{
    const bool isEmpty = file.skip.is(Skip::Empty);
    if (isEmpty && isNamedLikeErrorStream(file.path))
        return false;
    // nohup and Hydra make their files even for a job that prints elsewhere.
    if (isAside(file) || (isEmpty && (isSpareLog(file) || (nameOf(file.path) == "nohup.out" && belongsToRun(file)))))
        return false;
    if (file.hasWordyFields && file.skip.is(Skip::UnknownFields, Skip::Json) && file.signs == JobSigns::None
        && (isNamedLikeReference(file.path)
            || (!isNamedLikeLog(file.path) && !mayBeAnswers(file) && !m_extensions.contains(extensionKey(file.path)))))
        return false;
    // The log of the engine that gave a set.
    if (file.skip.is(Skip::Text, Skip::NoAnswers) && file.signs != JobSigns::Error
        && m_setStems.contains(stemKey(file.path)))
        return false;
    if (isNamedLikeLog(file.path))
        return true;
    if (isNamedLikeConfig(file.path) || belongsToRun(file))
        return false;
    if (file.signs != JobSigns::None || file.skip.is(Skip::NoAnswers) || isNamedLikeJobOutput(file.path))
        return true;
    // Most JSON that lies beside a trainer's state is a tokenizer's or a summary.
    const bool isOtherJson = extensionOf(file.path) == "json" && !isEmpty && !namesASide(file.path);
    return !file.isProse && !isOtherJson && m_extensions.contains(extensionKey(file.path));
}

/// It is named like something that is no run, and no run is named so.
bool TroubleJudge::isAside(const FileContents& file) const
{
    const std::string aside = asideWordOf(file.path);
    return !aside.empty() && !m_asides.contains(aside);
}

/// A second stream of a job that was read.
bool TroubleJudge::belongsToRun(const FileContents& file) const
{
    const bool isOnlyJob = m_folders.count(folderOf(file.path)) == 1 && saysNothing(stemOf(file.path));
    return m_stems.contains(stemKey(file.path)) || (isOnlyJob && file.signs != JobSigns::Error);
}

/// Its folder has no run, where another folder has one in a file of this name.
bool TroubleJudge::standsForRun(const FileContents& file) const
{
    return !m_folders.contains(folderOf(file.path)) && m_names.contains(nameOf(file.path))
           && !file.skip.is(Skip::Dataset);
}

} // namespace lockstep
