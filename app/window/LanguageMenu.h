#pragma once

#include "app/language/Language.h"

#include <QMenu>

namespace lockstep {

class Banner;
class Review;

/// Stores the choice of language. A window keeps the language that it was made in, so an empty one is made again.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    /// What the event loop ends with when the window is to be made again.
    static constexpr int RemakeWindow = -2;

    LanguageMenu(const Review& review, Banner& banner, QWidget* window);

private:
    void choose(std::optional<Language> language);

    const Review& m_review;
    Banner& m_banner;
};

} // namespace lockstep
