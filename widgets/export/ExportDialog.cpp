#include "widgets/export/ExportDialog.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/report/Export.h"
#include "widgets/report/Figures.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QFormLayout>
#include <QMessageBox>
#include <QSettings>
#include <QSpinBox>

namespace lockstep {
namespace {

constexpr auto FormatKey = "export/format";
constexpr auto SizeKey = "export/size";
constexpr auto DpiKey = "export/dpi";
constexpr auto FolderKey = "export/folder";
constexpr double CentimetresPerUnit = 2.54 / FigureUnitsPerInch;

QSpinBox* numberBox(const char* name, int least, int most, int step)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setLocale(QLocale::c());
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

ExportDialog::ExportDialog(FigureMaker maker, QString fileStem, QWidget* parent)
    : QDialog(parent)
    , m_maker(std::move(maker))
    , m_fileStem(std::move(fileStem))
    , m_width(numberBox("width", 560, 6000, 40))
    , m_height(numberBox("height", 300, 30000, 40))
    , m_dpi(numberBox("dpi", 48, 1200, 24))
{
    setWindowTitle(tr("Export Figure"));
    layOut();
    restoreChoices();

    connect(m_title, &QLineEdit::textChanged, this, &ExportDialog::remake);
    connect(m_caption, &QPlainTextEdit::textChanged, this, &ExportDialog::remake);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExportDialog::remake);
    for (QSpinBox* side : {m_width, m_height}) {
        connect(side, &QSpinBox::valueChanged, this, [this] {
            const QSignalBlocker blocker(m_preset);
            m_preset->setCurrentIndex(m_preset->count() - 1);
            remake();
        });
    }
    connect(m_preview, &FigurePreview::made, this, &ExportDialog::describe);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::describe);
    connect(m_dpi, &QSpinBox::valueChanged, this, &ExportDialog::describe);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copyToClipboard);
    remake();
}

void ExportDialog::setWords(const FigureWords& words)
{
    m_title->setText(QString::fromStdString(words.title));
    m_caption->setPlainText(QString::fromStdString(words.caption));
}

FigureWords ExportDialog::words() const
{
    return {m_title->text().trimmed().toStdString(), m_caption->toPlainText().trimmed().toStdString()};
}

QSize ExportDialog::chosenSize() const
{
    return isCustom() ? QSize(m_width->value(), m_height->value()) : m_preset->currentData().toSize();
}

void ExportDialog::layOut()
{
    m_format->addItem(tr("PNG image"), QStringLiteral("png"));
    m_format->addItem(tr("PDF, vector"), QStringLiteral("pdf"));
    m_format->addItem(tr("SVG, vector"), QStringLiteral("svg"));
    m_preset->addItem(tr("Fit the content"), QSize());
    m_preset->addItem(tr("Slide, 16:9"), QSize(1280, 720));
    m_preset->addItem(tr("Document, 4:3"), QSize(920, 690));
    m_preset->addItem(tr("A4 landscape"), QSize(1123, 794));
    m_preset->addItem(tr("Custom"));

    m_error->setObjectName("error");
    m_error->hide();

    m_choices->setFixedWidth(fontMetrics().averageCharWidth() * 40);
    auto* form = new QFormLayout(m_choices);
    form->setContentsMargins(6, 0, 0, 0);
    form->addRow(tr("Titl&e"), m_title);
    form->addRow(tr("Capti&on"), m_caption);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("Si&ze"), m_preset);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("&DPI"), m_dpi);
    if (const auto* subject = m_maker.target<ComparisonSubject>()) {
        m_comparison = new ComparisonChoices(*subject, *form);
        connect(m_comparison, &ComparisonChoices::changed, this, &ExportDialog::remake);
    }
    form->addRow(m_outcome);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("Co&py Image"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    setLayout(vbox({{hbox({{m_preview, 1}, m_choices}, {}, 6), 1}, m_error, buttons}, {11, 11, 11, 11}, 6));
}

void ExportDialog::restoreChoices()
{
    const QSettings settings;
    m_format->setCurrentIndex(std::max(0, m_format->findData(settings.value(FormatKey))));
    m_dpi->setValue(settings.value(DpiKey, DefaultDpi).toInt());
    const QSize size = settings.value(SizeKey, QSize()).toSize();
    const int preset = m_preset->findData(size);
    m_preset->setCurrentIndex(preset < 0 ? m_preset->count() - 1 : preset);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
}

void ExportDialog::remake()
{
    if (m_comparison)
        m_maker = m_comparison->previewed();
    m_preview->setFigure(withWords(m_maker, words()), {.size = chosenSize()});
}

void ExportDialog::describe()
{
    const bool isImage = m_format->currentData() == QStringLiteral("png");
    m_dpi->setEnabled(isImage);
    const QSize size = m_preview->figure().size();
    if (size.isEmpty() || m_worker.isBusy())
        return;
    if (!isCustom()) {
        const QSignalBlocker widthBlocker(m_width);
        const QSignalBlocker heightBlocker(m_height);
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    }
    QStringList lines{
        tr("%1 × %2 cm")
            .arg(countText(size.width() * CentimetresPerUnit, 1), countText(size.height() * CentimetresPerUnit, 1))};
    if (const QSize pixels = pixelSize(size, m_dpi->value()); isImage)
        lines.prepend(tr("%1 × %2 pixels").arg(pixels.width()).arg(pixels.height()));
    if (!chosenSize().isEmpty() && size != chosenSize())
        lines << tr("Enlarged to hold its content.");
    if (const auto files = m_comparison ? m_comparison->filesPerCandidate({}).size() : 0; files > 0)
        lines << tr("%1 files, each with its run's name after the name that you choose.").arg(files);
    m_outcome->setText(lines.join(u'\n'));
}

void ExportDialog::chooseFile()
{
    const QString suffix = m_format->currentData().toString();
    const QString filter = QStringLiteral("%1 (*.%2)").arg(m_format->currentText(), suffix);
    askForNewFile(this, tr("Save Figure"), QSettings().value(FolderKey).toString(), m_fileStem + u'.' + suffix, filter,
                  [this](const QString& path) { saveTo(path); });
}

void ExportDialog::saveTo(const QString& path)
{
    m_files = m_comparison ? m_comparison->filesPerCandidate(path) : std::vector<ComparisonChoices::File>();
    // The file dialog has asked about the name that was chosen, but not about those made from it.
    const auto existing = std::ranges::count_if(m_files, [](const auto& file) { return QFile::exists(file.path); });
    if (m_files.empty())
        m_files.push_back({path, m_maker});
    if (existing == 0) {
        saveFrom(0);
        return;
    }
    auto* question = new QMessageBox(
        QMessageBox::Question, windowTitle(),
        tr("The folder already has %1 of these %2 files. Replace them?").arg(existing).arg(m_files.size()),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this] { saveFrom(0); });
    openDialog(question);
}

void ExportDialog::saveFrom(std::size_t index)
{
    if (index == m_files.size()) {
        QStringList paths;
        for (const auto& file : m_files)
            paths << file.path;
        QSettings().setValue(FolderKey, QFileInfo(paths.front()).absolutePath());
        emit saved(paths);
        conclude({});
        return;
    }
    setWorking(true);
    m_outcome->setText(tr("Saving %1 of %2…").arg(index + 1).arg(m_files.size()));
    m_worker.start(
        [file = m_files[index], own = words(), size = chosenSize(), dpi = m_dpi->value()](const std::stop_token& stop) {
            return makeAndSaveFigure(withWords(file.maker, own), {.size = size, .stop = stop}, file.path, dpi);
        },
        [this, index](const std::optional<QString>& error) {
            if (!error)
                saveFrom(index + 1);
            else
                conclude(index == 0 ? *error : tr("%1 Files saved before it: %2.").arg(*error, QString::number(index)));
        },
        [this](const Message& problem) { conclude(sentence(problem)); });
}

void ExportDialog::reject()
{
    m_worker.cancel();
    m_preview->stop();
    QDialog::reject();
}

void ExportDialog::copyToClipboard()
{
    setWorking(true);
    m_worker.start([maker = withWords(m_maker, words()), size = chosenSize(), dpi = m_dpi->value()](
                       const std::stop_token& stop) { return renderImage(maker({.size = size, .stop = stop}), dpi); },
                   [this](const QImage& image) {
                       if (image.isNull()) {
                           conclude(tr("The image is too large to copy. Choose a smaller size or DPI."));
                           return;
                       }
                       QApplication::clipboard()->setImage(image);
                       emit copied();
                       conclude({});
                   },
                   [this](const Message& problem) { conclude(sentence(problem)); });
}

void ExportDialog::setWorking(bool working)
{
    m_choices->setEnabled(!working);
    m_save->setEnabled(!working);
    m_copy->setEnabled(!working);
    m_error->hide();
}

void ExportDialog::conclude(const std::optional<QString>& error)
{
    setWorking(false);
    if (error) {
        describe();
        m_error->setText(*error);
        m_error->show();
        return;
    }
    QSettings settings;
    settings.setValue(FormatKey, m_format->currentData());
    settings.setValue(SizeKey, chosenSize());
    settings.setValue(DpiKey, m_dpi->value());
    if (m_comparison)
        m_comparison->remember();
    accept();
}

} // namespace lockstep
