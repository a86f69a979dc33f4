#pragma once

class QMainWindow;

namespace lockstep {

/// Makes the keys of the window's menus work in text fields too, where Qt would take Ctrl+E, Ctrl+K and others for
/// editing. A field keeps Paste, and keeps Undo and Redo while something is being typed into it.
void reserveMenuKeys(QMainWindow& window);

} // namespace lockstep
