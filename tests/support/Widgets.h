#pragma once

#include "tests/support/Catch.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

// Tests find controls as a screen reader does: by name.
namespace lockstep::test {

template <typename Object, typename Predicate>
Object& childWhere(const QObject& parent, const QString& what, Predicate isWanted)
{
    const QList<Object*> children = parent.findChildren<Object*>();
    const auto found = std::ranges::find_if(children, isWanted);
    INFO("looking for " << what.toStdString());
    REQUIRE(found != children.end());
    return **found;
}

template <typename Widget>
Widget& named(const QWidget& parent, const QString& name)
{
    return childWhere<Widget>(parent, name, [&](const Widget* widget) { return widget->accessibleName() == name; });
}

inline QAbstractButton& button(const QWidget& parent, const QString& text)
{
    return childWhere<QAbstractButton>(parent, text, [&](const QAbstractButton* candidate) {
        return candidate->text().startsWith(text) && candidate->isVisibleTo(&parent);
    });
}

inline void retype(QLineEdit& edit, const QString& text)
{
    edit.selectAll();
    QTest::keyClick(&edit, Qt::Key_Backspace);
    QTest::keyClicks(&edit, text);
}

} // namespace lockstep::test
