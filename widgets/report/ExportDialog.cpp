#include "widgets/report/ExportDialog.h"

#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "widgets/report/ComparisonChoices.h"
#include "widgets/report/Export.h"
#include "widgets/report/FigurePreview.h"
#include "widgets/style/Colours.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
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

QLabel* plainLabel(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

struct ExportDialog::Parts {
    FigureMaker maker;
    QString fileStem;
    FigurePreview* preview = new FigurePreview;
    QComboBox* format = new QComboBox;
    QComboBox* preset = new QComboBox; ///< each item holds its size, but for the last, which is custom
    QSpinBox* width = numberBox("width", 560, 6000, 40);
    QSpinBox* height = numberBox("height", 300, 30000, 40);
    QSpinBox* dpi = numberBox("dpi", 48, 1200, 24);
    QLabel* outcome = plainLabel("outcome");
    QLabel* error = plainLabel("error");
    QPushButton* save = nullptr;
    QPushButton* copy = nullptr;
    QWidget* choices = new QWidget;
    ComparisonChoices* comparison = nullptr; ///< null for other figures
    QStringList paths; ///< that are being saved
    std::vector<FigureMaker> makers; ///< for each of them
    Worker worker;

    bool isCustom() const { return preset->currentIndex() == preset->count() - 1; }
    QSize chosenSize() const
    {
        return isCustom() ? QSize(width->value(), height->value()) : preset->currentData().toSize();
    }
};

ExportDialog::ExportDialog(FigureMaker maker, const QString& fileStem, QWidget* parent)
    : QDialog(parent)
    , m_parts(new Parts{std::move(maker), fileStem})
{
    setWindowTitle(tr("Export Figure"));
    layOut();
    restoreChoices();

    Parts& parts = *m_parts;
    connect(parts.preset, &QComboBox::currentIndexChanged, this, &ExportDialog::remake);
    for (QSpinBox* side : {parts.width, parts.height}) {
        connect(side, &QSpinBox::valueChanged, this, [this] {
            const QSignalBlocker blocker(m_parts->preset);
            m_parts->preset->setCurrentIndex(m_parts->preset->count() - 1);
            remake();
        });
    }
    connect(parts.format, &QComboBox::currentIndexChanged, this, &ExportDialog::describe);
    connect(parts.dpi, &QSpinBox::valueChanged, this, &ExportDialog::describe);
    connect(parts.save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(parts.copy, &QPushButton::clicked, this, &ExportDialog::copyToClipboard);
    remake();
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::layOut()
{
    Parts& parts = *m_parts;
    parts.preview->setObjectName("preview");
    parts.format->setObjectName("format");
    parts.format->addItem(tr("PNG image"), QStringLiteral("png"));
    parts.format->addItem(tr("PDF, vector"), QStringLiteral("pdf"));
    parts.format->addItem(tr("SVG, vector"), QStringLiteral("svg"));
    parts.preset->setObjectName("size");
    parts.preset->addItem(tr("Fit the content"), QSize());
    parts.preset->addItem(tr("Slide, 16:9"), QSize(1280, 720));
    parts.preset->addItem(tr("Document, 4:3"), QSize(920, 690));
    parts.preset->addItem(tr("A4 landscape"), QSize(1123, 794));
    parts.preset->addItem(tr("Custom"));

    QPalette alarmed = palette();
    alarmed.setColor(QPalette::WindowText, Colours::of(palette()).fail);
    parts.error->setPalette(alarmed);
    parts.error->hide();

    parts.choices->setFixedWidth(fontMetrics().averageCharWidth() * 40);
    auto* form = new QFormLayout(parts.choices);
    form->setContentsMargins(6, 0, 0, 0);
    form->addRow(tr("&Format"), parts.format);
    form->addRow(tr("Si&ze"), parts.preset);
    form->addRow(tr("&Width"), parts.width);
    form->addRow(tr("&Height"), parts.height);
    form->addRow(tr("&DPI"), parts.dpi);
    if (const auto* subject = parts.maker.target<ComparisonSubject>()) {
        parts.comparison = new ComparisonChoices(*subject, *form);
        connect(parts.comparison, &ComparisonChoices::changed, this, &ExportDialog::remake);
    }
    form->addRow(parts.outcome);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    parts.copy = buttons->addButton(tr("Co&py Image"), QDialogButtonBox::ActionRole);
    parts.save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    parts.save->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addWidget(parts.preview, 1);
    row->addWidget(parts.choices);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addWidget(parts.error);
    column->addWidget(buttons);
}

void ExportDialog::restoreChoices()
{
    Parts& parts = *m_parts;
    const QSettings settings;
    parts.format->setCurrentIndex(std::max(0, parts.format->findData(settings.value(FormatKey))));
    parts.dpi->setValue(settings.value(DpiKey, DefaultDpi).toInt());
    const QSize size = settings.value(SizeKey, QSize()).toSize();
    const int preset = parts.preset->findData(size);
    parts.preset->setCurrentIndex(preset < 0 ? parts.preset->count() - 1 : preset);
    parts.width->setValue(size.width());
    parts.height->setValue(size.height());
}

void ExportDialog::remake()
{
    Parts& parts = *m_parts;
    if (parts.comparison)
        parts.maker = parts.comparison->previewed();
    parts.preview->setFigure(parts.maker(parts.chosenSize()));
    if (!parts.isCustom()) {
        const QSignalBlocker widthBlocker(parts.width);
        const QSignalBlocker heightBlocker(parts.height);
        parts.width->setValue(parts.preview->figure().size().width());
        parts.height->setValue(parts.preview->figure().size().height());
    }
    describe();
}

void ExportDialog::describe()
{
    Parts& parts = *m_parts;
    const bool isImage = parts.format->currentData() == QStringLiteral("png");
    parts.dpi->setEnabled(isImage);
    const QSize size = parts.preview->figure().size();
    QStringList lines{
        tr("%1 × %2 cm")
            .arg(countText(size.width() * CentimetresPerUnit, 1), countText(size.height() * CentimetresPerUnit, 1))};
    if (const QSize pixels = pixelSize(size, parts.dpi->value()); isImage)
        lines.prepend(tr("%1 × %2 pixels").arg(pixels.width()).arg(pixels.height()));
    if (!parts.chosenSize().isEmpty() && size != parts.chosenSize())
        lines << tr("Enlarged to hold its content.");
    if (const auto files = parts.comparison ? parts.comparison->filesPerCandidate({}).size() : 0; files > 0)
        lines << tr("%1 files, each with its run's name after the name that you choose.").arg(files);
    parts.outcome->setText(lines.join(u'\n'));
}

void ExportDialog::chooseFile()
{
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|\x00-\x1f])"));
    const QString suffix = m_parts->format->currentData().toString();
    auto* dialog = new QFileDialog(this, tr("Save Figure"), QSettings().value(FolderKey).toString(),
                                   QStringLiteral("%1 (*.%2)").arg(m_parts->format->currentText(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(m_parts->fileStem.left(80).replace(unfit, QStringLiteral("_")) + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, &ExportDialog::saveTo);
    dialog->open();
}

void ExportDialog::saveTo(const QString& path)
{
    Parts& parts = *m_parts;
    parts.paths.clear();
    parts.makers.clear();
    if (parts.comparison) {
        for (const auto& file : parts.comparison->filesPerCandidate(path)) {
            parts.paths << file.path;
            parts.makers.emplace_back(file.subject);
        }
    }
    // The file dialog has asked about the name that was chosen, but not about those made from it.
    const auto existing = std::ranges::count_if(parts.paths, [](const QString& each) { return QFile::exists(each); });
    if (parts.paths.isEmpty()) {
        parts.paths << path;
        parts.makers.emplace_back([figure = parts.preview->figure()](QSize) { return figure; });
    }
    if (existing == 0) {
        saveFrom(0);
        return;
    }
    auto* question = new QMessageBox(
        QMessageBox::Question, windowTitle(),
        tr("The folder already has %1 of these %2 files. Replace them?").arg(existing).arg(parts.paths.size()),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this] { saveFrom(0); });
    question->open();
}

void ExportDialog::saveFrom(std::size_t index)
{
    Parts& parts = *m_parts;
    if (index == parts.makers.size()) {
        QSettings().setValue(FolderKey, QFileInfo(parts.paths.front()).absolutePath());
        emit saved(parts.paths);
        conclude({});
        return;
    }
    setWorking(true);
    parts.outcome->setText(tr("Saving %1 of %2…").arg(index + 1).arg(parts.makers.size()));
    parts.worker.start(
        [figure = parts.makers[index](parts.chosenSize()), path = parts.paths.at(static_cast<qsizetype>(index)),
         dpi = parts.dpi->value()](const std::stop_token&) { return saveFigure(figure, path, dpi); },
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
    m_parts->worker.cancel();
    QDialog::reject();
}

void ExportDialog::copyToClipboard()
{
    setWorking(true);
    m_parts->worker.start([figure = m_parts->preview->figure(),
                           dpi = m_parts->dpi->value()](const std::stop_token&) { return renderImage(figure, dpi); },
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
    m_parts->choices->setEnabled(!working);
    m_parts->save->setEnabled(!working);
    m_parts->copy->setEnabled(!working);
    m_parts->error->hide();
}

void ExportDialog::conclude(const std::optional<QString>& error)
{
    setWorking(false);
    if (error) {
        describe();
        m_parts->error->setText(*error);
        m_parts->error->show();
        emit failed(*error);
        return;
    }
    QSettings settings;
    settings.setValue(FormatKey, m_parts->format->currentData());
    settings.setValue(SizeKey, m_parts->chosenSize());
    settings.setValue(DpiKey, m_parts->dpi->value());
    if (m_parts->comparison)
        m_parts->comparison->remember();
    accept();
}

} // namespace lockstep
