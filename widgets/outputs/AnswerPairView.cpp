#include "widgets/outputs/AnswerPairView.h"

#include "models/text/OutputText.h"
#include "widgets/common/Icons.h"
#include "widgets/plot/PrecisionPlot.h"

namespace lockstep {

/// More than anyone reads, and little enough to lay out at once.
constexpr qsizetype Context = 10'000;

AnswerPairView::AnswerPairView()
{
    m_conclusion->setObjectName("conclusion");
    QHBoxLayout* conclusion = hbox({{m_icon, 0, Qt::AlignTop}, {m_conclusion, 1}}, {}, 7);
    QHBoxLayout* sides = hbox({{m_left, 1}, {m_right, 1}}, {}, 12);
    QVBoxLayout* words = vbox({m_title, conclusion, {sides, 1}}, {14, 10, 14, 4}, 6);
    m_content->setLayout(vbox({{words, 5}}));
    setLayout(vbox({m_content}));
    for (AnswerView* side : {m_left, m_right})
        connect(side, &AnswerView::chosen, this, &AnswerPairView::showAnswers);
}

void AnswerPairView::setPrompt(std::shared_ptr<const OutputComparison> outputs, const PromptResult* prompt)
{
    const bool isSame =
        prompt && m_prompt && prompt->id == m_prompt->id
        && std::ranges::equal(outputs->sets, m_outputs->sets, {}, &OutputSetResult::run, &OutputSetResult::run);
    m_outputs = std::move(outputs);
    m_prompt = prompt;
    m_content->setVisible(prompt != nullptr);
    if (!prompt)
        return;
    const std::vector<AnswerChoice> choices = answerChoices(*m_outputs, *prompt);
    const auto isOffered = [&](ResponseRef ref) {
        return std::ranges::count(choices, ref, &AnswerChoice::response) > 0;
    };
    const bool keeps = isSame && isOffered(m_left->current()) && isOffered(m_right->current());
    const auto [left, right] = keeps ? responses() : tellingPair(*prompt);
    m_left->setChoices(choices, left);
    m_right->setChoices(choices, right);
    m_right->setVisible(choices.size() > 1);
    m_title->setText(promptTitle(*prompt, 600));
    showAnswers();
}

ResponsePair AnswerPairView::responses() const
{
    return {m_left->current(), m_right->current()};
}

void AnswerPairView::showLogprobs(const AnswerPair& pair)
{
    // Most reviews never need it, and it would slow every start.
    if (!m_plot) {
        m_plot = new PrecisionPlot;
        m_plot->setAccessibleName(tr("Logprobs by token"));
        m_plot->hideOverview();
        static_cast<QBoxLayout*>(m_content->layout())->addWidget(m_plot, 4);
    }
    m_plot->setVisible(pair.logprobs != nullptr);
    m_plot->setEvaluation(pair.logprobs);
    m_plot->fit();
    m_plot->clearMark();
    if (pair.logprobs && pair.divergentToken)
        m_plot->showStep(pair.logprobs->runs.back().id, *pair.divergentToken);
}

void AnswerPairView::showAnswers()
{
    const AnswerPair pair = pairAnswers(*m_outputs, *m_prompt, responses(), Context);
    m_icon->setIcon(iconOf(pair.tone));
    m_conclusion->setText(pair.conclusion);
    showLogprobs(pair);
    const qsizetype lines = std::max(pair.sides.front().evidence.size(), pair.sides.back().evidence.size());
    m_left->present(pair.sides.front(), lines);
    m_right->present(pair.sides.back(), lines);
}

} // namespace lockstep
