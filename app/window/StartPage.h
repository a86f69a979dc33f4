#pragma once

#include <QWidget>

class QVBoxLayout;

namespace lockstep {

class Opener;

/// What the window shows while no run is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(Opener& opener, QWidget* parent = nullptr);

private:
    QWidget* makeDropZone();
    void listRecent();

    Opener& m_opener;
    QVBoxLayout* m_column;
    QWidget* m_recent = nullptr;
};

} // namespace lockstep
