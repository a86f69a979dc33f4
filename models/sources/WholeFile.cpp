#include "models/sources/WholeFile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace lockstep {

std::optional<QString> writeWholeFile(const QString& path, QByteArrayView bytes)
{
    return writeWholeFile(path,
                          [bytes](QIODevice& file) { return file.write(bytes.data(), bytes.size()) == bytes.size(); });
}

std::optional<QString> writeWholeFile(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    const QFileInfo info(path);
    if (info.isDir())
        return QCoreApplication::translate("WholeFile", "it is a folder");
    if (!QFileInfo(info.absolutePath()).isDir())
        return QCoreApplication::translate("WholeFile", "its folder does not exist");
    QSaveFile file(path);
    // Qt 6.4 commits a file whose last buffered bytes found no room, so they are flushed first.
    errno = 0;
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && file.commit())
        return {};
    // After a failed flush, Qt has no words of its own.
    const int cause = errno;
    return cause == ENOSPC || cause == EFBIG || cause == EDQUOT ? qt_error_string(cause) : file.errorString();
}

} // namespace lockstep
