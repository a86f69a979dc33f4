#pragma once

#include "widgets/loading/TaskBar.h"

namespace lockstep {

class Review;

/// Progress and Cancel, for as long as the review is loading or its results are late.
class LoadingBar : public TaskBar {
    Q_OBJECT

public:
    explicit LoadingBar(Review& review, QWidget* parent = nullptr);
};

} // namespace lockstep
