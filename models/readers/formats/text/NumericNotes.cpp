#include "models/readers/formats/text/NumericNotes.h"

#include <algorithm>

namespace lockstep {

void NumericNotes::add(const Note& note)
{
    if (note.kind == Note::Kind::Overflow) {
        m_sawOverflow = true;
        if (note.name == "flag")
            m_flaggedLines.push_back(note.position.line);
    } else if (!m_firstNaN) {
        m_firstNaN = note;
    }
}

void NumericNotes::finish(Run& run) const
{
    run.tellsOfOverflows = m_sawOverflow;
    const Series* loss = run.series(metric::Loss);
    if (!loss)
        return;
    if (!m_flaggedLines.empty()) {
        Series flags{.sourceKey = "overflow"};
        for (std::size_t i = 0; i < loss->size(); ++i) {
            const Position position = loss->positions[i];
            flags.append(loss->steps[i], std::ranges::binary_search(m_flaggedLines, position.line) ? 1 : 0, position);
        }
        run.metrics.try_emplace("overflow", std::move(flags));
    }
    if (m_firstNaN) {
        std::size_t next = 0;
        while (next + 1 < loss->size() && loss->positions[next].line < m_firstNaN->position.line)
            ++next;
        run.findings.push_back(Finding{Message("nan-reported").with("text", m_firstNaN->text), Severity::Info,
                                       loss->steps[next], m_firstNaN->position}
                                   .on(Topic::HiddenNan));
    }
}

} // namespace lockstep
