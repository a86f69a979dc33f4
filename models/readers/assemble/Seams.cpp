#include "models/readers/assemble/Seams.h"

namespace lockstep {

std::vector<Finding> changesOfWork(std::span<const Stretch> stretches)
{
    using namespace setting;
    std::vector<Finding> findings;
    for (const char* key : {Layers, HiddenSize, FfnHiddenSize, Heads, KvHeads, Experts, SeqLen, GlobalBatch}) {
        const Setting* before = nullptr;
        for (const auto& [seam, config] : stretches) {
            const Setting* after = config->find(key);
            if (before && after && !before->sameValue(*after)) {
                findings.push_back({Message("config-conflict/launches")
                                        .with("key", key)
                                        .with("before", before->text)
                                        .with("after", after->text)
                                        .with("step", seam),
                                    Severity::Warning, seam});
            }
            before = after ? after : before;
        }
    }
    return findings;
}

} // namespace lockstep
