#include "models/readers/folders/Trouble.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/folders/FileNames.h"
#include "models/readers/formats/outputs/FieldNames.h"
#include "models/sources/OwnJson.h"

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
    return {"(?:^|_)(?:" + patternOf(builtInJson("names/words")[list]) + R"()(?:$|[_\d]|[^\x00-\x7F]))"};
}

bool is(const Found& file, std::initializer_list<std::string_view> ids)
{
    return std::ranges::count(ids, file.reason.id()) > 0;
}

} // namespace

TroubleJudge::TroubleJudge(std::span<const Found> files)
{
    for (const Found& file : files) {
        if (!file.gaveItem()) {
            if (!file.fields.empty() && !isNamedLikeReference(file.path))
                m_unreadFields.insert(file.fields);
            continue;
        }
        m_folders.emplace(folderOf(file.path));
        if (!file.runs.empty() && saysNothing(stemOf(file.path)))
            m_plainFolders.emplace(folderOf(file.path));
        m_names.emplace(nameOf(file.path));
        m_stems.insert(stemKey(file.path));
        m_extensions.insert(extensionKey(file.path));
        m_asides.insert(asideWordOf(file.path));
        if (file.outputs)
            m_setStems.insert(stemKey(file.path));
    }
}

bool TroubleJudge::isTrouble(const Found& file) const
{
    if (is(file, {"not-a-log/own-export", "not-a-log/prompts", "not-a-log/document", "not-a-log/profile"}))
        return false;
    if (file.isTrouble || standsForRun(file))
        return true;
    // What the reader of a config file or of weights ran into, or a link to weights that are gone.
    if (file.reason.code() != "not-a-log")
        return !isNamedLikeConfig(file.path) && !isNeverLog(file.path) && asideWordOf(file.path).empty();
    if (is(file, {"not-a-log/serving"}))
        return true;
    if (isByProduct(file))
        return false;
    static const RE2 unreadData(patternOf(builtInJson("names/words")["unreadData"]));
    if (RE2::FullMatch(extensionOf(file.path), unreadData))
        return mayHoldResults(file);
    if (is(file, {"not-a-log/dataset", "not-a-log/results"}))
        return false;
    if (is(file, {"not-a-log/settings"}))
        return (file.signs == JobSigns::Error || isNamedLikeLog(file.path)) && !isNamedLikeConfig(file.path)
               && !belongsToRun(file) && !isAside(file);
    if (is(file, {"not-a-log/doubtful-answers"}) || std::ranges::any_of(file.fields, isQuestionField))
        return mayBeAnswers(file);
    return mayBeOutput(file);
}

/// What jobs and their tools write besides a log. One that tells of an error may be all that is left of a run.
bool TroubleJudge::isByProduct(const Found& file) const
{
    static const RE2 byProduct = wordsOf("byProducts");
    static const RE2 predictions = wordsOf("predictions");
    if (file.signs == JobSigns::Error || is(file, {"not-a-log/doubtful-answers", "not-a-log/no-answers"}))
        return false;
    const std::string name = normalName(stemOf(file.path));
    if (RE2::PartialMatch(name, byProduct)
        || (m_setStems.empty() && !m_folders.empty() && RE2::PartialMatch(name, predictions)))
        return true;
    // In a folder that is one run's, so is any text that shows nothing of a launch.
    return isInFolderOfRun(file) && is(file, {"not-a-log/text"}) && file.signs == JobSigns::None
           && !namesASide(file.path) && !metric::hasWord(name, {"train", "training", "run"});
}

/// For a file in a format that is not read.
bool TroubleJudge::mayHoldResults(const Found& file) const
{
    static const RE2 results = wordsOf("results");
    if (belongsToRun({file.source, file.path.substr(0, file.path.rfind('.'))}))
        return false;
    return RE2::PartialMatch(normalName(stemOf(file.path)), results) || namesASide(file.path)
           || (m_folders.contains(folderOf(file.path)) && !isInFolderOfRun(file) && !isNamedLikeReference(file.path));
}

/// Its folder has one run, whose file's name says nothing, so that the folder stands for the run.
bool TroubleJudge::isInFolderOfRun(const Found& file) const
{
    return m_folders.count(folderOf(file.path)) == 1 && m_plainFolders.contains(folderOf(file.path));
}

bool TroubleJudge::mayBeAnswers(const Found& file) const
{
    return !isNamedLikeReference(file.path)
           && (!m_setStems.empty() || m_folders.empty() || namesASide(file.path)
               || m_unreadFields.count(file.fields) > 1);
}

bool TroubleJudge::mayBeOutput(const Found& file) const
{
    const bool isEmpty = is(file, {"not-a-log/empty"});
    if (isEmpty && isNamedLikeErrorStream(file.path))
        return false;
    // nohup makes its file even for a job that prints elsewhere.
    if (isAside(file) || (isEmpty && nameOf(file.path) == "nohup.out" && belongsToRun(file)))
        return false;
    if (file.hasWordyFields && is(file, {"not-a-log/fields", "not-a-log/json"}) && file.signs == JobSigns::None
        && (isNamedLikeReference(file.path)
            || (!isNamedLikeLog(file.path) && !mayBeAnswers(file) && !m_extensions.contains(extensionKey(file.path)))))
        return false;
    // The log of the engine that gave a set.
    if (is(file, {"not-a-log/text", "not-a-log/no-answers"}) && file.signs != JobSigns::Error
        && m_setStems.contains(stemKey(file.path)))
        return false;
    if (isNamedLikeLog(file.path))
        return true;
    if (isNamedLikeConfig(file.path) || belongsToRun(file))
        return false;
    if (file.signs != JobSigns::None || is(file, {"not-a-log/no-answers"}) || isNamedLikeJobOutput(file.path))
        return true;
    // Most JSON that lies beside a trainer's state is a tokenizer's or a summary.
    const bool isOtherJson = extensionOf(file.path) == "json" && !isEmpty && !namesASide(file.path);
    return !file.isProse && !isOtherJson && m_extensions.contains(extensionKey(file.path));
}

/// It is named like something that is no run, and no run is named so.
bool TroubleJudge::isAside(const Found& file) const
{
    const std::string aside = asideWordOf(file.path);
    return !aside.empty() && !m_asides.contains(aside);
}

/// A second stream of a job that was read.
bool TroubleJudge::belongsToRun(const Found& file) const
{
    const bool isOnlyJob = m_folders.count(folderOf(file.path)) == 1 && saysNothing(stemOf(file.path));
    return m_stems.contains(stemKey(file.path)) || (isOnlyJob && file.signs != JobSigns::Error);
}

/// Its folder has no run, where another folder has one in a file of this name.
bool TroubleJudge::standsForRun(const Found& file) const
{
    return !m_folders.contains(folderOf(file.path)) && m_names.contains(nameOf(file.path))
           && !is(file, {"not-a-log/dataset"});
}

} // namespace lockstep
