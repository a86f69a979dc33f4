#include "tests/support/Catch.h"
#include "widgets/plot/DenseLines.h"
#include "widgets/plot/PanePainter.h"

#include <QPainter>

using namespace lockstep;

namespace {

constexpr std::size_t PointCount = 10'000'000;
constexpr Step SpikeStep = 6'543'210;
constexpr Step NaNStep = SpikeStep + 3;

/// Values between 1 and 2, with a spike to 9. A NaN three steps later falls in the same pixel at most zooms.
CurvePtr longCurve(bool isNoisy)
{
    Column<Step> steps;
    Column<double> values;
    while (steps.size() < PointCount) {
        const std::size_t first = steps.size();
        const std::size_t count = std::min(PointCount - first, Column<double>::BlockSize);
        double* step = steps.extend(count).data();
        double* value = values.extend(count).data();
        for (std::size_t index = first; index < first + count; ++index) {
            *step++ = static_cast<Step>(index);
            *value++ = isNoisy ? 1 + static_cast<double>(index * 7919 % 1009) / 1009 : 1.5;
        }
    }
    values.set(static_cast<std::size_t>(SpikeStep), 9);
    values.set(static_cast<std::size_t>(NaNStep), std::nan(""));
    return std::make_shared<const Curve>(std::move(steps), std::move(values));
}

QImage blank(QSize size, double scale)
{
    QImage image(size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    return image;
}

bool hasInkNear(const QImage& image, QPointF point, double reach)
{
    const double scale = image.devicePixelRatio();
    const QRect area =
        QRectF((point - QPointF(reach, reach)) * scale, QSizeF(2 * reach, 2 * reach) * scale).toAlignedRect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (qGray(image.pixel(x, y)) < 215)
                return true;
        }
    }
    return false;
}

/// The white pixels along a value, over the middle of the pane.
int streaksIn(const QImage& image, const Viewport& viewport, double value)
{
    const double scale = image.devicePixelRatio();
    int count = 0;
    for (int x = qRound((viewport.rect.left() + 10) * scale); x < qRound((viewport.rect.right() - 10) * scale); ++x)
        count += image.pixelColor(x, qRound(viewport.y(value) * scale)) == Qt::white ? 1 : 0;
    return count;
}

} // namespace

TEST_CASE("A one-step spike and a lone NaN among ten million points are in the pixels at every zoom")
{
    const Colours colours = Colours::light();
    const ScenePtr scene = buildScene(nullptr, {});
    for (const bool isNoisy : {true, false}) {
        const Pane pane{.labels = {QString()}, .lines = {{.run = RunId{1}, .curve = longCurve(isNoisy)}}};
        for (const double scale : {1.0, 1.25, 2.0, 3.125}) {
            for (int zoom = 0; zoom < 24; ++zoom) {
                const double width = 1.0 * PointCount / std::pow(1.8, zoom);
                const Step first = SpikeStep - width * (0.654321 - 0.021 * zoom);
                INFO("noisy " << isNoisy << ", scale " << scale << ", " << width << " steps");
                const Viewport viewport{QRectF(30, 20, 500, 200), {first, first + width}, {0, 10}};
                QImage image = blank({560, 240}, scale);
                QPainter painter(&image);
                PanePainter(painter, *scene, pane, viewport, colours).paint();
                painter.end();

                // Its label may lie over the spike's tip, but not over all of it.
                const auto isSpikeSeenAt = [&](double value) {
                    return hasInkNear(image, {viewport.x(SpikeStep), viewport.y(value)}, 2);
                };
                CHECK((isSpikeSeenAt(9) || isSpikeSeenAt(8)));
                CHECK(hasInkNear(image, {viewport.x(NaNStep), viewport.rect.top() - 2.5}, 3));
                CHECK_FALSE(hasInkNear(image, {viewport.rect.right() - 10, viewport.y(5)}, 3));
                CHECK_FALSE(hasInkNear(image, {viewport.rect.right() - 10, viewport.rect.top() - 2.5}, 3));
                if (isNoisy && width > 1e6)
                    CHECK(streaksIn(image, viewport, 1.1) + streaksIn(image, viewport, 1.9) == 0);
            }
        }
    }
}

TEST_CASE("Dense lines cover their pixels as rectangles would, the later over the earlier")
{
    const QColor red(255, 0, 0);
    const QColor blue(0, 0, 255, 128);
    for (const double scale : {1.0, 2.0}) {
        QImage image = blank({40, 40}, scale);
        QPainter painter(&image);
        painter.translate(3, 4);
        DenseLines dense(painter, {2, 2, 30, 30});
        dense.fill({{{10.1, 5}, {10.2, 20}}}, red);
        dense.fill({{{10.1, 15}, {10.2, 25}}}, blue);
        dense.flush();
        painter.end();

        const auto at = [&](int x, int y) { return image.pixelColor(QPoint(x + 3, y + 4) * scale); };
        CHECK(at(10, 4) == Qt::white);
        CHECK(at(10, 5) == red);
        CHECK(at(10, 17) == QColor(127, 0, 128));
        CHECK(at(10, 25) == QColor(127, 127, 255));
        CHECK(at(10, 26) == Qt::white);
        CHECK((at(9, 17) == Qt::white && at(11, 17) == Qt::white));
    }
}

TEST_CASE("A dense hairline looks as QPainter draws it")
{
    Stroke stroke;
    for (int index = 0; index < 200; ++index)
        stroke.emplace_back(5 + 0.45 * index, 50 + (index < 150 ? 40 : 0.3) * std::sin(index * index));
    QImage ours = blank({100, 100}, 2);
    QImage theirs = ours.copy();
    QPainter painter(&ours);
    DenseLines dense(painter, {0, 0, 100, 100});
    dense.stroke({stroke}, Qt::black);
    dense.flush();
    painter.end();
    painter.begin(&theirs);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 0));
    painter.drawPolyline(stroke.data(), static_cast<int>(stroke.size()));
    painter.end();

    int ink = 0;
    int difference = 0;
    for (int y = 0; y < ours.height(); ++y) {
        for (int x = 0; x < ours.width(); ++x) {
            ink += 255 - qGray(theirs.pixel(x, y));
            difference += std::abs(qGray(ours.pixel(x, y)) - qGray(theirs.pixel(x, y)));
        }
    }
    CHECK(difference < ink / 5);
}
