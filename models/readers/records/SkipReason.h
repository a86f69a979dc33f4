#pragma once

#include "models/run/Message.h"

namespace lockstep {

/// What a file that gives no item turned out to be.
enum class Skip {
    None,
    Unreadable,
    Missing,
    Empty,
    Picture,
    Binary,
    OwnExport,
    Text, ///< with no steps
    Document, ///< notes that quote a log
    Json, ///< with no series
    UnknownFields, ///< records with no step or metric among their fields
    NoValues,
    Results, ///< a row for each run, not for each step
    Settings,
    Profile,
    BrokenProfile,
    Dataset,
    Prompts,
    NoAnswers, ///< it has an engine's words, but no answer could be read
    DoubtfulAnswers, ///< they may be the expected ones
    BrokenServing,
    Other,
};

/// Code goes by the kind. The message is only for the user.
struct SkipReason {
    Skip kind = Skip::None;
    Message message;

    template <typename... Kinds>
    bool is(Kinds... kinds) const
    {
        return ((kind == kinds) || ...);
    }
};

} // namespace lockstep
