#include "widgets/loading/Banner.h"

#include "widgets/common/Icons.h"

#include <QAccessible>

namespace lockstep {

Banner::Banner()
{
    setRole(this, "banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QAction* dismiss = makeAction(this, tr("Dismiss"), {}, "close", [this] { hide(); });
    setLayout(hbox({m_icon, {m_text, 1}, m_offers, toolButton(dismiss)}, {16, 3, 8, 4}, 8));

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
    setStyleProperty(this, "trouble", isTrouble);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lockstep
