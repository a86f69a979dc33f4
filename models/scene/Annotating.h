#pragma once

#include "models/scene/Picking.h"

// Where the reviewer's annotations belong in a scene.
namespace lockstep {

/// Gives each annotation to its pane. Those of a hidden run or of another metric are left out.
void pinAnnotations(Scene& scene, const std::vector<Annotation>& annotations);
/// The scene as it will be once that annotation has changed.
ScenePtr withChanged(const Scene& scene, const Annotation& changed);
/// How many of the scene's annotations have no step in that range.
std::size_t annotationsOutside(const Scene& scene, StepRange steps);

/// A note or an arrow, still without text.
Annotation annotationAt(const Scene& scene, const Pane& pane, Annotation::Kind kind, RunPoint point);
/// A range, still without text. Its ends are logged steps.
Annotation annotationOver(const Scene& scene, const Pane& pane, StepRange steps);

/// One step, unless it is a range.
StepRange stepsOf(const Annotation& annotation);
/// On its run's curve, or at the top of the pane where there is none.
QPointF pinOf(const Annotation& annotation, const Pane& pane, const Viewport& viewport);

/// "Step 120", "Steps 100–150"
QString stepsLine(StepRange steps);
/// The lines of what someone typed, as printable text.
QStringList typedLines(const std::string& text);

} // namespace lockstep
