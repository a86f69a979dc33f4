#pragma once

#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace lockstep {

/// Patterns that are all tried in one pass. They must be valid.
class PatternList {
public:
    explicit PatternList(RE2::Anchor anchor)
        : m_set(options(), anchor)
    {
    }

    void add(const std::string& pattern)
    {
        if (m_set.Add(pattern, nullptr) < 0)
            throw std::logic_error("malformed pattern: " + pattern);
    }
    void compile()
    {
        if (!m_set.Compile())
            throw std::logic_error("too many patterns");
    }

    /// The indices of those that match, rising.
    std::vector<int> matches(std::string_view text) const
    {
        std::vector<int> indices;
        m_set.Match(text, &indices);
        std::ranges::sort(indices);
        return indices;
    }

private:
    static RE2::Options options()
    {
        RE2::Options result;
        result.set_max_mem(std::int64_t{64} << 20);
        return result;
    }

    RE2::Set m_set;
};

} // namespace lockstep
