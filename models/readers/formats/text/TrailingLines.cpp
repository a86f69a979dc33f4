#include "models/readers/formats/text/TrailingLines.h"

#include "models/readers/formats/text/DialectCatalog.h"
#include "models/readers/formats/text/LaunchLog.h"
#include "models/readers/records/BadRecords.h"

namespace lockstep {

void TrailingLines::add(std::string_view text, Position position)
{
    constexpr std::size_t MostLines = 2000;
    constexpr std::size_t LongestLine = 8000;
    do {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (m_lines.size() == MostLines)
            m_lines.pop_front();
        m_lines.push_back({std::string(line.substr(0, LongestLine)), position});
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    } while (!text.empty());
}

void TrailingLines::addFailure(std::string_view text, Position position)
{
    add(text, position);
    m_lines.back().isFailure = true;
}

void TrailingLines::clear()
{
    m_lines.clear();
}

void TrailingLines::reportTo(Reading& reading) const
{
    if (m_lines.empty() || reading.runs.empty())
        return;
    Assembler unused;
    LaunchLog log(unused);
    log.meetStep(LaunchLog::Move::Forward, -1);
    for (const Line& line : m_lines) {
        std::vector<Note> notes;
        builtInDialects().noteRules->read(line.text, true, notes);
        if (line.isFailure)
            notes.push_back({Note::Kind::Failure, {}, excerpt(line.text)});
        for (Note& note : notes) {
            note.position = line.position;
            log.add(note);
        }
    }
    Run told;
    log.finish(told);
    for (Run& run : reading.runs)
        run.findings.insert(run.findings.end(), told.findings.begin(), told.findings.end());
}

} // namespace lockstep
