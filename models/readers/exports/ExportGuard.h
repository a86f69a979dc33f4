#pragma once

#include <QByteArrayView>
#include <QString>

#include <filesystem>
#include <optional>
#include <vector>

// Keeps exports from replacing what they were made from. Any thread may call these.
namespace lockstep {

/// While this lives, no export of the program replaces these files or any file under these folders.
class ProtectedPaths {
public:
    ProtectedPaths() = default;
    ProtectedPaths(const ProtectedPaths&) = delete;
    ProtectedPaths& operator=(const ProtectedPaths&) = delete;
    ~ProtectedPaths() { clear(); }

    void add(const std::vector<std::filesystem::path>& paths);
    void clear();
};

/// Why no export may take this file's place: it is protected, or its content could be an input. Lockstep's own exports
/// may always be replaced.
std::optional<QString> reasonNotToReplace(const std::filesystem::path& path);

/// As writeWholeFile(), unless there is a reason not to replace the file.
[[nodiscard]] std::optional<QString> writeExport(const QString& path, QByteArrayView bytes);

} // namespace lockstep
