#pragma once

#include "models/review/Review.h"
#include "models/tables/Cards.h"
#include "widgets/common/Page.h"

namespace lockstep {

/// A list of findings or checks, each with links to what it points at. A click on a card follows its first link.
class CardPage : public Page {
    Q_OBJECT

public:
    using Cards = std::vector<Card> (*)(const Focus&);

    CardPage(Review& review, Focus& focus, Cards cards, QString emptyText);

signals:
    void stepChosen(const lockstep::Place& place);
    void lineChosen(const lockstep::Place& place);
    void configRequested();
    void rereadRequested(const lockstep::Source& source);
    /// One that takes more than an edit of the review.
    void remedyChosen(const lockstep::Remedy& remedy);

protected:
    void refresh() override;

private:
    QWidget* makeCard(const Card& card);
    QWidget* makeFold(std::size_t count, QWidget* folded);
    void apply(const Remedy& remedy);
    void setShift(RunId id, Step shift);

    Review& m_review;
    Cards m_cards;
    QString m_emptyText;
    bool m_isUnfolded = false;
    QScrollArea* m_area = new QScrollArea;
};

} // namespace lockstep
