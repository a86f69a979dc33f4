#include "models/document/sections/Sections.h"

#include "models/text/MessageText.h"

namespace lockstep {
namespace {

/// Chinese characters, and the halves of a surrogate pair, take up to two columns.
int columnsOf(QChar character)
{
    constexpr char16_t FirstWide = 0x1100;
    return character.unicode() >= FirstWide ? 2 : 1;
}

/// How many characters from `start` fit in a line.
qsizetype fitting(const QString& text, qsizetype start, int columns)
{
    qsizetype end = start;
    for (; end < text.size() && (columnsOf(text[end]) <= columns || text[end].isLowSurrogate()); ++end)
        columns -= columnsOf(text[end]);
    return end - start;
}

struct ShellPlace {
    QChar quote; ///< that is open before this character; null outside quotes
    bool isEscaped = false;
};

std::vector<ShellPlace> placesOf(const QString& command)
{
    std::vector<ShellPlace> places;
    ShellPlace place;
    for (const QChar character : command) {
        places.push_back(place);
        if (std::exchange(place.isEscaped, false))
            continue;
        if (character == u'\\' && place.quote != u'\'')
            place.isEscaped = true;
        else if (character == place.quote)
            place.quote = {};
        else if (place.quote.isNull() && (character == u'\'' || character == u'"'))
            place.quote = character;
    }
    return places;
}

} // namespace

Listing commandListing(const QString& command)
{
    // Room for the backslash, and for a quote that is closed before it and opened again on the next line.
    constexpr int Columns = Listing::Columns - 3;
    const QString text = printable(command);
    const std::vector<ShellPlace> places = placesOf(text);
    const auto quoteAt = [&](qsizetype index) {
        return places[index].quote.isNull() ? "" : QString(places[index].quote);
    };
    const auto startsWord = [&](qsizetype index) {
        return text[index - 1] == u' ' && places[index].quote.isNull() && !places[index - 1].isEscaped;
    };

    Listing listing;
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype most = start + fitting(text, start, Columns);
        if (most == text.size()) {
            listing.lines << quoteAt(start) + text.mid(start);
            break;
        }
        qsizetype end = most;
        while (end > start && !startsWord(end))
            --end;
        if (end == start)
            end = places[most].isEscaped ? most - 1 : most;
        listing.lines << quoteAt(start) + text.mid(start, end - start) + quoteAt(end) + u'\\';
        start = end;
    }
    return listing;
}

} // namespace lockstep
