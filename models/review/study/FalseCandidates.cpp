#include "models/review/study/Steps.h"

#include <algorithm>

namespace lockstep::study {
namespace {

/// A candidate and its baseline.
struct Filling {
    const RunFacets* run = nullptr;
    const RunFacets* baseline = nullptr;
};

/// A setting that is free to differ in a plain pair, but by which the baseline's case is known, or which the
/// candidate's name claims to share with it.
std::optional<Message> otherSettingOf(Filling filling, const Study::Case& itsCase)
{
    using namespace setting;
    const auto [run, baseline] = filling;
    for (const char* key : {Dtype, WorldSize, Tp, Pp, Cp, Ep, ZeroStage, Recompute, MicroBatch}) {
        const Setting* stated = run->run->config.find(key);
        const Setting* wanted = baseline->run->config.find(key);
        // Logs call tf32 fp32.
        if (!stated || !wanted || stated->sameValue(*wanted) || wanted->text == "tf32")
            continue;
        const bool isClaimed = run->named.contains(key) && run->named.at(key) == wanted->text;
        const bool marksCase = std::ranges::any_of(
            itsCase.parts, [&](const Study::Part& part) { return part.facet == key && part.value == wanted->text; });
        if (isClaimed || marksCase)
            return Message("missing-case/setting")
                .with("key", key)
                .with("value", stated->text)
                .with("wanted", wanted->text);
    }
    return {};
}

bool isCalledBaseline(const RunFacets& run)
{
    const Words words = readName(run.entry->recipe.name).words;
    return std::ranges::any_of(words, [](const std::string& word) { return vocabulary().baseline.contains(word); });
}

/// Senders often enclose their own run on the baseline's hardware. It stands out from their other runs.
class OwnBaselines {
public:
    explicit OwnBaselines(const std::vector<Filling>& sent)
    {
        for (const auto [run, baseline] : sent) {
            m_hasUnmarked = m_hasUnmarked || run->mark != Mark::Named;
            for (const char* key : Hardware) {
                // A bare `GPU` may be the baseline's model.
                const bool isVague = key != Hardware.back() && run->value(key) == run->value(facet::DeviceKind);
                if (!isVague && !run->value(key).empty() && !baseline->value(key).empty()
                    && run->value(key) != baseline->value(key))
                    m_ported.emplace(key, baseline->value(key));
            }
        }
    }

    bool contains(Filling filling) const
    {
        const RunFacets& run = *filling.run;
        const auto isLeftBehind = [&](const char* key) {
            return run.value(key) == filling.baseline->value(key) && m_ported.contains({key, run.value(key)});
        };
        return std::ranges::any_of(Hardware, isLeftBehind)
               || (run.mark == Mark::Named && m_hasUnmarked && !isCalledBaseline(*filling.baseline));
    }

private:
    static constexpr std::array Hardware{LoggedDeviceFacet, setting::Device, facet::DeviceKind};

    std::set<std::pair<std::string, std::string>> m_ported; ///< the hardware that the sender's runs have left
    bool m_hasUnmarked = false;
};

void examineSender(const std::vector<Filling>& sent, Study& study)
{
    const OwnBaselines own(sent);
    std::map<std::size_t, Study::Gap> doubted; // by case
    std::set<std::size_t> filled;
    for (const Filling& filling : sent) {
        const std::size_t row = *study.places[filling.baseline->index].caseIndex;
        const bool isStated = filling.baseline->entry->role == Role::Baseline || filling.baseline->mark != Mark::None;
        auto doubt = otherSettingOf(filling, study.cases[row]);
        if (!doubt && isStated && !filling.run->isNamedFile && own.contains(filling))
            doubt = Message("missing-case/own-baseline");
        if (doubt)
            doubted.try_emplace(
                row, Study::Gap{std::move(*doubt).with("baseline", filling.baseline->run->name), filling.run->index});
        else
            filled.insert(row);
    }
    for (const auto& [row, gap] : doubted) {
        if (!filled.contains(row))
            study.gaps.push_back(gap);
    }
}

} // namespace

void findFalseCandidates(const Runs& runs, Study& study)
{
    std::map<std::size_t, const RunFacets*> byEntry;
    for (const RunFacets* run : runs)
        byEntry[run->index] = run;
    std::map<std::optional<std::uint32_t>, std::vector<Filling>> bySender;
    for (const RunFacets* run : runs) {
        const Study::Place& place = study.places[run->index];
        if (place.role == Role::Candidate && place.baseline && byEntry.contains(*place.baseline) && place.caseIndex)
            bySender[run->entry->submission].push_back({run, byEntry.at(*place.baseline)});
    }
    for (const auto& [sender, sent] : bySender)
        examineSender(sent, study);
}

} // namespace lockstep::study
