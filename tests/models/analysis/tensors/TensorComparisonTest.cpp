#include "models/analysis/tensors/TensorVerdict.h"
#include "tests/support/Catch.h"
#include "tests/support/Dumps.h"
#include "tests/support/Runs.h"

#include <cmath>

namespace lockstep::test {
namespace {

struct DumpPair {
    DumpPair(std::vector<DumpPart> baseline, std::vector<DumpPart> candidate, const CompareOptions& options = {})
        : result(compare(dumpRun("a", std::move(baseline)), dumpRun("b", std::move(candidate)), options))
    {
    }

    DumpPair(const ChainDump& baseline, const ChainDump& candidate)
        : DumpPair(std::vector{baseline.part()}, std::vector{candidate.part()})
    {
    }

    /// Empty if there is no fault.
    std::string blamed() const
    {
        const PartComparison* part = result.tensors->faultyPart();
        return part ? part->entries[part->first()->entry].name() : "";
    }

    /// Empty for a pass.
    std::string reason() const { return result.reasons.empty() ? "" : result.reasons.front().message.id(); }

    Comparison result;
};

std::string forwardOf(int layer)
{
    return ChainDump::layer(layer, "forward");
}

std::string backwardOf(int layer)
{
    return ChainDump::layer(layer, "backward");
}

ChainDump withEachTensor(ChainDump dump, const std::function<void(TensorStats&)>& change)
{
    for (DumpEntry& entry : dump.entries)
        std::ranges::for_each(entry.tensors, change);
    return dump;
}

TEST_CASE("Tensors: the first wrong output is named, not the entries that inherit its error")
{
    const DumpPair forward(ChainDump(), ChainDump().spoil(forwardOf(3), 1.001));
    CHECK(forward.blamed() == forwardOf(3));
    CHECK(forward.result.verdict == Verdict::Fail);
    CHECK(DumpPair(ChainDump(), ChainDump().spoil(backwardOf(5), 1.1)).blamed() == backwardOf(5));
}

TEST_CASE("Tensors: what is a fault in single precision is rounding in bfloat16")
{
    CHECK(DumpPair(ChainDump("bfloat16"), ChainDump("bfloat16").spoil(forwardOf(3), 1.005)).result.verdict
          == Verdict::Pass);
    CHECK(DumpPair(ChainDump("bfloat16"), ChainDump("bfloat16").spoil(forwardOf(3), 1.03)).blamed() == forwardOf(3));
    CHECK(DumpPair(ChainDump(), ChainDump("bfloat16").spoil(forwardOf(3), 1.005)).result.verdict == Verdict::Pass);
}

TEST_CASE("Tensors: noisy extremes of gradients pass, and don't hide a wrong norm")
{
    const ChainDump baseline("bfloat16");
    ChainDump noisy = baseline;
    for (int layer = 0; layer < ChainDump::Layers; ++layer) {
        const double factor = layer % 2 == 0 ? 1.35 : 0.8;
        *noisy.at(backwardOf(layer)).tensors[1].max *= factor;
        if (layer > 0)
            *noisy.at(backwardOf(layer - 1)).tensors[0].max *= factor;
    }
    CHECK(DumpPair(baseline, noisy).reason().empty());
    CHECK(DumpPair(baseline, noisy.spoil(backwardOf(2), 0.8)).blamed() == backwardOf(2));
}

TEST_CASE("Tensors: an error that builds up by small steps is no fault, and no pass once it is large")
{
    ChainDump candidate("bfloat16");
    *candidate.at(forwardOf(0)).tensors[1].max *= 1.04;
    candidate.spoil(forwardOf(1), 1.0125).spoil(forwardOf(2), 1.007).spoil(forwardOf(3), 1.015);
    CHECK(DumpPair(ChainDump("bfloat16"), candidate).reason().empty());
    candidate.spoil(forwardOf(4), 1.03).spoil(forwardOf(5), 1.06);
    candidate.entries.resize(ChainDump::Layers);
    ChainDump forward("bfloat16");
    forward.entries.resize(ChainDump::Layers);
    CHECK(DumpPair(forward, candidate).reason() == "unjudged-tensors/drift");
}

TEST_CASE("Tensors: a wrong input that no entry gave is blamed on the module around it")
{
    ChainDump baseline;
    scale(baseline.at(forwardOf(4)).tensors[0], 1.01);
    ChainDump candidate = baseline;
    scale(candidate.spoil(forwardOf(4), 1.1).at(forwardOf(4)).tensors[0], 1.1);
    const DumpPair pair(baseline, candidate);
    CHECK(pair.blamed() == "Module.block.Block.forward.0");
    CHECK(pair.reason() == "tensor-fault/inside");
}

TEST_CASE("Tensors: parameters and their gradients are judged")
{
    ChainDump candidate;
    scale(candidate.at(ChainDump::layer(2, "parameters_grad")).tensors[0], 0.5);
    CHECK(DumpPair(ChainDump(), candidate).blamed() == ChainDump::layer(2, "parameters_grad"));
    scale(candidate.at(forwardOf(6)).tensors[2], 1.01);
    CHECK(DumpPair(ChainDump(), candidate).reason() == "tensor-fault/parameter");
}

TEST_CASE("Tensors: a bias's gradient that is only rounding may differ wholly")
{
    const auto withBias = [](double norm) {
        ChainDump dump;
        dump.at(ChainDump::layer(2, "parameters_grad")).tensors.emplace_back(tensorOf("bias.0", norm)).shape = {64};
        return dump;
    };
    CHECK(DumpPair(withBias(1e-6), withBias(3e-6)).reason().empty());
    CHECK(DumpPair(withBias(20), withBias(60)).reason().starts_with("tensor-fault"));
}

TEST_CASE("Tensors: what a formula fixes shows faults below the noise")
{
    ChainDump rectified("bfloat16");
    rectified.at(forwardOf(7)).tensors[1].min = 0;
    ChainDump leaky = rectified;
    leaky.at(forwardOf(7)).tensors[1].min = -0.02;
    CHECK(DumpPair(rectified, leaky).blamed() == forwardOf(7));

    const ChainDump centred = withEachTensor(ChainDump("bfloat16"), [](TensorStats& tensor) { tensor.mean = 1e-6; });
    ChainDump uncentred = centred;
    uncentred.at(backwardOf(4)).tensors[1].mean = 0.004;
    CHECK(DumpPair(centred, uncentred).blamed() == backwardOf(4));
}

TEST_CASE("Tensors: a module that works in place is blamed itself, though its input shows its output")
{
    const auto inPlace = [](ChainDump dump) {
        std::vector<TensorStats>& tensors = dump.at(forwardOf(3)).tensors;
        tensors[0] = tensorOf("input_args.0", *tensors[1].norm);
        return dump;
    };
    CHECK(DumpPair(inPlace(ChainDump()), inPlace(ChainDump().spoil(forwardOf(3), 2))).blamed() == forwardOf(3));
    CHECK(DumpPair(inPlace(ChainDump()), ChainDump()).reason().empty());
}

TEST_CASE("Tensors: NaN, another shape and a coarser type are faults, but a mask's infinity is not")
{
    const auto reasonWith = [](const std::function<void(TensorStats&)>& change, bool isOnBothSides = false) {
        ChainDump dump;
        change(dump.at(forwardOf(7)).tensors[1]);
        return DumpPair(isOnBothSides ? dump : ChainDump(), dump).reason();
    };
    CHECK(reasonWith([](TensorStats& tensor) { tensor.max = NAN; }) == "tensor-fault/non-finite");
    CHECK(reasonWith([](TensorStats& tensor) { tensor.max = NAN; }, true) == "unjudged-tensors/baseline-non-finite");
    CHECK(reasonWith([](TensorStats& tensor) { tensor.shape = {64, 32}; }) == "tensor-fault/shape");
    CHECK(reasonWith([](TensorStats& tensor) { tensor.dtype = "float16"; }) == "tensor-fault/dtype");
    CHECK(reasonWith([](TensorStats& tensor) { tensor.min = tensor.mean = -INFINITY; }, true).empty());
    CHECK(reasonWith([](TensorStats& tensor) { tensor.min = tensor.max = -INFINITY; }, true).empty());
}

TEST_CASE("Tensors: a gradient for an expert that got one row more is no fault")
{
    ChainDump candidate;
    candidate.at("Module.block.Block.backward.0").tensors[1].shape = {65, 64};
    CHECK(DumpPair(ChainDump(), candidate).reason().empty());
}

TEST_CASE("Tensors: other data or weights are other work")
{
    ChainDump otherData;
    scale(otherData.spoil(forwardOf(0), 1.1).at(forwardOf(0)).tensors[0], 1.1);
    scale(otherData.at("Module.block.Block.forward.0").tensors[0], 1.1);
    const DumpPair data(ChainDump(), otherData);
    CHECK(data.reason() == "other-inputs/data");
    CHECK(data.result.comparable == false);
    CHECK(data.blamed().empty());

    const ChainDump reseeded = withEachTensor(ChainDump().spoil(forwardOf(0), 1.1), [](TensorStats& tensor) {
        scale(tensor, tensor.role == TensorStats::Role::Parameter ? 1.01 : 1);
    });
    CHECK(DumpPair(ChainDump(), reseeded).reason() == "other-inputs/weights");
}

TEST_CASE("Tensors: the first fault is the earliest over steps and ranks")
{
    const ChainDump good;
    const DumpPair pair({good.part(0, 0), good.part(0, 1), good.part(1, 0), good.part(1, 1)},
                        {ChainDump().spoil(backwardOf(7), 2).part(0, 0), ChainDump().spoil(forwardOf(6), 2).part(0, 1),
                         ChainDump().spoil(forwardOf(0), 2).part(1, 0), good.part(1, 1)});
    CHECK(pair.blamed() == forwardOf(6));
    CHECK(pair.result.tensors->faultyPart()->candidate->rank == 1);
}

TEST_CASE("Tensors: an optimizer that moves the parameters twice as far is named")
{
    const auto moved = [](double factor) {
        return withEachTensor(ChainDump(),
                              [=](TensorStats& tensor) {
                                  scale(tensor, tensor.role == TensorStats::Role::Parameter ? factor : 1);
                              })
            .part(1);
    };
    CHECK(DumpPair({ChainDump().part(), moved(1.001)}, {ChainDump().part(), moved(1.002)}).reason()
          == "tensor-fault/update");
    CHECK(DumpPair({ChainDump().part(), moved(1.001)}, {ChainDump().part(), moved(1.00105)}).reason().empty());
}

TEST_CASE("Tensors: checksums give the first bitwise difference, though the statistics are the same")
{
    const ChainDump baseline = withEachTensor(ChainDump(), [](TensorStats& tensor) { tensor.checksum = "0a1b2c3d"; });
    ChainDump candidate = baseline;
    CHECK(DumpPair(baseline, candidate).reason().empty());
    candidate.at(forwardOf(5)).tensors[1].checksum = "ffffffff";
    CHECK(DumpPair(baseline, candidate).blamed() == forwardOf(5));
    CHECK(DumpPair(baseline, candidate).reason() == "tensor-fault/bitwise");
}

TEST_CASE("Tensors: a pass must be earned")
{
    const ChainDump good;
    CHECK(DumpPair({good.part(0, 0), good.part(0, 1)}, {good.part(0, 0)}).reason()
          == "missing-tensors/candidate-parts");
    CHECK(DumpPair({good.part(0, 0)}, {good.part(0, 0), good.part(0, 1)}).reason() == "missing-tensors/baseline-parts");
    CHECK(DumpPair({good.part(0, 0)}, {good.part(0, 0), good.part(1, 0)}).reason().empty());

    const ChainDump blank = withEachTensor(good, [](TensorStats& tensor) { tensor.mean = tensor.norm = std::nullopt; });
    CHECK(DumpPair(blank, blank).reason() == "unjudged-tensors/no-statistics");

    ChainDump frozen;
    std::erase_if(frozen.entries,
                  [](const DumpEntry& entry) { return entry.name == ChainDump::layer(3, "parameters_grad"); });
    CHECK(DumpPair(good, frozen).reason() == "missing-tensors/candidate-entries");

    ChainDump other;
    for (DumpEntry& entry : other.entries)
        entry.name.insert(entry.name.find('.'), ".other");
    CHECK(DumpPair(good, other).reason() == "unjudged-tensors/no-entries");
    CHECK(DumpPair({good.part()}, {other.part()}, {.waived = {"unjudged-tensors"}}).result.verdict
          == Verdict::Inconclusive);
    CHECK(DumpPair({good.part()}, {good.part()}, {.minSpeedup = 1.1}).result.verdict == Verdict::Inconclusive);

    const Run run = dumpRun("a", {good.part()});
    CHECK(compare(run, run).reasons.at(0).message.id() == "copied-run/dump");
}

TEST_CASE("Tensors: a result or a statistic that one side lacks is a doubt")
{
    const auto changed = [](const std::string& name, const std::function<void(DumpEntry&)>& change) {
        ChainDump dump;
        change(dump.at(name));
        return dump;
    };
    const ChainDump good;
    const std::string gradients = ChainDump::layer(3, "parameters_grad");
    const ChainDump frozen = changed(gradients, [](DumpEntry& entry) { entry.tensors.clear(); });
    CHECK(DumpPair(good, frozen).reason() == "missing-tensors/candidate-result");
    CHECK(DumpPair(frozen, good).reason() == "missing-tensors/baseline-result");
    CHECK(DumpPair(good, changed(gradients, [](DumpEntry& entry) { entry.tensors[0].norm = INFINITY; })).reason()
          == "unlike-tensors/norm");
    CHECK(DumpPair(good, changed(gradients, [](DumpEntry& entry) { entry.tensors[0].max.reset(); })).reason()
          == "unlike-tensors/statistics");
    const auto addWeights = [](DumpEntry& entry) { entry.tensors.push_back(tensorOf("output.1", 3)); };
    CHECK(DumpPair(changed(forwardOf(2), addWeights), good).reason().empty());

    const auto calledWith = [&](const char* slot, const char* value) {
        return changed(forwardOf(2), [=](DumpEntry& entry) { entry.scalars.emplace_back(slot, value); });
    };
    CHECK(DumpPair(calledWith("input_kwargs.window", "8"), calledWith("input_kwargs.window", "4")).reason()
          == "unlike-tensors/argument");
    CHECK(DumpPair(calledWith("input_kwargs.use_cache", "true"), calledWith("input_kwargs.use_cache", "false"))
              .reason()
              .empty());
}

TEST_CASE("Tensors: a layer or a NaN that only the candidate has is a doubt")
{
    const ChainDump good;
    const auto with = [](const TensorStats& tensor) {
        ChainDump dump;
        dump.entries.push_back({"Module.extra.Extra.forward.0", 0, {tensor}});
        return dump;
    };
    TensorStats broken = tensorOf("output.0", 5);
    CHECK(DumpPair(good, with(broken)).reason().empty());
    broken.max = NAN;
    CHECK(DumpPair(good, with(broken)).reason() == "unlike-tensors/non-finite");
    CHECK(DumpPair(good, with(tensorOf("parameters.weight", 5))).reason() == "missing-tensors/baseline-entries");

    const auto reasonWithNaNIn = [&](const std::string& name) {
        ChainDump later;
        later.at(name).tensors[1].max = NAN;
        return DumpPair({good.part()}, {good.part(), later.part(1)}).reason();
    };
    CHECK(reasonWithNaNIn(forwardOf(4)) == "unlike-tensors/non-finite");
    CHECK(reasonWithNaNIn(backwardOf(4)).empty());
}

TEST_CASE("Tensors: a swapped class, one more call of an API and a fresh buffer are no faults")
{
    const auto call = [](const std::string& name, double from, double to) {
        return DumpEntry{name, 0, {tensorOf("input_args.0", from), tensorOf("output.0", to)}};
    };
    ChainDump baseline;
    ChainDump candidate;
    candidate.at(forwardOf(2)).name = "Module.block.2.FusedLinear.forward.0";
    baseline.entries.insert(baseline.entries.begin() + 1,
                            {call("Torch.empty_like.0.forward", 41, 1e30), call("Tensor.mul.0.forward", 41, 82)});
    candidate.entries.insert(candidate.entries.begin() + 1,
                             {call("Torch.empty_like.0.forward", 41, 3), call("Tensor.mul.0.forward", 7, 14),
                              call("Tensor.mul.1.forward", 41, 82)});
    const DumpPair pair(baseline, candidate);
    CHECK(pair.reason().empty());
    REQUIRE(pair.result.tensors->parts[0].onlyInCandidate.size() == 1);
    CHECK(pair.result.tensors->parts[0].onlyInCandidate[0]->name == "Tensor.mul.0.forward");
}

TEST_CASE("Tensors: a fault fails runs whose losses agree")
{
    Run baseline = dumpRun("a", {ChainDump().part()});
    Run candidate = dumpRun("b", {ChainDump().spoil(forwardOf(1), 1.2).part()});
    for (int step = 1; step <= 50; ++step) {
        baseline.metrics[metric::Loss].append(step, 3 - step * 0.01, {});
        candidate.metrics[metric::Loss].append(step, 3 - step * 0.01 + (step % 3) * 1e-4, {});
    }
    CHECK(compare(baseline, candidate).reasons.at(0).code() == "tensor-fault");
    candidate.dump.reset();
    CHECK(compare(baseline, candidate).verdict == Verdict::Pass);
}

TEST_CASE("Tensors: a damaged dump does not pass on what is left of it")
{
    DumpPart damaged = ChainDump().part();
    DumpFile file = *damaged.data;
    file.damage = Message("damaged-dump/cut-off");
    damaged.data = std::make_shared<DumpFile>(std::move(file));
    CHECK(DumpPair(std::vector{ChainDump().part()}, std::vector{damaged}).reason() == "damaged-dump/candidate");
    CHECK(DumpPair(std::vector{damaged}, std::vector{ChainDump().part()}).reason() == "damaged-dump/baseline");
}

TEST_CASE("Tensors: another mask of dropout is no fault, but another norm after it is")
{
    const std::string name = "Module.drop.Dropout.forward.0";
    ChainDump baseline;
    baseline.entries.insert(baseline.entries.begin(),
                            {name, 0, {tensorOf("input_args.0", 30), tensorOf("output.0", 40)}});
    const DumpPair masked(baseline, ChainDump(baseline).spoil(name, 1.01));
    CHECK(masked.reason() == "other-inputs/random");
    CHECK(masked.result.verdict == Verdict::Inconclusive);
    CHECK(DumpPair(baseline, ChainDump(baseline).spoil(name, 1.5)).blamed() == name);
}

TEST_CASE("Tensors: a wrong input that comes from no dumped module is a fault")
{
    ChainDump baseline;
    baseline.entries.push_back({"Module.stem.Linear.backward.0", 0, {tensorOf("input.0", 7), tensorOf("output.0", 6)}});
    ChainDump candidate = baseline;
    scale(candidate.entries.back().tensors.front(), 2);
    CHECK(DumpPair(baseline, candidate).reason() == "tensor-fault/arrival");
}

} // namespace
} // namespace lockstep::test
