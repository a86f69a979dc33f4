#pragma once

#include "models/readers/folders/Found.h"

#include <set>

namespace lockstep {

/// Tells which of the files that gave nothing could be a run or a set of answers, by their content, their names and
/// what the files around them gave.
class TroubleJudge {
public:
    /// `files` are those of one folder or archive, with their runs and sets not yet taken out.
    explicit TroubleJudge(std::span<const Found> files);

    bool isTrouble(const Found& file) const;

private:
    bool isByProduct(const Found& file) const;
    bool mayHoldResults(const Found& file) const;
    bool isInFolderOfRun(const Found& file) const;
    bool mayBeAnswers(const Found& file) const;
    bool mayBeOutput(const Found& file) const;
    bool isAside(const Found& file) const;
    bool belongsToRun(const Found& file) const;
    bool standsForRun(const Found& file) const;

    // Of the files that gave a run, a set or a serving result.
    std::multiset<std::string, std::less<>> m_folders;
    std::set<std::string, std::less<>> m_plainFolders; ///< with a run in a file such as train.log
    std::set<std::string, std::less<>> m_names;
    std::set<std::string> m_stems; ///< after their folders
    std::set<std::string> m_extensions; ///< after their folders
    std::set<std::string> m_asides; ///< the words in their names that would otherwise excuse a file
    std::set<std::string> m_setStems;
    std::multiset<std::vector<std::string>> m_unreadFields;
};

} // namespace lockstep
