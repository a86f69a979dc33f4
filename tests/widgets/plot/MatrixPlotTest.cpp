#include "widgets/plot/MatrixPlot.h"

#include "tests/support/Catch.h"

#include <QTest>
#include <QToolTip>

using namespace lockstep;

TEST_CASE("A cell is chosen by mouse or keyboard, and names its runs by their place in the input")
{
    MatrixPlot plot;
    plot.setMatrix(std::make_shared<const Matrix>(Matrix{.order = {2, 0, 1},
                                                         .names = {"<b>c</b>", "a", "b"},
                                                         .cells = {3, std::vector<Matrix::Cell>(3)},
                                                         .groups = {{.rows = {0, 2}}, {.rows = {2, 3}}}}));
    plot.resize(800, 400);
    plot.show();
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    QObject::connect(&plot, &MatrixPlot::pairClicked,
                     [&](std::size_t baseline, std::size_t candidate) { pairs.emplace_back(baseline, candidate); });

    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.cellRect(1, 1).center());
    CHECK(pairs.empty());
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.cellRect(0, 2).center());
    QTest::keyClick(&plot, Qt::Key_Right);
    QTest::keyClick(&plot, Qt::Key_Down);
    QTest::keyClick(&plot, Qt::Key_Return);
    CHECK(pairs == decltype(pairs){{2, 1}, {0, 1}});

    QHelpEvent help(QEvent::ToolTip, plot.cellRect(0, 1).center(), {});
    QApplication::sendEvent(&plot, &help);
    CHECK(QToolTip::text().contains("a against &lt;b&gt;c&lt;/b&gt;"));
    QToolTip::hideText();
}
