#include "models/readers/formats/profiles/ProfileReaders.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/profiles/ProfileEvents.h"
#include "models/readers/formats/text/Lexer.h"
#include "models/readers/numbers/Numbers.h"
#include "models/readers/records/Cells.h"
#include "models/sources/LineReader.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace lockstep {
namespace {

/// They vary with the version and the level, so they are found by name.
struct AscendColumns {
    char delimiter = ',';
    std::size_t count = 0;
    std::optional<std::size_t> name, start, duration, core, step, device;

    static std::optional<AscendColumns> of(std::string_view header)
    {
        const std::size_t mark = header.find_first_of(",;\t");
        if (mark == std::string_view::npos || !metric::mentions(header, "duration"))
            return {};
        std::vector<std::string_view> cells;
        splitCells(header, header[mark], cells);
        const auto find = [&](std::initializer_list<std::string_view> names) -> std::optional<std::size_t> {
            const auto cell = std::ranges::find_first_of(cells, names, {}, normalName);
            return cell == cells.end() ? std::nullopt : std::optional(cell - cells.begin());
        };
        const AscendColumns columns{header[mark],
                                    cells.size(),
                                    find({"name", "op_name"}),
                                    find({"start_time_us", "task_start_time_us"}),
                                    find({"duration_us", "task_duration_us"}),
                                    find({"accelerator_core", "task_type"}),
                                    find({"step_id"}),
                                    find({"device_id"})};
        return columns.name && columns.start && columns.duration && columns.core ? std::optional(columns)
                                                                                 : std::nullopt;
    }
};

/// A title may stand above the header.
constexpr std::size_t MostTitleRows = 5;

class AscendRows {
public:
    explicit AscendRows(const AscendColumns& columns)
        : m_columns(columns)
    {
    }

    /// False for a row that can't be read.
    bool add(std::string_view row)
    {
        if (!splitCells(row, m_columns.delimiter, m_cells) || m_cells.size() < m_columns.count)
            return false;
        const auto start = timeIn(*m_columns.start);
        const auto duration = timeIn(*m_columns.duration);
        if (!start || !duration || !TimeSpan{*start, *start + *duration}.isValid())
            return false;
        DeviceWork work{{*start, *start + *duration}};
        work.name = m_events.names.idOf(cell(m_columns.name));
        work.device = static_cast<std::int16_t>(std::clamp(numberIn(m_columns.device).value_or(0), 0.0, 9999.0));
        if (cell(m_columns.core) == "HCCL" || cell(m_columns.core) == "COMMUNICATION")
            work.kind = DeviceWork::Kind::Communication;
        m_events.work.push_back(work);
        if (const auto number = numberIn(m_columns.step)) {
            StepMark& step = m_steps.try_emplace(*number, StepMark{work, *number}).first->second;
            step.start = std::min(step.start, work.start);
            step.end = std::max(step.end, work.end);
        }
        return true;
    }

    ProfileEvents events() &&
    {
        for (auto [number, step] : m_steps) {
            // The wait for a step's first kernel is a part of that step.
            if (!m_events.steps.empty() && m_events.steps.back().number == number - 1)
                step.start = std::min(step.start, m_events.steps.back().end);
            m_events.steps.push_back(step);
        }
        return std::move(m_events);
    }

private:
    std::string_view cell(std::optional<std::size_t> column) const { return column ? trimmed(m_cells[*column]) : ""; }

    std::optional<double> numberIn(std::optional<std::size_t> column) const
    {
        const auto number = plainNumber(cell(column));
        return number && std::isfinite(*number) ? number : std::nullopt;
    }

    /// Where commas don't part the cells, they may be decimal marks. A spreadsheet may also group the digits.
    std::optional<std::int64_t> timeIn(std::size_t column) const
    {
        std::string text(cell(column));
        const bool hasDecimalComma = m_columns.delimiter != ',' && text.find('.', text.find(',')) == std::string::npos
                                     && text.find(',') != std::string::npos;
        std::erase_if(text, [=](char c) { return c == ' ' || c == (hasDecimalComma ? '.' : ','); });
        std::ranges::replace(text, ',', '.');
        // A spreadsheet writes a time since 1970 as 1.73641E+15, which is the same for all kernels.
        if (column == m_columns.start && text.find("E+") != std::string::npos)
            throw ReadError(Message("unreadable/rounded-times").with("value", text));
        return nsOfMicroseconds(text);
    }

    AscendColumns m_columns;
    std::vector<std::string_view> m_cells;
    ProfileEvents m_events;
    std::map<Step, StepMark> m_steps;
};

} // namespace

bool looksLikeAscendTable(std::string_view head)
{
    Position position;
    std::string buffer;
    for (std::size_t row = 0; row <= MostTitleRows && !head.empty(); ++row) {
        if (AscendColumns::of(cleanLine(takeLine(head, position).text, buffer)))
            return true;
    }
    return false;
}

Recording readAscendTable(ByteStream& text)
{
    Recording recording{.format = "ascend", .vendor = Vendor::Ascend};
    LineReader lines(text);
    std::optional<AscendRows> rows;
    std::string buffer;
    while (const auto line = lines.next()) {
        const std::string_view row = cleanLine(line->text, buffer);
        if (!rows) {
            if (const auto columns = AscendColumns::of(row))
                rows.emplace(*columns);
        } else if (!isFillerRow(row) && !rows->add(row) && !AscendColumns::of(row)) {
            recording.isCut = !line->isEnded;
            recording.brokenEvents += line->isEnded ? 1 : 0;
        }
    }
    return summarised(rows ? std::move(*rows).events() : ProfileEvents(), std::move(recording));
}

} // namespace lockstep
