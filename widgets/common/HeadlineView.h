#pragma once

#include "models/document/Headline.h"
#include "widgets/common/Controls.h"

namespace lockstep {

/// The style sheet gives the label the colour of the tone.
void setTonedText(QLabel* label, const QString& text, Tone tone);

/// A verdict on a ground of its colour, and why. The words wrap, and are never cut.
class HeadlineView : public QWidget {
public:
    explicit HeadlineView(const QString& name);

    void present(const Headline& words);
    /// For a page's own headline, which hides where the window's says the same.
    void presentUnder(const Headline& overall, const Headline& own);

private:
    QLabel* m_badge = withFont(plainLabel({}, "badge"), 1.15, QFont::Bold);
    QLabel* m_title = withFont(wrappedLabel(), 1.2, QFont::DemiBold);
    QLabel* m_reason = wrappedLabel();
};

} // namespace lockstep
