#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

// What the standard library of C++20 takes several lines to say.
namespace lockstep {

constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// The first element that has the value; null if none has.
template <typename Range, typename Value, typename Projection = std::identity>
auto* findIn(Range& range, const Value& value, Projection projection = {})
{
    const auto found = std::ranges::find(range, value, projection);
    return found == std::ranges::end(range) ? nullptr : &*found;
}

/// The value under a map's key; null if there is none.
template <typename Map, typename Key>
auto* lookUp(Map& map, const Key& key)
{
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

template <typename Range, typename Test>
auto filtered(const Range& range, Test test)
{
    std::vector<std::ranges::range_value_t<Range>> kept;
    std::ranges::copy_if(range, std::back_inserter(kept), test);
    return kept;
}

template <typename Range, typename Function>
auto mapped(Range&& range, Function function)
{
    std::vector<std::decay_t<std::invoke_result_t<Function&, std::ranges::range_reference_t<Range>>>> results;
    results.reserve(std::ranges::size(range));
    for (auto&& element : range)
        results.push_back(std::invoke(function, element));
    return results;
}

template <typename Range>
std::string joinedWith(const Range& texts, std::string_view separator)
{
    std::string whole;
    for (bool isFirst = true; const auto& text : texts) {
        whole.append(isFirst ? "" : separator).append(text);
        isFirst = false;
    }
    return whole;
}

} // namespace lockstep
