#pragma once

#include "models/tables/Focus.h"
#include "widgets/common/CellTable.h"

namespace lockstep {

/// Draws the check box as the run's colour: filled while its curve is shown.
class RunNameDelegate : public CellDelegate {
public:
    RunNameDelegate(const Focus& focus, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    void paintCheck(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Focus& m_focus;
};

/// A verdict that has no room keeps its mark and the start of its word.
class VerdictDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    Qt::TextElideMode elision() const override { return Qt::ElideRight; }
};

} // namespace lockstep
