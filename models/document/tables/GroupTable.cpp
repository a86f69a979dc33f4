#include "models/document/tables/Tables.h"
#include "models/review/results/Groups.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

namespace lockstep {

Table groupTable(const Matrix& matrix)
{
    Table table{
        .columns = {{"group", Tr::tr("Group")}, {"settings", Tr::tr("Settings")}, {"runs", Tr::tr("Runs that agree")}}};
    for (const Matrix::Group& group : matrix.groups) {
        table.rows.push_back({{QString::number(table.rows.size() + 1)},
                              {.text = groupLabel(group), .isStrong = true},
                              {listed(groupMembers(matrix, group))}});
    }
    return table;
}

} // namespace lockstep
