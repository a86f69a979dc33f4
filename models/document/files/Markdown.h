#pragma once

#include "models/document/Document.h"

// As GitHub and GitLab show it. Text from logs stays text.
namespace lockstep {

/// With the footnotes under it.
QString markdownText(const Table& table);
/// Its headings, paragraphs, tables and lists, under a hidden line that says who wrote it.
QString markdownText(const Document& document);

} // namespace lockstep
