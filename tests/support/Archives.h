#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <vector>

namespace lockstep::test {

using Members = std::vector<std::pair<std::string, std::string>>;

/// `format` is "zip", "7zip", "ustar" or "raw"; `filter` is a compressor such as "gzip", or null.
inline std::string packed(const char* format, const Members& members, const char* filter = nullptr)
{
    std::string bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    if (filter)
        archive_write_add_filter_by_name(writer, filter);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive*, void* target, const void* data, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, static_cast<la_int64_t>(content.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

inline std::string compressed(const char* filter, const std::string& content)
{
    return packed("raw", {{"data", content}}, filter);
}

} // namespace lockstep::test
