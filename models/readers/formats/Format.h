#pragma once

#include "models/readers/formats/Contents.h"
#include "models/readers/formats/OpenFile.h"
#include "models/readers/records/RecordReader.h"

#include <functional>

namespace lockstep {

class BlockReader;

/// How well a file's head fits a format.
enum class Score {
    None,
    Weak, ///< it is what is left when nothing else fits
    Likely, ///< by its syntax
    Strong, ///< by its fields too
    Certain, ///< so the formats further down the list are not asked
};

/// Is fed the file, and gives a snapshot of all that it has been fed. With neither an item nor a reason to skip the
/// file, it leaves it to the format with the next score. Throws ReadError.
using Reader = std::function<Contents(ByteStream&)>;

/// What a probe makes of a file. Its readers may keep a reference to the file.
struct Match {
    Score score = Score::None;
    Reader reader;
    /// The reader can be fed again when the file grows: whole lines of a text, or any bytes of another file.
    bool canContinue = false;
    /// Gets the lines of the text, whichever format reads it.
    std::shared_ptr<BlockReader> blocks;
};

/// An entry of the list in files/Formats.cpp.
struct Format {
    enum class Input {
        Bytes,
        Text, ///< it is asked only about text, and is fed UTF-8
        Head, ///< its probe sees all that it needs
    };

    Match (*probe)(OpenFile&) = nullptr;
    Input input = Input::Text;
    bool hasColumns = false; ///< it names its values itself, so a dialect has no say
};

/// For a file whose head tells all.
inline Match matchWith(Score score, Contents contents)
{
    return {score, [contents = std::move(contents)](ByteStream&) { return contents; }};
}

/// For a format whose records make runs.
inline Match matchRecords(Score score, std::shared_ptr<RecordReader> records)
{
    return {score, [records = std::move(records)](ByteStream& more) { return contentsOf(records->readOn(more)); },
            true};
}

} // namespace lockstep
