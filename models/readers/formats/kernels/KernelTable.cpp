#include "models/readers/formats/kernels/KernelTable.h"

#include "models/readers/formats/Blocks.h"
#include "models/readers/formats/profiles/KernelNames.h"
#include "models/sources/LineReader.h"

#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace lockstep {
namespace {

constexpr std::size_t MostKernels = 100000;

QString unquoted(QString field)
{
    field = field.trimmed();
    if (field.size() < 2 || !field.startsWith(u'"') || !field.endsWith(u'"'))
        return field;
    return field.mid(1, field.size() - 2).replace("\"\"", "\"");
}

/// The last field takes the rest of the line, since a kernel's name may hold any separator.
QStringList fieldsOf(std::string_view line, char separator, qsizetype count)
{
    line = trimmed(line);
    if (separator == '|' && line.size() > 1 && line.starts_with('|') && line.ends_with('|'))
        line = trimmed(line.substr(1, line.size() - 2));
    QStringList fields;
    while (!line.empty()) {
        const std::size_t quoteEnd = line.starts_with('"') ? line.find('"', 1) : 0;
        const bool isLast = fields.size() + 1 == count;
        const std::size_t end = std::min(isLast ? line.size() : line.find(separator, quoteEnd), line.size());
        fields << unquoted(QString::fromUtf8(line.substr(0, end)));
        line = trimmed(line.substr(std::min(end + 1, line.size())));
    }
    return fields;
}

std::optional<double> numberOf(QString text)
{
    static const QRegularExpression form(R"(^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?([eE][-+]?\d{1,2})?$)");
    if (!form.match(text).hasMatch())
        return {};
    const double number = text.remove(u',').toDouble();
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> nsPerUnitOf(const QString& heading)
{
    static const std::map<QString, double> units{{"", 1},     {"ns", 1},   {"us", 1e3}, {"μs", 1e3},
                                                 {"µs", 1e3}, {"ms", 1e6}, {"s", 1e9},  {"sec", 1e9}};
    const auto found = units.find(heading.section(u'(', 1).section(u')', 0, 0));
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

class KernelTable final : public BlockReader {
public:
    explicit KernelTable(const OpenFile& file)
        : m_file(file)
    {
        subscription.cues = {Cue};
    }

    void add(const SourceLine& line) override
    {
        const bool isRule = line.text.find_first_not_of("-+| \t\r") == std::string_view::npos;
        if (m_layout && !isRule && m_kernels.size() < MostKernels && readRow(line.text, *m_layout))
            return;
        // Only the first table counts.
        if (!m_kernels.empty()) {
            m_layout.reset();
            subscription.cues.clear();
        } else if (!isRule) {
            m_layout = layoutOf(line.text);
        }
        subscription.isOpen = m_layout.has_value();
    }

    void addTo(Contents& contents) override
    {
        if (m_kernels.empty())
            return;
        double total = 0;
        for (const Kernel& kernel : m_kernels)
            total += kernel.totalNs;
        ProfileContents summary{std::make_shared<Recording>(recordingOfSummary(m_kernels)), m_kernels,
                                total < m_leastTotalNs};
        // A summary's own columns, or a benchmark's iterations before it, don't make a training run.
        if (!contents.trains()) {
            contents = {.skip = {Skip::Profile, Message("not-a-log/profile")}, .profile = std::move(summary)};
            return;
        }
        const auto run = std::make_shared<Run>(*contents.runs().back());
        addProfile(*run, m_file.source, std::move(summary));
        contents.items.back() = run;
    }

private:
    /// A word of the heading.
    static constexpr std::string_view Cue = "Instances";

    struct Layout {
        char separator = ' ';
        qsizetype time = 0;
        qsizetype launches = 0;
        qsizetype name = 0; ///< the last field
        double nsPerUnit = 1;
        bool startsWithShare = false;
    };

    // The summaries of API calls count "Num Calls", and those of ranges and copies have no "Name".
    static std::optional<Layout> layoutOf(std::string_view line)
    {
        if (line.find(Cue) == std::string_view::npos)
            return {};
        const std::size_t mark = trimmed(line).find_first_of(",\t|");
        const char separator = mark == std::string_view::npos ? ' ' : trimmed(line)[mark];
        static const QRegularExpression gap(" {2,}");
        const QStringList headings =
            separator == ' ' ? fieldsOf(line, ' ', 1).front().split(gap) : fieldsOf(line, separator, 0);
        const qsizetype time = headings.indexOf(QRegularExpression("Total Time.*"));
        const qsizetype launches = headings.indexOf("Instances");
        const auto unit = time < 0 ? std::nullopt : nsPerUnitOf(headings[time]);
        if (!unit || launches < 0 || headings.back() != u"Name")
            return {};
        // A grid or a block is three numbers under one heading.
        const qsizetype extra = separator == ' ' ? 2 * headings.filter("XYZ").size() : 0;
        return Layout{separator, time, launches, headings.size() + extra - 1, *unit, headings.front().contains(u'%')};
    }

    bool readRow(std::string_view line, const Layout& layout)
    {
        const QStringList fields = fieldsOf(line, layout.separator, layout.name + 1);
        if (fields.size() != layout.name + 1)
            return false;
        const auto time = numberOf(fields[layout.time]);
        const auto launches = numberOf(fields[layout.launches]);
        if (!time || !launches)
            return false;
        m_kernels.push_back({fields.back().toStdString(), *time * layout.nsPerUnit, *launches});
        if (const auto share = layout.startsWithShare ? numberOf(fields.front()) : std::nullopt) {
            // Some versions cut the share down to a whole number.
            const double rounding = *share == std::trunc(*share) ? 1 : 0.1;
            m_leastTotalNs = std::max(m_leastTotalNs, m_kernels.back().totalNs * 100 / (*share + rounding));
        }
        return true;
    }

    const OpenFile& m_file;
    std::optional<Layout> m_layout;
    std::vector<Kernel> m_kernels;
    double m_leastTotalNs = 0;
};

} // namespace

Match probeKernels(OpenFile& file)
{
    return {.blocks = std::make_shared<KernelTable>(file)};
}

} // namespace lockstep
