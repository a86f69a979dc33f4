#pragma once

#include "models/scene/outputs/AnswerPair.h"
#include "widgets/common/Controls.h"
#include "widgets/outputs/AnswerView.h"

namespace lockstep {

class PrecisionPlot;

/// Two answers to one prompt side by side, what their divergence means, and their logprobs.
class AnswerPairView : public QWidget {
    Q_OBJECT

public:
    AnswerPairView();

    /// The prompt is one of the comparison's, or null for none. The same prompt of the same sets keeps its answers.
    void setPrompt(std::shared_ptr<const OutputComparison> outputs, const PromptResult* prompt);
    const PromptResult* prompt() const { return m_prompt; }
    /// There must be a prompt.
    ResponsePair responses() const;

private:
    void showLogprobs(const AnswerPair& pair);
    void showAnswers();

    std::shared_ptr<const OutputComparison> m_outputs;
    const PromptResult* m_prompt = nullptr;
    QWidget* m_content = new QWidget;
    QLabel* m_title = withFont(new ElidedLabel, 1, QFont::DemiBold);
    IconView* m_icon = new IconView;
    QLabel* m_conclusion = wrappedLabel();
    AnswerView* m_left = new AnswerView(tr("Left answer"));
    AnswerView* m_right = new AnswerView(tr("Right answer"));
    PrecisionPlot* m_plot = nullptr;
};

} // namespace lockstep
