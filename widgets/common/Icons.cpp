#include "widgets/common/Icons.h"

#include "widgets/style/Colours.h"

#include <QApplication>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>

namespace lockstep {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(const QString& name, Tone tone)
        : m_path(":/icons/" + name + ".svg")
        , m_tone(tone)
    {
    }

    QIconEngine* clone() const override { return new TintedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        QImageReader reader(m_path);
        reader.setScaledSize(size);
        QImage image = reader.read();
        if (image.isNull())
            return {};
        const QColor disabled = QApplication::palette().color(QPalette::Disabled, QPalette::Text);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), mode == QIcon::Disabled ? disabled : colourOf(m_tone));
        painter.end();
        return QPixmap::fromImage(std::move(image));
    }

private:
    QString m_path;
    Tone m_tone;
};

} // namespace

QColor colourOf(Tone tone)
{
    return Colours::of(QApplication::palette()).tone(tone);
}

QIcon icon(const QString& name, Tone tone)
{
    return QIcon(new TintedIcon(name, tone));
}

QIcon iconOf(Tone tone)
{
    const char* name = tone == Tone::Good ? "good" : tone == Tone::Bad ? "bad" : "caution";
    return tone == Tone::Normal || tone == Tone::Dim ? icon("info", Tone::Dim) : icon(name, tone);
}

} // namespace lockstep
