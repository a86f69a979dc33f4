#pragma once

#include "models/run/Recording.h"

#include <cstdint>
#include <deque>
#include <unordered_map>

namespace lockstep {

/// Times are whole ns, since a double holds the µs since 1970 only to a quarter.
struct TimeSpan {
    std::int64_t start = 0;
    std::int64_t end = 0;

    double length() const { return static_cast<double>(end - start); }
    /// No sum or difference of such times overflows.
    bool isValid() const { return -Latest <= start && start <= end && end <= Latest; }

    static constexpr std::int64_t Latest = 4'000'000'000'000'000'000;
};

/// Microseconds, as a trace or a table writes them, in ns.
std::optional<std::int64_t> nsOfMicroseconds(std::string_view text);

using NameId = std::uint32_t;

/// Holds each name once.
class NameTable {
public:
    NameTable() = default;
    NameTable(NameTable&&) = default;
    NameTable& operator=(NameTable&&) = default;

    NameId idOf(std::string_view name);
    const std::string& operator[](NameId id) const { return m_names[id]; }
    std::size_t size() const { return m_names.size(); }

private:
    std::deque<std::string> m_names;
    std::unordered_map<std::string_view, NameId> m_ids;
};

struct HostThread {
    std::uint32_t process = 0;
    std::uint32_t id = 0;

    auto operator<=>(const HostThread&) const = default;
};

/// An operator, or a range that the program marked.
struct HostRange : TimeSpan {
    HostThread thread;
    NameId name = 0;
    bool isOperator = true;
};

inline constexpr std::uint64_t NoCorrelation = ~std::uint64_t{0};

/// A call of the vendor's runtime. One that launches work shares its `correlation` with that work.
struct RuntimeCall : TimeSpan {
    HostThread thread;
    std::uint64_t correlation = NoCorrelation;
    NameId name = 0;
};

struct DeviceWork : TimeSpan {
    /// A kernel's name may yet show that it communicates or copies.
    enum class Kind : std::uint8_t { Kernel, Communication, Copy };

    std::uint64_t correlation = NoCorrelation;
    NameId name = 0;
    std::int16_t device = 0;
    Kind kind = Kind::Kernel;
};

struct StepMark : TimeSpan {
    Step number = 0;
};

/// The events of a profile, whichever profiler wrote it, in any order. Their times are valid.
struct ProfileEvents {
    NameTable names;
    std::vector<HostRange> ranges;
    std::vector<RuntimeCall> calls;
    std::vector<DeviceWork> work;
    /// Where the file lists its steps, and no range has to mark them.
    std::vector<StepMark> steps;

    /// Takes copies of all but the steps.
    void append(const ProfileEvents& other);
};

/// Adds the devices and steps to `recording`, which has what the file says of itself.
Recording summarised(ProfileEvents events, Recording recording);

} // namespace lockstep
