#include "models/analysis/outputs/PromptGroups.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace lockstep {
namespace {

class Grouper {
public:
    explicit Grouper(const OutputComparison& comparison)
        : m_pairsByPosition(comparison.options.pairByPosition)
    {
        for (const OutputSetResult& result : comparison.sets) {
            for (const OutputPrompt& prompt : result.run->outputs->prompts) {
                if (prompt.id.empty() || prompt.text.empty())
                    continue;
                if (const auto [known, isNew] = m_textOfId.try_emplace(prompt.id, prompt.text);
                    known->second != prompt.text)
                    known->second = {};
            }
        }
        // By position, answers without a prompt take those of the first set that names all of its own.
        for (const OutputSetResult& result : comparison.sets) {
            const OutputSet& set = *result.run->outputs;
            if (m_pairsByPosition && m_byPosition.empty()
                && std::ranges::none_of(set.prompts, &OutputPrompt::isUnnamed)) {
                for (const OutputResponse& response : set.responses)
                    m_byPosition.emplace(response.order, named(set.prompts[response.prompt]));
            }
        }
    }

    void add(const OutputSet& set, std::uint32_t setIndex)
    {
        std::vector<std::uint32_t> order(set.responses.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return set.responses[index].order; });
        std::vector<std::optional<std::size_t>> groupOfPrompt(set.prompts.size());
        for (const std::uint32_t index : order) {
            const OutputResponse& response = set.responses[index];
            auto& group = groupOfPrompt[response.prompt];
            if (set.prompts[response.prompt].isUnnamed())
                group = unnamed(response.order);
            else if (!group)
                group = named(set.prompts[response.prompt]);
            m_groups[*group].responses.push_back({setIndex, index});
        }
    }

    std::vector<PromptGroup> groups() && { return std::move(m_groups); }

private:
    std::size_t named(const OutputPrompt& prompt)
    {
        std::string_view text = prompt.text;
        if (const auto known = m_textOfId.find(prompt.id); text.empty() && known != m_textOfId.end())
            text = known->second;
        const auto [entry, isNew] =
            text.empty() ? m_byId.try_emplace(prompt.id, m_groups.size()) : m_byText.try_emplace(text, m_groups.size());
        if (isNew)
            m_groups.push_back({prompt.id, text});
        // Ids that differ for one text are those of its requests.
        if (std::string& id = m_groups[entry->second].id; id.empty() || (!prompt.id.empty() && id != prompt.id))
            id = text;
        return entry->second;
    }

    std::size_t unnamed(std::uint32_t order)
    {
        const auto [entry, isNew] = m_byPosition.try_emplace(m_pairsByPosition ? order : 0, m_groups.size());
        if (isNew)
            m_groups.push_back({m_pairsByPosition ? '#' + std::to_string(order) : std::string()});
        return entry->second;
    }

    bool m_pairsByPosition;
    std::vector<PromptGroup> m_groups;
    std::unordered_map<std::string_view, std::string_view> m_textOfId; ///< empty where an id has several
    std::unordered_map<std::string_view, std::size_t> m_byText;
    std::unordered_map<std::string_view, std::size_t> m_byId;
    std::unordered_map<std::uint32_t, std::size_t> m_byPosition;
};

} // namespace

std::vector<PromptGroup> groupByPrompt(const OutputComparison& comparison)
{
    Grouper grouper(comparison);
    for (std::uint32_t set = 0; set < comparison.sets.size(); ++set)
        grouper.add(*comparison.sets[set].run->outputs, set);
    return std::move(grouper).groups();
}

} // namespace lockstep
