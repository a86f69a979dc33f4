#include "app/window/FollowSwitch.h"

#include "models/tables/Running.h"
#include "models/text/MessageText.h"
#include "widgets/loading/Banner.h"

namespace lockstep {

FollowSwitch::FollowSwitch(Review& review, Banner& banner, QWidget* window)
    : QObject(window)
    , m_banner(banner)
    , m_window(window)
    , m_live(review)
{
    m_action->setIconText(tr("Follow"));
    connect(m_action, &QAction::toggled, this, [this](bool follows) {
        m_live.setFollowing(follows);
        if (m_banner.text() == m_offerText)
            m_banner.hide();
        emit runningMayDiffer();
    });
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &FollowSwitch::runningMayDiffer);
    clock->start(std::chrono::minutes(1));
    connect(&m_live, &LiveReview::alarmed, this, &FollowSwitch::announce);
    connect(&m_live, &LiveReview::awaitedArrived, this,
            [this] { m_banner.showNews(tr("A log has come, and is being followed.")); });
    connect(&m_live, &LiveReview::foundGrowing, this, &FollowSwitch::offer);
    connect(&m_live, &LiveReview::rewritten, this, [this](const Source& log) {
        m_banner.showTrouble(sentence(Message("follow/rewritten").with("file", log.fileName())));
    });
}

std::set<RunId> FollowSwitch::running(const Evaluation& evaluation) const
{
    return m_action->isChecked() ? runningWell(evaluation, std::filesystem::file_time_type::clock::now())
                                 : std::set<RunId>();
}

void FollowSwitch::announce(const std::vector<Alarm>& alarms)
{
    constexpr std::size_t MostNamed = 2;
    QStringList sentences;
    for (const Alarm& alarm : std::span(alarms).first(std::min(alarms.size(), MostNamed)))
        sentences << sentence(alarm.message);
    if (alarms.size() > MostNamed)
        sentences << tr("The table shows %1 more.").arg(alarms.size() - MostNamed);
    m_banner.showTrouble(sentences.join(u' '));
    m_banner.offer(tr("Show the Step"), [this, first = alarms.front()] { emit stepRequested(first.run, first.step); });
    QApplication::alert(m_window);
}

void FollowSwitch::offer(const Source& log)
{
    if (!m_banner.isHidden())
        return;
    m_offerText = tr("%1 has grown since it was read.").arg(printable(log.fileName()));
    m_banner.showTrouble(m_offerText);
    m_banner.offer(tr("Follow"), [this] { m_action->setChecked(true); });
}

} // namespace lockstep
