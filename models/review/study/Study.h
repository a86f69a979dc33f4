#pragma once

#include "models/review/ReviewState.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lockstep {

/// Facets that are no config key. The others, such as `dtype` and `world_size`, go by theirs.
namespace facet {
inline constexpr auto Name = "name"; ///< the words that say nothing else
inline constexpr auto DeviceKind = "device_kind"; ///< GPU, NPU
inline constexpr auto Batch = "batch"; ///< a bare batch size
inline constexpr auto Length = "length"; ///< of the training, such as 300e
inline constexpr auto Date = "date";
inline constexpr auto Time = "time"; ///< of day
inline constexpr auto Repeat = "repeat"; ///< a seed or a run's number
inline constexpr auto FolderPrefix = "folder"; ///< folder1 is the outermost that the runs don't all share
} // namespace facet

/// Values by facet.
using Facets = std::map<std::string, std::string>;

/// Empty when unknown.
const std::string& valueIn(const Facets& facets, const std::string& facet);

/// The settings by which the user puts a run into a case or onto a side.
namespace statedKey {
inline constexpr auto Case = "case";
inline constexpr auto Side = "side";
} // namespace statedKey

/// Names of sides that no run gave. They are translated where they are shown.
namespace sideName {
inline constexpr auto Baseline = "baseline";
inline constexpr auto Candidate = "candidate";
inline constexpr auto OtherRuns = "other runs"; ///< beside submissions
inline constexpr auto NoCompiler = "no compiler";
inline constexpr auto Plain = "plain"; ///< lacks the word that the others have
} // namespace sideName

/// How the runs of a review are laid out: cases down, sides across, repeats within a cell. It decides each run's
/// baseline, and what is missing, for every view and for the verdict.
struct Study {
    /// One facet's value.
    struct Part {
        std::string facet;
        std::string value;
    };

    /// The same work, such as a model in one precision on so many devices.
    struct Case {
        std::string name; ///< unique
        std::vector<Part> parts; ///< that tell it from the others
    };

    /// What is being compared: a framework, a device, a vendor, a commit, a method.
    struct Side {
        std::string name; ///< unique; empty where there is only one
        std::string time; ///< as yyyyMMddHHmmss or its start, if the side is a date or a commit
        std::string shortName; ///< what a person reads; unique too
    };

    enum class Order { None, Date, Commit };

    /// What made a pair: two named files, a submission or a choice by hand; a stated baseline; or only the layout.
    enum class PairedBy { User, Baseline, Layout };

    struct Place {
        Role role = Role::Uncompared; ///< never Automatic
        std::optional<std::size_t> baseline; ///< the entry that it is held against
        /// Both are empty for what is no training run, and for a summary that lies beside the logs.
        std::optional<std::size_t> caseIndex;
        std::optional<std::size_t> sideIndex;
        std::string shortName; ///< the few words that tell it from the other runs
        Facets facets;
        std::optional<Message> misfit; ///< its case has several baselines, and none has its settings
        bool isOtherModel = false; ///< than its baseline, against which it is held only because both were named
        PairedBy pairedBy = PairedBy::User;
    };

    /// A facet in which the runs differ.
    struct Facet {
        std::string key;
        FacetRole role = FacetRole::Ignored;
        std::vector<std::string> values;
    };

    /// Something that is lacking, and keeps the review from a pass.
    struct Gap {
        Message message;
        std::optional<std::size_t> entry; ///< that it is about, where the message doesn't name it
    };

    std::vector<Case> cases;
    std::vector<Side> sides; ///< the baselines' first
    Order order = Order::None; ///< if set, the sides with a time stand oldest first
    bool usesFileTimes = false; ///< for that order, since no name has a date
    std::vector<Place> places; ///< by the state's entries
    std::vector<Facet> facets;
    std::vector<Gap> gaps;

    /// The entries in each cell, by case and then by side. Empty cells are left out.
    std::vector<std::map<std::size_t, std::vector<std::size_t>>> cells() const;
    /// The entries that are held against nothing, and have no counterpart in their case.
    std::vector<std::size_t> uncompared() const;
};

/// Reads no file, and takes time linear in the runs. To preview a layout, pass a copy of the state that has it.
Study studyOf(const ReviewState& state);

/// The date and the time of day among a run's facets, as yyyyMMddHHmmss or its start.
std::string namedTimeOf(const Facets& facets);
/// When the file was last written, as yyyyMMddHHmmss.
std::string writtenTimeOf(const Source& source);

/// A value as a case's or a side's name has it, such as `8 devices` or `tp2`.
std::string partText(const Study::Part& part);
std::string partsText(const std::vector<Study::Part>& parts);

} // namespace lockstep
