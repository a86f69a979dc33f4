#pragma once

#include "models/review/Evaluation.h"

#include <QString>

namespace lockstep {

/// What a reviewer may leave out of a report. The verdict, its reasons, waivers and decisions are not among these.
enum class ReportPart { StudyTable, Runs, Candidates, Plots, Config, Outliers, Prompts, Inputs };

/// As Notes::omittedSections has it.
std::string reportPartId(ReportPart part);
QString reportPartTitle(ReportPart part);
/// Those that a report on this evaluation could have, in its order.
std::vector<ReportPart> reportParts(const Evaluation& evaluation);
/// Whether it is one of those, and the reviewer has not left it out.
bool isReported(ReportPart part, const Evaluation& evaluation);

} // namespace lockstep
