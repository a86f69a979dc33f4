#include "models/review/study/Steps.h"
#include "models/run/Ranges.h"

#include <QRegularExpression>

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

const Setting* claimOf(const RunFacets& run, const char* key)
{
    const auto& all = run.run->config.all();
    const auto statements = all.find(key);
    return statements == all.end() ? nullptr : findIn(statements->second, Origin::Name, &Setting::origin);
}

/// A log may state the type of its weights, and switch on another for the computation by a setting of its own.
bool differsInPrecision(const Config& own, const Config& other)
{
    static const QRegularExpression precision(
        R"((?:fp|bf|float)_?(?:8|16|32)|(?<![a-z])amp(?![a-z])|autocast|precision)",
        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(own.all(), [&](const auto& each) {
        const Setting& stated = each.second.front();
        const Setting* counterpart = other.find(each.first);
        // A path only repeats the run's name.
        const bool isWord = stated.text.find('/') == std::string::npos;
        return (!counterpart || !counterpart->sameValue(stated))
               && (QString::fromStdString(each.first).contains(precision)
                   || (isWord && precision.match(QString::fromStdString(stated.text)).capturedStart() == 0));
    });
}

/// Mixed precision keeps fp32 weights, and fp8 keeps bf16 ones, so there only a log that has the switch shows it off.
bool mayComputeIn(const std::string& dtype, const RunFacets& run, const RunFacets& other)
{
    const Config& config = run.run->config;
    const auto isSwitch = [&](const auto& each) { return each.first.find(dtype) != std::string::npos; };
    const bool mayBeMixed = dtype == "fp8" || config.find(setting::Dtype)->text == "fp32";
    return dtype == "tf32" || (mayBeMixed && std::ranges::none_of(config.all(), isSwitch))
           || differsInPrecision(config, other.run->config);
}

Message unusedMessage(const char* key, const std::string& claimed, const std::string& stated)
{
    return Message("missing-case/unused").with("key", key).with("wanted", claimed).with("value", stated);
}

/// Only a chip's model counts as stated, since ports keep calling their device `cuda`.
std::optional<Message> unusedChipOf(const RunFacets& run, const RunFacets& other)
{
    const std::string& logged = run.value(LoggedDeviceFacet);
    const std::string& named = valueIn(run.named, setting::Device);
    const Setting* stated = run.run->config.find(setting::Device);
    if (logged.empty() || named.empty() || logged != other.value(LoggedDeviceFacet) || stated->origin <= Origin::Name
        || named == valueIn(other.named, setting::Device))
        return {};
    const std::string& kind = valueIn(run.named, facet::DeviceKind);
    const std::string loggedKind = valueIn(readName(stated->text).values, facet::DeviceKind);
    // `cpu` may tell of offloading, and `l4` or `2080` of layers or steps.
    const bool isOtherKind =
        !kind.empty() && !loggedKind.empty() && kind != loggedKind && kind != "CPU" && kind != "ROCm";
    const bool isOtherModel = named != kind && named.size() > 3 && named.front() > '9' && !named.starts_with(logged)
                              && !logged.starts_with(named);
    return isOtherKind || isOtherModel ? std::optional(unusedMessage(setting::Device, named, stated->text))
                                       : std::nullopt;
}

/// What its name sets it apart by, while its log states the same as the other's: a launch script ignored a variable.
std::optional<Message> unusedClaimOf(const RunFacets& run, const RunFacets& other)
{
    using namespace setting;
    for (const char* key : {Dtype, Tp, Pp, Cp, Ep, ZeroStage, WorldSize, MicroBatch}) {
        const Setting* claim = claimOf(run, key);
        const Setting* stated = run.run->config.find(key);
        const Setting* counterpart = other.run->config.find(key);
        if (!claim || !counterpart || claim->sameValue(*stated) || !stated->sameValue(*counterpart)
            || stated->origin == Origin::User)
            continue;
        const Setting* otherClaim = claimOf(other, key);
        const bool mayBeUsed = key == std::string_view(Dtype) && mayComputeIn(claim->text, run, other);
        if (!mayBeUsed && (!otherClaim || !otherClaim->sameValue(*claim)))
            return unusedMessage(key, claim->text, stated->text);
    }
    return unusedChipOf(run, other);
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
    RunSet misnamed;
    for (const auto& [sender, sent] : bySender) {
        examineSender(sent, study);
        for (const auto [candidate, baseline] : sent) {
            for (const auto& [run, other] : {std::pair(candidate, baseline), std::pair(baseline, candidate)}) {
                if (const auto claim = unusedClaimOf(*run, *other); claim && misnamed.insert(run).second)
                    study.gaps.push_back({*claim, run->index});
            }
        }
    }
}

} // namespace lockstep::study
