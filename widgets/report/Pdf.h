#pragma once

#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace lockstep {

/// A PDF in the units of figures, without margins, and with searchable text. Empty if it fails or `paint` returns
/// false.
QByteArray pdfBytes(const QString& title, const QPageSize& size,
                    const std::function<bool(QPainter&, QPdfWriter&)>& paint);

} // namespace lockstep
