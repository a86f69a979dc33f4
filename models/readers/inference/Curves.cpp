#include "models/readers/inference/Curves.h"

#include "models/readers/inference/Weights.h"

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Role = FieldMeaning::Role;
using Fields = std::vector<const DescribedField*>;

constexpr int AuxiliaryLossScore = 20;
constexpr std::size_t FewestTrainingLines = 5;

double curveWeight(const char* name)
{
    return weight("curve", name);
}

/// The best named first. Only so many can matter.
template <typename Accept>
Fields fieldsThat(const RecordKind& kind, Accept accept)
{
    constexpr std::size_t Most = 6;
    Fields fields;
    for (const DescribedField& field : kind.fields) {
        if (accept(field))
            fields.push_back(&field);
    }
    std::ranges::stable_sort(fields, std::greater(), [](const DescribedField* field) { return field->meaning.score; });
    fields.resize(std::min(fields.size(), Most));
    return fields;
}

Fields fieldsOf(const RecordKind& kind, Role role)
{
    return fieldsThat(kind, [role](const DescribedField& field) { return field.meaning.role == role; });
}

// A record that starts with a rising whole number, such as tokens or episodes, is numbered by it.
bool startsWithCount(const RecordKind& kind)
{
    const DescribedField& first = kind.fields.front();
    return first.meaning.role == Role::Metric && first.meaning.score == 0 && first.trend.isWhole
           && first.trend.onlyRises() && !metric::mentions(first.name, "time");
}

bool countsAlike(const DescribedField* a, const DescribedField* b)
{
    return a && b && a->trend.rises == b->trend.rises
           && a->trend.highest - a->trend.lowest == b->trend.highest - b->trend.lowest;
}

/// A reading, with the fields of its commonest kind of record. Those that it lacks are null.
struct PossibleCurve : CurveReading {
    const DescribedField* stepField = nullptr;
    const DescribedField* lossField = nullptr;
    const DescribedField* epochField = nullptr;
    std::size_t firstKind = 0;
    std::size_t count = 0;
    std::size_t countInBars = 0;
};

class CurveChooser {
public:
    CurveChooser(std::span<const RecordKind> kinds, RecordForm form)
        : m_kinds(kinds)
        , m_areRows(form == RecordForm::Rows)
    {
        list(true);
        if (m_curves.empty())
            list(false);
        for (const PossibleCurve& curve : m_curves) {
            const FieldTrend steps = curve.stepField ? curve.stepField->trend : FieldTrend();
            m_hasBarPerEpoch |= curve.countInBars > 0 && steps.falls > 0 && steps.rises > steps.falls;
            if (!m_training && showsTraining(curve))
                m_training = curve;
        }
        for (PossibleCurve& curve : m_curves)
            curve.score = coverageScore(curve) + stepScore(curve) + lossScore(curve);
        std::ranges::stable_sort(m_curves, std::greater(), &PossibleCurve::score);
    }

    CurveChoice choice() const
    {
        if (m_curves.empty())
            return {};
        const auto rival = std::ranges::find_if(m_curves, [this](const PossibleCurve& curve) { return rivals(curve); });
        return {m_curves.front(), rival == m_curves.end() ? std::nullopt : std::optional<CurveReading>(*rival)};
    }

private:
    void list(bool withLoss)
    {
        m_places.clear();
        for (std::size_t index = 0; index < m_kinds.size(); ++index) {
            const RecordKind& kind = m_kinds[index];
            const Fields losses =
                withLoss ? fieldsThat(kind, [](const DescribedField& field) { return field.is(metric::Loss); })
                         : Fields{nullptr};
            const Fields epochs = fieldsOf(kind, Role::Epoch);
            Fields steps = fieldsOf(kind, Role::Counter);
            if (withLoss && !losses.empty() && steps.empty() && epochs.empty() && startsWithCount(kind))
                steps.push_back(&kind.fields.front());
            if (steps.empty() || (m_areRows && withLoss))
                steps.push_back(nullptr);
            for (const DescribedField* loss : losses) {
                m_recordsByLoss[loss ? loss->name : ""] += kind.count;
                for (const DescribedField* step : steps)
                    add(index, step, loss, epochs.empty() ? nullptr : epochs.front());
            }
        }
        std::erase_if(m_curves, [this](const PossibleCurve& curve) { return !isCredible(curve); });
    }

    void add(std::size_t index, const DescribedField* step, const DescribedField* loss, const DescribedField* epoch)
    {
        const RecordKind& kind = m_kinds[index];
        if (!loss && !m_areRows && !measuresTraining(kind, step ? step : epoch))
            return;
        const std::pair names(step ? step->name : "", loss ? loss->name : "");
        const auto [place, isNew] = m_places.try_emplace(names, m_curves.size());
        if (isNew)
            m_curves.push_back({{names.first, names.second}});
        PossibleCurve& curve = m_curves[place->second];
        curve.firstKind = isNew ? index : curve.firstKind;
        curve.count += kind.count;
        curve.countInBars += kind.isBar ? kind.count : 0;
        if (!isNew && kind.count <= m_kinds[curve.mainKind].count)
            return;
        curve.mainKind = index;
        curve.stepScore = !step ? 0 : step->meaning.role == Role::Counter ? step->meaning.score : UnnamedCounterScore;
        curve.stepField = step;
        curve.lossField = loss;
        curve.epochField = epoch;
    }

    /// Of lines without a loss.
    static bool measuresTraining(const RecordKind& kind, const DescribedField* counter)
    {
        const auto measures = [](const DescribedField& field) {
            return field.meaning.role == Role::Metric && !field.trend.isWhole;
        };
        return counter && counter->meaning.score >= BatchCounterScore && counter->trend.rises >= 2 && !kind.isBar
               && !kind.countsEvaluation && std::ranges::any_of(kind.fields, measures);
    }

    // One line with a loss, or several that only repeat a number, may be a setting or a remark.
    bool isCredible(const PossibleCurve& curve) const
    {
        if (m_areRows || !curve.lossField)
            return true;
        if (curve.stepField || curve.epochField)
            return curve.count > 1 || curve.lossField->meaning.score >= SureLossScore;
        const FieldTrend& losses = curve.lossField->trend;
        return curve.count > 1 && (losses.rises + losses.falls > 0 || losses.count < curve.count / 2);
    }

    bool showsTraining(const PossibleCurve& curve) const
    {
        const auto updates = [](const DescribedField& field) {
            return field.is(metric::Lr) || field.is(metric::GradNorm);
        };
        return curve.stepField && curve.count >= FewestTrainingLines
               && (metric::mentions(curve.loss, "train")
                   || std::ranges::any_of(m_kinds[curve.mainKind].fields, updates));
    }

    // A pass over batches that begins after lines which count steps and train evaluates, however long it is.
    bool isEvaluationPass(const PossibleCurve& curve) const
    {
        if (!m_training || !curve.stepField || curve.step == m_training->step || showsTraining(curve)
            || curve.firstKind <= m_training->firstKind)
            return false;
        const FieldTrend& batches = curve.stepField->trend;
        return metric::mentions(curve.step, "batch")
               || (curve.stepScore <= BatchCounterScore && m_training->stepScore > BatchCounterScore
                   && batches.falls > 0);
    }

    double coverageScore(const PossibleCurve& curve) const
    {
        const auto count = static_cast<double>(curve.count);
        if (m_areRows) {
            const bool mostLackCounter = curve.lossField && curve.stepField && !curve.stepField->isStated
                                         && 2 * curve.count < m_recordsByLoss.at(curve.loss);
            return curveWeight("perDoubling") * std::log2(std::min(count, curveWeight("enoughRows")))
                   + (mostLackCounter ? curveWeight("mostRowsLackCounter") : 0);
        }
        // A bar is drawn over and over, so it yields to lines with a step, but not to the summaries of its epochs.
        const auto redrawn =
            static_cast<double>(m_hasBarPerEpoch && !curve.stepField ? curve.count : curve.countInBars);
        return curveWeight("perDoubling") * std::log2(count - redrawn * (1 - curveWeight("shareOfBar")))
               + (isEvaluationPass(curve) ? curveWeight("evaluationPass") : 0);
    }

    double stepScore(const PossibleCurve& curve) const
    {
        if (!curve.stepField)
            return curveWeight(curve.epochField ? "onlyEpoch" : "noCounter");
        const FieldTrend& trend = curve.stepField->trend;
        // Of two names for one counter, the one that more records have is better.
        int name = curve.stepScore;
        for (const DescribedField* twin : fieldsOf(m_kinds[curve.mainKind], Role::Counter))
            name = twin->trend == trend && trend.rises > 0 ? std::max(name, twin->meaning.score) : name;
        const double score = curveWeight("perNamePoint") * name;
        if (curve.stepField->isStated)
            return score;
        const auto changes = static_cast<double>(std::max<std::size_t>(trend.rises + trend.falls, 1));
        return score + (trend.isConstant() ? curveWeight("constantCounter") : 0)
               + curveWeight("fallingCounter") * static_cast<double>(trend.falls) / changes
               + curveWeight("regularCounter") * static_cast<double>(trend.evenRises) / changes;
    }

    // The values don't speak against a name that is sure: a loss that is stuck is the very thing to be seen.
    static double lossScore(const PossibleCurve& curve)
    {
        if (!curve.lossField)
            return 0;
        const int name = curve.lossField->meaning.score;
        const double score = curveWeight("perNamePoint") * name;
        if (name >= SureLossScore)
            return score;
        return score + curveWeight("unsureLoss") + (name <= AuxiliaryLossScore ? curveWeight("auxiliaryLoss") : 0)
               + (curve.lossField->trend.isConstant() ? curveWeight("constantLoss") : 0);
    }

    bool rivals(const PossibleCurve& curve) const
    {
        const PossibleCurve& best = m_curves.front();
        const RecordKind& kind = m_kinds[curve.mainKind];
        const double gap = best.score - curve.score;
        const bool hasOtherCounter = best.stepField && curve.stepField && curve.step != best.step;
        if (!best.lossField)
            return false;
        if (m_areRows || (kind.named(best.loss) && (!best.stepField || kind.named(best.step))))
            return hasOtherCounter && curve.loss == best.loss && gap < curveWeight("closeOnSameLines")
                   && !countsAlike(kind.named(best.step), curve.stepField);
        return (hasOtherCounter || curve.loss != best.loss) && gap < curveWeight("closeOnOtherLines");
    }

    std::span<const RecordKind> m_kinds;
    bool m_areRows;
    bool m_hasBarPerEpoch = false;
    std::vector<PossibleCurve> m_curves;
    std::map<std::pair<std::string, std::string>, std::size_t> m_places; ///< in m_curves, while they are listed
    std::map<std::string, std::size_t> m_recordsByLoss;
    std::optional<PossibleCurve> m_training; ///< the first that shows signs of it
};

} // namespace

CurveChoice chooseCurve(std::span<const RecordKind> kinds, RecordForm form)
{
    return CurveChooser(kinds, form).choice();
}

} // namespace lockstep
