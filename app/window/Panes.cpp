#include "app/window/Panes.h"

#include <QEvent>
#include <QSettings>

namespace lockstep {
namespace {

constexpr auto SidebarWidthKey = "window/sidebarWidth";
constexpr auto DetailsWidthKey = "window/detailsWidth";
constexpr auto TableHeightKey = "window/tableHeight";
constexpr auto DetailsHiddenKey = "window/detailsHidden";
constexpr auto DetailsBesideKey = "window/detailsBeside";

} // namespace

Panes::Panes(Tabs& views, RunPanel& runs, QWidget& details)
    : QObject(&views)
    , m_runs(runs)
    , m_details(details)
    , m_sidebar(splitter(Qt::Vertical, &runs, &details))
    , m_columns(views.addSidebar(m_sidebar))
    , m_showing(checkable(makeAction(this, tr("&Details"), tr("F9"), {}, [this](bool on) { showDetails(on); })))
    , m_beside(checkable(makeAction(this, tr("D&etails Beside the Plot"), {}, {}, [this] { arrange(); }),
                         QSettings().value(DetailsBesideKey).toBool()))
    , m_wantsDetails(!QSettings().value(DetailsHiddenKey).toBool())
    , m_sidebarWidth(QSettings().value(SidebarWidthKey).toInt())
    , m_detailsWidth(QSettings().value(DetailsWidthKey).toInt())
    , m_tableHeight(QSettings().value(TableHeightKey).toInt())
{
    details.setMinimumWidth(details.fontMetrics().height() * 18);
    m_columns->installEventFilter(this);
    connect(m_sidebar, &QSplitter::splitterMoved, this, [this](int height) { m_tableHeight = height; });
    connect(m_columns, &QSplitter::splitterMoved, this, [this](int, int handle) {
        if (handle == 1)
            m_sidebarWidth = m_sidebar->width();
        else
            m_detailsWidth = m_details.width();
    });
    arrange();
}

void Panes::setCompany(Company company)
{
    m_company = company;
    arrange();
}

void Panes::showDetails(bool isWanted)
{
    (m_company == Company::DetailsOnRequest ? m_hasRequestedDetails : m_wantsDetails) = isWanted;
    arrange();
    emit detailsToggled();
}

void Panes::save() const
{
    QSettings settings;
    settings.setValue(SidebarWidthKey, m_sidebarWidth);
    settings.setValue(DetailsWidthKey, m_detailsWidth);
    settings.setValue(TableHeightKey, m_tableHeight);
    settings.setValue(DetailsHiddenKey, !m_wantsDetails);
    settings.setValue(DetailsBesideKey, m_beside->isChecked());
}

bool Panes::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitSizes();
    return false;
}

void Panes::arrange()
{
    const bool hasRuns = m_company == Company::RunsAndDetails;
    QSplitter* home = hasRuns && !m_beside->isChecked() ? m_sidebar : m_columns;
    if (m_details.parentWidget() != home)
        home->addWidget(&m_details);
    m_showing->setEnabled(m_company != Company::Nothing);
    m_showing->setChecked(m_showing->isEnabled() && (hasRuns ? m_wantsDetails : m_hasRequestedDetails));
    m_details.setVisible(m_showing->isChecked());
    m_sidebar->setVisible(hasRuns);
    fitSizes();
}

void Panes::fitSizes()
{
    const int line = m_details.fontMetrics().height();
    const int width = m_columns->width();
    const int usualWidth = std::min(std::max(width * 36 / 100, line * 26), line * 36);
    const int left = m_sidebar->isHidden() ? 0 : m_sidebarWidth > 0 ? m_sidebarWidth : usualWidth;
    const bool isBeside = m_details.parentWidget() == m_columns && !m_details.isHidden();
    const int right = !isBeside ? 0 : m_detailsWidth > 0 ? m_detailsWidth : line * 24;
    m_columns->setSizes({left, std::max(1, width - left - right), right});

    const int height = m_columns->height();
    const int top = std::min(m_runs.fullHeight(), m_tableHeight > 0 ? m_tableHeight : height / 2);
    m_sidebar->setSizes({top, std::max(1, height - top - m_sidebar->handleWidth())});
}

} // namespace lockstep
