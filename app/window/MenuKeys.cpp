#include "app/window/MenuKeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>

namespace lockstep {
namespace {

bool isForTyping(const QKeyEvent& key, const QObject* receiver)
{
    const auto* edit = qobject_cast<const QLineEdit*>(receiver);
    if (!edit || edit->isReadOnly())
        return false;
    const bool isTravel = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    return key.matches(QKeySequence::Paste) || (isTravel && edit->isModified());
}

class ShortcutFilter : public QObject {
public:
    using QObject::QObject;

protected:
    /// A widget claims keys by accepting this event, so it is not shown the event for those of a menu.
    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        const auto hasTheKeys = [keys = QKeySequence(key.keyCombination())](const QAction* action) {
            return action->shortcutContext() == Qt::WindowShortcut && action->shortcuts().contains(keys);
        };
        return key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && !isForTyping(key, receiver)
               && std::ranges::any_of(parent()->findChildren<QAction*>(), hasTheKeys);
    }
};

} // namespace

void reserveMenuKeys(QMainWindow& window)
{
    auto* filter = new ShortcutFilter(&window);
    QObject::connect(qApp, &QApplication::focusChanged, filter, [filter](QWidget*, QWidget* focused) {
        if (focused && focused->window() == filter->parent())
            focused->installEventFilter(filter);
    });
}

} // namespace lockstep
