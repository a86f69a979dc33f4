#include "models/readers/formats/reports/Reports.h"

#include "models/readers/assemble/MetricNames.h"
#include "models/readers/formats/Blocks.h"
#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/JobSigns.h"
#include "models/readers/numbers/Numbers.h"
#include "models/readers/speed/ClosingFigures.h"
#include "models/readers/speed/RateWords.h"

#include <re2/re2.h>

namespace lockstep {
namespace {

std::vector<std::string> cellsOf(std::string_view row)
{
    std::vector<std::string> cells;
    for (std::size_t start = 0; start <= row.size();) {
        const std::size_t end = std::min(row.find_first_of(",\t", start), row.size());
        cells.push_back(normalName(row.substr(start, end - start)));
        start = end + 1;
    }
    return cells;
}

class ReportLines final : public BlockReader {
public:
    explicit ReportLines(bool isSummary)
        : m_isSummary(isSummary)
    {
        subscription.isOpen = true;
    }

    void add(const SourceLine& line) override
    {
        constexpr std::uint64_t LongestReport = 16 << 20;
        static const RE2 trains(R"((?i)\b(?:step|iter|iteration|epoch)\W{1,3}\d+\W.*\d\.\d|)"
                                R"((?:start|starting|begin|running) training|开始训练)");
        const std::string_view text = trimmed(line.text);
        if (!subscription.isOpen || text.empty())
            return;
        if (line.position.offset > LongestReport || RE2::PartialMatch(text, trains)) {
            subscription = {};
            return;
        }
        if (++m_lines == 1 && findStatusColumns(text))
            return;
        if (!m_statusColumns.empty())
            return readStatus(text);
        readOutcome(text);
        readScore(text);
        readFigures(text);
    }

    void addTo(Contents& contents) override
    {
        if (!subscription.isOpen)
            return;
        // A summary's `eval_loss = 0.4` is no run of one record.
        const auto isOnlyFigures = [](const RunPtr& run) {
            return std::ranges::all_of(run->metrics, [](const auto& each) { return each.second.size() < 2; });
        };
        if (m_isSummary && !m_report.figures.empty() && !m_report.hasFailed && contents.has<Run>() && !contents.trains()
            && std::ranges::all_of(contents.runs(), isOnlyFigures))
            contents = {.skip = {Skip::Text, Message("not-a-log/text")}};
        if (contents.items.empty())
            contents.report = m_report;
    }

private:
    /// A table that also has figures says more than how its jobs ended.
    bool findStatusColumns(std::string_view heading)
    {
        static const RE2 status("status|state|result|(?:exit|return)_?code");
        const auto isFigure = [](const std::string& name) { return namesResult(name) || metric::isLoss(name); };
        const std::vector<std::string> names = cellsOf(heading);
        if (names.size() < 2 || std::ranges::any_of(names, isFigure))
            return false;
        for (std::size_t column = 0; column < names.size(); ++column) {
            if (RE2::FullMatch(names[column], status))
                m_statusColumns.push_back(column);
        }
        return m_report.listsStatuses = !m_statusColumns.empty();
    }

    void readStatus(std::string_view row)
    {
        static const RE2 well("0|ok|pass(?:ed)?|succe(?:ss(?:ful)?|eded)|done|finished|completed?|verified|成功|通过");
        static const RE2 begun("start(?:ed)?");
        const std::vector<std::string> cells = cellsOf(row);
        m_report.isFinished = true;
        for (const std::size_t column : m_statusColumns) {
            const std::string status = column < cells.size() ? cells[column] : "";
            if (RE2::FullMatch(status, begun))
                m_report.isFinished = false;
            else if (!RE2::FullMatch(status, well))
                m_report.listsStatuses = false;
        }
    }

    void readOutcome(std::string_view text)
    {
        constexpr std::size_t ClosingLines = 3;
        static const RE2 failed(R"(\bFAIL(?:ED)?\b|(?i:(?:check|test|evaluation|comparison)s? failed|)"
                                R"(passed"?: *false|\b[1-9]\d* failed)|失败|未通过|不通过)");
        static const RE2 closing(R"((?i)\b(?:done|finished|completed?|successfully|passed)\b|结束|完成)");
        m_report.hasFailed = m_report.hasFailed || RE2::PartialMatch(text, failed) || showsError(text);
        if (text == "}" || RE2::PartialMatch(text, closing))
            m_closingLine = m_lines;
        m_report.isFinished = m_closingLine > 0 && m_lines < m_closingLine + ClosingLines;
    }

    /// OpenCompass has a row for each data set, and a column for each model.
    void readScore(std::string_view text)
    {
        static const RE2 heading("dataset,version,metric,mode,[^,]+");
        static const RE2 row("([^,]+),[^,]*,([^,]+),[^,]*,([^,]+)");
        std::string dataset;
        std::string measure;
        std::string score;
        if (!m_isInScores || !RE2::FullMatch(text, row, &dataset, &measure, &score))
            m_isInScores = RE2::FullMatch(text, heading);
        else if (const auto value = plainNumber(score))
            m_report.figures[normalName(dataset + '_' + measure)] = *value;
    }

    void readFigures(std::string_view text)
    {
        // A whole number is a setting, as in `precision: 16`.
        static const RE2 figure(
            R"(([A-Za-z][\w@./-]*|准确率|精度)["']?\s*(?:[:=]|：)\s*(-?\d+\.\d+(?:[eE][-+]?\d+)?|(?i:nan)\b))");
        std::string name;
        std::string number;
        for (re2::StringPiece rest(text); RE2::FindAndConsume(&rest, figure, &name, &number);) {
            const auto value = plainNumber(number);
            if (value && (namesResult(name) || (metric::isLoss(name) && isEvaluation(name))))
                m_report.figures[normalName(name)] = *value;
        }
    }

    bool m_isSummary;
    Report m_report;
    std::size_t m_lines = 0; ///< that aren't blank
    std::size_t m_closingLine = 0;
    std::vector<std::size_t> m_statusColumns;
    bool m_isInScores = false;
};

} // namespace

Match probeReports(OpenFile& file)
{
    // JSON gives its figures as settings, and a config only states what was asked for.
    if (file.extension.starts_with("json") || isNamedLikeConfig(file.path) || isNeverLog(file.path))
        return {};
    const std::string stem = normalName(stemOf(file.path));
    const bool isSummary = RE2::FullMatch(stem, rateWords().resultFile) || metric::hasWord(stem, {"summary", "status"});
    if (!isSummary && sideJobOf(file.path).kind == SideJob::None)
        return {};
    return {.blocks = std::make_shared<ReportLines>(isSummary && !file.options.isNamed)};
}

} // namespace lockstep
