#include "widgets/loading/Banner.h"

#include "widgets/common/Icons.h"

#include <QAccessible>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace lockstep {

Banner::Banner(QWidget* parent)
    : QWidget(parent)
    , m_icon(new IconView)
    , m_text(wrappedLabel())
    , m_offers(rowLayout(nullptr, {}, 8))
{
    setRole(this, "banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* layout = rowLayout(this, {16, 3, 8, 4}, 8);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_offers);
    layout->addWidget(toolButton(makeAction(this, tr("Dismiss"), {}, "close", [this] { hide(); })));

    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(7));
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Banner::showTrouble(const QString& text)
{
    present(text, true);
    m_expiry.stop();
}

void Banner::showRefusal(const QString& text)
{
    present(text, true);
    m_expiry.start();
}

void Banner::showNews(const QString& text)
{
    present(text, false);
    m_expiry.start();
}

void Banner::offer(const QString& label, std::function<void()> action)
{
    QPushButton* button = linkButton(label);
    connect(button, &QPushButton::clicked, this, std::move(action));
    m_offers->addWidget(button);
    button->show();
}

void Banner::present(const QString& text, bool isTrouble)
{
    m_icon->setIcon(iconOf(isTrouble ? Tone::Caution : Tone::Normal));
    m_text->setText(text);
    while (const std::unique_ptr<QLayoutItem> item{m_offers->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    setAccessibleName(text);
    setProperty("trouble", isTrouble);
    style()->unpolish(this);
    style()->polish(this);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lockstep
