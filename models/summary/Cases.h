#pragma once

#include "models/review/Evaluation.h"

namespace lockstep {

/// Keys that a summary may use besides those of the config. A config key of the same name comes first.
namespace summaryKey {
inline constexpr auto Case = "case"; ///< what remains of the name without settings, dates and the column's words
inline constexpr auto Variant = "variant"; ///< the words that tell a run from the others with its baseline
inline constexpr auto Folder = "folder";
inline constexpr auto Date = "date";
inline constexpr auto RunName = "run";
inline constexpr auto Submission = "submission"; ///< its name; empty for a baseline
} // namespace summaryKey

/// The submission of a run that is neither in one nor a baseline.
inline constexpr auto NoSubmission = "(none)";

/// A run, and what its name and folders say of its place in a summary.
struct Case {
    const EvaluatedRun* run = nullptr;
    std::vector<std::string> words; ///< in their order, each once
    std::vector<std::string> variant;
    std::string folder; ///< below the one that all runs share
    std::string submission; ///< empty throughout where there are none
    const EvaluatedRun* anchor = nullptr; ///< its baseline; itself if it is one, or unmatched
    std::string commit; ///< a word that looks like one
    std::string time; ///< as yyyyMMddHHmmss, or its start
    bool timeIsFiles = false; ///< no name has a date, so this is when the log was last written
    std::map<std::string, std::string> inferred; ///< values of the column that its name puts it in

    /// Empty when unknown.
    std::string value(const std::string& key) const;
};

/// The runs that the summary shows: not those that the user left out, nor profiles on their own.
std::vector<Case> casesOf(const Evaluation& evaluation);
/// With those that the user left out.
std::vector<Case> allCasesOf(const Evaluation& evaluation);

/// Takes the words that name a column out of each case's, so that what remains pairs the cases across columns. A
/// run that states no value for a key, as after an early crash, gets that of the column whose word it bears.
void separateColumnWords(std::vector<Case>& cases, const std::vector<std::string>& across);

} // namespace lockstep
