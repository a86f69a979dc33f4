#pragma once

#include "models/review/Evaluation.h"
#include "models/review/RecipeRuns.h"
#include "models/review/saving/ReviewFile.h"
#include "models/text/MessageText.h"
#include "tests/support/Catch.h"
#include "tests/support/Scratch.h"

#include <algorithm>
#include <sstream>

namespace lockstep::test {

/// A reviewer's folder, `work`, and a review of the logs in it.
struct ReviewDesk {
    static std::string log(double offset, int first = 1, int last = 20)
    {
        std::string text = "step,loss\n";
        for (int step = first; step <= last; ++step)
            text += QString("%1,%2\n").arg(step).arg(4 - step * 0.1 + offset).toStdString();
        return text;
    }

    static std::string contentOf(const std::filesystem::path& path)
    {
        std::ostringstream text;
        text << std::ifstream(path, std::ios::binary).rdbuf();
        return text.str();
    }

    /// Two baselines, and a submission in which one case passes and one fails.
    void openSubmission()
    {
        folder.write("work/ours/bert.csv", log(0));
        folder.write("work/ours/gpt.csv", log(1));
        folder.write("work/tp-2-pp-4/bert.csv", log(0.001));
        folder.write("work/tp-2-pp-4/gpt.csv", log(1.5));
        open("work/ours");
        open("work/tp-2-pp-4", {.submission = "供应商"});
    }

    std::vector<RunId> open(const char* path, const Placement& placement = {})
    {
        const auto opened = std::make_shared<const Opened>(Opened{.paths = {at(path)}});
        const auto loaded = loadOpened(*opened);
        state.updateSkipped(loaded.skipped, loaded.items);
        return state.addOrReload(loaded.items, placement, opened);
    }

    std::filesystem::path at(const char* path) const { return folder.path() / path; }

    RunEntry& entry(const std::string& name)
    {
        const auto found = std::ranges::find(state.runs, name, [](const RunEntry& run) { return run.read->name; });
        REQUIRE(found != state.runs.end());
        return *found;
    }

    void save(const char* path, SaveForm form = SaveForm::Linked) const
    {
        const auto problem = saveReview(state, at(path), form);
        REQUIRE((problem ? sentence(*problem) : QString()) == "");
    }

    void reopen(const char* path)
    {
        auto result = openReview(at(path));
        REQUIRE((std::holds_alternative<Message>(result) ? sentence(std::get<Message>(result)) : QString()) == "");
        state = std::get<OpenedReview>(std::move(result)).state;
    }

    std::map<std::string, Verdict> verdicts() const
    {
        std::map<std::string, Verdict> byName;
        const EvaluationPtr evaluation = evaluate(state);
        for (const EvaluatedRun* run : evaluation->withRole(Role::Candidate))
            byName[run->run->name] = run->comparison->verdict;
        return byName;
    }

    std::string noticeOf(const std::string& name) { return changeNotice(entry(name)).value_or(Message()).id(); }

    Scratch folder;
    ReviewState state;
};

} // namespace lockstep::test
