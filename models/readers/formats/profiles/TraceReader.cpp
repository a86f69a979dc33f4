#include "models/readers/formats/profiles/ProfileReaders.h"

#include "models/readers/formats/profiles/TraceScanner.h"
#include "models/run/Parallel.h"
#include "models/sources/Limits.h"
#include "models/sources/Streams.h"

#include <re2/re2.h>

#include <algorithm>

namespace lockstep {
namespace {

/// Cuts the text where events seem to start, and scans the pieces side by side. A piece counts only if the one before
/// it ended between two events. Otherwise it is scanned again, behind what was left.
class TraceReader {
public:
    TraceReader(ByteStream& text, std::size_t pieceBytes)
        : m_text(text)
        , m_pieceBytes(pieceBytes)
    {
    }

    Recording read() &&
    {
        std::array<Piece, Pipeline::MostThreads> pieces;
        Pipeline{[&](std::size_t thread) { return readPiece(pieces.at(thread)); },
                 [&](std::size_t thread) { pieces.at(thread).scanned = scanEvents(pieces.at(thread).text, false); },
                 [&](std::size_t thread) { return take(pieces.at(thread)); }}
            .run();
        if (m_place == Place::InList)
            scanRest(true);
        // A list that stands alone may be left open, by the format's rules.
        m_recording.isCut = m_place != Place::AfterList && (!m_isBareList || !m_rest.empty());
        followFlows();
        describe();
        return summarised(std::move(m_events), std::move(m_recording));
    }

private:
    enum class Place { BeforeList, InList, AfterList };

    struct Piece {
        std::string buffer;
        std::string_view text;
        ScannedEvents scanned;
    };

    bool readPiece(Piece& piece)
    {
        const std::size_t carried = m_carry.size();
        piece.buffer.resize(std::max(piece.buffer.size(), carried + m_pieceBytes));
        m_carry.copy(piece.buffer.data(), carried);
        const std::size_t count = readFully(m_text, std::span(piece.buffer).subspan(carried, m_pieceBytes));
        const std::string_view all(piece.buffer.data(), carried + count);
        const std::size_t cut = count == m_pieceBytes ? lastEventStart(all) : 0;
        piece.text = cut > 0 ? all.substr(0, cut) : all;
        m_carry = all.substr(piece.text.size());
        return !all.empty();
    }

    bool take(const Piece& piece)
    {
        if (m_place == Place::InList && m_rest.empty()) {
            takeScanned(piece.scanned, piece.text);
            return true;
        }
        m_rest += piece.text;
        if (m_place == Place::BeforeList)
            findList();
        if (m_place == Place::InList)
            scanRest(false);
        // So much is neither an event nor metadata.
        return m_rest.size() < 2 * limit::RowBytes;
    }

    void findList()
    {
        static const RE2 opening(R"((^\s*\[|"traceEvents"\s*:\s*\[))", RE2::Latin1);
        re2::StringPiece found;
        if (!RE2::PartialMatch(m_rest, opening, &found))
            return;
        const std::size_t start = found.data() - m_rest.data();
        m_isBareList = start == 0;
        m_metadata = m_rest.substr(0, start);
        m_rest.erase(0, start + found.size());
        m_place = Place::InList;
    }

    void scanRest(bool isLast)
    {
        const std::string text = std::move(m_rest);
        takeScanned(scanEvents(text, isLast), text);
    }

    void takeScanned(const ScannedEvents& scanned, std::string_view text)
    {
        m_events.append(scanned.events);
        m_flowEnds.insert(m_flowEnds.end(), scanned.flowEnds.begin(), scanned.flowEnds.end());
        m_recording.brokenEvents += static_cast<double>(scanned.brokenEvents);
        if (scanned.isAscend)
            m_recording.vendor = Vendor::Ascend;
        if (scanned.endsList)
            m_place = Place::AfterList;
        m_rest = text.substr(scanned.length);
    }

    void followFlows()
    {
        constexpr std::int64_t RoundingNs = 100;
        std::ranges::sort(m_flowEnds, {}, &ScannedEvents::FlowEnd::time);
        for (DeviceWork& work : m_events.work) {
            const auto end =
                std::ranges::lower_bound(m_flowEnds, work.start - RoundingNs, {}, &ScannedEvents::FlowEnd::time);
            if (end != m_flowEnds.end() && end->time <= work.start + RoundingNs)
                work.correlation = end->correlation;
        }
    }

    /// The metadata may hold anything, so only two numbers and the device's model are taken from it.
    void describe()
    {
        static const RE2 rank(R"re((?s)"distributedInfo"\s*:.*?"rank"\s*:\s*(\d{1,7})\b)re", RE2::Latin1);
        static const RE2 worldSize(R"re((?s)"distributedInfo"\s*:.*?"world_size"\s*:\s*(\d{1,7})\b)re", RE2::Latin1);
        static const RE2 device(R"re("deviceProperties"\s*:\s*\[\s*\{[^{}]*?"name"\s*:\s*"([-\w ()./]{1,60})")re",
                                RE2::Latin1);
        if (m_place == Place::AfterList)
            m_metadata += m_rest;
        RE2::PartialMatch(m_metadata, rank, &m_recording.rank);
        RE2::PartialMatch(m_metadata, worldSize, &m_recording.worldSize);
        RE2::PartialMatch(m_metadata, device, &m_recording.deviceName);
        for (const RuntimeCall& call : m_events.calls) {
            if (m_recording.vendor != Vendor::Unknown)
                break;
            const std::string& name = m_events.names[call.name];
            if (name.starts_with("hip") || name.starts_with("cu"))
                m_recording.vendor = name.starts_with("hip") ? Vendor::Amd : Vendor::Nvidia;
        }
        m_recording.format = m_recording.vendor == Vendor::Ascend ? "ascend" : "trace";
    }

    ByteStream& m_text;
    std::size_t m_pieceBytes;
    std::string m_carry; ///< read, and in no piece yet

    Place m_place = Place::BeforeList;
    bool m_isBareList = false;
    std::string m_rest; ///< of the pieces that were taken, what has not been understood
    std::string m_metadata;
    ProfileEvents m_events;
    std::vector<ScannedEvents::FlowEnd> m_flowEnds;
    Recording m_recording;
};

} // namespace

bool looksLikeTrace(std::string_view head)
{
    // The metadata, such as a large job's list of ranks, may push the events far down.
    static const RE2 object(R"re((?s)^\s*\{.*(?:"traceEvents"\s*:\s*\[|)re"
                            R"re("schemaVersion".*"(?:distributedInfo|deviceProperties)"\s*:))re");
    static const RE2 list(R"(^\s*\[\s*\{(?:[^{}]|\{[^{}]*\})*"ph"\s*:\s*"\w")");
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && (head[first] == '{' || head[first] == '[')
           && RE2::PartialMatch(head, head[first] == '{' ? object : list);
}

Recording readTrace(ByteStream& text, std::size_t pieceBytes)
{
    return TraceReader(text, pieceBytes).read();
}

} // namespace lockstep
