#include "models/review/Opening.h"

#include <QRegularExpression>

namespace lockstep {

LoadResult loadOpened(const Opened& opened, LoadOptions options, std::stop_token stop)
{
    options.dialect = opened.dialect;
    options.catalog = opened.catalog;
    if (opened.pastedText)
        return loadText(*opened.pastedText, toUtf8(opened.paths.front()), options, stop);
    return load(opened.bundle.empty() ? opened.paths : std::vector{opened.bundle}, options, stop);
}

std::string submissionNameFor(const std::filesystem::path& path)
{
    static const QRegularExpression packed("(\\.(zip|tar|tgz|7z|gz|xz|bz2|zst))+$",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(toUtf8(path.filename())).remove(packed).toStdString();
}

} // namespace lockstep
