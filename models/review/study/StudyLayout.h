#pragma once

#include <map>
#include <string>

namespace lockstep {

/// What a facet of the runs, such as their precision or a folder level, does in a study.
enum class FacetRole { Case, Side, Repeat, Ignored };

/// What the user says of how the runs are laid out. Whatever is empty is inferred.
struct StudyLayout {
    std::map<std::string, FacetRole> facets; ///< by Study::Facet::key
    std::string baselineSide; ///< a side's name
    std::string pattern; ///< such as `{side}/PyTorch_{case}_{dtype}/*`; see PathPattern

    bool operator==(const StudyLayout&) const = default;
};

} // namespace lockstep
