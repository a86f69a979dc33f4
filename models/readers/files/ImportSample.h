#pragma once

#include "models/readers/formats/table/TablePreview.h"

namespace lockstep {

/// The start of a file and how it is read now, for the import dialog. Its functions are slow, so keep them off the GUI
/// thread.
struct ImportSample {
    static ImportSample of(const Source& source, const std::stop_token& stop = {});

    /// How the dialect reads it; without one, how it is read by detection.
    TextPreview preview(const std::string& dialectJson, const std::stop_token& stop = {}) const;

    std::string text;
    bool isWholeFile = true;
    bool takesDialect = true; ///< JSON, workbooks and event files don't
    std::optional<TableShape> table;
    FieldCensus census;
    TextPreview detected;
    DialectDraft draft; ///< that says what detection does, under a name to save it by
};

} // namespace lockstep
