#pragma once

#include "models/readers/formats/profiles/KernelNames.h"
#include "models/readers/formats/profiles/TimeSpans.h"

#include <set>

namespace lockstep {

/// The host's side of a profile: who launched what, where steps begin, and what the threads were busy with.
class HostActivity {
public:
    /// It sorts the ranges and the calls, and refers to them.
    explicit HostActivity(ProfileEvents& events);

    /// Null where the file lacks it.
    const RuntimeCall* launchOf(const DeviceWork& work) const;
    /// The framework's innermost operator around the call, or else the innermost of any kind.
    std::optional<NameId> operatorOf(const RuntimeCall& call) const;

    // `threads` are those that feed one device. Without any, all count.
    /// In order, and not overlapping.
    std::vector<StepMark> stepsOf(const std::set<HostThread>& threads) const;
    /// How much of the idle time fell in each state. All are zero if the host was not recorded.
    std::array<double, HostStates> statesDuring(TimeSpans idle, const std::set<HostThread>& threads) const;

private:
    struct NameFacts {
        HostState state = HostState::Launching;
        std::optional<StepName> step;
    };
    static constexpr std::uint32_t NoParent = ~std::uint32_t{0};

    void findParents();
    std::vector<StepMark> stepsBetweenUpdates(const std::set<HostThread>& threads) const;

    const ProfileEvents& m_events;
    std::vector<NameFacts> m_facts; ///< by name
    std::vector<std::uint32_t> m_parents; ///< by range
    std::set<HostThread> m_stepThreads;
};

} // namespace lockstep
