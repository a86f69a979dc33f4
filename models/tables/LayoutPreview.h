#pragma once

#include "models/document/Table.h"

namespace lockstep {

/// How a state's runs are laid out, in words.
struct LayoutPreview {
    /// Something in which the runs differ, and which the user may give another role.
    struct Facet {
        std::string key;
        QString label;
        QString values;
        FacetRole role = FacetRole::Ignored; ///< as things are
    };

    std::vector<Facet> facets;
    std::vector<std::pair<std::string, QString>> sides; ///< each name, with its text
    Table grid; ///< how many runs each cell has
    Table runs; ///< each run's path, case, side and role
    QString outcome; ///< how many cases, sides and pairs there are
    QString patternRemark; ///< how many paths fit, or what is wrong with it
    bool isUsable = true; ///< unless the pattern is malformed or fits no path; nothing else is then filled in
};

/// It lays the runs out twice, so keep it off the GUI thread.
LayoutPreview previewLayout(const ReviewState& state);

QString facetRoleText(FacetRole role);

/// Lines of `key=value`; empty if one is neither that nor blank.
std::optional<std::map<std::string, std::string>> typedSettings(const QString& lines);

} // namespace lockstep
