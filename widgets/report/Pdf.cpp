#include "widgets/report/Pdf.h"

#include "widgets/plot/TextStyle.h"
#include "widgets/report/Figure.h"

#include <QBuffer>
#include <QHash>
#include <QRawFont>
#include <QRegularExpression>

namespace lockstep {
namespace {

constexpr char16_t FirstRadical = 0x2e80;
constexpr char16_t LastRadical = 0x2fdf;
constexpr char16_t FirstIdeograph = 0x4e00;
constexpr char16_t LastIdeograph = 0x9fff;

QList<quint32> glyphsOf(const QRawFont& font, char16_t first, char16_t last)
{
    QString characters;
    for (char16_t code = first; code <= last; ++code)
        characters += QChar(code);
    return font.glyphIndexesForString(characters);
}

/// The font is asked, because Unicode's own decompositions leave out the simplified radicals.
QHash<char16_t, char16_t> ideographsByRadical()
{
    const QRawFont font = QRawFont::fromFont(QFont(TextStyle::ChineseFamily), QFontDatabase::SimplifiedChinese);
    const QList<quint32> radicals = glyphsOf(font, FirstRadical, LastRadical);
    const QList<quint32> ideographs = glyphsOf(font, FirstIdeograph, LastIdeograph);
    QHash<char16_t, char16_t> result;
    for (qsizetype radical = 0; radical < radicals.size(); ++radical) {
        if (const qsizetype same = ideographs.indexOf(radicals[radical]); radicals[radical] != 0 && same >= 0)
            result.insert(FirstRadical + radical, FirstIdeograph + same);
    }
    return result;
}

/// Qt names each glyph by the lowest code point that has it, so 一, 行 and 长 are written as the radicals that
/// look the same, which nobody searches for. The length of the file doesn't change.
void restoreIdeographs(QByteArray& pdf)
{
    // A font's map lists the characters of its glyphs in square brackets.
    static const QRegularExpression listedRadical(QStringLiteral(R"(<(2[EF][0-9A-F]{2})>(?=[^\[\]]*\]))"));
    for (qsizetype begin = pdf.indexOf("beginbfrange"); begin >= 0; begin = pdf.indexOf("beginbfrange", begin + 1)) {
        const QString map = QString::fromLatin1(pdf.mid(begin, pdf.indexOf("endbfrange", begin) - begin));
        for (const QRegularExpressionMatch& match : listedRadical.globalMatch(map)) {
            static const QHash<char16_t, char16_t> ideographs = ideographsByRadical();
            const char16_t radical = match.captured(1).toUShort(nullptr, 16);
            pdf.replace(begin + match.capturedStart(1), 4,
                        QByteArray::number(ideographs.value(radical, radical), 16).toUpper());
        }
    }
}

} // namespace

QByteArray pdfBytes(const QString& title, const QPageSize& size,
                    const std::function<bool(QPainter&, QPdfWriter&)>& paint)
{
    // Qt's PDF writer doesn't report a failed write, so it writes to memory.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Lockstep"));
    writer.setResolution(FigureUnitsPerInch);
    writer.setPageSize(size);
    writer.setPageMargins({});
    QPainter painter;
    if (!painter.begin(&writer) || !paint(painter, writer) || !painter.end())
        return {};
    restoreIdeographs(buffer.buffer());
    return buffer.data();
}

} // namespace lockstep
