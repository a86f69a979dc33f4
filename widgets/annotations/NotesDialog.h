#pragma once

#include "models/review/Review.h"
#include "widgets/common/Controls.h"

#include <QListWidget>

namespace lockstep {

/// A review's title and caption, and the list of its annotations. It stays open beside the plot, and takes an
/// edit when its field is left.
class NotesDialog : public QDialog {
    Q_OBJECT

public:
    /// `adders` make new annotations, and get a button each.
    NotesDialog(Review& review, const QList<QAction*>& adders, QWidget* parent);

signals:
    void annotationChosen(std::uint32_t id);
    void annotationOpened(std::uint32_t id);
    void annotationDeleted(std::uint32_t id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut(const QList<QAction*>& adders);
    void showNotes();
    void takeWords();
    /// 0 for none.
    std::uint32_t currentAnnotation() const;
    void enableActions();

    Review& m_review;
    QLineEdit* m_title = lineEdit(tr("Title"));
    QPlainTextEdit* m_caption = textArea(tr("Caption"), 4);
    QListWidget* m_list = new QListWidget;
    QAction* m_edit;
    QAction* m_delete;
};

} // namespace lockstep
