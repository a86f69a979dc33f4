#pragma once

#include "models/readers/formats/text/Stencil.h"

#include <algorithm>
#include <array>

namespace lockstep {

/// The stencils of recent lines, each with what is known of its lines.
template <typename Known>
class StencilCache {
public:
    /// Appends the line's numbers if a stencil fits it. The result is valid until the next call.
    template <typename Numbers>
    const Known* read(std::string_view line, Numbers& numbers)
    {
        auto& bucket = m_buckets[line.size() % BucketCount];
        const std::size_t before = numbers.size();
        for (auto entry = bucket.begin(); entry != bucket.end(); ++entry) {
            if (entry->stencil.length() != line.size())
                continue;
            numbers.resize(before + entry->stencil.numberCount());
            if (entry->stencil.read(line, numbers.data() + before)) {
                m_credit = std::min(m_credit + CreditForHit, MostCredit);
                return &entry->known;
            }
        }
        numbers.resize(before);
        return nullptr;
    }

    /// Makes a stencil of a line that none fitted, unless too few of the recent ones have been of use.
    void learn(std::string_view line, const std::vector<Token>& tokens, Known known)
    {
        if (++m_credit < CostOfLearning || !Stencil::suits(line))
            return;
        m_credit -= CostOfLearning;
        auto& bucket = m_buckets[line.size() % BucketCount];
        if (bucket.size() == BucketSize)
            bucket.pop_back();
        bucket.insert(bucket.begin(), {Stencil(line, tokens), std::move(known)});
    }

    void clear() { m_buckets = {}; }

private:
    static constexpr std::size_t BucketCount = 64;
    static constexpr std::size_t BucketSize = 6;
    /// In lines that were read without a stencil.
    static constexpr int CostOfLearning = 32;
    static constexpr int CreditForHit = 2;
    static constexpr int MostCredit = 32 * CostOfLearning;

    struct Entry {
        Stencil stencil;
        Known known;
    };

    std::array<std::vector<Entry>, BucketCount> m_buckets;
    int m_credit = MostCredit / 4;
};

} // namespace lockstep
