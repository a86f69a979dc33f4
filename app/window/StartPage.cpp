#include "app/window/StartPage.h"

#include "models/text/MessageText.h"
#include "models/text/Tr.h"
#include "widgets/common/Icons.h"

#include <QDir>

namespace lockstep {
namespace {

QWidget* dropZone(Opener& opener)
{
    QLabel* prompt = withFont(plainLabel(Tr::tr("Drop a folder of logs here")), 1.3, QFont::DemiBold);
    QLabel* kinds = plainLabel(Tr::tr("Raw output, CSV, JSON, TensorBoard event files, or an archive of them"), "dim");
    auto* folder = new QPushButton(Tr::tr("Open Folder…"));
    setRole(folder, "primary");
    auto* files = new QPushButton(Tr::tr("Open Files…"));
    QPushButton* example = linkButton(Tr::tr("Try the example"));
    QObject::connect(folder, &QPushButton::clicked, &opener, [&opener] { opener.chooseFolder(); });
    QObject::connect(files, &QPushButton::clicked, &opener, [&opener] { opener.chooseFiles(); });
    QObject::connect(example, &QPushButton::clicked, &opener, &Opener::openExample);

    const auto centred = [](QWidget* widget) { return LayoutPart(widget, 0, Qt::AlignHCenter); };
    QWidget* picture = new IconView(icon("folder", Tone::Dim), 40);
    QHBoxLayout* buttons = hbox({Stretch(), folder, files, Stretch()}, {0, 14, 0, 6}, 10);
    QVBoxLayout* column =
        vbox({centred(picture), centred(prompt), centred(kinds), buttons, centred(example)}, {24, 36, 24, 28}, 6);
    return panel(column, "drop");
}

QWidget* recentLinks(Opener& opener)
{
    QVBoxLayout* column = vbox({}, {}, 4);
    for (const QString& path : Opener::recentPaths()) {
        if (column->count() == 0)
            column->addLayout(hbox({captionLabel(Tr::tr("Recent"))}, {4, 0, 0, 0}));
        const QFileInfo file(path);
        const QString name = QFontMetrics(QFont()).elidedText(printable(file.fileName()), Qt::ElideMiddle, 320);
        QPushButton* link = linkButton(name);
        QObject::connect(link, &QPushButton::clicked, &opener, [&opener, path] { opener.open({path}); });
        auto* folder = new ElidedLabel(printable(QDir::toNativeSeparators(file.path())), "dim");
        column->addLayout(hbox({link, {folder, 1}}, {}, 8));
    }
    return panel(column);
}

} // namespace

QWidget* startPage(Opener& opener)
{
    QVBoxLayout* words =
        vbox({withFont(plainLabel("Lockstep"), 2, QFont::DemiBold),
              plainLabel(Tr::tr("Do these training runs agree, why not, and which is faster?"), "dim")});
    QHBoxLayout* head = hbox({new IconView(QIcon(":/icons/lockstep.svg"), 54), {words, 1}}, {}, 14);
    QWidget* recent = recentLinks(opener);
    QWidget* middle = panel(vbox({head, dropZone(opener), recent}, {}, 22));
    middle->setFixedWidth(middle->fontMetrics().height() * 38);
    QObject::connect(&opener, &Opener::recentPathsChanged, middle, [&opener, middle, recent]() mutable {
        // The old list may hold the link that is being clicked.
        recent->hide();
        std::exchange(recent, recentLinks(opener))->deleteLater();
        middle->layout()->addWidget(recent);
    });
    return panel(vbox({Stretch{2}, {middle, 0, Qt::AlignHCenter}, Stretch{3}}));
}

} // namespace lockstep
