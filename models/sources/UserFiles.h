#pragma once

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

// Rules, dialects and markers are JSON files: built-in ones in `:/<kind>`, and the user's own in userFolder().
namespace lockstep {

inline QString userFolder(const QString& kind)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/lockstep/" + kind;
}

inline QFileInfoList jsonFilesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
}

/// It changes when any of the files does.
inline QString versionOf(const QFileInfoList& files)
{
    QString version;
    for (const QFileInfo& file : files)
        version += QString("/%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();
    return version;
}

} // namespace lockstep
