#include "models/analysis/tensors/PartJudge.h"

#include "models/analysis/tensors/Invariants.h"
#include "models/analysis/tensors/NoiseTrack.h"
#include "models/analysis/tensors/Operations.h"
#include "models/analysis/tensors/Parameters.h"
#include "models/run/Ranges.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>

namespace lockstep {

namespace {

using FaultKind = TensorFault::Kind;

/// A dump doesn't say where a tensor came from, but one that was seen before has the same statistics, even as a view.
using TensorIdentity = std::array<std::uint64_t, 4>;

TensorIdentity identityOf(const TensorStats& tensor)
{
    const auto bits = [](std::optional<double> value) { return std::bit_cast<std::uint64_t>(value.value_or(0)); };
    return {bits(tensor.count()), bits(tensor.max), bits(tensor.min), bits(tensor.norm)};
}

bool isTrained(const TensorStats& tensor)
{
    return tensor.role == TensorStats::Role::Output && tensor.requiresGrad;
}

class PartJudge {
public:
    PartJudge(PartComparison& part, const PartStart& start)
        : m_part(part)
        , m_start(start)
        , m_invariants(part)
    {
        m_track.raiseFloor(std::max(LeastTensorNoise, start.drift));
        std::size_t floats = 0;
        std::size_t recast = 0;
        for (const EntryPair& entry : part.entries) {
            for (const TensorPair& parameter : tensorPairs(entry, TensorStats::Role::Parameter))
                m_seen.insert(identityOf(*parameter.baseline));
            for (const TensorPair& output : tensorPairs(entry, TensorStats::Role::Output)) {
                floats += output.baseline->isFloat() ? 1 : 0;
                recast += output.baseline->dtype != output.candidate->dtype ? 1 : 0;
            }
        }
        m_isRecastOnPurpose = 4 * recast > floats;
    }

    double run() &&
    {
        for (m_index = 0; m_index < m_part.entries.size(); ++m_index)
            judge(m_part.entries[m_index]);
        return m_track.forwardNoise();
    }

private:
    struct Measured : TensorPair {
        TensorError error;
    };

    void judge(EntryPair& entry)
    {
        const Operation operation(entry);
        std::vector<TensorPair> inputs = operation.inputs();
        std::erase_if(inputs, [&](const TensorPair& pair) { return m_garbage.contains(identityOf(*pair.baseline)); });
        if (operation.leavesUninitialised()) {
            for (const TensorPair& output : tensorPairs(entry, TensorStats::Role::Output))
                m_garbage.insert(identityOf(*output.baseline));
        }
        prepare(entry, inputs);
        const std::vector<Measured> parameters = measured(tensorPairs(entry, TensorStats::Role::Parameter));
        examineParameters(parameters);
        examineInputs(entry, operation, inputs);

        const std::vector<Measured> taken = measured(inputs);
        const TensorNoise handed = largerOf(noiseOf(taken), noiseOf(parameters));
        const std::vector<Measured> outputs = measured(operation.outputs(), &operation);
        // Where a router gave an expert other rows, the outputs are of other data.
        if (std::ranges::none_of(inputs, &TensorPair::hasOtherShapes))
            examineOutputs(entry, operation, outputs, m_track.at(trackOf(entry), handed));
        else
            m_wasRerouted = true;

        const auto isZero = [](const Measured& each) { return each.error.isZero(); };
        if (!std::ranges::all_of(outputs, isZero) || !std::ranges::all_of(taken, isZero))
            m_track.add(trackOf(entry), largerOf(handed, noiseOf(outputs)));
        for (const TensorStats& tensor : entry.baseline->tensors) {
            m_seen.insert(identityOf(tensor));
            m_trains = m_trains || isTrained(tensor);
        }
        m_hasBegun =
            m_hasBegun || std::ranges::any_of(outputs, [](const Measured& each) { return each.baseline->count() > 1; });
    }

    /// Clipping and the optimizer call forward APIs, but on gradients.
    EntryName::Pass trackOf(const EntryPair& entry) const
    {
        return m_isUpdating && entry.pass == EntryName::Pass::Forward ? EntryName::Pass::Gradients : entry.pass;
    }

    void prepare(const EntryPair& entry, const std::vector<TensorPair>& inputs)
    {
        if (entry.pass != EntryName::Pass::Forward)
            m_isUpdating = true;
        else if (entry.parent || EntryName(entry.baseline->name).isModule
                 || (!EntryName(entry.baseline->name).operation.ends_with("_")
                     && std::ranges::any_of(entry.baseline->tensors, isTrained)))
            m_isUpdating = false;
        for (const TensorPair& input : inputs) {
            if (entry.pass == EntryName::Pass::Backward) {
                m_track.noteGradient(*input.baseline);
                m_gradientNorms[EntryName(entry.baseline->name).path] = input.baseline->norm.value_or(0);
            }
            // What was once rounded to a coarse type keeps that error in a fine one.
            if (input.baseline->isFloat())
                m_track.raiseFloor(input.epsilon());
            if (m_start.upstream && !m_hasBegun && input.baseline->requiresGrad && input.baseline->shape.size() > 2)
                m_track.add(entry.pass, {*m_start.upstream});
        }
    }

    std::vector<Measured> measured(const std::vector<TensorPair>& pairs, const Operation* maker = nullptr) const
    {
        std::vector<Measured> all;
        for (const TensorPair& pair : pairs) {
            if (const auto error = TensorError::between(*pair.baseline, *pair.candidate,
                                                        maker ? normOfTerms(*maker, *pair.baseline) : 0))
                all.push_back({pair, *error});
        }
        return all;
    }

    /// The gradient of a bias before a norm layer is nothing but rounding.
    double normOfTerms(const Operation& maker, const TensorStats& output) const
    {
        const EntryPair& entry = m_part.entries[m_index];
        if (entry.pass != EntryName::Pass::Gradients || output.shape.size() > 1)
            return maker.normOfTerms(output);
        if (const double* own = lookUp(m_gradientNorms, EntryName(entry.baseline->name).path))
            return std::isfinite(*own) ? *own : 0;
        // A module whose output is changed in place has no backward entry. Its weight's gradient gives the scale.
        double norm = 0;
        for (const TensorStats& gradient : entry.baseline->tensors)
            norm =
                std::max(norm, gradient.norm.value_or(0) * std::sqrt(output.count() / std::max(1.0, gradient.count())));
        return std::isfinite(norm) ? norm : 0;
    }

    static TensorNoise noiseOf(const std::vector<Measured>& tensors)
    {
        TensorNoise noise{};
        for (const Measured& tensor : tensors)
            noise = largerOf(noise, tensor.error.noise());
        return noise;
    }

    double floorFor(const TensorPair& pair) const { return std::max(m_track.floor(), pair.epsilon()); }

    void report(FaultKind kind, const TensorPair& pair, TensorMeasure measure = ByNorm, TensorGap gap = {},
                std::optional<std::size_t> blamed = {})
    {
        if (kind <= FaultKind::Parameter && std::isinf(gap.error))
            kind = FaultKind::NonFinite;
        if (!m_part.fault)
            m_part.fault = {kind, blamed.value_or(m_index), m_index, pair.baseline, pair.candidate, measure, gap};
    }

    void examineParameters(const std::vector<Measured>& parameters)
    {
        for (const Measured& parameter : parameters) {
            const auto [excess, measure] = parameter.error.worst({}, floorFor(parameter));
            if (excess > 1 && (m_start.drift == 0 || std::isinf(excess)))
                report(FaultKind::Parameter, parameter, measure, parameter.error.gap(measure, {}, floorFor(parameter)));
        }
    }

    /// An input that no entry has given was made by code between the entries, or is data.
    void examineInputs(const EntryPair& entry, const Operation& operation, const std::vector<TensorPair>& inputs)
    {
        // Unseen code may be several operations, on weights that have drifted.
        const double leeway = m_start.drift > 0 ? 4 : 1.3;
        const TensorNoise noise = m_track.at(trackOf(entry));
        for (const TensorPair& input : inputs) {
            const TensorStats& own = *input.baseline;
            if (m_part.fault || m_seen.contains(identityOf(own)))
                continue;
            const bool isForward = entry.pass == EntryName::Pass::Forward;
            if (!own.isFloat() || input.hasOtherShapes()) {
                const bool differs =
                    input.hasOtherShapes() || own.max != input.candidate->max || own.min != input.candidate->min;
                if (differs && isForward && (!m_hasBegun || (operation.isLoss() && !m_wasRerouted)))
                    report(FaultKind::OtherInputs, input, ByExtremes);
                continue;
            }
            const auto error = TensorError::between(own, *input.candidate);
            // To an API, parameters and the optimizer's state are inputs, and they have drifted.
            const bool isState =
                !EntryName(entry.baseline->name).isModule && m_start.drift > 0 && isForward && own.shape.size() <= 1;
            const auto [excess, measure] =
                error && !isState ? error->worst(noise, floorFor(input)) : std::pair(0.0, ByNorm);
            if (excess <= leeway)
                continue;
            const auto holder = innermostWithRightInputs(entry, noise);
            const bool isData =
                isForward && !m_isUpdating
                && (m_hasBegun ? m_trains && !own.requiresGrad : !m_start.upstream || !own.requiresGrad);
            report(holder   ? FaultKind::Inside
                   : isData ? FaultKind::OtherInputs
                            : FaultKind::Arrival,
                   input, measure, error->gap(measure, noise, floorFor(input)), holder);
        }
    }

    std::optional<std::size_t> innermostWithRightInputs(const EntryPair& entry, const TensorNoise& noise) const
    {
        const auto isSuspect = [&](const Measured& input) {
            return input.error.worst(noise, floorFor(input)).first > 0.5;
        };
        auto parent = entry.parent;
        while (
            parent
            && std::ranges::any_of(measured(tensorPairs(m_part.entries[*parent], TensorStats::Role::Input)), isSuspect))
            parent = m_part.entries[*parent].parent;
        return parent;
    }

    void examineOutputs(EntryPair& entry, const Operation& operation, const std::vector<Measured>& outputs,
                        TensorNoise noise)
    {
        for (const TensorPair& output : operation.outputs()) {
            if (isBroken(*output.baseline))
                report(FaultKind::BrokenBaseline, output);
        }
        // Weights that have drifted are off in the same way for every sample, which sums don't average out.
        const double amplification = operation.amplification() * (m_start.drift > 0 ? 3 : 1);
        std::ranges::transform(noise, noise.begin(), [&](double each) { return each * amplification; });
        for (const Measured& output : outputs) {
            if (output.hasOtherShapes()) {
                // A router picks rows by values that rounding may have tipped, and gradients follow those shapes.
                if (entry.pass == EntryName::Pass::Forward && output.baseline->count() != output.candidate->count()
                    && !picksRows(entry))
                    report(FaultKind::Shape, output);
                continue;
            }
            const double floor = floorFor(output) * amplification;
            for (const TensorMeasure measure : {ByExtremes, ByNorm, ByMean}) {
                const TensorGap gap = output.error.gap(measure, noise, floor);
                if (entry.gaps[measure].limit == 0 || gap.excess() > entry.gaps[measure].excess())
                    entry.gaps[measure] = gap;
            }
            entry.isJudged = true;
            if (const auto [excess, measure] = output.error.worst(noise, floor); excess > 1) {
                report(kindOfWrongOutput(operation, output), output, measure, output.error.gap(measure, noise, floor));
            } else if (const auto broken = m_invariants.brokenBy(entry, output)) {
                entry.gaps[broken->first] = broken->second;
                report(FaultKind::Output, output, broken->first, broken->second);
            } else if (!m_isRecastOnPurpose
                       && epsilonOf(*output.candidate) > std::max(epsilonOf(*output.baseline), m_track.floor())) {
                report(FaultKind::Dtype, output);
            }
        }
    }

    /// Its integer inputs may be indices or a mask, and then say how many rows come out.
    static bool picksRows(const EntryPair& entry)
    {
        const bool takesIndices =
            std::ranges::any_of(entry.baseline->tensors, [](const TensorStats& tensor) { return !tensor.isFloat(); });
        return takesIndices || EntryName(entry.baseline->name).operation.starts_with("split");
    }

    /// Other rows of a table and another random mask give about the same norm.
    static FaultKind kindOfWrongOutput(const Operation& operation, const Measured& output)
    {
        if (output.error.error(ByNorm) > 0.05 + 3 / std::sqrt(output.baseline->count()))
            return FaultKind::Output;
        return operation.looksUp()              ? FaultKind::OtherInputs
               : operation.drawsRandomNumbers() ? FaultKind::OtherRandomNumbers
                                                : FaultKind::Output;
    }

    PartComparison& m_part;
    const PartStart& m_start;
    Invariants m_invariants;
    NoiseTrack m_track;
    std::set<TensorIdentity> m_seen;
    std::set<TensorIdentity> m_garbage;
    std::map<std::string_view, double> m_gradientNorms; ///< that came into each module
    std::size_t m_index = 0;
    bool m_isRecastOnPurpose = false; ///< the whole candidate has another precision
    bool m_hasBegun = false; ///< something has been computed
    bool m_trains = false;
    bool m_isUpdating = false;
    bool m_wasRerouted = false;
};

} // namespace

double judgePart(PartComparison& part, const PartStart& start)
{
    return PartJudge(part, start).run();
}

std::optional<TensorFault> firstBitwiseDifference(const PartComparison& part)
{
    const auto differs = [](const TensorPair& pair) {
        return pair.hasChecksums() && pair.baseline->checksum != pair.candidate->checksum;
    };
    const auto takesOtherBits = [&](std::size_t index) {
        return std::ranges::any_of(Operation(part.entries[index]).inputs(), differs);
    };
    std::set<std::string_view> garbage;
    bool hasBegun = false;
    for (std::size_t i = 0; i < part.entries.size(); ++i) {
        const EntryPair& entry = part.entries[i];
        const Operation operation(entry);
        for (const TensorPair& output : tensorPairs(entry, TensorStats::Role::Output)) {
            if (operation.leavesUninitialised())
                garbage.insert(output.baseline->checksum);
        }
        for (const auto& pairs :
             {operation.inputs(), tensorPairs(entry, TensorStats::Role::Parameter), operation.outputs()}) {
            const auto found = std::ranges::find_if(pairs, [&](const TensorPair& pair) {
                return differs(pair) && !garbage.contains(pair.baseline->checksum);
            });
            if (found == pairs.end())
                continue;
            // An input was made by the innermost module whose own inputs are the same.
            const bool isInput = found->baseline->role == TensorStats::Role::Input;
            auto holder = isInput ? entry.parent : std::nullopt;
            while (holder && takesOtherBits(*holder))
                holder = part.entries[*holder].parent;
            const bool isData = isInput && !holder && !hasBegun && !found->baseline->requiresGrad;
            return TensorFault{isData ? FaultKind::OtherInputs : FaultKind::Bitwise, holder.value_or(i), i,
                               found->baseline, found->candidate};
        }
        hasBegun = hasBegun || std::ranges::any_of(operation.outputs(), [](const TensorPair& pair) {
                       return pair.baseline->isFloat();
                   });
    }
    return {};
}

} // namespace lockstep
