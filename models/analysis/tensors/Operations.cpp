#include "models/analysis/tensors/Operations.h"

#include "models/run/Run.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

Operation::Operation(const EntryPair& entry)
    : m_entry(entry)
    , m_name(entry.baseline->name)
{
}

bool Operation::isOneOf(std::initializer_list<std::string_view> names) const
{
    // `add`, `add_` and `__add__` are one operation.
    std::string_view name = m_name.operation;
    name.remove_prefix(std::min(name.find_first_not_of('_'), name.size()));
    name = name.substr(0, name.find_last_not_of('_') + 1);
    return std::ranges::find(names, name) != names.end();
}

std::vector<TensorPair> Operation::inputs() const
{
    if (isCollective() && !isOneOf({"all_reduce", "reduce", "send", "isend"}))
        return {};
    std::vector<TensorPair> pairs = tensorPairs(m_entry, TensorStats::Role::Input);
    const bool overwritesFirst = isOneOf({"copy", "fill", "zero", "normal", "uniform", "bernoulli"})
                                 || m_name.operation.ends_with("_like") || m_name.operation.starts_with("new_");
    std::erase_if(pairs, [&](const TensorPair& pair) {
        return pair.baseline->slot == "input_kwargs.out" || (overwritesFirst && pair.baseline->slot == "input_args.0");
    });
    if (!pairs.empty() && pairs.front().baseline->slot == "input_args.0" && worksInPlace())
        pairs.erase(pairs.begin());
    return pairs;
}

bool Operation::worksInPlace() const
{
    const auto repeatsInput = [](const DumpEntry& entry) {
        const TensorStats* input = entry.find("input_args.0");
        const TensorStats* output = entry.find("output.0");
        return input && output && input->norm && input->norm == output->norm && input->min == output->min
               && input->max == output->max;
    };
    const bool ours = repeatsInput(*m_entry.baseline);
    const bool theirs = repeatsInput(*m_entry.candidate);
    if (!m_name.isModule || (!ours && !theirs) || isOneOf({"Identity"}))
        return false;
    // A module that was right in its first call is not to blame in a later one, and dropout that is off does nothing.
    return ours != theirs || (m_name.call == "0" && !drawsRandomNumbers());
}

std::vector<TensorPair> Operation::outputs() const
{
    return leavesUninitialised() ? std::vector<TensorPair>() : tensorPairs(m_entry, TensorStats::Role::Output);
}

bool Operation::leavesUninitialised() const
{
    const auto isAsync = [](const auto& scalar) {
        return scalar.first.ends_with("async_op") && scalar.second == "true";
    };
    if (isCollective())
        return isOneOf({"irecv", "batch_isend_irecv"}) || std::ranges::any_of(m_entry.baseline->scalars, isAsync)
               || std::ranges::any_of(m_entry.candidate->scalars, isAsync);
    return !m_name.isModule && (metric::mentions(m_name.operation, "empty") || isOneOf({"resize", "new"}));
}

bool Operation::drawsRandomNumbers() const
{
    return metric::mentions(m_name.operation, "drop") || m_name.operation.starts_with("rand")
           || isOneOf({"bernoulli", "normal", "uniform", "multinomial", "exponential", "StochasticDepth"});
}

bool Operation::looksUp() const
{
    const auto isTable = [](const TensorStats& tensor) {
        return tensor.role != TensorStats::Role::Output && tensor.isFloat() && tensor.shape.size() == 2;
    };
    const auto isIndex = [](const TensorStats& tensor) {
        return tensor.role == TensorStats::Role::Input && !tensor.isFloat() && tensor.checksum.empty();
    };
    return m_name.pass == EntryName::Pass::Forward && metric::mentions(m_name.operation, "embed")
           && std::ranges::any_of(m_entry.baseline->tensors, isTable)
           && std::ranges::any_of(m_entry.baseline->tensors, isIndex);
}

bool Operation::isLoss() const
{
    return metric::mentions(m_name.operation, "loss") || metric::mentions(m_name.operation, "entropy");
}

double Operation::amplification() const
{
    if (isOneOf({"pow", "square", "mul", "imul", "rmul"}))
        return 2;
    // The relative error of an exponential is the absolute error of its argument.
    const std::vector<TensorStats>& tensors = m_entry.baseline->tensors;
    const bool isExponential = isOneOf({"exp", "softmax", "Softmax", "npu_scaled_masked_softmax"});
    return isExponential && m_name.pass == EntryName::Pass::Forward && !tensors.empty()
               ? std::max(1.0, magnitudeOf(tensors.front()))
               : 1;
}

double Operation::normOfTerms(const TensorStats& output) const
{
    // The gradient of what was broadcast, such as a bias, is a sum.
    const bool isSum = m_name.pass == EntryName::Pass::Forward
                           ? isOneOf({"sum", "add", "iadd", "radd", "sub", "isub", "rsub"})
                           : output.shape.size() <= 1 || output.shape.back() == 1;
    if (!isSum && !isOneOf({"mean"}))
        return 0;
    double norm = 0;
    for (const TensorStats& input : m_entry.baseline->tensors) {
        if (input.role == TensorStats::Role::Input && input.norm && std::isfinite(*input.norm) && input.count() > 0)
            norm = std::max(norm, *input.norm * (isSum ? 1 : std::sqrt(output.count() / input.count())));
    }
    return norm;
}

} // namespace lockstep
