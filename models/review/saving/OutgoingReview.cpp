#include "models/review/saving/OutgoingReview.h"

#include "models/readers/formats/text/DialectCatalog.h"
#include "models/readers/markers/Markers.h"
#include "models/review/ShownPaths.h"
#include "models/run/Ranges.h"

#include <QCryptographicHash>

#include <ranges>

namespace lockstep {
namespace {

std::string sha256OfText(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace

OutgoingReview::OutgoingReview(ReviewState state)
    : m_state(std::move(state))
{
    for (const RunEntry& entry : m_state.runs)
        m_masker.learn(entry.read->config);
    for (RunEntry& entry : m_state.runs)
        adopt(entry.recipe, entry);
}

SecretMasker OutgoingReview::maskerFor(const RunEntry& entry) const
{
    return m_masker.styled(entry.read.is<OutputFile>() ? SecretMasker::Style::Answers : SecretMasker::Style::Plain);
}

void OutgoingReview::adopt(Recipe& recipe, const RunEntry& entry)
{
    for (Recipe& part : recipe.parts)
        adopt(part, entry);
    if (!recipe.opened)
        return;
    std::shared_ptr<Opened>& copy = m_copies[recipe.opened];
    if (!copy) {
        copy = std::make_shared<Opened>(*recipe.opened);
        m_changeable[copy.get()] = copy.get();
        if (std::string text = copy->pastedText ? *copy->pastedText : ""; !maskerFor(entry).mask(text).empty()) {
            copy->originals[sha256OfText(text)] = {copy->pastedText->size(), sha256OfText(*copy->pastedText)};
            copy->pastedText = std::make_shared<const std::string>(std::move(text));
        }
    }
    recipe.opened = copy;
}

void OutgoingReview::noteCopy(const Opened& opened, const std::string& sha256, const InputFile& original)
{
    if (sha256 != original.sha256)
        m_changeable.at(&opened)->originals[sha256] = {original.size, original.sha256};
}

void OutgoingReview::shortenReasons()
{
    const ShownPaths shown(m_state.runs, m_state.skipped);
    for (Skipped& file : m_state.skipped) {
        const Message reason = file.reason;
        for (const auto& [name, argument] : reason.arguments()) {
            if (const auto* text = std::get_if<std::string>(&argument))
                file.reason = std::move(file.reason).with(name, shown(QString::fromStdString(*text)).toStdString());
        }
    }
}

void OutgoingReview::carryCatalog()
{
    std::set<std::string> formats;
    std::set<std::string> modes;
    for (const RunEntry& entry : m_state.runs) {
        formats.insert(entry.read->format);
        if (const RunPtr run = entry.read.as<Run>())
            std::ranges::copy(std::views::keys(run->markers), std::inserter(modes, modes.end()));
    }
    DialectCatalog own = *allDialects();
    for (const auto& [from, opened] : m_copies) {
        if (opened->catalog || opened->dialect.empty())
            continue;
        if (!own.find(opened->dialect))
            own = own.ledBy(opened->dialect);
        opened->dialect = own.find(opened->dialect) ? opened->dialect : own.dialects.front().name;
        formats.insert(opened->dialect);
    }
    std::vector<std::string> dialects;
    for (const Dialect& dialect : own.dialects | std::views::reverse) {
        // Its patterns for settings and launches are tried on every log.
        const bool readsNotes = !dialect.settingPatterns.empty() || !dialect.launchPatterns.empty();
        if (!dialect.isBuiltIn && (readsNotes || formats.contains(dialect.name)))
            dialects.push_back(dialect.json);
    }
    const auto markers = filtered(own.markers()->rules, [&](const MarkerRule& rule) {
        return !rule.isBuiltIn && (rule.replacesBuiltIn || modes.contains(rule.name));
    });
    const auto catalog = catalogOf(dialects, markersToJson(markers));
    for (const auto& [from, opened] : m_copies)
        opened->catalog = opened->catalog ? opened->catalog : catalog;
}

} // namespace lockstep
