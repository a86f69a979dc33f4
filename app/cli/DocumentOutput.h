#pragma once

#include "models/document/Document.h"

namespace lockstep {

/// As text. Figures, tiles and lines to write on are for pages, and are left out.
void printDocument(const Document& document);
/// In aligned columns, without those that are empty or have no room in a terminal.
void printTable(Table table, const QString& indent = {});
void printBullets(const std::vector<Cell>& items);

} // namespace lockstep
