#pragma once

#include <string_view>
#include <vector>

namespace lockstep {

/// Splits a row into `cells`, which are parts of it, trimmed and without their quotes. A space as the delimiter
/// stands for any run of blanks. Returns false if the row ends inside quotes.
bool splitCells(std::string_view row, char delimiter, std::vector<std::string_view>& cells);

/// True for a row that holds no data: empty cells, a comment, or a ruler such as `|---|---|`.
bool isFillerRow(std::string_view row);

} // namespace lockstep
