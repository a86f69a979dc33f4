#include "app/cli/Following.h"

#include "app/cli/Terminal.h"
#include "models/review/RunIdentity.h"
#include "models/review/following/Alarms.h"
#include "models/review/following/FollowStatus.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <csignal>
#include <thread>

namespace lockstep {
namespace {

using namespace std::chrono_literals;

constexpr auto PollInterval = 250ms;
constexpr auto LeastAfterword = 3s;
constexpr auto LongestRecovery = 60s;
constexpr int UsualIdleSeconds = 600;

volatile std::sig_atomic_t isInterrupted = 0;

/// A file or a case that isn't there yet may still come.
bool isAwaited(const Reason& reason)
{
    return reason.scope == Reason::Scope::Inputs;
}

/// While it lives, Ctrl+C ends the wait and not the program, so that the result so far is still given.
class Interruption {
public:
    Interruption()
    {
        for (const int number : {SIGINT, SIGTERM})
            static_cast<void>(std::signal(number, [](int /*number*/) { isInterrupted = 1; }));
    }
    ~Interruption()
    {
        for (const int number : {SIGINT, SIGTERM})
            static_cast<void>(std::signal(number, SIG_DFL));
    }
    Q_DISABLE_COPY_MOVE(Interruption)
};

} // namespace

Following::Following(const Arguments& arguments)
    : m_dialect(arguments.dialect)
    , m_patience(std::chrono::seconds(arguments.idleSeconds.value_or(UsualIdleSeconds)))
    , m_oldLogs(Clock::now() - std::chrono::milliseconds(20), m_patience) // files' times lag the clock by a tick
{
    if (arguments.paths.empty() && arguments.baselines.empty())
        throw Refusal{Tr::tr("--follow needs the logs to follow.")};
    if (!arguments.paths.empty() && hasReviewSuffix(pathFromUtf8(arguments.paths.front())))
        throw Refusal{Tr::tr("--follow takes logs and folders, not a saved review.")};
}

const LoadResult& Following::load(const std::vector<std::filesystem::path>& paths)
{
    const auto [entry, isNew] = m_followers.try_emplace(paths, paths, m_dialect);
    if (isNew)
        entry->second.poll();
    return entry->second.result();
}

bool Following::poll()
{
    bool hasChanged = false;
    for (auto& [paths, follower] : m_followers) {
        hasChanged = follower.poll() || hasChanged;
        for (const Source& log : follower.rewritten())
            printError(sentence(Message("follow/rewritten").with("file", log.displayPath())));
    }
    return hasChanged;
}

bool Following::isStill(const Run& run)
{
    const auto now = Clock::now();
    bool isAllStill = true;
    for (const Source& source : run.sources) {
        const Change first{source.size, source.modified, std::min(source.modified, now)};
        Change& change = m_changes.try_emplace(source.path, first).first->second;
        if (change.size != source.size || change.modified != source.modified)
            change = {source.size, source.modified, now};
        isAllStill = isAllStill && now - change.seen >= m_patience;
    }
    return isAllStill;
}

bool Following::setAsideOldLogs(ReviewState& state)
{
    const std::size_t before = state.runs.size();
    m_oldLogs.setAside(state, Clock::now());
    for (const Skipped& file : state.skipped) {
        if (file.reason.code() == "old-log" && m_toldOld.insert(file.source.displayPath()).second)
            printError(Tr::tr("%1 may be left from an earlier job, so it is not judged until it has a new step. "
                              "If its job has ended, leave out --follow.")
                           .arg(printable(file.source.displayPath())));
    }
    return state.runs.size() < before;
}

Following::End Following::waitForEnd(const std::function<EvaluationPtr(const Evaluation*)>& look)
{
    const Interruption interruption;
    printError(Tr::tr("Following the logs until they end or the verdict can only be fail. Ctrl+C stops."));
    Alarms alarms;
    EvaluationPtr last;
    QString lastRefusal;
    auto lastChange = Clock::now();
    auto endsAt = lastChange;
    Clock::duration afterword{};
    Clock::duration longestPause{};
    bool hadEnded = false;
    for (bool hasChanged = true; isInterrupted == 0; hasChanged = poll()) {
        const auto now = Clock::now();
        const auto pause = hasChanged ? now - std::exchange(lastChange, now) : Clock::duration();
        if (last && last->comparesAnything())
            longestPause = std::max(longestPause, pause);
        try {
            if (hasChanged || m_oldLogs.isDue(now)) {
                last = look(last.get());
                for (const Alarm& alarm : alarms.newIn(*last))
                    printError(sentence(alarm.message));
            }
        } catch (const Refusal& refusal) {
            last = {};
            if (std::exchange(lastRefusal, refusal.text) != refusal.text)
                printError(Tr::tr("Waiting. %1").arg(refusal.text));
        }
        const FollowStatus status =
            last ? followStatusOf(*last, [this](const Run& run) { return isStill(run); }) : FollowStatus::Open;
        if (status == FollowStatus::OnlyFail)
            return End::OnlyFail;
        // The last step may have more lines, and a report of memory, an evaluation or a crash may follow it.
        const bool hasCrashed = status == FollowStatus::Crashed;
        const bool hasEnded =
            hasCrashed || (status == FollowStatus::Ended && std::ranges::none_of(last->reasons, isAwaited));
        const bool hasJustEnded = !std::exchange(hadEnded, hasEnded) && hasEnded;
        // A job that caught its error shows so by its next step.
        const auto awaited = hasCrashed ? std::min<Clock::duration>(2 * longestPause, LongestRecovery) : 2 * pause;
        if (hasJustEnded)
            afterword = std::max<Clock::duration>(LeastAfterword, awaited);
        // With a stated window, the job may go on printing for long after it.
        if (hasJustEnded || (hasEnded && hasChanged && !last->options.window.last))
            endsAt = now + afterword;
        if ((hasEnded && now >= endsAt) || Clock::now() - lastChange >= m_patience)
            return End::Finished;
        std::this_thread::sleep_for(PollInterval);
    }
    return End::Interrupted;
}

} // namespace lockstep
