#include "app/window/StartPage.h"

#include "app/window/Opener.h"
#include "models/text/MessageText.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Icons.h"

#include <QDir>
#include <QPushButton>

namespace lockstep {

StartPage::StartPage(Opener& opener, QWidget* parent)
    : QWidget(parent)
    , m_opener(opener)
{
    QLabel* title = plainLabel("Lockstep");
    setFontScale(title, 2, QFont::DemiBold);
    QVBoxLayout* words = columnLayout(nullptr);
    words->addWidget(title);
    words->addWidget(plainLabel(tr("Do these training runs agree, why not, and which is faster?"), "dim"));
    QHBoxLayout* head = rowLayout(nullptr, {}, 14);
    head->addWidget(new IconView(QIcon(":/icons/lockstep.svg"), 54));
    head->addLayout(words, 1);

    auto* middle = new QWidget;
    middle->setFixedWidth(fontMetrics().height() * 38);
    m_column = columnLayout(middle, {}, 22);
    m_column->addLayout(head);
    m_column->addWidget(makeDropZone());
    QVBoxLayout* layout = columnLayout(this);
    layout->addStretch(2);
    layout->addWidget(middle, 0, Qt::AlignHCenter);
    layout->addStretch(3);

    listRecent();
    connect(&opener, &Opener::recentPathsChanged, this, &StartPage::listRecent);
}

QWidget* StartPage::makeDropZone()
{
    QLabel* prompt = plainLabel(tr("Drop a folder of logs here"));
    setFontScale(prompt, 1.3, QFont::DemiBold);
    auto* folder = new QPushButton(tr("Open Folder…"));
    setRole(folder, "primary");
    auto* files = new QPushButton(tr("Open Files…"));
    QPushButton* example = linkButton(tr("Try the example"));
    connect(folder, &QPushButton::clicked, this, [this] { m_opener.chooseFolder(); });
    connect(files, &QPushButton::clicked, this, [this] { m_opener.chooseFiles(); });
    connect(example, &QPushButton::clicked, &m_opener, &Opener::openExample);
    QHBoxLayout* buttons = rowLayout(nullptr, {0, 14, 0, 6}, 10);
    buttons->addStretch();
    buttons->addWidget(folder);
    buttons->addWidget(files);
    buttons->addStretch();

    auto* zone = new QWidget;
    setRole(zone, "drop");
    QVBoxLayout* layout = columnLayout(zone, {24, 36, 24, 28}, 6);
    layout->addWidget(new IconView(icon("folder", Tone::Dim), 40), 0, Qt::AlignHCenter);
    layout->addWidget(prompt, 0, Qt::AlignHCenter);
    layout->addWidget(plainLabel(tr("Raw output, CSV, JSON, TensorBoard event files, or an archive of them"), "dim"), 0,
                      Qt::AlignHCenter);
    layout->addLayout(buttons);
    layout->addWidget(example, 0, Qt::AlignHCenter);
    return zone;
}

void StartPage::listRecent()
{
    if (m_recent) {
        m_recent->hide();
        m_recent->deleteLater();
    }
    m_recent = new QWidget;
    m_column->addWidget(m_recent);
    const QStringList paths = Opener::recentPaths();
    QVBoxLayout* layout = columnLayout(m_recent, {}, 4);
    if (paths.isEmpty())
        return;
    QLabel* heading = plainLabel(tr("Recent"), "dim");
    heading->setIndent(4);
    setFontScale(heading, 0.88, QFont::DemiBold);
    layout->addWidget(heading);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        QPushButton* link = linkButton(fontMetrics().elidedText(printable(file.fileName()), Qt::ElideMiddle, 320));
        connect(link, &QPushButton::clicked, this, [this, path] { m_opener.open({path}); });
        auto* folder = new ElidedLabel("dim");
        folder->setText(printable(QDir::toNativeSeparators(file.path())));
        QHBoxLayout* row = rowLayout(nullptr, {}, 8);
        layout->addLayout(row);
        row->addWidget(link);
        row->addWidget(folder, 1);
    }
}

} // namespace lockstep
