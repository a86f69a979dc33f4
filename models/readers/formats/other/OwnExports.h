#pragma once

#include <span>
#include <string_view>

// Tells what Lockstep wrote from what it should read, by content alone: exports get renamed and copied.
namespace lockstep {

/// The title of an empty last column, for a table that isOwnHeading() wouldn't know otherwise.
inline constexpr auto OwnColumnTitle = "Lockstep";

/// Whether these are the column titles of an exported table, in either language.
bool isOwnHeading(std::span<const std::string_view> titles);

/// Whether a file that begins so is an exported CSV or Markdown table, a figure, a report, or what a command printed.
bool isOwnExport(std::string_view head);

/// The comment that begins a Markdown report or a JUnit file.
inline constexpr auto OwnComment = " Made with Lockstep ";

} // namespace lockstep
