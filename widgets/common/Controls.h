#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

class QComboBox;
class QLineEdit;
class QPushButton;
class QToolButton;

// Small makers that keep the window's controls alike, named for screen readers, and free of rich text.
// A `role` is one that resources/style/window.qss knows.
namespace lockstep {

void setRole(QWidget* widget, const char* role);
void setFontScale(QWidget* widget, double scale, QFont::Weight weight = QFont::Normal);
/// For menus, tabs and buttons, which would take an ampersand for a mnemonic.
QString withoutMnemonics(QString text);

QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
QLabel* wrappedLabel(const QString& text = {}, const char* role = nullptr);
/// What an empty page says.
QLabel* hintLabel(const QString& text = {});
QLineEdit* lineEdit(const QString& name, int widthInDigits = 0);
QLineEdit* filterEdit(const QString& name);
QComboBox* comboBox(const QString& name);
QPushButton* linkButton(const QString& text);
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* menuButton(QMenu* menu, Qt::ToolButtonStyle style);
QWidget* divider();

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

QHBoxLayout* rowLayout(QWidget* parent, QMargins margins = {}, int spacing = 0);
QVBoxLayout* columnLayout(QWidget* parent, QMargins margins = {}, int spacing = 0);

/// One line of plain text that gives way when there is no room, and then shows all of it as a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = nullptr);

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
