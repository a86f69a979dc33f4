#pragma once

#include "app/cli/Arguments.h"
#include "models/readers/Loader.h"
#include "models/review/ReviewState.h"

namespace lockstep {

using InputLoader = std::function<LoadResult(const std::vector<std::filesystem::path>&)>;

/// The runs of a subcommand. Files that can't be read are told on stderr as they are met. Throws Refusal.
class Inputs {
public:
    enum class Wanted { Runs, Outputs, All };

    /// With `quietLoader`, it takes the items from that, and tells of no trouble.
    explicit Inputs(const Arguments& arguments, Wanted wanted = Wanted::Runs, InputLoader quietLoader = {});

    /// A run that is open already keeps its role, as the baseline does inside a folder of candidates. A lone
    /// candidate is added again, so that a log can be held against itself. A saved review, opened first, brings its
    /// options and notes.
    std::vector<RunId> open(const std::vector<std::string>& paths, Placement placement = {});
    /// Applies --split, --join, --set, --reading and --layout. Refuses to go on when no run could be read.
    void applyEdits();

    /// For the commands that need steps. Refuses to go on when nothing else was read.
    void dropServing();

    RunEntry& named(const std::string& name);
    /// With their edits, in the order of opening.
    std::vector<Item> items() const;
    std::vector<RunPtr> runs() const;
    QString names() const;
    /// The saved review that was opened, if nothing has been changed since; else empty.
    std::string unchangedReview() const { return state == m_savedState ? m_savedPath : std::string(); }
    /// Refuses a metric that no run has.
    void requireMetric(const std::string& name) const;

    ReviewState state;
    /// The roles asked for where a path held nothing but serving results.
    std::set<Role> servingOnlyRoles;

private:
    void keepWanted(LoadResult& result, const std::vector<std::filesystem::path>& paths) const;
    void openSaved(const std::string& path);
    void applySetting(const std::string& text);
    void applyLayout(const std::string& text);

    const Arguments& m_arguments;
    Wanted m_wanted = Wanted::Runs;
    InputLoader m_quietLoader;
    std::string m_savedPath;
    ReviewState m_savedState;
};

/// Answers doubts as `--reading [RUN:]WHAT=this|other` says. Where a run has several of one kind, the first such option
/// answers the first, and so on. Throws Refusal.
void applyReadings(Inputs& inputs, const std::vector<std::string>& options);

} // namespace lockstep
