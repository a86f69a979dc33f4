#include "models/review/following/LiveReview.h"

#include "models/readers/follow/Follower.h"
#include "models/review/RecipeRuns.h"
#include "models/review/RunIdentity.h"
#include "models/review/following/Growth.h"
#include "models/sources/Files.h"

#include <QElapsedTimer>

namespace lockstep {
namespace {

using namespace std::chrono_literals;

constexpr auto PollInterval = 600ms;
constexpr auto Soon = 150ms;
constexpr auto OfferInterval = 3s;
/// The system limits watches, and polling finds the rest.
constexpr qsizetype MostWatches = 200;

bool isOnDisk(const Opened& opened)
{
    return !opened.pastedText && opened.bundle.empty() && !opened.paths.empty() && !isResource(opened.paths.front());
}

std::optional<Source> firstGrown(const std::vector<RunEntry>& entries, const std::stop_token& stop)
{
    for (const RunEntry& entry : entries) {
        for (const Source& source : entry.read->sources) {
            const bool isRecent = std::filesystem::file_time_type::clock::now() - source.modified < 1h;
            if (!stop.stop_requested() && isRecent && !source.pastedText && source.members.empty()
                && describeFile(source.path).source.size > source.size)
                return source;
        }
    }
    return std::nullopt;
}

} // namespace

struct LiveReview::Update {
    std::optional<ReviewState> state;
    std::set<std::string> met;
    std::vector<Source> rewritten;
    std::chrono::milliseconds took{};
};

LiveReview::LiveReview(Review& review)
    : m_review(review)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LiveReview::look);
    connect(&review, &Review::loaded, this, &LiveReview::noteOpened);
    connect(&review, &Review::wasReset, this, &LiveReview::forget);
    connect(&review, &Review::evaluated, this, &LiveReview::raiseAlarms);
    connect(&review, &Review::stateChanged, this, [this] { m_stateIsNew = m_stateIsNew || !m_isApplying; });
    m_timer.start(OfferInterval);
}

LiveReview::~LiveReview() = default;

void LiveReview::setFollowing(bool isOn)
{
    if (std::exchange(m_isFollowing, isOn) == isOn)
        return;
    // A job that was stopped may still be using them.
    m_worker.cancel();
    m_followers.clear();
    m_watcher.reset();
    m_mayOffer = m_hasGrown = false;
    raiseAlarms();
    m_timer.start(0);
}

void LiveReview::noteOpened(const OpenedPtr& opened, const LoadResult& result)
{
    for (const Item& run : result.items)
        m_met.insert(absolutePlace(*run));
    m_loaded.insert(opened);
    if (result.items.empty() && isOnDisk(*opened))
        m_awaited.insert(opened);
    m_mayOffer = true;
}

void LiveReview::forget()
{
    m_worker.cancel();
    m_followers.clear();
    m_watcher.reset();
    m_loaded.clear();
    m_awaited.clear();
    m_met.clear();
    m_alarms = {};
    m_hasGrown = false;
    m_mayOffer = true;
    m_timer.start(PollInterval);
}

std::set<LiveReview::OpenedPtr> LiveReview::followable() const
{
    std::set<OpenedPtr> all = m_awaited;
    for (const OpenedPtr& opened : openedFor(m_review.state().runs)) {
        if (isOnDisk(*opened))
            all.insert(opened);
    }
    return all;
}

void LiveReview::look()
{
    if (m_worker.isBusy())
        return;
    // Each update would otherwise stop the evaluation of the one before, and a slow one would never be seen.
    if (!m_review.isSettled())
        m_timer.start(Soon);
    else if (m_isFollowing)
        poll();
    else
        lookForGrowth();
}

void LiveReview::poll()
{
    std::map<OpenedPtr, std::shared_ptr<Follower>> followers;
    std::set<OpenedPtr> restored;
    for (const OpenedPtr& opened : followable()) {
        followers.insert(m_followers.extract(opened));
        if (followers.try_emplace(opened).second)
            followers[opened] = std::make_shared<Follower>(opened->paths, opened->dialect);
        if (!m_loaded.contains(opened))
            restored.insert(opened);
    }
    m_followers = followers;

    const ReviewState before = m_review.state();
    const auto work = [followers, restored, state = before, met = m_met,
                       isDue = std::exchange(m_stateIsNew, false)](const std::stop_token& stop) mutable {
        QElapsedTimer clock;
        clock.start();
        Update update;
        std::vector<Growth> growths;
        for (const auto& [opened, follower] : followers) {
            isDue = follower->poll(stop) || isDue;
            growths.push_back({opened, follower->result().items, follower->result().skipped});
            std::ranges::copy(follower->rewritten(), std::back_inserter(update.rewritten));
        }
        if (!isDue || stop.stop_requested()) {
            update.took = std::chrono::milliseconds(clock.elapsed());
            return update;
        }
        for (const Growth& growth : growths) {
            for (const Item& run : growth.runs) {
                update.met.insert(absolutePlace(*run));
                // What a saved review leaves out, it leaves out on purpose.
                if (restored.contains(growth.opened))
                    met.insert(absolutePlace(*run));
            }
        }
        applyGrowth(state, growths, met);
        update.state = std::move(state);
        return update;
    };
    m_worker.start(
        work, [this, before](Update update) { take(before, std::move(update)); },
        [this](const Message&) {
            m_stateIsNew = true;
            m_timer.start(OfferInterval);
        });
}

void LiveReview::take(const ReviewState& before, Update update)
{
    // Merely looking at a huge folder, or a slow mount, must not keep a core busy.
    m_timer.start(std::max<std::chrono::milliseconds>(PollInterval, 3 * update.took));
    for (const Source& log : update.rewritten)
        emit rewritten(log);
    if (!update.state)
        return;
    if (m_review.state() != before || m_review.isLoading()) {
        m_stateIsNew = true;
        m_timer.start(Soon);
        return;
    }
    m_met.merge(update.met);
    for (const auto& [opened, follower] : m_followers) {
        m_loaded.insert(opened);
        if (!follower->result().items.empty() && m_awaited.erase(opened) > 0)
            emit awaitedArrived();
    }
    if (*update.state != before) {
        m_hasGrown = m_isApplying = true;
        m_review.takeGrowth(std::move(*update.state));
        m_isApplying = false;
    }
    watchFiles();
}

void LiveReview::watchFiles()
{
    if (!m_watcher) {
        m_watcher = std::make_unique<QFileSystemWatcher>();
        const auto hurry = [this] {
            if (m_timer.remainingTimeAsDuration() > 2 * Soon)
                m_timer.start(2 * Soon);
        };
        connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, this, hurry);
        connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, hurry);
    }
    QStringList watched = m_watcher->files() + m_watcher->directories();
    const auto watch = [&](const std::filesystem::path& path) {
        const QString name = qtPath(path);
        if (watched.size() < MostWatches && !watched.contains(name)) {
            watched << name;
            m_watcher->addPath(name);
        }
    };
    for (const auto& [opened, follower] : m_followers) {
        for (const RunPtr& run : follower->result().runs()) {
            watch(run->sources.front().path);
            watch(run->sources.front().path.parent_path());
        }
    }
}

void LiveReview::lookForGrowth()
{
    m_timer.start(OfferInterval);
    if (!m_mayOffer)
        return;
    m_worker.start([entries = m_review.state().runs](const std::stop_token& stop) { return firstGrown(entries, stop); },
                   [this](const std::optional<Source>& log) {
                       m_timer.start(OfferInterval);
                       if (log && std::exchange(m_mayOffer, false))
                           emit foundGrowing(*log);
                   });
}

void LiveReview::raiseAlarms()
{
    if (!m_isFollowing)
        return;
    const std::vector<Alarm> alarms = m_alarms.newIn(*m_review.evaluation());
    if (std::exchange(m_hasGrown, false) && !alarms.empty())
        emit alarmed(alarms);
}

} // namespace lockstep
