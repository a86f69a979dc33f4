#include "widgets/details/CardPage.h"

#include "models/review/RuleFile.h"
#include "models/text/NumberText.h"
#include "widgets/common/Icons.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>

namespace lockstep {
namespace {

constexpr std::size_t MostCards = 100;

class CardView : public QWidget {
public:
    explicit CardView(const Card& card)
    {
        setRole(this, "card");
        QVBoxLayout* mark = vbox({{new IconView(iconOf(card.tone)), 0, Qt::AlignTop}}, {0, 1, 0, 0});
        QVBoxLayout* words = vbox({}, {}, 3);
        // Indented as far as a link's text is.
        const auto addWords = [words](const QString& text, const char* role) {
            QLabel* label = wrappedLabel(text, role);
            label->setIndent(4);
            words->addWidget(label);
        };
        addWords(card.text, nullptr);
        if (!card.detail.isEmpty())
            addWords(card.detail, "dim");
        words->addLayout(m_rows);
        setLayout(hbox({mark, {words, 1}}, {8, 7, 8, 7}, 5));
    }

    /// `isHarmless` lets a click anywhere on the card follow it.
    QPushButton* addLink(const QString& text, std::function<void()> follow, bool isHarmless = false)
    {
        QPushButton* link = linkButton(text);
        connect(link, &QPushButton::clicked, this, std::move(follow));
        // More than these would not fit the narrowest sidebar.
        constexpr qsizetype MostLettersInRow = 40;
        m_letters += text.size();
        if (!m_links || m_letters > MostLettersInRow) {
            m_letters = text.size();
            m_links = hbox({Stretch()}, {}, 8);
            m_rows->addLayout(m_links);
        }
        m_links->insertWidget(m_links->count() - 1, link);
        if (isHarmless && !m_firstLink) {
            m_firstLink = link;
            setProperty("clickable", true);
            setCursor(Qt::PointingHandCursor);
        }
        return link;
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (m_firstLink && event->button() == Qt::LeftButton && rect().contains(event->pos()))
            m_firstLink->click();
    }

private:
    QVBoxLayout* m_rows = vbox({});
    QHBoxLayout* m_links = nullptr; ///< the last row
    qsizetype m_letters = 0; ///< in that row
    QPushButton* m_firstLink = nullptr;
};

void addAnswers(CardView& view, const Card& card, Review& review)
{
    const auto runs = card.doubtedRuns.empty() ? std::vector{card.place.run} : card.doubtedRuns;
    const auto add = [&](const QString& text, std::optional<bool> takesOther) {
        QPushButton* link =
            view.addLink(text, [=, &review, key = card.doubt] { review.answerDoubt(runs, key, takesOther); });
        if (runs.size() > 1)
            link->setToolTip(CardPage::tr("For all %1 runs that have this doubt").arg(runs.size()));
    };
    if (card.doubtedRuns.empty())
        return add(CardPage::tr("Take the answer back"), std::nullopt);
    if (card.hasOtherReading)
        add(CardPage::tr("Take the other reading"), true);
    add(CardPage::tr("Confirm this one"), false);
}

} // namespace

CardPage::CardPage(Review& review, Focus& focus, Cards cards, QString emptyText)
    : Page(focus)
    , m_review(review)
    , m_cards(cards)
    , m_emptyText(std::move(emptyText))
{
    m_area->setWidgetResizable(true);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(vbox({m_area}));
}

void CardPage::refresh()
{
    const std::vector<Card> cards = m_cards(focus());
    QVBoxLayout* layout = vbox({}, {8, 6, 8, 8}, 2);
    QWidget* list = panel(layout, "sheet");
    QVBoxLayout* foldedLayout = vbox({}, {}, 2);
    QWidget* folded = panel(foldedLayout);
    QString section;
    for (const Card& card : std::span(cards).first(std::min(cards.size(), MostCards))) {
        QVBoxLayout* part = card.isFolded ? foldedLayout : layout;
        if (card.section != std::exchange(section, card.section))
            part->addLayout(hbox({captionLabel(section)}, {8, 8, 8, 2}));
        part->addWidget(makeCard(card));
    }
    const auto foldedCount = static_cast<std::size_t>(std::ranges::count(cards, true, &Card::isFolded));
    if (cards.size() > MostCards) {
        (foldedCount > 0 ? foldedLayout : layout)
            ->addWidget(hintLabel(tr("%1 more are not shown.").arg(cards.size() - MostCards)));
    }
    if (foldedCount > 0)
        layout->addLayout(hbox({makeFold(foldedCount, folded), Stretch()}, {6, 2, 0, 0}));
    layout->addWidget(folded);
    folded->setVisible(m_isUnfolded);
    if (cards.empty())
        layout->addWidget(hintLabel(m_emptyText), 1);
    else
        layout->addStretch();

    // The old list may hold the link that is being clicked.
    if (QWidget* old = m_area->takeWidget())
        old->deleteLater();
    m_area->setAccessibleName(accessibleName());
    m_area->setWidget(list);
    QWidget* previous = m_area;
    for (QPushButton* link : list->findChildren<QPushButton*>())
        setTabOrder(std::exchange(previous, link), link);
}

QWidget* CardPage::makeFold(std::size_t count, QWidget* folded)
{
    const auto text = [this, count] { return QString(m_isUnfolded ? "▾ " : "▸ ") + tr("%1 more").arg(count); };
    QPushButton* fold = linkButton(text());
    fold->setObjectName("fold");
    connect(fold, &QPushButton::clicked, this, [this, fold, folded, text] {
        m_isUnfolded = !m_isUnfolded;
        folded->setVisible(m_isUnfolded);
        fold->setText(text());
    });
    return fold;
}

void CardPage::apply(const Remedy& remedy)
{
    if (remedy.kind == Remedy::Kind::Waive) {
        m_review.setWaived(remedy.name, true);
    } else if (remedy.kind == Remedy::Kind::UseRule) {
        const RuleOrProblem loaded = loadRule(QString::fromStdString(remedy.name));
        if (const Rule* rule = std::get_if<Rule>(&loaded))
            m_review.edit(tr("Change Rule"), [&](ReviewState& state) { state.options.rule = *rule; });
    } else {
        emit remedyChosen(remedy);
    }
}

void CardPage::setShift(RunId id, Step shift)
{
    m_review.edit(tr("Shift Steps"), [=](ReviewState& state) {
        if (RunEntry* entry = state.find(id))
            entry->shift = shift;
    });
}

QWidget* CardPage::makeCard(const Card& card)
{
    auto* view = new CardView(card);
    const Place place = card.place;
    if (card.newShift) {
        const Step change = *card.newShift - focus().run()->shift;
        const QString text =
            *card.newShift == 0 ? tr("Take the shift back") : tr("Shift steps by %1").arg(signedText(change));
        view->addLink(text, [this, id = focus().run()->id, shift = *card.newShift] { setShift(id, shift); });
    }
    if (place.step)
        view->addLink(tr("Show step %1").arg(stepText(*place.step)), [=, this] { emit stepChosen(place); }, true);
    if (place.position && place.position->line > 0)
        view->addLink(tr("Show line %1").arg(place.position->line), [=, this] { emit lineChosen(place); }, true);
    if (card.concernsConfig)
        view->addLink(tr("Show the settings"), [this] { emit configRequested(); }, true);
    for (const Remedy& remedy : card.remedies)
        view->addLink(remedyText(remedy), [=, this] { apply(remedy); });
    if (!card.doubt.empty())
        addAnswers(*view, card, m_review);
    if (card.misread)
        view->addLink(tr("Read differently…"), [this, source = *card.misread] { emit rereadRequested(source); });
    if (!card.waiver.empty()) {
        const auto toggle = [this, code = card.waiver, waives = !card.isWaived] { m_review.setWaived(code, waives); };
        QPushButton* link = view->addLink(card.isWaived ? tr("Take the waiver back") : tr("Waive"), toggle);
        link->setToolTip(tr("A waiver covers all reasons of this kind (%1), and is shown in the report.")
                             .arg(QString::fromStdString(card.waiver)));
    }
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addAction(makeAction(view, tr("Copy"), {}, {}, [text = (card.text + '\n' + card.detail).trimmed()] {
        QApplication::clipboard()->setText(text);
    }));
    return view;
}

} // namespace lockstep
