#include "app/cli/JsonValues.h"

#include "models/analysis/tensors/TensorComparison.h"
#include "models/text/NumberText.h"

#include <array>
#include <cmath>

namespace lockstep {

namespace {

Json tensorJson(const TensorStats& tensor)
{
    const auto statistic = [](std::optional<double> value) {
        return value && !std::isfinite(*value) ? Json(exactText(*value).toStdString()) : orNull(value);
    };
    return {{"dtype", tensor.dtype},
            {"shape", tensor.shape},
            {"max", statistic(tensor.max)},
            {"min", statistic(tensor.min)},
            {"mean", statistic(tensor.mean)},
            {"norm", statistic(tensor.norm)},
            {"checksum", tensor.checksum.empty() ? Json() : Json(tensor.checksum)}};
}

Json dumpPlaceJson(const DumpPart& part)
{
    return {{"step", numberJson(part.step)}, {"rank", part.rank}};
}

Json frameJson(const StackFrame& frame)
{
    return {{"file", frame.file}, {"line", frame.line}, {"function", frame.function}, {"code", frame.code}};
}

Json tensorFaultJson(const PartComparison& part)
{
    // In the order of their enumerations.
    static constexpr std::array kinds{"output",
                                      "inside",
                                      "arrival",
                                      "parameter",
                                      "update",
                                      "non-finite",
                                      "shape",
                                      "dtype",
                                      "bitwise",
                                      "other-inputs",
                                      "other-weights",
                                      "other-random-numbers",
                                      "baseline-non-finite"};
    static constexpr std::array measures{"extremes", "norm", "mean"};
    static constexpr std::array passes{"forward", "backward", "parameters_grad"};
    const TensorFault& fault = *part.first();
    const EntryPair& entry = part.entries[fault.entry];
    const bool isMeasured = fault.gap.limit > 0;
    Json json = {{"entry", entry.name()}};
    json.update(dumpPlaceJson(*part.candidate));
    json["kind"] = nameOf(kinds, fault.kind);
    json["pass"] = nameOf(passes, entry.pass);
    json["parent"] = entry.parent ? Json(part.entries[*entry.parent].name()) : Json();
    json["seen_at"] = part.entries[fault.shownAt()].name();
    json["tensor"] = fault.candidate->slot;
    json["statistic"] = isMeasured ? nameOf(measures, fault.measure) : Json();
    json["error"] = isMeasured ? numberJson(fault.gap.error) : Json();
    json["limit"] = isMeasured ? numberJson(fault.gap.limit) : Json();
    json["baseline"] = tensorJson(*fault.baseline);
    json["candidate"] = tensorJson(*fault.candidate);
    json["file"] = part.candidate->source.displayPath();
    json["line"] = entry.candidate->line;
    const auto* frames = part.candidate->stackOf(entry.name());
    json["stack"] = frames ? arrayOf(*frames, frameJson) : Json::array();
    return json;
}

/// A whole step of a rank has null for its entry.
Json unsharedJson(const TensorComparison& tensors, bool isBaselines)
{
    Json list = Json::array();
    for (const DumpPart* part : isBaselines ? tensors.onlyInBaseline : tensors.onlyInCandidate)
        list.emplace_back(dumpPlaceJson(*part))["entry"] = Json();
    for (const PartComparison& part : tensors.parts) {
        for (const DumpEntry* entry : isBaselines ? part.onlyInBaseline : part.onlyInCandidate)
            list.emplace_back(dumpPlaceJson(isBaselines ? *part.baseline : *part.candidate))["entry"] = entry->name;
    }
    return list;
}

} // namespace

Json dumpJson(const Run& run)
{
    if (!run.dump)
        return {};
    Json json = {{"level", run.dump->parts.front().data->level}};
    for (const DumpPart& part : run.dump->parts)
        json["parts"].emplace_back(dumpPlaceJson(part))["entries"] = part.data->entries.size();
    return json;
}

Json tensorsJson(const Comparison& comparison)
{
    if (!comparison.tensors)
        return {};
    const TensorComparison& tensors = *comparison.tensors;
    const Json parting = tensors.firstParting ? tensorFaultJson(tensors.parts[*tensors.firstParting]) : Json();
    Json json = {{"mode", tensors.hasChecksums ? "checksums" : "statistics"},
                 {"first_fault", tensors.faultyPart() ? parting : Json()},
                 {"judged_until", tensors.faultyPart() ? Json() : parting},
                 {"parts", Json::array()}};
    for (const PartComparison& part : tensors.parts) {
        Json& each = json["parts"].emplace_back(dumpPlaceJson(*part.candidate));
        each["entries"] = part.entries.size();
        each["parts_at"] = part.first() ? Json(part.entries[part.first()->entry].name()) : Json();
    }
    json["only_in_baseline"] = unsharedJson(tensors, true);
    json["only_in_candidate"] = unsharedJson(tensors, false);
    return json;
}

} // namespace lockstep
