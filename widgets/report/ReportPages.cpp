#include "widgets/report/ReportPages.h"

#include "models/text/Tr.h"
#include "widgets/report/Captions.h"
#include "widgets/report/ReportFlow.h"
#include "widgets/style/Colours.h"

#include <QFontMetricsF>
#include <QPainter>

namespace lockstep::report {
namespace {

constexpr QRgb Panel = 0xf4f5f7;
constexpr double PageGap = 8;

/// Sets each kind of block.
struct Setter {
    Flow& flow;
    const std::map<RunId, Figure>& figures;

    void operator()(const Heading& heading) const { flow.addHeading(heading); }
    void operator()(const Table& table) const { setTable(flow, table); }

    void operator()(const Tiles& row) const
    {
        constexpr double Height = 62;
        constexpr double Padding = 14;
        const TextStyle large(22, {}, QFont::DemiBold);
        const TextStyle small(11, {});
        std::vector<double> widths;
        double spare = BodyArea.width() + PageGap;
        for (const Cell& tile : row.tiles) {
            widths.push_back(std::max(large.width(tile.text), small.width(tile.detail)));
            spare -= widths.back() + PageGap;
        }
        flow.makeRoom(Height + PageGap);
        QRectF rect(BodyArea.left(), flow.top() + 2, 0, Height);
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const Cell& tile = row.tiles[index];
            rect.setWidth(widths[index] + spare / static_cast<double>(widths.size()));
            flow.page().fills.push_back({rect, Panel});
            flow.write(rect.adjusted(Padding, 8, 0, -26), tile.text, large, colourOf(tile));
            flow.write(rect.adjusted(Padding, 37, 0, -9), tile.detail, small, Colours::light().dimText);
            rect.moveLeft(rect.right() + PageGap);
        }
        flow.advance(Height + PageGap + 4);
    }

    void operator()(const Listing& listing) const
    {
        constexpr double LineHeight = 14;
        constexpr double Padding = 6;
        constexpr qsizetype MostLinesKeptWhole = 20;
        QFont font = TextStyle(10, {}).font();
        font.setFamilies({QStringLiteral("DejaVu Sans Mono"), TextStyle::ChineseFamily});
        font.setStyleHint(QFont::Monospace, font.styleStrategy());
        const auto shade = [this](double height) {
            // Neighbours overlap a little, or a viewer would show the seams.
            flow.page().fills.push_back({{BodyArea.left(), flow.top(), BodyArea.width(), height + 0.5}, Panel});
            flow.advance(height);
        };
        flow.makeRoom(static_cast<double>(std::min(listing.lines.size(), MostLinesKeptWhole)) * LineHeight
                      + 2 * Padding);
        shade(Padding);
        for (const QString& line : listing.lines) {
            flow.makeRoom(LineHeight);
            const QRectF rect(BodyArea.left() + PageGap, flow.top(), BodyArea.width() - PageGap, LineHeight);
            flow.page().texts.push_back({rect, line, font, Colours::light().text});
            shade(LineHeight);
        }
        shade(Padding);
        flow.advance(PageGap);
    }

    void operator()(const FigurePlace& place) const
    {
        const auto found = figures.find(place.candidate);
        if (found == figures.end())
            return;
        // The figure's own margins hang outside the body, so that its text lines up with the page's.
        const QSizeF inner = found->second.size().shrunkBy(FigureMargins);
        const double scale = std::min(BodyArea.width() / inner.width(), 0.8 * BodyArea.height() / inner.height());
        const QSizeF size = QSizeF(found->second.size()) * scale;
        flow.makeRoom(size.height());
        flow.rule(Colours::light().grid, 1);
        const QPointF corner(BodyArea.left() - scale * FigureMargins.left(), flow.top());
        flow.page().pictures.push_back({{corner, size}, found->second});
        flow.advance(size.height() - PageGap);
    }

    void operator()(const Blanks& blanks) const
    {
        constexpr double RoomToWrite = 44;
        constexpr double Between = 24;
        const TextStyle textStyle(10, {});
        const double pitch = (BodyArea.width() + Between) / static_cast<double>(blanks.labels.size());
        flow.makeRoom(RoomToWrite + textStyle.lineHeight());
        flow.advance(RoomToWrite);
        QRectF rect(BodyArea.left(), flow.top(), pitch - Between, textStyle.lineHeight());
        for (const QString& label : blanks.labels) {
            flow.page().fills.push_back({{rect.left(), rect.top() - 2, rect.width(), 0.8}, Colours::light().axis});
            flow.write(rect, label, textStyle, Colours::light().dimText);
            rect.translate(pitch, 0);
        }
        flow.advance(textStyle.lineHeight());
    }
};

void addHeadsAndFeet(std::vector<Page>& pages, const Document& document)
{
    const TextStyle textStyle(10, {});
    const double room = BodyArea.width() / 2 - PageGap;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        Page& page = pages[index];
        const auto write = [&](double top, const QString& text, Qt::Alignment alignment) {
            page.texts.push_back({{BodyArea.left(), top, BodyArea.width(), textStyle.lineHeight()},
                                  textStyle.elided(text, room),
                                  textStyle.font(),
                                  Colours::light().dimText,
                                  alignment});
        };
        if (index > 0) {
            write(BodyArea.top() - 36, document.title, Qt::AlignLeft);
            write(BodyArea.top() - 36, page.section.isEmpty() ? Tr::tr("Summary") : page.section, Qt::AlignRight);
        }
        write(BodyArea.bottom() + 18, document.imprint, Qt::AlignLeft);
        write(BodyArea.bottom() + 18, Tr::tr("Page %1 of %2").arg(index + 1).arg(pages.size()), Qt::AlignRight);
    }
}

} // namespace

void Page::paint(QPainter& painter) const
{
    for (const Picture& picture : pictures) {
        const double scale = picture.rect.width() / picture.figure.size().width();
        painter.save();
        painter.translate(picture.rect.topLeft());
        painter.scale(scale, scale);
        picture.figure.paint(painter);
        painter.restore();
    }
    for (const Fill& fill : fills)
        painter.fillRect(fill.rect, fill.colour);
    for (const Text& text : texts) {
        constexpr double HalfCapHeight = 0.36;
        const double left = text.alignment & Qt::AlignRight
                                ? text.rect.right() - QFontMetricsF(text.font).horizontalAdvance(text.text)
                                : text.rect.left();
        painter.setFont(text.font);
        painter.setPen(text.colour);
        painter.drawText(QPointF(left, text.rect.center().y() + text.font.pixelSize() * HalfCapHeight), text.text);
    }
}

std::vector<Page> pagesOf(const Document& document, const std::map<RunId, Figure>& figures)
{
    Flow flow;
    for (const Block& block : document.blocks)
        std::visit(Setter{flow, figures}, block);
    std::vector<Page> pages = flow.finish();
    addHeadsAndFeet(pages, document);
    return pages;
}

} // namespace lockstep::report
