#pragma once

#include "models/review/Review.h"

#include <QPointer>

class QAction;

namespace lockstep {

class NotesDialog;
class PrecisionPlot;

/// Turns what the user does to a plot's annotations into edits of the review, one for each gesture.
class Annotator : public QObject {
    Q_OBJECT

public:
    /// The plot owns it.
    Annotator(Review& review, PrecisionPlot& plot);

    /// They add a note, an arrow and a range, where the plot's draft() says.
    const QList<QAction*>& adders() const { return m_adders; }
    /// It opens the title, the caption and the list.
    QAction* notesAction() const { return m_notes; }

private:
    void addAdder(Annotation::Kind kind, const QString& text, const QString& buttonText, const QKeySequence& keys);
    void showMenu(QPoint globalPosition, std::uint32_t id);
    void showNotes();
    void write(const std::optional<Annotation>& annotation);
    void store(const QString& label, const Annotation& annotation);
    void remove(std::uint32_t id);
    std::optional<Annotation> find(std::uint32_t id) const;

    Review& m_review;
    PrecisionPlot& m_plot;
    QList<QAction*> m_adders;
    QAction* m_notes;
    QPointer<NotesDialog> m_notesDialog;
};

} // namespace lockstep
