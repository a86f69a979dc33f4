#pragma once

#include <QWidget>

namespace lockstep {

class Review;

/// Progress and Cancel, for as long as the review is loading or its results are late.
class LoadingBar : public QWidget {
    Q_OBJECT

public:
    explicit LoadingBar(Review& review, QWidget* parent = nullptr);
};

} // namespace lockstep
