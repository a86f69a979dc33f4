#pragma once

#include "models/tables/Focus.h"
#include "widgets/common/Controls.h"
#include "widgets/report/Figure.h"

namespace lockstep {

/// What Export Figure and Copy Figure take from a page.
struct PageFigure {
    FigureMaker maker; ///< empty while the page has nothing to draw
    QString fileStem;
};

/// The content of a tab. It follows the focus, and does no work while it is out of sight.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Focus& focus);

    /// Its controls, to stand beside the tabs; null if it has none.
    QWidget* tools() const { return m_tools; }

    /// Whether it has anything to show. Most pages need training runs.
    virtual bool appliesTo(const Evaluation& evaluation) const { return showsTraining(evaluation); }
    /// Whether the details of the run in focus belong beside it.
    virtual bool isAboutTraining() const { return true; }
    /// Of what is in sight now. Empty for a page that never has a figure of its own.
    virtual std::optional<PageFigure> figure() const { return {}; }

protected:
    Focus& focus() const { return m_focus; }
    void setTools(QLayout* row) { m_tools = panel(row); }
    /// Has refresh() called now, or when the page is next shown.
    void invalidate();
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    Focus& m_focus;
    QWidget* m_tools = nullptr;
    bool m_isStale = true;
};

} // namespace lockstep
