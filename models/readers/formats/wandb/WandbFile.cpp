#include "models/readers/formats/wandb/WandbFile.h"

#include "models/readers/formats/json/JsonRecords.h"
#include "models/readers/numbers/Numbers.h"
#include "models/sources/Encoding.h"
#include "models/sources/Limits.h"
#include "models/sources/OwnJson.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

namespace lockstep {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;
using protozero::pbf_writer;

// The numbers are those of W&B's wandb_internal.proto.
enum RecordField { History = 2, Summary = 3, ConfigUpdate = 5, Stats = 7, RunInfo = 17, Exit = 18 };
enum ListField { Updates = 1, Removals = 2, HistoryStep = 2, StatsItems = 3 };
enum ItemField { Key = 1, NestedKey = 2, ValueJson = 16 };
enum RunField { RunId = 1, RunConfig = 4, DisplayName = 8, Git = 21 };
constexpr int GitCommit = 2;
constexpr int OnlyNumber = 1; ///< of a step or an exit

constexpr std::string_view Timestamp = "_timestamp";

/// Calls `take` with each text or message that stands under this field number.
template <typename Take>
void forEachField(std::string_view message, int field, Take take)
{
    for (pbf_reader reader(message.data(), message.size()); reader.next(field, pbf_wire_type::length_delimited);) {
        const auto view = reader.get_view();
        take(std::string_view(view.data(), view.size()));
    }
}

/// Protobuf leaves out a number that is 0.
std::int64_t numberIn(std::string_view message)
{
    pbf_reader reader(message.data(), message.size());
    return reader.next(OnlyNumber, pbf_wire_type::varint) ? reader.get_int64() : 0;
}

/// Calls `take(name, json)` with each item of a list. The parts of a nested key are joined with the separator.
template <typename Take>
void forEachItem(std::string_view list, int field, char separator, Take take)
{
    forEachField(list, field, [&](std::string_view item) {
        std::string name;
        std::string_view json;
        forEachField(item, NestedKey,
                     [&](std::string_view part) { name.append(name.empty() ? 0 : 1, separator) += part; });
        if (name.empty())
            forEachField(item, Key, [&](std::string_view key) { name = key; });
        forEachField(item, ValueJson, [&](std::string_view text) { json = text; });
        name = asUtf8(name);
        if (!name.empty() && name.size() <= limit::NameBytes)
            take(name, json);
    });
}

/// A number at the very end of a text would count as cut off.
JsonValue parsedValue(std::string_view json)
{
    const std::string line = std::string(json) + '\n';
    return JsonParser(line).next();
}

template <typename Value>
void eraseWithMembers(std::map<std::string, Value>& values, const std::string& name, char separator)
{
    values.erase(name);
    values.erase(values.lower_bound(name + separator), values.lower_bound(name + static_cast<char>(separator + 1)));
}

/// The numbers of a list, under names such as `train/loss`.
class NamedNumbers {
public:
    NamedNumbers(std::string_view list, int field)
    {
        forEachItem(list, field, '/', [this](const std::string& name, std::string_view json) {
            if (const auto number = plainNumber(json))
                all.emplace_back(name, *number);
            else
                add(name, parsedValue(json));
        });
        // The width of a picture is no metric.
        for (const std::string& prefix : m_media)
            std::erase_if(all, [&](const auto& entry) { return entry.first.starts_with(prefix); });
    }

    std::vector<std::pair<std::string, double>> all;

private:
    void add(const std::string& name, const JsonValue& value)
    {
        if (name.size() > limit::NameBytes)
            return;
        if (name.ends_with("/_type")) {
            m_media.push_back(name.substr(0, name.rfind('/') + 1));
        } else if (value.isObject()) {
            for (const JsonValue& member : value.items)
                add(name + '/' + asUtf8(member.key), member);
        } else if (const auto number = value.asNumber(); number && (value.isNumber() || !std::isfinite(*number))) {
            all.emplace_back(name, *number);
        }
    }

    std::vector<std::string> m_media;
};

class WandbDecoder {
public:
    bool take(std::string_view record)
    {
        try {
            for (pbf_reader reader(record.data(), record.size()); reader.next();) {
                if (reader.wire_type() != pbf_wire_type::length_delimited) {
                    reader.skip();
                    continue;
                }
                const auto field = reader.tag();
                const auto view = reader.get_view();
                takeField(field, {view.data(), view.size()});
            }
        } catch (const protozero::exception&) {
            return false;
        }
        return true;
    }

    WandbFile finish(const WandbFaults& faults) &&
    {
        for (auto& [name, text] : m_settings)
            m_file.run.settings.push_back({name, std::move(text)});
        m_file.faults = faults;
        return std::move(m_file);
    }

private:
    void takeField(std::uint32_t field, std::string_view message)
    {
        switch (field) {
        case History:
            return takeHistory(message);
        case Summary:
            return takeSummary(message);
        case ConfigUpdate:
            return takeConfig(message);
        case Stats:
            return takeStats(message);
        case RunInfo:
            return takeRunInfo(message);
        case Exit:
            m_file.exitCode = static_cast<int>(numberIn(message));
            return;
        default:
            return;
        }
    }

    void takeHistory(std::string_view history)
    {
        TrackedRun& run = m_file.run;
        TrackedRun::Row row{.step = static_cast<Step>(run.rows.size())};
        // All that may throw comes first, so that a damaged record leaves no key behind.
        const NamedNumbers numbers(history, Updates);
        std::optional<Step> stated;
        forEachField(history, HistoryStep, [&](std::string_view step) { stated = static_cast<Step>(numberIn(step)); });
        for (const auto& [name, number] : numbers.all) {
            if (name == "_step" && std::abs(number) < 1e18) {
                row.step = std::trunc(number);
            } else if (name == Timestamp) {
                row.seconds = number;
            } else if (!name.starts_with('_')) {
                const auto [key, isNew] = m_keys.try_emplace(name, run.keys.size());
                if (isNew)
                    run.keys.push_back(name);
                row.values.push_back({key->second, number});
            }
        }
        row.step = stated ? stated : row.step;
        run.rows.push_back(std::move(row));
    }

    void takeSummary(std::string_view summary)
    {
        const NamedNumbers numbers(summary, Updates);
        for (const auto& [name, number] : numbers.all) {
            if (!name.starts_with('_'))
                m_file.run.summary[name] = number;
        }
        forEachItem(summary, Removals, '/', [this](const std::string& name, std::string_view) {
            eraseWithMembers(m_file.run.summary, name, '/');
        });
    }

    void takeConfig(std::string_view config)
    {
        forEachItem(config, Updates, '.', [this](const std::string& name, std::string_view json) {
            if (name.starts_with("_wandb"))
                return;
            eraseWithMembers(m_settings, name, '.');
            JsonValue holder{.kind = JsonValue::Kind::Object};
            holder.items.emplace_back(parsedValue(json)).key = name;
            for (Argument& setting : settingsIn(holder)) {
                if (m_settings.size() < limit::ConfigSettings)
                    m_settings[setting.name] = std::move(setting.text);
            }
        });
        forEachItem(config, Removals, '.',
                    [this](const std::string& name, std::string_view) { eraseWithMembers(m_settings, name, '.'); });
    }

    // Without `process` the figure is also there for the GPUs of other jobs.
    void takeStats(std::string_view stats)
    {
        forEachItem(stats, StatsItems, '.', [this](const std::string& name, std::string_view json) {
            if (!name.starts_with("gpu.process.") || !name.ends_with(".memoryAllocatedBytes"))
                return;
            if (const double bytes = plainNumber(json).value_or(0); std::isfinite(bytes))
                m_file.deviceBytes = std::max(m_file.deviceBytes, bytes);
        });
    }

    void takeRunInfo(std::string_view info)
    {
        TrackedRun& run = m_file.run;
        if (run.name.empty())
            forEachField(info, RunId, [&](std::string_view id) { run.name = asUtf8(id); });
        forEachField(info, DisplayName, [&](std::string_view name) { run.name = asUtf8(name); });
        forEachField(info, RunConfig, [this](std::string_view config) { takeConfig(config); });
        forEachField(info, Git, [&](std::string_view git) {
            forEachField(git, GitCommit, [&](std::string_view commit) { run.commit = asUtf8(commit); });
        });
    }

    WandbFile m_file;
    std::map<std::string, std::size_t> m_keys;
    std::map<std::string, std::string> m_settings;
};

void writeItem(pbf_writer& list, int field, const std::string& name, const std::string& json)
{
    pbf_writer item(list, field);
    item.add_string(Key, name);
    item.add_string(ValueJson, json);
}

/// As Python writes it.
std::string jsonOfNumber(double number)
{
    if (std::isinf(number))
        return number > 0 ? "Infinity" : "-Infinity";
    return std::isnan(number) ? "NaN" : fmt::format("{}", number);
}

} // namespace

WandbFile decodeWandb(ByteStream& bytes)
{
    WandbDecoder decoder;
    const WandbFaults faults = readWandbRecords(bytes, [&](std::string_view record) { return decoder.take(record); });
    return std::move(decoder).finish(faults);
}

std::string encodeWandb(const WandbFile& file)
{
    std::vector<std::string> records;
    const auto add = [&](RecordField field, const auto& fill) {
        pbf_writer record(records.emplace_back());
        pbf_writer message(record, field);
        fill(message);
    };
    const TrackedRun& run = file.run;
    add(RunInfo, [&](pbf_writer& info) {
        info.add_string(DisplayName, run.name);
        pbf_writer(info, Git).add_string(GitCommit, run.commit);
    });
    add(ConfigUpdate, [&](pbf_writer& list) {
        for (const Argument& setting : run.settings)
            writeItem(list, Updates, setting.name, ownJsonText(setting.text));
    });
    for (const TrackedRun::Row& row : run.rows) {
        add(History, [&](pbf_writer& list) {
            for (const auto& [key, number] : row.values)
                writeItem(list, Updates, run.keys[key], jsonOfNumber(number));
            writeItem(list, Updates, std::string(Timestamp), jsonOfNumber(row.seconds));
            writeItem(list, Updates, "_step", jsonOfNumber(row.step.value_or(0)));
        });
    }
    add(Summary, [&](pbf_writer& list) {
        for (const auto& [name, number] : run.summary)
            writeItem(list, Updates, name, jsonOfNumber(number));
    });
    add(Stats, [&](pbf_writer& list) {
        writeItem(list, StatsItems, "gpu.process.0.memoryAllocatedBytes", jsonOfNumber(file.deviceBytes));
    });
    if (file.exitCode)
        add(Exit, [&](pbf_writer& exit) { exit.add_int32(OnlyNumber, *file.exitCode); });
    return wandbFileOf(records, file.faults);
}

} // namespace lockstep
