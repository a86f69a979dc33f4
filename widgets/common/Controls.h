#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

#include <functional>

// Small makers that keep the window's controls alike, named for screen readers, and free of rich text.
// A `role` is one that resources/style/window.qss knows.
namespace lockstep {

void setRole(QWidget* widget, const char* role);
/// For a property that the style sheet selects by, and that changes while the widget is in sight.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);
void setFontScale(QWidget* widget, double scale, QFont::Weight weight = QFont::Normal);
template <typename Widget>
Widget* withFont(Widget* widget, double scale, QFont::Weight weight = QFont::Normal)
{
    setFontScale(widget, scale, weight);
    return widget;
}
/// For menus, tabs and buttons, which would take an ampersand for a mnemonic.
QString withoutMnemonics(QString text);

QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
QLabel* wrappedLabel(const QString& text = {}, const char* role = nullptr);
/// What an empty page says.
QLabel* hintLabel(const QString& text = {});
/// A small heading.
QLabel* captionLabel(const QString& text = {});
QLineEdit* lineEdit(const QString& name, int widthInDigits = 0);
QLineEdit* filterEdit(const QString& name);
/// For a few lines that the user writes. With `lines`, it is just that high.
QPlainTextEdit* textArea(const QString& name, int lines = 0);
QComboBox* comboBox(const QString& name);
QTabBar* tabBar(const QString& name, const char* role = nullptr);
QPushButton* linkButton(const QString& text);
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* textButton(QAction* action);
QToolButton* menuButton(QMenu* menu, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
QWidget* divider();
/// They accept and reject the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons);

/// Its tooltip names the keys.
QAction* makeAction(QObject* parent, const QString& text, const QKeySequence& keys = {}, const QString& iconName = {});
/// The same, and it calls `slot` for as long as `parent` lives.
template <typename Slot>
QAction* makeAction(QObject* parent, const QString& text, const QKeySequence& keys, const QString& iconName, Slot slot)
{
    QAction* action = makeAction(parent, text, keys, iconName);
    QObject::connect(action, &QAction::triggered, parent, std::move(slot));
    return action;
}

/// Gives the action a check mark, which is on or off.
QAction* checkable(QAction* action, bool isChecked = false);
/// Its keys work only while the widget has the keyboard.
void addLocalAction(QWidget* widget, QAction* action);
/// Has `fill` list the entries afresh each time that the menu opens.
QMenu* fillOnShow(QMenu* menu, std::function<void(QMenu*)> fill);

/// Opens a new dialog over its parent and returns at once. The dialog deletes itself when it closes.
template <typename Dialog>
Dialog* openDialog(Dialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

/// Takes the room that nothing else wants.
struct Stretch {
    int factor = 0;
};

struct Spacing {
    int pixels = 0;
};

/// What a row or a column holds.
struct LayoutPart {
    LayoutPart(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {});
    LayoutPart(QLayout* layout, int stretch = 0);
    LayoutPart(Stretch stretch);
    LayoutPart(Spacing spacing);

    std::function<void(QBoxLayout&)> addTo;
};

QHBoxLayout* hbox(std::initializer_list<LayoutPart> parts, QMargins margins = {}, int spacing = 0);
QVBoxLayout* vbox(std::initializer_list<LayoutPart> parts, QMargins margins = {}, int spacing = 0);
/// A widget that only holds a layout.
QWidget* panel(QLayout* layout, const char* role = nullptr);
QSplitter* splitter(Qt::Orientation orientation, QWidget* first, QWidget* second);
QScrollArea* scrollArea(QWidget* content);

/// One line of plain text that gives way when there is no room, and then shows all of it as a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* role = nullptr);

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// An icon that stays sharp and follows the theme, as a label's pixmap would not.
class IconView : public QWidget {
public:
    explicit IconView(QIcon icon = {}, int side = 16);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace lockstep
