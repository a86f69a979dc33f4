#pragma once

#include "models/review/ReviewState.h"

#include <QHash>

namespace lockstep {

/// Paths as reports and figures give them: from the folder that holds the logs, and without anyone's home.
class ShownPaths {
public:
    ShownPaths(const std::vector<RunEntry>& entries, const std::vector<Skipped>& skipped);

    /// With the inputs' paths shortened wherever they stand in it, and then withoutUsers().
    QString operator()(const QString& text) const;

private:
    void add(const std::filesystem::path& spelling, const std::filesystem::path& shown);

    QHash<QString, QString> m_shown; ///< by each way in which a file or an opened folder is spelled
    qsizetype m_longest = 0;
};

} // namespace lockstep
