#include "models/readers/formats/text/Inheritance.h"

#include <algorithm>

namespace lockstep {
namespace {

FieldRule refined(FieldRule inherited, const FieldRule& own)
{
    if (own.is != inherited.is)
        return own;
    if (!own.unit.empty() || own.factor) {
        inherited.unit = own.unit;
        inherited.factor = own.factor;
    }
    inherited.span = own.span;
    inherited.averaging = own.averaging ? own.averaging : inherited.averaging;
    inherited.memory = own.memory ? own.memory : inherited.memory;
    inherited.setting = own.setting.empty() ? inherited.setting : own.setting;
    inherited.dividedBy = own.dividedBy.empty() ? inherited.dividedBy : own.dividedBy;
    return inherited;
}

// A field whose part was given to another keeps its own name. Memory has a field for each kind.
FieldRules overruled(FieldRules inherited, const FieldRules& own)
{
    for (auto& [name, rule] : inherited) {
        const auto takesItsPart = [&is = rule.is](const auto& other) { return other.second.is == is; };
        const bool isShared = rule.is == "own" || rule.is == "ignored" || rule.is == metric::MemoryMib;
        if (const auto stated = own.find(name); stated != own.end())
            rule = refined(rule, stated->second);
        else if (!isShared && std::ranges::any_of(own, takesItsPart))
            rule = {.is = "own"};
    }
    return inherited;
}

} // namespace

void inherit(Dialect& dialect, const Dialect& base)
{
    std::erase_if(dialect.lines, [](const LineRule& line) { return line.isInherited; });
    std::vector<LineRule> inherited;
    for (LineRule line : base.lines) {
        line.isInherited = true;
        if (line.role == LineRule::Role::Training) {
            // The base's records stay records only if they are the lines that the dialect means.
            const auto own = std::ranges::find_if(dialect.lines, [&](const LineRule& other) {
                return other.role == line.role && !other.pattern && !line.pattern && line.fits(other.has);
            });
            if (own == dialect.lines.end())
                continue;
            line.fields = overruled(line.fields, dialect.fields);
            own->fields.insert(line.fields.begin(), line.fields.end());
            own->skipCount = own->skipCount.empty() ? line.skipCount : own->skipCount;
            own->isClosed = own->isClosed || line.isClosed;
        }
        inherited.push_back(std::move(line));
    }
    std::ranges::move(inherited, std::back_inserter(dialect.lines));

    FieldRules fields = overruled(base.fields, dialect.fields);
    fields.merge(dialect.fields);
    dialect.fields = std::move(fields);
    if (dialect.framework.empty())
        dialect.framework = base.framework;
    if (!dialect.stepOrigin)
        dialect.stepOrigin = base.stepOrigin;
    if (dialect.averaging.kind == Averaging::Kind::Unknown)
        dialect.averaging = base.averaging;
    dialect.totalIsLastStep = dialect.totalIsLastStep || base.totalIsLastStep;
}

} // namespace lockstep
