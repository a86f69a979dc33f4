#include "models/readers/formats/msprobe/DumpReader.h"

#include "models/readers/formats/FileNames.h"
#include "models/readers/formats/msprobe/MemberReader.h"
#include "models/run/Characters.h"
#include "models/sources/Limits.h"
#include "models/sources/Secrets.h"

#include <algorithm>
#include <fmt/format.h>
#include <re2/re2.h>

namespace lockstep {

namespace {

/// A bool tensor's extremes are `true` and `false`, and some versions write NaN as a string.
std::optional<double> statisticOf(const JsonValue& value)
{
    return value.kind == JsonValue::Kind::Boolean ? std::optional(value.text == "true" ? 1.0 : 0.0) : value.asNumber();
}

TensorStats tensorOf(const JsonValue& value, const std::string& slot, TensorStats::Role role)
{
    const std::string& dtype = value["dtype"].text;
    TensorStats tensor{.slot = slot,
                       .role = role,
                       .requiresGrad = value["requires_grad"].text == "true",
                       .dtype = lowered(dtype.substr(dtype.rfind('.') + 1)),
                       .max = statisticOf(value["Max"]),
                       .min = statisticOf(value["Min"]),
                       .mean = statisticOf(value["Mean"]),
                       .norm = statisticOf(value["Norm"]),
                       .checksum = value["md5"].text};
    tensor.shape.reserve(value["shape"].items.size());
    for (const JsonValue& item : value["shape"].items) {
        const double length = item.asNumber().value_or(0);
        tensor.shape.push_back(length >= 0 && length < 0x1p53 ? static_cast<std::int64_t>(length) : 0);
    }
    return tensor;
}

/// Tensors nest in lists and dictionaries, beside nulls and scalars.
void addValues(const JsonValue& value, const std::string& slot, TensorStats::Role role, DumpEntry& entry)
{
    if (value["shape"].isArray() && value["dtype"].isString()) {
        entry.tensors.push_back(tensorOf(value, slot, role));
    } else if (const JsonValue& scalar = value["value"]; value["type"].isString() && value.has("value")) {
        // Strings are devices and names, which differ between machines and may be private.
        if (role == TensorStats::Role::Input && (scalar.isNumber() || scalar.kind == JsonValue::Kind::Boolean))
            entry.scalars.emplace_back(slot, scalar.isNumber() ? fmt::to_string(scalar.number) : scalar.text);
    } else if (slot.size() < limit::NameBytes) {
        for (std::size_t i = 0; const JsonValue& item : value.items)
            addValues(item, slot + '.' + (value.isArray() ? std::to_string(i++) : item.key), role, entry);
    }
}

DumpEntry entryOf(const std::string& name, const JsonValue& value)
{
    using enum TensorStats::Role;
    DumpEntry entry{.name = name, .line = value.position.line};
    const bool holdsGradients = EntryName(name).pass == EntryName::Pass::Gradients;
    for (const JsonValue& field : value.items) {
        const bool isOutput = holdsGradients || field.key == "output";
        addValues(field, field.key, isOutput ? Output : field.key == "parameters" ? Parameter : Input, entry);
    }
    entry.tensors.shrink_to_fit();
    return entry;
}

void readEntries(MemberReader& json, DumpFile& file)
{
    json.readObject([&](const std::string& key) {
        if (key == "data")
            return json.readObject(
                [&](const std::string& name) { file.entries.push_back(entryOf(name, json.readValue())); });
        if (const JsonValue value = json.readValue(); key == "level")
            file.level = value.text;
    });
}

void readParents(MemberReader& json, DumpFile& file)
{
    json.readObject([&](const std::string& name) {
        // Under Megatron the parent comes in a list, with the micro-batch.
        const JsonValue parent = json.readValue();
        file.parents[name] = parent.items.empty() ? parent.text : parent.items.front().text;
    });
}

std::vector<StackFrame> framesOf(const JsonValue& lines)
{
    static const RE2 written(R"re((?s)\s*File "?(.*?)"?, line (\d+), in ([^,\n]*),?\s*(.*?)\s*)re");
    std::vector<StackFrame> frames;
    for (const JsonValue& line : lines.items) {
        StackFrame frame;
        if (RE2::FullMatch(withoutSecrets(line.text), written, &frame.file, &frame.line, &frame.function, &frame.code))
            frames.push_back(std::move(frame));
    }
    return frames;
}

void readStacks(MemberReader& json, DumpFile& file)
{
    json.readObject([&](const std::string& key) {
        // A stack is listed once, after the names of all that share it. Older versions have one under each name.
        const JsonValue value = json.readValue();
        const bool isShared = value.items.size() == 2 && value.items.front().isArray();
        file.stacks.push_back(framesOf(isShared ? value.items.back() : value));
        if (!isShared) {
            file.stackOf[key] = file.stacks.size() - 1;
            return;
        }
        for (const JsonValue& name : value.items.front().items)
            file.stackOf[name.text] = file.stacks.size() - 1;
    });
}

std::optional<DumpFile::Kind> dumpKindOf(OpenFile& file)
{
    static const RE2 header(R"re(^\s*\{(?:\s*"\w+"\s*:\s*(?:"[^"]*"|null)\s*,)*\s*"data"\s*:\s*\{)re");
    static const RE2 entryName(R"re("[A-Z]\w*\.[^"\s]+\.(?:(?:for|back)ward\.\d+|\d+\.(?:for|back)ward)")re");
    const auto named = dumpFileKindOf(file.path);
    if (named && DumpPlace(file.path).step && !file.text().starts_with("version https://git-lfs"))
        return named;
    const std::string_view head = std::string_view(file.text()).substr(0, 4096);
    if (!named && !RE2::PartialMatch(head, header))
        return {};
    const bool isDump = RE2::PartialMatch(head, entryName) || head.find("\"dump_data_dir\"") != std::string_view::npos;
    return isDump ? std::optional(named.value_or(DumpFile::Kind::Entries)) : std::nullopt;
}

} // namespace

std::optional<DumpFile::Kind> dumpFileKindOf(std::string_view path)
{
    if (extensionOf(path) != "json")
        return {};
    const std::string stem = stemOf(path);
    if (stem == "dump")
        return DumpFile::Kind::Entries;
    if (stem == "construct")
        return DumpFile::Kind::Parents;
    return stem == "stack" ? std::optional(DumpFile::Kind::Stacks) : std::nullopt;
}

DumpPlace::DumpPlace(std::string_view path)
{
    static const RE2 rankFolder(R"(rank(\d{0,6}))");
    static const RE2 processFolder(R"(proc(\d+))");
    static const RE2 stepFolder(R"(step(\d{1,12}))");
    std::string_view folder = folderOf(path);
    if (std::string number; RE2::FullMatch(nameOf(folder), rankFolder, &number))
        rank = number.empty() ? 0 : std::stoi(number);
    if (rank || RE2::FullMatch(nameOf(folder), processFolder, &process))
        folder = folderOf(folder);
    if (Step number = 0; RE2::FullMatch(nameOf(folder), stepFolder, &number)) {
        step = number;
        folder = folderOf(folder);
    }
    // A dump that was given a name of its own stands alone.
    root = dumpFileKindOf(path) ? folder : path;
}

DumpFile readDumpFile(ByteStream& text, DumpFile::Kind kind, const std::string& name)
{
    DumpFile file{.kind = kind};
    MemberReader json(text);
    try {
        (kind == DumpFile::Kind::Entries   ? readEntries
         : kind == DumpFile::Kind::Parents ? readParents
                                           : readStacks)(json, file);
        json.expectEnd();
    } catch (const MemberReader::SyntaxError& error) {
        file.damage = (error.isCutOff ? Message("damaged-dump/cut-off") : Message("damaged-dump/syntax"))
                          .with("file", name)
                          .with("line", error.line);
    }
    return file;
}

Match probeDump(OpenFile& file)
{
    const auto kind = dumpKindOf(file);
    if (!kind)
        return {};
    const auto read = [&file, kind = *kind](ByteStream& text) -> Contents {
        const std::size_t root = DumpPlace(file.path).root.size();
        const std::string name = root < file.path.size() ? file.path.substr(root + 1) : file.source.fileName();
        return {.skip = {Skip::Other, Message("not-a-log/dump-companion")},
                .dump = std::make_shared<const DumpFile>(readDumpFile(text, kind, name))};
    };
    return {Score::Certain, read};
}

} // namespace lockstep
