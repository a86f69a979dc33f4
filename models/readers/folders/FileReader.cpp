#include "models/readers/folders/FileReader.h"

#include "models/readers/folders/Content.h"
#include "models/readers/folders/FileNames.h"
#include "models/readers/formats/events/EventReader.h"
#include "models/sources/Archive.h"
#include "models/sources/Encoding.h"
#include "models/sources/FileSlice.h"
#include "models/sources/Files.h"
#include "models/sources/Limits.h"

#include <algorithm>

namespace lockstep {
namespace {

class Unpacker {
public:
    explicit Unpacker(const FileRequest& request)
        : m_request(request)
        , m_budget(std::make_shared<ReadBudget>(request.source.size, request.stop, request.onBytesRead))
    {
    }

    std::vector<Found> read() &&
    {
        visit(m_request.source, [this]() -> std::shared_ptr<ByteStream> {
            auto file = openFile(m_request.source, m_budget);
            if (m_request.mostBytes)
                return std::make_shared<FileSlice>(std::move(file), *m_request.mostBytes);
            return file;
        });
        std::ranges::stable_sort(m_found, naturalLess, &Found::path);
        return std::move(m_found);
    }

private:
    void visit(const Source& source, const std::function<std::shared_ptr<ByteStream>()>& open)
    {
        Found found{source, fullPath(source)};
        const bool isNamed = m_request.isNamed && source.members.empty();
        const std::size_t foundBefore = m_found.size();
        try {
            if (!isNamed && isNeverLog(found.path)) {
                readUnlikely(found, open);
            } else if (const auto bytes = Archive::decompressed(open(), m_budget);
                       !Archive::isArchive(bytes->peek(Archive::HeadBytes)) || isWorkbook(found.path, *bytes)) {
                readContent(
                    found, bytes,
                    {m_request.dialect, m_request.stop, m_budget, isNamed, m_request.growing, m_request.catalog});
            } else {
                found.reason = readArchive(source, bytes);
                if (m_found.size() > foundBefore)
                    return;
            }
        } catch (const ReadError& error) {
            found = {source, found.path, {}, {}, {}, error.message(), true};
        } catch (const std::bad_alloc&) {
            found = {source, found.path, {}, {}, {}, Message("unreadable/memory"), true};
        } catch (const std::exception& error) {
            found = {source, found.path, {}, {}, {}, Message("unreadable/system").with("cause", error.what()), true};
        }
        m_found.push_back(std::move(found));
    }

    void readUnlikely(Found& found, const std::function<std::shared_ptr<ByteStream>()>& open)
    {
        // Most are binary, which their first bytes show.
        constexpr std::size_t GlanceBytes = 512;
        try {
            const auto bytes = Archive::decompressed(open(), m_budget);
            const std::string_view glance = bytes->peek(GlanceBytes);
            if (extensionOf(found.path) != "lockstep" && (looksLikeText(glance) || looksLikeEvents(glance))
                && mayBeMisnamedLog(found.path, bytes->peek(TextSampleBytes)))
                readContent(found, bytes, {m_request.dialect, m_request.stop, m_budget});
        } catch (const ReadError&) {
            // Weights that can't be read hide no run.
            m_budget->throwIfSpent();
        }
        if (!found.gaveItem() && found.reason.id() != "not-a-log/own-export") {
            found.reason = Message("not-a-log/kind").with("extension", extensionOf(found.path));
            found.settings.clear();
            found.fragment.reset();
        }
    }

    // Returns what to say if nothing was found in it.
    Message readArchive(const Source& source, const std::shared_ptr<PeekStream>& bytes)
    {
        if (source.members.size() == limit::ArchiveDepth)
            throw ReadRefused(Message("limit/archive-depth").with("most", limit::ArchiveDepth));
        const auto archive = std::make_shared<Archive>(bytes, m_budget);
        const std::size_t foundBefore = m_found.size();
        try {
            while (const auto member = archive->next()) {
                // PyTorch saves its checkpoints as zips.
                if (member->name.ends_with("/data.pkl") && m_found.size() == foundBefore)
                    return Message("not-a-log/binary");
                if (isClutter(member->name))
                    continue;
                Source inner = source;
                inner.members.push_back(member->name);
                if (member->isRegular)
                    visit(inner, [&] { return std::shared_ptr<ByteStream>(archive); });
                else
                    m_found.push_back({inner, fullPath(inner), {}, {}, {}, Message("not-a-log/special")});
                m_budget->throwIfSpent();
            }
        } catch (const ReadRefused&) {
            m_found.resize(foundBefore);
            throw;
        }
        return Message("not-a-log/empty-archive");
    }

    const FileRequest& m_request;
    std::shared_ptr<ReadBudget> m_budget;
    std::vector<Found> m_found;
};

} // namespace

std::vector<Found> readFile(const FileRequest& request)
{
    return Unpacker(request).read();
}

} // namespace lockstep
