#pragma once

#include "models/document/Table.h"
#include "models/review/Review.h"
#include "models/summary/Summary.h"

#include <QWidget>

class QMenu;

namespace lockstep {

/// The choices that shape the summary. Each is an undoable edit of the review.
class SummaryControls : public QWidget {
    Q_OBJECT

public:
    explicit SummaryControls(Review& review);

    /// What is on show, which tells what the automatic choices came to.
    void setSummary(std::shared_ptr<const Summary> summary, const Table& table);

private:
    using Keys = std::vector<std::string>;

    QMenu* addMenu(const QString& title, const std::function<void(QMenu*)>& fill);
    void addChoice(QMenu* menu, const QString& text, bool isChosen, const std::function<void(ReviewState&)>& change);
    void fillKeys(QMenu* menu, Keys SummarySettings::* chosen, const Keys& shown);
    void fillOrders(QMenu* menu);
    void fillFields(QMenu* menu);
    void fillRuns(QMenu* menu);
    void fillReferences(QMenu* menu);
    /// At the end of the list, it adds one.
    void editReference(std::size_t index);

    Review& m_review;
    std::shared_ptr<const Summary> m_summary = std::make_shared<Summary>();
    std::vector<SummaryField> m_fields; ///< on show
    QMenu* m_down;
    QMenu* m_across;
    QMenu* m_runs;
};

} // namespace lockstep
