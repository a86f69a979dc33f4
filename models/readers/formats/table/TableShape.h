#pragma once

#include "models/readers/numbers/Numbers.h"
#include "models/readers/records/UnnamedValues.h"
#include "models/sources/Streams.h"

namespace lockstep {

struct KnownLayout;

struct TableColumn {
    std::string name;
    std::string unit; ///< that its cells carry
    std::string group; ///< the title above its name
    bool isText = false;
    /// A last cell with fewer characters after its decimal mark was probably cut off.
    std::size_t fewestDecimals = 0;
};

/// How a table is written, as its first rows show.
struct TableShape {
    std::string format = "csv";
    char delimiter = ',';
    DecimalMark mark = DecimalMark::Point;
    std::uint64_t dataOffset = 0; ///< past the title rows and the header
    std::vector<TableColumn> columns;
    ValueName valueName; ///< if the file doesn't name its values
    std::optional<Finding> ambiguity;
    std::shared_ptr<const KnownLayout> ownLayout; ///< from the user's dialect, if one fits
};

/// Empty if the text is not a table. `head` is its beginning, or all of it.
std::optional<TableShape> findTableShape(std::string_view head, std::string_view path);
/// The same from the usual sample, or from more where a file that is named as a table has long rows.
std::optional<TableShape> tableShapeOf(PeekStream& text, std::string_view path);

/// How many characters follow the decimal mark.
std::size_t decimalsOf(std::string_view cell);

} // namespace lockstep
