#include "models/readers/formats/other/OtherFiles.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/other/OwnExports.h"
#include "models/sources/LineReader.h"
#include "models/sources/NameTables.h"

#include <re2/re2.h>

namespace lockstep {
namespace {

// The shell empties the file that a command's output goes to before the command reads its folder.
bool takesOwnOutput(const Source& source)
{
    std::error_code absent;
    return std::filesystem::equivalent(source.path, "/dev/stdout", absent)
           || std::filesystem::equivalent(source.path, "/dev/stderr", absent);
}

/// A file such as FAILED or job.oom, whose name is all that it has to say. An empty error.log says the opposite.
bool marksFailure(OpenFile& file)
{
    constexpr std::size_t LongestRemark = 200;
    static const RE2 marker(namePattern("files", "failureMarkers"));
    return RE2::FullMatch(nameOf(file.path), marker) && file.head().size() <= LongestRemark;
}

} // namespace

Match probeOtherFiles(OpenFile& file)
{
    const auto skip = [](Skip kind, Message message, Score score = Score::Certain) {
        return matchWith(score, {.skip = {kind, std::move(message)}});
    };
    const std::string_view head = file.head();
    if (isOwnExport(head) || (head.empty() && takesOwnOutput(file.source)))
        return skip(Skip::OwnExport, Message("not-a-log/own-export"));
    if (head.starts_with("\x89PNG") || head.starts_with("%PDF-"))
        return skip(Skip::Picture, Message("not-a-log/picture"));
    if (marksFailure(file))
        return skip(Skip::Unreadable, Message("unreadable/failure-marker"));
    if (head.empty() || (file.isText() && trimmed(file.text()).empty() && !file.isLong()))
        return skip(Skip::Empty, Message("not-a-log/empty"));
    if (file.isText())
        return {};
    // An ELF file's type is 4 if it is what a crashed process left.
    if (constexpr std::size_t TypeAt = 16; head.starts_with("\177ELF") && head.size() > TypeAt && head[TypeAt] == 4)
        return skip(Skip::Unreadable, Message("unreadable/core-dump"), Score::Weak);
    if (head.starts_with("Rar!"))
        return skip(Skip::Unreadable, Message("unreadable/rar"), Score::Weak);
    if (head.starts_with("\xD0\xCF\x11\xE0"))
        return skip(Skip::Unreadable, Message("unreadable/old-office"), Score::Weak);
    return skip(Skip::Binary, Message("not-a-log/binary"), Score::Weak);
}

std::optional<SkipReason> reasonFromWords(std::string_view head)
{
    static const RE2 answers(
        R"re("(?:custom_id|generated_text|finish_reason|output_token_logprobs)"\s*:|Response\(text=)re");
    static const RE2 profile(R"(gpukernsum|cuda_gpu_kern_sum|CUDA Kernel Statistics|Total Time \(ns\))");
    if (head.starts_with("version https://git-lfs"))
        return SkipReason{Skip::Unreadable, Message("unreadable/lfs-pointer")};
    if (RE2::PartialMatch(head, answers))
        return SkipReason{Skip::NoAnswers, Message("not-a-log/no-answers")};
    if (RE2::PartialMatch(head, profile))
        return SkipReason{Skip::Profile, Message("not-a-log/profile")};
    return std::nullopt;
}

} // namespace lockstep
