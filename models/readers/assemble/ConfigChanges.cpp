#include "models/readers/assemble/ConfigChanges.h"

namespace lockstep {

std::vector<Finding> changesOfWork(std::span<const LaunchSpan> spans)
{
    using namespace setting;
    std::vector<Finding> findings;
    for (const char* key : {Layers, HiddenSize, FfnHiddenSize, Heads, KvHeads, Experts, SeqLen, GlobalBatch}) {
        const Setting* before = nullptr;
        for (const auto& [firstStep, config] : spans) {
            const Setting* after = config->find(key);
            if (before && after && !before->sameValue(*after)) {
                findings.push_back({Message("config-conflict/launches")
                                        .with("key", key)
                                        .with("before", before->text)
                                        .with("after", after->text)
                                        .with("step", firstStep),
                                    Severity::Warning, firstStep});
            }
            before = after ? after : before;
        }
    }
    return findings;
}

std::optional<Finding> otherWorkOfRank(std::span<const Run> ranks)
{
    using namespace setting;
    // The layers and experts that a rank states may be its own share of them.
    for (const char* key : {HiddenSize, SeqLen, GlobalBatch}) {
        const Setting* first = nullptr;
        for (const Run& rank : ranks) {
            const Setting* own = rank.config.find(key);
            if (first && own && !first->sameValue(*own)) {
                return Finding{
                    Message("config-conflict/ranks").with("key", key).with("one", first->text).with("other", own->text),
                    Severity::Warning};
            }
            first = first ? first : own;
        }
    }
    return {};
}

} // namespace lockstep
