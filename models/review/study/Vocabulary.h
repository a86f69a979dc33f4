#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace lockstep::study {

using Words = std::vector<std::string>;

/// The lists of resources/names/facets.json.
struct Vocabulary {
    using List = std::set<std::string, std::less<>>;

    List baseline; ///< words that say that a run is a baseline
    List likelyBaseline; ///< such as `old`
    List otherSide; ///< such as `new`
    List filler;
    List aside; ///< a file so named that has no loss sums up runs, and is none
    List sizes; ///< of models
    List models;
    List modelsWithBase; ///< after which `base` is a size
};

const Vocabulary& vocabulary();

/// What the name of one file or folder says.
struct NameFacets {
    std::map<std::string, std::string> values; ///< by facet
    Words words; ///< the others, in lower case and without filler
};

NameFacets readName(const std::string& name);

/// The family of models that a word names, as `resnet50` names `resnet`; else empty.
std::string modelFamilyOf(const std::string& word);

Words without(Words words, const Words& others);
std::string joined(const Words& words, const std::string& separator = " ");

} // namespace lockstep::study
