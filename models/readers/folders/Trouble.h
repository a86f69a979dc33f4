#pragma once

#include "models/readers/files/FileContents.h"

#include <set>

namespace lockstep {

/// Tells which of the files that gave nothing could be a run or a set of answers, by their content, their names and
/// what the files around them gave.
class TroubleJudge {
public:
    /// `files` are those of one folder or archive, with their runs and sets not yet taken out.
    explicit TroubleJudge(std::span<const FileContents> files);

    bool isTrouble(const FileContents& file) const;

private:
    bool isIdlePartOfWandbRun(const FileContents& file) const;
    bool isByProduct(const FileContents& file) const;
    bool isFinishedSideJob(const FileContents& file) const;
    bool mayHoldResults(const FileContents& file) const;
    bool isInFolderOfRun(const FileContents& file) const;
    bool isSpareLog(const FileContents& file) const;
    bool mayBeAnswers(const FileContents& file) const;
    bool mayBeOutput(const FileContents& file) const;
    bool isAside(const FileContents& file) const;
    bool belongsToRun(const FileContents& file) const;
    bool standsForRun(const FileContents& file) const;

    // Of the files that gave a run, a set or a serving result.
    std::multiset<std::string, std::less<>> m_folders;
    std::set<std::string, std::less<>> m_plainFolders; ///< with a run in a file such as train.log
    std::set<std::string, std::less<>> m_names;
    std::set<std::string> m_stems; ///< after their folders
    std::set<std::string> m_extensions; ///< after their folders
    std::set<std::string> m_asides; ///< the words in their names that would otherwise excuse a file
    std::set<std::string> m_jobWords; ///< likewise, such as `test`, of those that train
    std::set<std::string> m_setStems;
    std::multiset<std::vector<std::string>> m_unreadFields;
    std::set<std::string> m_idleWandbFolders; ///< of runs that logged nothing and ended well
};

} // namespace lockstep
