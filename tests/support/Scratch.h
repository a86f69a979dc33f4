#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>
#include <string_view>

namespace lockstep::test {

/// A folder that is removed with the test.
class Scratch {
public:
    std::filesystem::path path() const { return m_folder.path().toStdString(); }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const
    {
        auto file = path() / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

    void append(const std::filesystem::path& name, std::string_view bytes) const
    {
        std::ofstream(path() / name, std::ios::binary | std::ios::app) << bytes;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace lockstep::test
