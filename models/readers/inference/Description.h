#pragma once

#include "models/readers/assemble/MetricNames.h"

// What a reader, of text or of tables, says about its records so that their meaning can be inferred.
namespace lockstep {

/// A loss that scores no more than this, such as "cost", isn't called one.
inline constexpr int VagueLossScore = 30;
/// A time that scores no more than this doesn't say of what.
inline constexpr int VagueTimeScore = 50;
/// A counter that scores no more than this, such as "batch" or a bare `i/N`, is an epoch's own.
inline constexpr int BatchCounterScore = 50;
/// A counter that scores less has no name that says it is one.
inline constexpr int SureCounterScore = 20;
inline constexpr int UnnamedCounterScore = 10;

/// What a logged time is the total of.
enum class TimeSpan { OneStep, Interval, SinceLaunch };

/// How a field's values behave over the first records of its kind.
struct FieldTrend {
    double lowest = 0;
    double highest = 0;
    double last = 0;
    double firstRise = 0;
    double lastRise = 0;
    std::size_t count = 0;
    std::size_t rises = 0;
    std::size_t evenRises = 0; ///< as large as the one before
    std::size_t falls = 0;
    std::size_t resets = 0; ///< falls to less than half
    bool isWhole = true;

    /// Takes one number from each of several records.
    void add(const double* numbers, std::size_t stride, std::size_t records);
    bool isConstant() const { return count >= 3 && rises + falls == 0; }
    bool onlyRises() const { return count >= 3 && rises * 10 >= (count - 1) * 9 && falls * 50 < count; }
    /// As a total does. It may stand still for a record, and start again with an epoch or a launch.
    bool accumulates() const;
    bool operator==(const FieldTrend&) const = default;
};

struct DescribedField {
    std::string name;
    FieldMeaning meaning; ///< as its name and unit suggest
    FieldTrend trend;
    bool isStated = false; ///< a dialect or the format says what it is
    bool isOnOtherLines = false; ///< than the training records
    bool hasComma = false; ///< that was read as a thousands separator

    bool is(std::string_view metric) const { return meaning.is(metric); }
};

/// Records that have the same fields: the lines of one template, or the rows that fill the same columns.
struct RecordKind {
    std::vector<DescribedField> fields;
    std::size_t count = 0;
    bool isBar = false;
    bool countsEvaluation = false;

    /// Null if it has none.
    const DescribedField* named(std::string_view name) const;
};

/// The size of the values can rule out what a name suggests, or supply the unit that it lacks. Their digits can
/// tell GB from GiB.
FieldMeaning checkedByValues(const std::string& name, FieldMeaning meaning, const FieldTrend& trend);

} // namespace lockstep
