#include "models/readers/formats/profiles/KernelNames.h"

#include "models/run/Ranges.h"
#include "models/sources/Encoding.h"
#include "models/sources/NameTables.h"
#include "models/sources/Secrets.h"

#include <re2/re2.h>

#include <deque>

namespace lockstep {
namespace {

std::string kernelWords(const char* list)
{
    return "(?i)" + namePattern("kernels", list);
}

Category computeCategoryOf(std::string_view name)
{
    using enum Category;
    // A fused kernel is named after all its parts, so the costliest come first.
    static constexpr std::array Order{Attention, Convolution, Embedding, Optimizer,
                                      Matmul,    Norm,        Reduction, Elementwise};
    static const std::deque<RE2> patterns = [] {
        std::deque<RE2> all;
        for (const Category category : Order)
            all.emplace_back(kernelWords(CategoryNames.at(static_cast<std::size_t>(category))));
        return all;
    }();
    for (std::size_t index = 0; index < Order.size(); ++index) {
        if (RE2::PartialMatch(name, patterns[index]))
            return Order.at(index);
    }
    return Other;
}

} // namespace

Category categoryOfKernel(const std::string& kernel)
{
    static const RE2 communication(kernelWords("communication"));
    static const RE2 copies(kernelWords("copies"));
    if (RE2::PartialMatch(kernel, communication))
        return Category::Communication;
    if (RE2::PartialMatch(kernel, copies))
        return Category::Copies;
    // Inductor names a kernel after operators that it only borders on.
    if (kernel.starts_with("triton_poi_"))
        return Category::Elementwise;
    // A template's arguments name much that the kernel doesn't do, so they count only where the rest says nothing.
    const Category category = computeCategoryOf(std::string_view(kernel).substr(0, kernel.find_first_of("<(", 24)));
    return category == Category::Other ? computeCategoryOf(kernel) : category;
}

Category categoryOfOperator(const std::string& op)
{
    return op.starts_with("triton_") ? Category::Other : computeCategoryOf(op);
}

std::string plainKernelName(std::string kernel, Vendor vendor)
{
    static const RE2 hash(R"(_[0-9a-f]{16,}(?:_\w*)?$)");
    static const RE2 generated(R"(^((?:triton_|hcom_|nvfuser_|CudaCodeGen::|\w*fusion)[\w.]*?))"
                               R"((?:[_.]+(?:[fcrg]?\d+|(?:\d+[cde]+)+\d*))+(?:\.kd)?$)");
    // Ascend numbers the operators of a graph: Conv2D1, MatMulV21, trans_TransData_0.
    static const RE2 numbered(R"(^(.*?(?:V\d|[^\d_V]))(?:_*\d+)*$)");
    RE2::Replace(&kernel, hash, "");
    if (!RE2::Replace(&kernel, generated, R"(\1)") && vendor == Vendor::Ascend)
        RE2::Replace(&kernel, numbered, R"(\1)");
    return withoutSecrets(asUtf8(kernel));
}

std::string plainOperatorName(std::string op)
{
    static const RE2 vendor("^(?:aten|npu)::_*(?:" + namePattern("kernels", "vendorWords") + "_)?(.*?)_?$");
    static const RE2 wrapping(R"(^autograd::engine::evaluate_function: |^(## Call CompiledFxGraph) .*)");
    // Older PyTorch has an operator for each of the gradients.
    static const RE2 halves("^(aten::convolution_backward)_(?:weight|input|bias)$");
    RE2::Replace(&op, wrapping, R"(\1)");
    RE2::Replace(&op, vendor, R"(aten::\1)");
    RE2::Replace(&op, halves, R"(\1)");
    return plainKernelName(std::move(op), Vendor::Unknown);
}

bool isFrameworkOperator(std::string_view op)
{
    return op.starts_with("aten::") || op.starts_with("c10d::");
}

HostState hostStateOf(const std::string& name)
{
    static const RE2 data(kernelWords("loadingData"));
    static const RE2 waiting(kernelWords("waiting"));
    if (RE2::PartialMatch(name, data))
        return HostState::LoadingData;
    return RE2::PartialMatch(name, waiting) ? HostState::Waiting : HostState::Launching;
}

std::optional<StepName> stepNameOf(const std::string& range)
{
    static const RE2 numbered('(' + kernelWords("numberedSteps") + R"()[-_ #:=]*(\d{1,15}))");
    static const RE2 plain(kernelWords("plainSteps"));
    std::string stem;
    if (Step number = 0; RE2::FullMatch(range, numbered, &stem, &number))
        return StepName{stem, number};
    return RE2::FullMatch(range, plain) ? std::optional(StepName{range}) : std::nullopt;
}

Recording recordingOfSummary(const std::vector<Kernel>& kernels)
{
    Recording recording{.format = "nsys", .vendor = Vendor::Nvidia, .isSummary = true};
    recording.devices.emplace_back().kernels = mapped(kernels, [](const Kernel& kernel) -> KernelTime {
        const Category category = categoryOfKernel(kernel.name);
        return {plainKernelName(kernel.name, Vendor::Nvidia), "", category, kernel.totalNs, kernel.launches, category};
    });
    return recording;
}

} // namespace lockstep
