#include "models/analysis/tensors/NoiseTrack.h"

#include <algorithm>
#include <cmath>

namespace lockstep {

TensorNoise largerOf(const TensorNoise& first, const TensorNoise& second)
{
    TensorNoise larger{};
    // An error as large as the value is all that noise can be, and an infinite one would excuse all that follows.
    std::ranges::transform(first, second, larger.begin(),
                           [](double a, double b) { return std::min(1.0, std::max(a, b)); });
    return larger;
}

TensorNoise NoiseTrack::at(EntryName::Pass pass, const TensorNoise& inputs) const
{
    const auto withRecent = [this](TensorNoise noise, EntryName::Pass of) {
        for (const TensorNoise& recent : m_recent[static_cast<std::size_t>(of)])
            noise = largerOf(noise, recent);
        return noise;
    };
    TensorNoise noise = withRecent(inputs, pass);
    if (pass == EntryName::Pass::Gradients)
        noise = withRecent(noise, EntryName::Pass::Backward);
    // Rounding moves a share of the activations across the kink of a ReLU or a maximum, and their gradients are then
    // wholly different. That makes the root of the forward noise, and one whole element at least.
    if (pass != EntryName::Pass::Forward)
        noise[ByExtremes] = std::max({noise[ByExtremes], std::sqrt(m_forward), m_largestShare});
    return noise;
}

void NoiseTrack::noteGradient(const TensorStats& gradient)
{
    if (gradient.norm > 0 && gradient.count() >= FewTensorElements)
        m_largestShare = std::max(m_largestShare, magnitudeOf(gradient) / *gradient.norm);
}

void NoiseTrack::add(EntryName::Pass pass, const TensorNoise& noise)
{
    constexpr std::size_t Remembered = 16;
    auto& recent = m_recent[static_cast<std::size_t>(pass)];
    recent.push_back(noise);
    if (recent.size() > Remembered)
        recent.pop_front();
    if (pass == EntryName::Pass::Forward)
        m_forward = std::max(m_forward, noise[ByExtremes]);
}

} // namespace lockstep
