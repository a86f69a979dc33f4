#include "models/text/ComparisonText.h"
#include "models/text/MessageText.h"
#include "models/text/Phrases.h"
#include "models/text/Tr.h"

#include <QStringList>

namespace lockstep {

QString settingLabel(std::string_view key)
{
    static const std::map<std::string_view, const char*> labels{
        {setting::Tp, QT_TRANSLATE_NOOP("SettingText", "TP")},
        {setting::Pp, QT_TRANSLATE_NOOP("SettingText", "PP")},
        {setting::Cp, QT_TRANSLATE_NOOP("SettingText", "CP")},
        {setting::Ep, QT_TRANSLATE_NOOP("SettingText", "EP")},
        {setting::Dp, QT_TRANSLATE_NOOP("SettingText", "DP")},
        {setting::Ga, QT_TRANSLATE_NOOP("SettingText", "GA")},
        {setting::WorldSize, QT_TRANSLATE_NOOP("SettingText", "Devices")},
        {setting::MicroBatch, QT_TRANSLATE_NOOP("SettingText", "Micro batch")},
        {setting::GlobalBatch, QT_TRANSLATE_NOOP("SettingText", "Global batch")},
        {setting::SeqLen, QT_TRANSLATE_NOOP("SettingText", "Sequence")},
        {setting::Seed, QT_TRANSLATE_NOOP("SettingText", "Seed")},
        {setting::Dtype, QT_TRANSLATE_NOOP("SettingText", "Dtype")},
        {setting::ZeroStage, QT_TRANSLATE_NOOP("SettingText", "ZeRO stage")},
        {setting::Recompute, QT_TRANSLATE_NOOP("SettingText", "Recompute")},
        {setting::Device, QT_TRANSLATE_NOOP("SettingText", "Device")},
        {setting::Framework, QT_TRANSLATE_NOOP("SettingText", "Framework")},
        {setting::Commit, QT_TRANSLATE_NOOP("SettingText", "Commit")},
        {setting::Compiler, QT_TRANSLATE_NOOP("SettingText", "Compiler")},
        {setting::Model, QT_TRANSLATE_NOOP("SettingText", "Model")},
        {setting::Layers, QT_TRANSLATE_NOOP("SettingText", "Layers")},
        {setting::HiddenSize, QT_TRANSLATE_NOOP("SettingText", "Hidden size")},
        {setting::FfnHiddenSize, QT_TRANSLATE_NOOP("SettingText", "FFN size")},
        {setting::Heads, QT_TRANSLATE_NOOP("SettingText", "Heads")},
        {setting::KvHeads, QT_TRANSLATE_NOOP("SettingText", "KV heads")},
        {setting::Experts, QT_TRANSLATE_NOOP("SettingText", "Experts")},
        {setting::Lr, QT_TRANSLATE_NOOP("SettingText", "Learning rate")},
        {setting::MinLr, QT_TRANSLATE_NOOP("SettingText", "Min LR")},
        {setting::LrSchedule, QT_TRANSLATE_NOOP("SettingText", "LR schedule")},
        {setting::LrWarmup, QT_TRANSLATE_NOOP("SettingText", "LR warm-up")},
        {setting::Dataset, QT_TRANSLATE_NOOP("SettingText", "Dataset")},
        {setting::Checkpoint, QT_TRANSLATE_NOOP("SettingText", "Checkpoint")},
    };
    if (const auto found = labels.find(key); found != labels.end())
        return Tr::tr(found->second);
    return printable(setting::isCommon(key) ? key : key.substr(key.find('.') + 1));
}

QString settingLabels(const std::vector<std::string>& keys)
{
    QStringList labels;
    for (const std::string& key : keys) {
        // They stand inside a sentence, where only abbreviations keep their capital.
        QString& label = labels.emplace_back(settingLabel(key));
        if (setting::isCommon(key) && label.section(u' ', 0, 0).mid(1).isLower())
            label.replace(0, 1, label.left(1).toLower());
    }
    return listed(labels);
}

QString settingClassText(SettingClass settingClass)
{
    switch (settingClass) {
    case SettingClass::Work:
        return Tr::tr("different work");
    case SettingClass::Batches:
        return Tr::tr("may change batches or first weights");
    case SettingClass::Cost:
        return Tr::tr("changes speed and memory");
    case SettingClass::Subject:
        return Tr::tr("may change the numerics");
    case SettingClass::Other:
        return Tr::tr("other");
    case SettingClass::Noise:
        break;
    }
    return Tr::tr("paths, hosts and logging");
}

QString originText(Origin origin)
{
    switch (origin) {
    case Origin::Derived:
        return Tr::tr("derived");
    case Origin::FolderFile:
        return Tr::tr("folder's file");
    case Origin::Name:
        return Tr::tr("name");
    case Origin::SiblingFile:
        return Tr::tr("file beside the log");
    case Origin::Log:
        return Tr::tr("log");
    case Origin::User:
        break;
    }
    return Tr::tr("set by hand");
}

} // namespace lockstep
