#include "models/readers/folders/ConfigBeside.h"

#include "models/readers/config/NameConfig.h"
#include "models/readers/folders/FileNames.h"
#include "models/readers/records/UnnamedValues.h"

#include <ranges>

namespace lockstep {
namespace {

bool isScript(std::string_view path)
{
    const std::string extension = extensionOf(path);
    return extension == "sh" || extension == "bash" || extension == "slurm" || extension == "sbatch";
}

bool statesCommonSettings(const Found& file)
{
    return std::ranges::any_of(file.settings, [](const Argument& argument) { return isKnownSetting(argument.name); });
}

std::string subjectAt(std::string_view path)
{
    return subjectOf(stemOf(path));
}

bool isPrefixOf(const std::string& subject, const std::string& logSubject)
{
    return !subject.empty() && (logSubject == subject || logSubject.starts_with(subject + '_'));
}

// Scores and the like, which would show as differences between any two runs.
bool holdsResults(std::string_view path)
{
    return stemOf(path).ends_with("results") || stemOf(path).ends_with("metrics");
}

} // namespace

ConfigBeside::ConfigBeside(std::span<const Found> files, std::string topFolder)
    : m_topFolder(std::move(topFolder))
{
    for (const Found& file : files) {
        const auto mlflow = mlflowPath(file.path);
        Folder& folder = m_folders[std::string(mlflow ? mlflow->runFolder : folderOf(file.path))];
        if (file.settings.empty())
            folder.logSubjects.insert(subjectAt(file.path));
        else if (mlflow ? mlflow->section == "params"
                        : statesCommonSettings(file) || !(isScript(file.path) || holdsResults(file.path)))
            folder.configs.push_back(&file);
    }
}

bool ConfigBeside::couldDescribe(std::string_view configPath, std::string_view logPath)
{
    const std::string subject = subjectAt(configPath);
    return subject.empty() || isScript(configPath) || isPrefixOf(subject, subjectAt(logPath));
}

std::optional<Origin> ConfigBeside::originFor(const Found& config, const Folder& folder, std::string_view logPath)
{
    if (mlflowPath(config.path))
        return Origin::SiblingFile;
    const std::string subject = subjectAt(config.path);
    const std::string logSubject = subjectAt(logPath);
    // gpt.json belongs to gpt.log if there is one, and not to gpt_large.log as well.
    const bool hasOwnLog = !subject.empty() && folder.logSubjects.contains(subject);
    if (isPrefixOf(subject, logSubject) && (subject == logSubject || !hasOwnLog))
        return Origin::SiblingFile;
    if (!isScript(config.path))
        return subject.empty() ? std::optional(Origin::FolderFile) : std::nullopt;
    // Of several launch scripts, there is no telling which one was used.
    const auto scripts = std::ranges::count_if(folder.configs, [](const Found* file) { return isScript(file->path); });
    return scripts == 1 && !hasOwnLog ? std::optional(Origin::FolderFile) : std::nullopt;
}

void ConfigBeside::applyTo(Draft& draft)
{
    // The run's own path, then each folder above it up to the first that holds more than this run.
    const std::string_view home = namingPath(draft.path);
    std::vector<std::string_view> levels{draft.path};
    while (levels.back().size() >= home.size() && !folderOf(levels.back()).empty())
        levels.push_back(folderOf(levels.back()));

    Config config;
    std::vector<std::string_view> named{levels.begin(), levels.end()};
    while (folderOf(named.back()).size() >= m_topFolder.size() && !folderOf(named.back()).empty())
        named.push_back(folderOf(named.back()));
    for (const std::string_view level : named | std::views::reverse) {
        if (level.size() >= std::min(m_topFolder.size(), home.size()))
            config.merge(parseName(stemOf(level)).config);
    }
    config.merge(parseName(draft.run.name).config);

    for (std::size_t index = levels.size(); index-- > 0;) {
        const auto folder = m_folders.find(levels[index]);
        if (folder == m_folders.end())
            continue;
        for (const Found* file : folder->second.configs) {
            if (const auto origin = originFor(*file, folder->second, levels[index > 0 ? index - 1 : 0]))
                add(config, draft.run, *file, *origin);
        }
    }
    config.merge(draft.run.config);
    config.derive();
    draft.run.config = std::move(config);
}

void ConfigBeside::add(Config& config, Run& run, const Found& file, Origin origin)
{
    config.merge(configFromArguments(file.settings, origin, file.source.displayPath()));
    run.sources.push_back(file.source);
    m_used.insert(&file);
}

} // namespace lockstep
