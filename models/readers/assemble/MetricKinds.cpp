#include "models/readers/assemble/MetricKinds.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/assemble/PatternList.h"
#include "models/sources/NameTables.h"
#include "models/sources/OwnJson.h"

#include <ranges>

namespace lockstep {
namespace {

/// What `names/kinds.json` says of one name.
struct NameKinds {
    bool isBookkeeping = false;
    bool isPreference = false;
    bool isPolicyLoss = false;
    bool isPolicySign = false;
    std::optional<int> rewardRank; ///< the lower, the better
};

class KindTable {
public:
    KindTable()
    {
        for (const char* key :
             {"bookkeeping", "notBookkeeping", "stillBookkeeping", "preferences", "policyLosses", "policySigns"})
            m_patterns.add(namePattern("kinds", key));
        const nlohmann::json table = builtInJson("names/kinds");
        for (const nlohmann::json& pattern : table.at("rewards"))
            m_patterns.add(pattern.get<std::string>());
        m_patterns.compile();
    }

    NameKinds kindsOf(std::string_view name) const
    {
        const std::vector<int> matches = m_patterns.matches(normalName(name));
        const auto is = [&](int pattern) { return std::ranges::binary_search(matches, pattern); };
        const auto reward = std::ranges::lower_bound(matches, FirstReward);
        return {.isBookkeeping = is(Bookkeeping) && (!is(NotBookkeeping) || is(StillBookkeeping)),
                .isPreference = is(Preference),
                .isPolicyLoss = is(PolicyLoss),
                .isPolicySign = is(PolicySign),
                .rewardRank = reward == matches.end() ? std::nullopt : std::optional(*reward)};
    }

private:
    // In the order in which they are added.
    enum : int { Bookkeeping, NotBookkeeping, StillBookkeeping, Preference, PolicyLoss, PolicySign, FirstReward };

    PatternList m_patterns{RE2::ANCHOR_BOTH};
};

const KindTable& kindTable()
{
    static const KindTable table;
    return table;
}

/// A supervised loss stays well above zero. A policy's is named so, or is noise around zero.
bool staysAboveZero(const Series& loss)
{
    constexpr double Near = 0.01;
    return std::ranges::none_of(loss.values, [](double value) { return value < Near; });
}

} // namespace

bool namesPolicyCurve(std::string_view name)
{
    const NameKinds kinds = kindTable().kindsOf(name);
    return kinds.rewardRank || kinds.isPolicySign;
}

void findMetricKinds(Run& run)
{
    const KindTable& table = kindTable();
    run.bookkeeping.clear();
    run.rewards.clear();
    run.policySigns.clear();
    const Series* loss = run.series(metric::Loss);
    std::multimap<int, std::string> rewards;
    bool learnsPreferences = false;
    for (const auto& [name, series] : run.metrics) {
        if (series.empty() || &series == loss)
            continue;
        const NameKinds kinds = table.kindsOf(name);
        learnsPreferences = learnsPreferences || kinds.isPreference;
        if (kinds.rewardRank)
            rewards.emplace(*kinds.rewardRank, name);
        else if (kinds.isPolicySign)
            run.policySigns.push_back(name);
        else if (kinds.isBookkeeping)
            run.bookkeeping.push_back(name);
    }
    const bool learnsPolicy =
        !rewards.empty() && !learnsPreferences
        && (!loss || !run.policySigns.empty() || table.kindsOf(loss->sourceKey).isPolicyLoss || !staysAboveZero(*loss));
    if (!learnsPolicy) {
        run.policySigns.clear();
        return;
    }
    run.rewards.resize(rewards.size());
    std::ranges::copy(std::views::values(rewards), run.rewards.begin());
}

} // namespace lockstep
