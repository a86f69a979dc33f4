#pragma once

#include "models/readers/Loader.h"
#include "models/review/ReviewState.h"

#include <variant>

// Reads and writes *.lockstep. Both read the logs, so keep them off the GUI thread.
namespace lockstep {

enum class SaveForm {
    Linked, ///< refers to the logs by relative path and hash
    Bundle, ///< carries the logs inside
};

struct OpenedReview {
    ReviewState state; ///< runs whose logs are missing keep their rows and notes
    SaveForm form = SaveForm::Linked;
    std::filesystem::path copyOf; ///< for a recovery copy, the review that it stands in for
};

std::variant<OpenedReview, Message> openReview(const std::filesystem::path& path, const std::stop_token& stop = {});

/// Whether the file is a review with decisions, comments or notes.
bool holdsReviewersWork(const std::filesystem::path& path);

/// Whether any log lies inside this bundle, so that saving over it must carry the logs along.
bool hasLogsInside(const ReviewState& state, const std::filesystem::path& bundle);

/// Writes the whole file or leaves the path as it was, and returns the problem if it can't.
std::optional<Message> saveReview(const ReviewState& state, const std::filesystem::path& path, SaveForm form,
                                  const std::stop_token& stop = {});
std::optional<Message> saveRecoveryCopy(const ReviewState& state, const std::filesystem::path& path,
                                        const std::filesystem::path& copyOf, const std::stop_token& stop = {});

} // namespace lockstep
