#pragma once

namespace lockstep {

enum class Theme { System, Light, Dark };

/// The user's choice, which is remembered.
Theme chosenTheme();
void chooseTheme(Theme theme);

/// Gives the application the palette, style sheet and font of the chosen theme. Call it again when the system's
/// changes.
void applyTheme();

} // namespace lockstep
