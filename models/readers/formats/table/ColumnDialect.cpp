#include "models/readers/formats/table/ColumnDialect.h"

#include "models/readers/formats/text/Meanings.h"
#include "models/readers/records/Layouts.h"
#include "models/run/Ranges.h"

#include <algorithm>

namespace lockstep {

std::vector<Dialect> columnDialectsOf(const DialectCatalog& catalog)
{
    auto dialects = filtered(catalog.dialects, [](const Dialect& dialect) { return !dialect.columns.empty(); });
    std::ranges::stable_sort(dialects, std::greater(), &Dialect::priority);
    return dialects;
}

std::vector<Dialect> columnDialectsFor(const OpenFile& file)
{
    const ReadOptions& options = file.options;
    // Most users have no dialect, and their tables need not wait for the built-in ones to be compiled.
    if (std::error_code ignored;
        !options.catalog && options.dialect.empty() && !std::filesystem::exists(userDialectFolder(), ignored))
        return {};
    const auto catalog = options.catalog ? options.catalog : allDialects();
    try {
        if (!options.dialect.empty()) {
            const Dialect forced = catalog->ledBy(options.dialect).dialects.front();
            if (!forced.columns.empty())
                return {forced};
        }
    } catch (const ReadError&) {
        return {}; // the reader of text says what is wrong with it
    }
    return file.isForDialect() ? std::vector<Dialect>() : columnDialectsOf(*catalog);
}

void applyFirstFitting(const std::vector<Dialect>& dialects, TableShape& shape)
{
    const auto names = mapped(shape.columns, [](const TableColumn& one) { return normalName(one.name); });
    const auto has = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
    const auto fitting =
        std::ranges::find_if(dialects, [&](const Dialect& each) { return std::ranges::all_of(each.columns, has); });
    if (fitting == dialects.end())
        return;
    const Dialect& dialect = *fitting;

    // A program's own layout still tells of the other columns.
    const KnownLayout* known = layoutWith(shape.format, names);
    auto layout = std::make_shared<KnownLayout>(known ? *known : KnownLayout());
    layout->name = dialect.name;
    if (dialect.averaging.kind != Averaging::Kind::Unknown)
        layout->lossAveraging = dialect.averaging;
    for (const TableColumn& column : shape.columns) {
        const auto rule = dialect.fields.find(normalName(column.name));
        if (rule == dialect.fields.end())
            continue;
        constexpr int AboveTheLayout = 100;
        FieldMeaning meaning = meaningByRule({column.name, column.unit}, rule->second);
        meaning.score *= AboveTheLayout;
        layout->fields[rule->first].meaning = std::move(meaning);
    }
    shape.ownLayout = std::move(layout);
}

} // namespace lockstep
