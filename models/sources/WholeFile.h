#pragma once

#include <QByteArrayView>
#include <QString>

#include <functional>
#include <optional>

class QIODevice;

// These write the whole file or leave the path as it was. They return nothing on success, else the cause.
namespace lockstep {

[[nodiscard]] std::optional<QString> writeWholeFile(const QString& path, QByteArrayView bytes);
/// `write` returns false to give up.
[[nodiscard]] std::optional<QString> writeWholeFile(const QString& path, const std::function<bool(QIODevice&)>& write);

} // namespace lockstep
