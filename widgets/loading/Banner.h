#pragma once

#include "widgets/common/Controls.h"

#include <QTimer>

namespace lockstep {

/// News that floats over the foot of a page. Trouble stays until it is closed or replaced.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void showTrouble(const QString& text);
    /// These two go by themselves after a while.
    void showRefusal(const QString& text);
    void showNews(const QString& text);
    /// Adds a button to what is being shown.
    void offer(const QString& label, std::function<void()> action);
    QString text() const { return m_text->text(); }

private:
    void present(const QString& text, bool isTrouble);

    IconView* m_icon = new IconView;
    QLabel* m_text = wrappedLabel();
    QHBoxLayout* m_offers = hbox({}, {}, 8);
    QTimer m_expiry;
};

/// Lays banners and task bars over the foot of the content, so that nothing moves as they come and go.
QLayout* withBanners(QLayout* content, std::initializer_list<QWidget*> banners);

} // namespace lockstep
