#include "models/readers/formats/text/TextFormat.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/JobSigns.h"
#include "models/readers/formats/text/SectionNames.h"
#include "models/readers/formats/text/TextReader.h"

namespace lockstep {

Match probeTextLog(OpenFile& file)
{
    if (!file.options.isNamed && isWandbDebugLog(file.path))
        return matchWith(Score::Weak, {.skip = {Skip::Document, Message("not-a-log/text")}});
    const auto read = [&file, log = std::shared_ptr<TextReader>(),
                       names = SectionNames()](ByteStream& text) mutable -> Contents {
        const ReadOptions& options = file.options;
        if (!log) {
            log = std::make_shared<TextReader>(
                TextOptions{.dialect = options.dialect, .catalog = options.catalog, .mayGrow = options.mayGrow});
        }
        TextResult result = log->read(names.watching(text), options.stop);
        names.giveTo(result.run);
        if (!result.isTrainingLog)
            return {.skip = {Skip::Text, Message("not-a-log/text")}, .fragment = std::move(result.run)};
        // Notes may quote a step or an error.
        if (!options.isNamed && isNamedLikeDocument(file.path) && !file.isLong() && !isMostlyLog(file.text()))
            return {.skip = {Skip::Document, Message("not-a-log/document")}};
        return {.items = {std::make_shared<Run>(std::move(result.run))}};
    };
    return {Score::Weak, read, true};
}

} // namespace lockstep
