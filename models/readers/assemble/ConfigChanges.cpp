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

} // namespace lockstep
