#include "models/readers/formats/text/DialectCatalog.h"
#include "models/review/FigureWords.h"
#include "models/review/RuleFile.h"
#include "models/review/RunIdentity.h"
#include "models/review/saving/ReviewFormat.h"
#include "models/review/saving/StoredFields.h"
#include "models/run/OutputSet.h"
#include "models/sources/ByteStream.h"
#include "models/sources/Secrets.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lockstep {
namespace {

using Json = nlohmann::ordered_json;

constexpr int DeepestJson = 200;

[[noreturn]] void refuseField(std::string_view field)
{
    throw ReadError(Message("review/bad-field").with("field", field));
}

template <typename T>
std::optional<T> optionalAt(const Json& json, const char* key)
{
    const auto found = json.find(key);
    if (found == json.end())
        return {};
    try {
        const bool isCount = (std::is_integral_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, RunId>;
        if (isCount && !found->is_number_unsigned())
            refuseField(key);
        return found->get<T>();
    } catch (const Json::exception&) {
        refuseField(key);
    }
}

template <typename T>
T valueAt(const Json& json, const char* key, T otherwise = {})
{
    return optionalAt<T>(json, key).value_or(std::move(otherwise));
}

const Json& required(const Json& json, const char* key)
{
    if (!json.contains(key))
        refuseField(key);
    return json[key];
}

const Json& listAt(const Json& json, const char* key)
{
    static const Json none = Json::array();
    if (json.contains(key) && !json[key].is_array())
        refuseField(key);
    return json.contains(key) ? json[key] : none;
}

template <typename Enum, typename Names>
Enum choiceOf(const std::string& name, const Names& names, const char* key)
{
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        refuseField(key);
    return static_cast<Enum>(found - names.begin());
}

template <typename Enum, typename Names>
Enum choiceAt(const Json& json, const char* key, const Names& names)
{
    return choiceOf<Enum>(valueAt(json, key, std::string(names.front())), names, key);
}

struct FieldReader {
    const Json& json;

    template <typename T>
    void operator()(const char* key, T& value) const
    {
        value = valueAt(json, key, value);
    }

    template <typename T>
    void operator()(const char* key, std::optional<T>& value) const
    {
        value = optionalAt<T>(json, key);
    }

    template <typename Enum>
    void operator()(const char* key, Enum& value, const auto& names) const
    {
        value = choiceAt<Enum>(json, key, names);
    }

    template <typename Enum>
    void operator()(const char* key, std::vector<Enum>& values, const auto& names) const
    {
        for (const std::string& name : valueAt<std::vector<std::string>>(json, key))
            values.push_back(choiceOf<Enum>(name, names, key));
    }

    template <format::Stored T>
    void operator()(const char* key, std::vector<T>& values) const
    {
        for (const Json& object : listAt(json, key))
            format::fieldsOf(values.emplace_back(), FieldReader{object});
    }

    void operator()(const char* key, Rule& rule) const
    {
        RuleOrProblem parsed = parseRule(required(json, key).dump());
        if (!std::holds_alternative<Rule>(parsed))
            refuseField(key);
        rule = std::get<Rule>(std::move(parsed));
    }
};

std::string bytesOf(const Json& json, const char* key)
{
    if (json.is_string())
        return json.get<std::string>();
    if (!json.contains("base64"))
        refuseField(key);
    return QByteArray::fromBase64(QByteArray::fromStdString(valueAt<std::string>(json, "base64"))).toStdString();
}

StudyLayout layoutOf(const Json& json)
{
    StudyLayout layout{.baselineSide = valueAt<std::string>(json, "baseline_side"),
                       .pattern = valueAt<std::string>(json, "pattern")};
    for (const Json& facet : listAt(json, "facets"))
        layout.facets[valueAt<std::string>(facet, "key")] = choiceAt<FacetRole>(facet, "role", format::FacetRoles);
    return layout;
}

SavedPairs savedPairsOf(const Json& list)
{
    SavedPairs pairs;
    for (const Json& json : list) {
        const auto run = valueAt<RunId>(json, "run");
        if (const auto baseline = optionalAt<RunId>(json, "baseline"))
            pairs.baselineOf[run] = *baseline;
        else
            pairs.baselines.insert(run);
    }
    return pairs;
}

class RunParser {
public:
    RunParser(const Json& openedList, std::filesystem::path base)
        : m_base(std::move(base))
    {
        for (const Json& json : openedList) {
            Opened opened{.dialect = valueAt<std::string>(json, "dialect")};
            if (json.contains("pasted_text"))
                opened.pastedText = std::make_shared<const std::string>(bytesOf(json["pasted_text"], "pasted_text"));
            if (json.contains("carried"))
                opened.catalog = catalogFrom(json["carried"]);
            for (const Json& file : listAt(json, "masked")) {
                opened.originals[valueAt<std::string>(file, "copy_sha256")] = {valueAt<std::uint64_t>(file, "size"),
                                                                               valueAt<std::string>(file, "sha256")};
            }
            for (const Json& path : listAt(json, "paths"))
                opened.paths.push_back(pathOf(path, opened));
            if (opened.paths.empty())
                refuseField("paths");
            // A linked review may point into a bundle, too.
            for (auto folder = opened.paths.front().parent_path(); folder.has_filename();
                 folder = folder.parent_path()) {
                std::error_code ignored;
                if (hasReviewSuffix(folder) && !std::filesystem::is_directory(folder, ignored))
                    opened.bundle = folder;
            }
            m_opened.push_back(std::make_shared<const Opened>(std::move(opened)));
        }
    }

    RunEntry entryOf(const Json& json) const
    {
        RunEntry entry{.id = valueAt<RunId>(json, "id"),
                       .read = std::make_shared<const Run>(Run{{.name = valueAt<std::string>(json, "name")}})};
        format::fieldsOf(entry, FieldReader{json});
        entry.colourSlot = static_cast<std::uint16_t>(entry.colourSlot);
        entry.recipe = recipeOf(required(json, "from"));
        entry.recordedFingerprint = valueAt<std::string>(json, "fingerprint");
        entry.isReadDifferently = valueAt<bool>(json, "decided_on_other_reading");
        entry.takesOtherReading = valueAt<std::map<std::string, bool>>(json, "takes_other_reading");
        // A set whose file is missing stays a set, with no answers.
        if (valueAt(json, "is_outputs", false))
            entry.read = std::make_shared<const OutputFile>(OutputFile{*entry.read});
        for (auto& [key, value] : entry.overrides)
            value = settingWithoutSecrets(key, value);
        if (entry.recordedFingerprint.empty())
            refuseField("fingerprint");
        for (const Json& file : listAt(json, "files")) {
            const Json& path = required(file, "path");
            // Pasted text has a label in place of a path.
            const Opened& opened = openedNearest(entry.recipe, pathFromUtf8(bytesOf(path, "path")));
            const bool isLabel = opened.pastedText && bytesOf(path, "path") == toUtf8(opened.paths.front());
            entry.recordedFiles.push_back({pathOf(path, isLabel ? opened : Opened{}),
                                           valueAt<std::uint64_t>(file, "size"), valueAt<std::string>(file, "sha256")});
        }
        return entry;
    }

    Skipped unreadOf(const Json& json) const
    {
        Message reason(valueAt<std::string>(json, "reason"));
        for (const auto& [name, value] : valueAt<std::map<std::string, Json>>(json, "arguments")) {
            reason = value.is_number()
                         ? std::move(reason).with(name, value.get<double>())
                         : std::move(reason).with(name, value.is_string() ? value.get<std::string>() : "");
        }
        return {{pathOf(required(json, "path"), {}), valueAt<std::vector<std::string>>(json, "members")}, reason, true};
    }

    std::filesystem::path pathOf(const Json& json, const Opened& opened) const
    {
        const std::string text = bytesOf(json, "path");
        if (opened.pastedText || text.starts_with(":/"))
            return pathFromUtf8(text);
        const std::filesystem::path path = (m_base / pathFromUtf8(text)).lexically_normal();
        return path.has_filename() ? path : path.parent_path();
    }

private:
    /// Equal ones are one object, so that the bundle is read once for all of them.
    std::shared_ptr<const DialectCatalog> catalogFrom(const Json& json)
    {
        auto& catalog = m_catalogs[json.dump()];
        if (catalog)
            return catalog;
        std::vector<std::string> dialects;
        for (const Json& dialect : listAt(json, "dialects"))
            dialects.push_back(dialect.dump());
        return catalog = catalogOf(dialects, json.dump());
    }

    Recipe recipeOf(const Json& json) const
    {
        Recipe recipe{.kind = choiceAt<Recipe::Kind>(json, "kind", format::RecipeKinds),
                      .name = valueAt<std::string>(json, "name"),
                      .attempt = valueAt<std::size_t>(json, "attempt"),
                      .shift = valueAt<Step>(json, "shift")};
        if (recipe.kind == Recipe::Kind::Read) {
            const std::size_t index = valueAt(json, "opened", m_opened.size());
            if (index >= m_opened.size())
                refuseField("opened");
            recipe.opened = m_opened[index];
            recipe.where = toUtf8(pathOf(required(json, "file"), *recipe.opened));
            return recipe;
        }
        for (const Json& part : listAt(json, "parts"))
            recipe.parts.push_back(recipeOf(part));
        if (recipe.parts.empty())
            refuseField("parts");
        return recipe;
    }

    std::filesystem::path m_base;
    std::vector<std::shared_ptr<const Opened>> m_opened;
    std::map<std::string, std::shared_ptr<const DialectCatalog>> m_catalogs;
};

/// Every id is given once, and whatever is referred to is there.
void checkIds(ReviewState& state)
{
    std::set<std::uint32_t> ids;
    const auto claim = [&](std::uint32_t id) {
        if (id == 0 || id > 1000000000 || !ids.insert(id).second)
            refuseField("id");
        state.lastId = std::max(state.lastId, id);
    };
    for (const Submission& submission : state.submissions)
        claim(submission.id);
    const std::set<std::uint32_t> submissions = ids;
    for (const RunEntry& entry : state.runs) {
        claim(static_cast<std::uint32_t>(entry.id));
        if (entry.baseline && !state.find(*entry.baseline))
            refuseField("baseline");
        if (entry.submission && !submissions.contains(*entry.submission))
            refuseField("submission");
    }
    for (const Annotation& annotation : state.notes.annotations) {
        claim(annotation.id);
        if (annotation.run && !state.find(*annotation.run))
            refuseField("run");
    }
}

Notes notesOf(const Json& json)
{
    Notes notes;
    format::fieldsOf(notes, FieldReader{json});
    // A file without words for its figures had one title and caption for the report and the comparison alike.
    if (!json.contains("figures"))
        setFigureWords(notes, ComparisonFigureKind, {notes.title, notes.caption});
    for (const auto& [kind, stored] : valueAt<std::map<std::string, Json>>(json, "figures"))
        format::fieldsOf(notes.figures[kind], FieldReader{stored});
    return notes;
}

Json documentOf(std::string_view text)
{
    const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > DeepestJson)
            throw ReadError(Message("review/not-a-review"));
        return true;
    };
    try {
        return Json::parse(text, limitDepth);
    } catch (const Json::exception& error) {
        if (text.find(format::Marker) == std::string_view::npos)
            throw ReadError(Message("review/not-a-review"));
        const std::string_view cause = error.what();
        throw ReadError(Message("review/damaged").with("cause", cause.substr(cause.find("] ") + 2, 200)));
    }
}

} // namespace

ParsedReview parseReview(std::string_view text, const std::filesystem::path& base)
{
    const Json json = documentOf(text);
    if (!json.contains("format") || json["format"] != format::Marker)
        throw ReadError(Message("review/not-a-review"));
    const auto version = valueAt<std::uint64_t>(json, "version");
    if (version == 0)
        refuseField("version");
    if (version > ReviewFormatVersion)
        throw NewerReview(Message("review/newer").with("version", version));

    ParsedReview parsed{.copyOf = valueAt<std::string>(json, "copy_of")};
    ReviewState& state = parsed.state;
    format::fieldsOf(state.options, FieldReader{required(json, "options")});
    format::fieldsOf(state.outputOptions, FieldReader{valueAt<Json>(json, "outputs")});
    if (state.outputOptions.logprobTolerance.value_or(0) < 0)
        refuseField("abs");
    state.notes = notesOf(json);
    format::fieldsOf(state.summary, FieldReader{valueAt<Json>(json, "summary")});
    state.layout = layoutOf(valueAt<Json>(json, "layout", Json::object()));
    if (version > 1)
        parsed.pairs = savedPairsOf(listAt(json, "pairs"));
    const RunParser runs(listAt(json, "opened"), base);
    const bool isOfOtherVersion =
        version < ReviewFormatVersion
        || valueAt<std::string>(json, "written_by") != QCoreApplication::applicationVersion().toStdString();
    for (const Json& run : listAt(json, "runs"))
        state.runs.emplace_back(runs.entryOf(run)).isRecordOfOtherVersion = isOfOtherVersion;
    for (const Json& file : listAt(json, "unread"))
        state.skipped.push_back(runs.unreadOf(file));
    parsed.listsRemoved = json.contains("removed");
    for (const Json& path : listAt(json, "removed"))
        state.removed.insert(toUtf8(runs.pathOf(path, {})));
    FieldReader{json}("submissions", state.submissions);
    FieldReader{json}("annotations", state.notes.annotations);
    checkIds(state);
    return parsed;
}

} // namespace lockstep
