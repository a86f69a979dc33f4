#pragma once

#include "models/run/Profile.h"
#include "models/run/Recording.h"

// What the names in a profile say. The words are in resources/names/kernels.json.
namespace lockstep {

/// Communication or copies where the kernel's name shows it, or else a guess for want of its operator.
Category categoryOfKernel(const std::string& kernel);
/// Always a category of compute.
Category categoryOfOperator(const std::string& op);

/// Without the number that a compiler or the runtime gave it, and without secrets.
std::string plainKernelName(std::string kernel, Vendor vendor);
/// The same on any vendor's chip: `aten::cudnn_convolution` and `aten::miopen_convolution` are `aten::convolution`.
std::string plainOperatorName(std::string op);
/// One of the framework's own, such as `aten::mm`, as against the vendor's that it calls or the autograd node above it.
bool isFrameworkOperator(std::string_view op);

/// `Launching` where the name shows nothing else.
HostState hostStateOf(const std::string& name);

/// The name of a range that marks a step.
struct StepName {
    std::string stem;
    std::optional<Step> number;
};
std::optional<StepName> stepNameOf(const std::string& range);

/// The rows of a kernel summary, with their categories.
Recording recordingOfSummary(const std::vector<Kernel>& kernels);

} // namespace lockstep
