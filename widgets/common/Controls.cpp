#include "widgets/common/Controls.h"

#include "widgets/common/Icons.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lockstep {
namespace {

template <typename Layout>
Layout* boxLayout(Layout* layout, std::initializer_list<LayoutPart> parts, QMargins margins, int spacing)
{
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const LayoutPart& part : parts)
        part.addTo(*layout);
    return layout;
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    if (!role)
        return;
    widget->setProperty("role", role);
    widget->setAttribute(Qt::WA_StyledBackground);
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value)
{
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void setFontScale(QWidget* widget, double scale, QFont::Weight weight)
{
    QFont font = widget->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(weight);
    widget->setFont(font);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    // Else one long path would widen the whole page.
    label->setMinimumWidth(1);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = wrappedLabel(text, "dim");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(24);
    return label;
}

QLabel* captionLabel(const QString& text)
{
    return withFont(new ElidedLabel(text, "dim"), 0.88, QFont::DemiBold);
}

QLineEdit* lineEdit(const QString& name, int widthInDigits)
{
    auto* edit = new QLineEdit;
    edit->setAccessibleName(name);
    // Dropped files are for the window, wherever they land.
    edit->setAcceptDrops(false);
    if (widthInDigits > 0)
        edit->setFixedWidth(edit->fontMetrics().horizontalAdvance('0') * widthInDigits + 20);
    return edit;
}

QLineEdit* filterEdit(const QString& name)
{
    QLineEdit* edit = lineEdit(name, 18);
    edit->setPlaceholderText(name);
    edit->setClearButtonEnabled(true);
    edit->addAction(icon("search", Tone::Dim), QLineEdit::LeadingPosition)->setText(name);
    return edit;
}

QPlainTextEdit* textArea(const QString& name, int lines)
{
    auto* area = new QPlainTextEdit;
    area->setAccessibleName(name);
    area->setTabChangesFocus(true);
    if (lines > 0)
        area->setFixedHeight(area->fontMetrics().lineSpacing() * lines);
    return area;
}

QComboBox* comboBox(const QString& name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(20);
    return box;
}

QTabBar* tabBar(const QString& name, const char* role)
{
    auto* bar = new QTabBar;
    bar->setAccessibleName(name);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    setRole(bar, role);
    return bar;
}

QPushButton* linkButton(const QString& text)
{
    auto* button = new QPushButton(withoutMnemonics(text));
    setRole(button, "link");
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* textButton(QAction* action)
{
    return toolButton(action, Qt::ToolButtonTextOnly);
}

QToolButton* menuButton(QMenu* menu, Qt::ToolButtonStyle style)
{
    QToolButton* button = toolButton(menu->menuAction(), style);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* divider()
{
    auto* line = new QWidget;
    setRole(line, "divider");
    line->setFixedSize(1, 20);
    return line;
}

QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

QAction* makeAction(QObject* parent, const QString& text, const QKeySequence& keys, const QString& iconName)
{
    auto* action = new QAction(text, parent);
    // Chinese adds its mnemonic as "(&F)", which Qt would leave on buttons and in tips as "(F)".
    if (const qsizetype mnemonic = text.indexOf(u"(&"); mnemonic >= 0 && text.mid(mnemonic + 3, 1) == u")") {
        action->setIconText(QString(text).remove(mnemonic, 4));
        action->setToolTip(action->iconText());
    }
    action->setShortcut(keys);
    action->setIconVisibleInMenu(false);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    return action;
}

QAction* checkable(QAction* action, bool isChecked)
{
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

void addLocalAction(QWidget* widget, QAction* action)
{
    action->setShortcutContext(Qt::WidgetShortcut);
    widget->addAction(action);
}

QMenu* fillOnShow(QMenu* menu, std::function<void(QMenu*)> fill)
{
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        menu->clear();
        fill(menu);
    });
    return menu;
}

LayoutPart::LayoutPart(QWidget* widget, int stretch, Qt::Alignment alignment)
    : addTo([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); })
{
}

LayoutPart::LayoutPart(QLayout* layout, int stretch)
    : addTo([=](QBoxLayout& box) { box.addLayout(layout, stretch); })
{
}

LayoutPart::LayoutPart(Stretch stretch)
    : addTo([=](QBoxLayout& box) { box.addStretch(stretch.factor); })
{
}

LayoutPart::LayoutPart(Spacing spacing)
    : addTo([=](QBoxLayout& box) { box.addSpacing(spacing.pixels); })
{
}

QHBoxLayout* hbox(std::initializer_list<LayoutPart> parts, QMargins margins, int spacing)
{
    return boxLayout(new QHBoxLayout, parts, margins, spacing);
}

QVBoxLayout* vbox(std::initializer_list<LayoutPart> parts, QMargins margins, int spacing)
{
    return boxLayout(new QVBoxLayout, parts, margins, spacing);
}

QWidget* panel(QLayout* layout, const char* role)
{
    auto* widget = new QWidget;
    setRole(widget, role);
    widget->setLayout(layout);
    return widget;
}

QSplitter* splitter(Qt::Orientation orientation, QWidget* first, QWidget* second)
{
    auto* result = new QSplitter(orientation);
    result->setHandleWidth(1);
    result->setChildrenCollapsible(false);
    result->addWidget(first);
    result->addWidget(second);
    return result;
}

QScrollArea* scrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    return area;
}

ElidedLabel::ElidedLabel(const QString& text, const char* role)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setRole(this, role);
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1);
    QPainter(this).drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

IconView::IconView(QIcon icon, int side)
    : m_icon(std::move(icon))
{
    setFixedSize(side, side);
}

void IconView::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace lockstep
