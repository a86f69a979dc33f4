#include "models/run/TensorDump.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace lockstep {

namespace {

std::string_view takeLastPart(std::string_view& name)
{
    const std::size_t dot = name.rfind('.');
    const std::string_view part = name.substr(dot + 1);
    name = name.substr(0, dot == std::string_view::npos ? 0 : dot);
    return part;
}

} // namespace

double TensorStats::count() const
{
    return std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies<double>());
}

EntryName::EntryName(std::string_view name)
    : isModule(name.starts_with("Module.") || name.starts_with("Cell."))
{
    std::string_view direction = takeLastPart(name);
    // A module's number comes last, and an API's before the direction. Older gradients have none.
    if (direction != "forward" && direction != "backward" && direction != "parameters_grad")
        call = std::exchange(direction, takeLastPart(name));
    else if (!isModule)
        call = takeLastPart(name);
    pass = direction == "backward" ? Pass::Backward : direction == "parameters_grad" ? Pass::Gradients : Pass::Forward;
    operation = takeLastPart(name);
    const std::size_t dot = name.find('.');
    path = !isModule ? name : dot == std::string_view::npos ? std::string_view() : name.substr(dot + 1);
}

const TensorStats* DumpEntry::find(std::string_view slot) const
{
    const auto found = std::ranges::find(tensors, slot, &TensorStats::slot);
    return found == tensors.end() ? nullptr : &*found;
}

const std::vector<StackFrame>* DumpPart::stackOf(const std::string& entry) const
{
    if (!stack)
        return nullptr;
    const auto found = stack->stackOf.find(entryInPass(entry, EntryName::Pass::Forward));
    return found == stack->stackOf.end() ? nullptr : &stack->stacks[found->second];
}

std::string entryInPass(std::string_view name, EntryName::Pass pass)
{
    const EntryName parts(name);
    if (parts.pass == pass || parts.operation.empty())
        return std::string(name);
    const std::string_view direction = pass == EntryName::Pass::Forward ? "forward" : "backward";
    const std::string_view call = parts.pass == EntryName::Pass::Gradients ? "0" : parts.call;
    std::string other(name.begin(), parts.operation.end());
    return other.append(".")
        .append(parts.isModule ? direction : call)
        .append(".")
        .append(parts.isModule ? call : direction);
}

} // namespace lockstep
