#pragma once

#include <QByteArray>

namespace lockstep {

/// Makes the Chinese text in a PDF from Qt searchable.
///
/// Qt names each glyph by the lowest code point that has it, so 一, 行 and 长 are written as the radicals that
/// look the same, which nobody types. The length of the file doesn't change.
void restoreIdeographs(QByteArray& pdf);

} // namespace lockstep
