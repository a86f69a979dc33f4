#pragma once

#include "models/readers/formats/text/FixedTemplate.h"

#include <algorithm>
#include <array>

namespace lockstep {

/// The fixed templates of recent lines, each with what is known of its lines.
template <typename Known>
class FixedTemplateCache {
public:
    /// Appends the line's numbers if a fixed template fits it. The result is valid until the next call.
    template <typename Numbers>
    const Known* read(std::string_view line, Numbers& numbers)
    {
        auto& bucket = m_buckets[line.size() % BucketCount];
        const std::size_t before = numbers.size();
        for (auto entry = bucket.begin(); entry != bucket.end(); ++entry) {
            if (entry->fixed.length() != line.size())
                continue;
            numbers.resize(before + entry->fixed.numberCount());
            if (entry->fixed.read(line, numbers.data() + before)) {
                m_credit = std::min(m_credit + CreditForHit, MostCredit);
                return &entry->known;
            }
        }
        numbers.resize(before);
        return nullptr;
    }

    /// Makes a fixed template of a line that none fitted, unless too few of the recent ones have been of use.
    void learn(std::string_view line, const std::vector<Token>& tokens, Known known)
    {
        if (++m_credit < CostOfLearning || !FixedTemplate::suits(line))
            return;
        m_credit -= CostOfLearning;
        auto& bucket = m_buckets[line.size() % BucketCount];
        if (bucket.size() == BucketSize)
            bucket.pop_back();
        bucket.insert(bucket.begin(), {FixedTemplate(line, tokens), std::move(known)});
    }

    void clear() { m_buckets = {}; }

private:
    static constexpr std::size_t BucketCount = 64;
    static constexpr std::size_t BucketSize = 6;
    /// In lines that were read without a fixed template.
    static constexpr int CostOfLearning = 32;
    static constexpr int CreditForHit = 2;
    static constexpr int MostCredit = 32 * CostOfLearning;

    struct Entry {
        FixedTemplate fixed;
        Known known;
    };

    std::array<std::vector<Entry>, BucketCount> m_buckets;
    int m_credit = MostCredit / 4;
};

} // namespace lockstep
