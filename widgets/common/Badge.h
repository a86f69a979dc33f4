#pragma once

#include "models/tables/Headlines.h"

#include <QLabel>

namespace lockstep {

/// Plain text in a tone, which follows the theme.
class TonedLabel : public QLabel {
public:
    TonedLabel() { setTextFormat(Qt::PlainText); }

    void present(const QString& text, Tone tone);

protected:
    QColor colour() const;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Normal;
};

/// A verdict on a ground of its colour.
class Badge : public TonedLabel {
public:
    Badge();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The head of a page that has a verdict of its own.
class HeadlineView : public QWidget {
public:
    explicit HeadlineView(const QString& name);

    void present(const Headline& words);

private:
    Badge* m_badge;
    QLabel* m_title;
    QLabel* m_reason;
};

} // namespace lockstep
