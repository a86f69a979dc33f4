#pragma once

#include "models/review/ReviewState.h"
#include "models/sources/Secrets.h"

namespace lockstep {

/// A review as it is saved: with its own copy of all that was opened, so that this can be changed for whoever gets it.
/// Pasted text is masked at once.
class OutgoingReview {
public:
    explicit OutgoingReview(ReviewState state);

    const ReviewState& state() const { return m_state; }
    /// It knows the secrets in all the runs' settings.
    SecretMasker maskerFor(const RunEntry& entry) const;

    /// Notes that the bytes with the hash `sha256` stand for the original.
    void noteCopy(const Opened& opened, const std::string& sha256, const InputFile& original);
    /// Adds those of the user's dialects and markers that have a say in these runs. Throws ReadError.
    void carryCatalog();
    /// Takes the folders above the logs out of the reasons why files were not read.
    void shortenReasons();

private:
    void adopt(Recipe& recipe, const RunEntry& entry);

    ReviewState m_state;
    SecretMasker m_masker;
    std::map<std::shared_ptr<const Opened>, std::shared_ptr<Opened>> m_copies; ///< by what they were made from
    std::map<const Opened*, Opened*> m_changeable;
};

} // namespace lockstep
