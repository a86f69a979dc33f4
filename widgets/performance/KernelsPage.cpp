#include "widgets/performance/KernelsPage.h"

#include "models/document/tables/Tables.h"
#include "models/text/MessageText.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace lockstep {

KernelsPage::KernelsPage(Focus& focus)
    : Page(focus)
{
    m_table->setEmptyText(tr("This run has no kernel summary. Put the output of “nsys stats” beside its log."));
    m_totals->setContentsMargins(10, 8, 10, 2);
    setLayout(vbox({m_totals, {m_table, 1}}));
}

bool KernelsPage::appliesTo(const Evaluation& evaluation) const
{
    return std::ranges::any_of(evaluation.runs, [](const EvaluatedRun& run) { return !run.run->profiles.empty(); });
}

void KernelsPage::refresh()
{
    const EvaluatedRun* run = focus().run();
    const Profile* own = run ? kernelProfile(*run->run) : nullptr;
    const auto changes = own && focus().baseline() ? compareKernels(*focus().baseline()->run, *run->run) : std::nullopt;
    Table table;
    QString files;
    if (own) {
        table = changes ? kernelTable(*changes) : kernelTable(*own);
        files = printable(own->source.fileName());
    }
    if (changes)
        files = tr("%1 against %2").arg(files, printable(changes->before->source.fileName()));
    m_totals->setText(own ? tr("%1: %2").arg(files, table.footnotes.join(u' ')) : QString());
    m_table->setTable(std::move(table));
    listRecordings();
}

void KernelsPage::listRecordings()
{
    delete m_recordings;
    QVBoxLayout* list = vbox({}, {10, 2, 10, 6}, 2);
    m_recordings = panel(list);
    layout()->addWidget(m_recordings);
    for (const EvaluatedRun* run : {focus().baseline(), focus().run()}) {
        for (const Profile& profile : run ? std::span(run->run->profiles) : std::span<const Profile>()) {
            if (!profile.kernels.empty())
                continue;
            QPushButton* link = linkButton(withoutMnemonics(
                tr("Open %1 of %2").arg(printable(profile.source.fileName()), printable(run->shownName()))));
            connect(link, &QPushButton::clicked, this, [this, source = profile.source] { openRecording(source); });
            list->addWidget(link, 0, Qt::AlignLeft);
        }
    }
}

void KernelsPage::openRecording(const Source& source)
{
    // A link may lead to another kind of file, which the system might run.
    const QFileInfo file(QFileInfo(source.path).canonicalFilePath());
    const QString name = printable(source.fileName());
    if (!source.members.empty())
        m_totals->setText(tr("%1 is inside an archive. Unpack it to open it.").arg(name));
    else if (!file.isFile() || (file.suffix() != u"nsys-rep" && file.suffix() != u"qdrep"))
        m_totals->setText(tr("%1 is gone, or leads to another kind of file.").arg(name));
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file.filePath())))
        m_totals->setText(tr("No program could open %1. Is Nsight Systems installed?").arg(name));
}

} // namespace lockstep
