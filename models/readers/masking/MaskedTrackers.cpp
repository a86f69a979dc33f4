#include "models/readers/masking/MaskedTrackers.h"

#include "models/readers/formats/mlflow/MlflowStore.h"
#include "models/readers/formats/wandb/WandbFile.h"

namespace lockstep {
namespace {

void maskDescription(std::string& name, std::string& commit, std::vector<Argument>& settings, SecretMasker masker)
{
    masker.learn(configFromArguments(settings, Origin::Log));
    masker.mask(name);
    masker.mask(commit);
    for (Argument& setting : settings) {
        setting.text = settingWithoutSecrets(setting.name, std::move(setting.text));
        masker.mask(setting.text);
    }
}

} // namespace

bool isTrackerFile(std::string_view head, std::string_view name)
{
    return head.starts_with(WandbMagic) || looksLikeMlflowStore(head, name);
}

std::string maskedTrackerFile(std::string bytes, const SecretMasker& masker)
{
    if (bytes.starts_with(WandbMagic)) {
        MemoryStream stream(std::move(bytes));
        WandbFile file = decodeWandb(stream);
        maskDescription(file.run.name, file.run.commit, file.run.settings, masker);
        return encodeWandb(file);
    }
    std::vector<MlflowRun> runs = decodeMlflow(std::move(bytes));
    for (MlflowRun& run : runs)
        maskDescription(run.name, run.commit, run.parameters, masker);
    return encodeMlflow(runs);
}

} // namespace lockstep
