#include "widgets/loading/SkippedDialog.h"

#include "tests/models/tables/Tables.h"

#include <QTableView>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("Skipped files that are trouble come first")
{
    const SkippedDialog dialog(
        {{.source = {.path = "logs/plot.png"}}, {.source = {.path = "logs/cut.log"}, .isTrouble = true}});
    CHECK(columnOf(*dialog.findChild<QTableView*>()->model(), "File") == "cut.log|plot.png");
}
