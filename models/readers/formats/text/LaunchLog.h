#pragma once

#include "models/readers/assemble/Assembler.h"
#include "models/readers/formats/text/AdmittedFaults.h"
#include "models/readers/formats/text/Notes.h"
#include "models/readers/formats/text/NumericNotes.h"
#include "models/readers/formats/text/StatedSettings.h"

namespace lockstep {

/// Follows a log's notes from launch to launch, and gives the assembler each one's config and device memory.
class LaunchLog {
public:
    explicit LaunchLog(Assembler& assembler);

    void add(const Note& note);
    /// How a training record stands to the one before it.
    enum class Move { Forward, Again, Back };

    /// Call before each training record. `move` helps to see a launch that has no marker.
    void meetStep(Move move, int rank);
    /// An evaluation's result shows, as a step does, that the run went on from an error.
    void meetEvaluation(int rank);
    /// Whether the steps since an error are still too few to show that the run went on from it.
    bool doubtsSteps() const { return m_overtaken.has_value(); }
    bool awaitsFirstStep() const { return !m_hasSteps; }
    std::optional<double> plannedSteps() const { return m_plannedSteps; }
    /// The planned steps as epochs, at the least.
    std::optional<double> plannedEpochs(double reached) const;

    /// Whether the notes alone show that a training job was started.
    bool showsLaunch() const;
    /// Completes the config of the assembler's snapshot, and says how the run ended. Its planned end must be set.
    void finish(Run& run) const;

private:
    /// An error with steps below it, which a buffer or another rank may have held back.
    struct Overtaken {
        Note ending;
        int stepsNeeded = 0;
        int steps = 0;
        bool isUncaught = false;
        bool isFirst = false; ///< above all steps of its launch
    };

    /// Tracebacks whose error is still to come, and how things stood before them. Workers print theirs at once.
    struct OpenTracebacks {
        int count = 0;
        std::optional<Note> ending;
        bool wentOn = false;
        bool sawTraceback = false;
        bool isUncaught = false;
        bool hasCalls = false; ///< frames of functions, and not only of modules
    };

    void overtakeEnding(bool isFirst, int rank);
    std::optional<Note> lastingError(const Run& run) const;
    void beginLaunch();
    void addEnding(const Note& note);
    void expectHarmless(const Note& note);
    bool isHarmless(const Note& note);
    void withdrawTraceback(const Note& note);
    void meetTopFrame(const Note& note);
    void addDeviceRow(const Note& note);

    Assembler& m_assembler;
    StatedSettings m_settings;
    StatedSettings m_later; ///< since a step or an ending; they may be the next launch's
    std::map<std::string, Marker> m_markers; ///< of the last launch that logged steps
    std::map<std::string, Marker> m_laterMarkers; ///< since its last step
    std::optional<Note> m_ending;
    std::optional<Note> m_endingAfterSteps; ///< of the last launch that logged any, once another has begun
    std::optional<Overtaken> m_overtaken;
    std::optional<Note> m_plannedExit; ///< since the last step
    std::uint32_t m_harmlessLine = 0; ///< of the last note that announced a harmless traceback
    std::string m_harmlessName; ///< of that note
    std::optional<Note> m_sideError; ///< of a thread, or logged as a warning, since the last record
    std::optional<Note> m_loggedError; ///< the first line at the level of errors since the last record
    bool m_saidFinished = false; ///< since the last step
    OpenTracebacks m_open;
    int m_harmlessToCome = 0;
    bool m_inHarmless = false;
    bool m_wentOn = false; ///< from `m_ending`
    NumericNotes m_numeric;
    AdmittedFaults m_faults;
    std::map<int, double> m_restingMib; ///< by rank
    std::optional<double> m_plannedSteps;
    std::optional<std::size_t> m_usedMemoryColumn;
    bool m_hasLater = false;
    bool m_hasSteps = false;
    bool m_everHadSteps = false;
    bool m_stepsHadDump = false;
    bool m_sawMarker = false;
    bool m_sawTraceback = false;
    bool m_isUncaught = false;
    bool m_isGone = false;
    bool m_inFooter = false;
};

} // namespace lockstep
