#include "widgets/loading/Banner.h"

#include "widgets/common/Icons.h"

#include <QAccessible>
#include <QGridLayout>

namespace lockstep {

Banner::Banner()
{
    setRole(this, "banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QAction* dismiss = makeAction(this, tr("Dismiss"), {}, "close", [this] { hide(); });
    setLayout(hbox({m_icon, {m_text, 1}, m_offers, toolButton(dismiss)}, {12, 5, 6, 5}, 8));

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
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QLayout* withBanners(QLayout* content, std::initializer_list<QWidget*> banners)
{
    QVBoxLayout* pile = vbox({Stretch{1}}, {0, 0, 0, 12}, 6);
    for (QWidget* banner : banners)
        pile->addWidget(banner);
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->addLayout(content, 0, 0);
    grid->addLayout(hbox({Stretch{1}, {pile, 5}, Stretch{1}}), 0, 0);
    return grid;
}

} // namespace lockstep
