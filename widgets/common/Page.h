#pragma once

#include "models/tables/Focus.h"

#include <QBoxLayout>
#include <QWidget>

namespace lockstep {

/// The content of a tab. It follows the focus, and does no work while it is out of sight.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Focus& focus);

    /// Its controls, to stand beside the tabs; null if it has none.
    QWidget* tools() const { return m_tools; }

protected:
    Focus& focus() const { return m_focus; }
    /// Makes tools() and returns the row to fill.
    QHBoxLayout* makeTools();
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
