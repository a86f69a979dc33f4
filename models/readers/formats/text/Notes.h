#pragma once

#include "models/readers/formats/text/Dialect.h"
#include "models/readers/markers/Markers.h"

namespace lockstep {

/// What a line says other than a record.
struct Note {
    /// Settings, and then endings, are in rising precedence.
    enum class Kind {
        LooseSetting, ///< a known name with a value, anywhere
        DumpedSetting, ///< one of a list of all arguments
        StatedSetting, ///< from a sentence that a pattern knows
        Launch,
        Marker, ///< a mode at work, by its name
        DeviceHeader, ///< of nvidia-smi's CSV
        DeviceRow,
        ColumnHeader,
        OverlongLine,
        NanLoss, ///< outside the records
        Overflow, ///< a loss scaler skipped a step
        Fault, ///< that the job admits and goes on from; its name says of what kind
        HarnessScore, ///< a row of lm-eval's table
        RestingMemory, ///< what a rank has allocated between steps, in MiB
        PlannedExit,
        Finished, ///< says that training is over, as scripts also do after one that stopped short
        Harmless, ///< says that the traceback which follows stops nothing; a thread's or a warning's only may not
        Handled, ///< shows that the traceback which it is part of stops nothing
        Prose, ///< advice, a model's words or a notice: an error that the line names after this ended no job
        Footer, ///< a tracker's summary at exit, which repeats old figures
        Uncaught, ///< a traceback's frame at the top of the program
        Gone, ///< the error came before any step, or the launcher saw the program end
        Traceback,
        Signal,
        Exception, ///< counts only after a traceback, unless it has a name
        Failure,
        TimeLimit,
        OutOfMemory,
    };

    Kind kind = Kind::LooseSetting;
    std::string name;
    std::string text;
    Position position;
    int rank = -1; ///< where its line names one

    bool isSetting() const { return kind <= Kind::StatedSetting; }
    bool isEnding() const { return kind >= Kind::Traceback; }
};

/// The patterns of resources/names/notes.json and of the dialects.
class NoteRules {
public:
    NoteRules(const std::vector<Dialect>& dialects, std::shared_ptr<const MarkerCatalog> markers);
    ~NoteRules();

    const std::shared_ptr<const MarkerCatalog>& markers() const { return m_markers; }

    /// Appends what the clean line says. A step line can only tell of an ending that was glued to it.
    void read(std::string_view line, bool isStepLine, std::vector<Note>& notes) const;

private:
    struct Rules;
    std::unique_ptr<Rules> m_rules;
    std::shared_ptr<const MarkerCatalog> m_markers;
};

} // namespace lockstep
