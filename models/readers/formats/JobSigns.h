#pragma once

#include <string>
#include <string_view>

// What a text shows of being a job's output, where no reader found a run in it or its name says that it is none.
namespace lockstep {

/// In rising weight.
enum class JobSigns {
    None,
    Chatter, ///< a logger's lines, progress bars, or numbers by step
    Error,
};

bool showsError(std::string_view text);
JobSigns jobSignsOf(std::string_view text);
/// Mostly sentences, or marked up with headings.
bool isProse(std::string_view text);
/// More than the excerpt that a document or a script might quote.
bool isMostlyLog(std::string_view text);

/// A web page, a drawing or a notebook, whose lines no reader takes.
bool isMarkedUp(std::string_view path, std::string_view head);
/// Whether such a file holds more steps than an excerpt would.
bool quotesRun(std::string markedUp);
/// Whether to read a file that is named like weights, a picture, source code or a document.
bool mayBeMisnamedLog(std::string_view path, std::string_view text);

} // namespace lockstep
