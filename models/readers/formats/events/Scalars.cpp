#include "models/readers/formats/events/Scalars.h"

#include <QFloat16>
#include <QtEndian>

#include <protozero/pbf_reader.hpp>

#include <bit>
#include <optional>

namespace lockstep {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;

// The numbers are those of TensorBoard's event.proto, summary.proto, tensor.proto and types.proto.
enum class DataType { Unknown = 0, Float = 1, Double = 2, Int32 = 3, Int64 = 9, BFloat16 = 14, Half = 19 };

constexpr std::uint32_t nested(std::uint32_t field)
{
    return protozero::tag_and_type(field, pbf_wire_type::length_delimited);
}

constexpr std::uint32_t EventTime = protozero::tag_and_type(1, pbf_wire_type::fixed64);
constexpr std::uint32_t EventStep = protozero::tag_and_type(2, pbf_wire_type::varint);
constexpr std::uint32_t EventSummary = nested(5);
constexpr std::uint32_t SummaryValue = nested(1);
constexpr std::uint32_t ValueTag = nested(1);
constexpr std::uint32_t ValueNumber = protozero::tag_and_type(2, pbf_wire_type::fixed32);
constexpr std::uint32_t ValueTensor = nested(8);
enum TensorField { Type = 1, Content = 4, Floats = 5, Doubles = 6, Int32s = 7, Strings = 8, Int64s = 10, Halves = 13 };

std::string_view bytesOf(pbf_reader& message)
{
    const auto view = message.get_view();
    return {view.data(), view.size()};
}

double fromSixteenBits(std::uint16_t bits, DataType type)
{
    return type == DataType::Half ? static_cast<float>(std::bit_cast<qfloat16>(bits))
                                  : std::bit_cast<float>(static_cast<std::uint32_t>(bits) << 16);
}

template <typename T>
std::optional<T> onlyValue(std::string_view bytes)
{
    return bytes.size() == sizeof(T) ? std::optional(qFromLittleEndian<T>(bytes.data())) : std::nullopt;
}

std::optional<double> fromContent(std::string_view bytes, DataType type)
{
    switch (type) {
    case DataType::Float:
        return onlyValue<float>(bytes);
    case DataType::Double:
        return onlyValue<double>(bytes);
    case DataType::Int32:
        return onlyValue<std::int32_t>(bytes);
    case DataType::Int64:
        return onlyValue<std::int64_t>(bytes);
    case DataType::Half:
    case DataType::BFloat16:
        return bytes.size() == 2 ? std::optional(fromSixteenBits(*onlyValue<std::uint16_t>(bytes), type))
                                 : std::nullopt;
    default:
        return std::nullopt;
    }
}

// A list is packed or not, as its writer chose. Only a list of one is a scalar.
std::optional<double> fromList(pbf_reader& tensor, DataType type)
{
    const auto field = tensor.tag();
    if (tensor.wire_type() == pbf_wire_type::fixed32)
        return tensor.get_float();
    if (tensor.wire_type() == pbf_wire_type::fixed64)
        return tensor.get_double();
    if (field == Floats || field == Doubles) {
        if (tensor.wire_type() != pbf_wire_type::length_delimited)
            throw protozero::unknown_pbf_wire_type_exception();
        return fromContent(bytesOf(tensor), field == Floats ? DataType::Float : DataType::Double);
    }
    std::int64_t whole = 0;
    if (tensor.wire_type() == pbf_wire_type::varint)
        whole = tensor.get_int64();
    else if (const auto list = tensor.get_packed_int64(); list.size() == 1)
        whole = list.front();
    else
        return std::nullopt;
    return field == Halves ? fromSixteenBits(static_cast<std::uint16_t>(whole), type) : static_cast<double>(whole);
}

void decodeTensor(pbf_reader tensor, std::string_view tag, Event& event)
{
    auto type = DataType::Unknown;
    std::optional<double> value;
    int lists = 0;
    while (tensor.next()) {
        const auto field = tensor.tag();
        const bool isBytes = tensor.wire_type() == pbf_wire_type::length_delimited;
        if (field == Type && tensor.wire_type() == pbf_wire_type::varint) {
            type = static_cast<DataType>(tensor.get_enum());
        } else if (field == Content && isBytes) {
            value = fromContent(bytesOf(tensor), type);
        } else if (field == Strings && isBytes) {
            event.texts.push_back({tag, bytesOf(tensor)});
        } else if (field == Floats || field == Doubles || field == Int32s || field == Int64s || field == Halves) {
            value = fromList(tensor, type);
            ++lists;
        } else {
            tensor.skip();
        }
    }
    if (value && lists <= 1)
        event.scalars.push_back({tag, *value});
}

void decodeValue(pbf_reader value, Event& event)
{
    std::string_view tag;
    while (value.next()) {
        if (value.tag_and_type() == ValueTag)
            tag = bytesOf(value);
        else if (value.tag_and_type() == ValueNumber)
            event.scalars.push_back({tag, value.get_float()});
        else if (value.tag_and_type() == ValueTensor)
            decodeTensor(value.get_message(), tag, event);
        else
            value.skip();
    }
}

} // namespace

[[gnu::flatten]] bool decodeEvent(std::string_view bytes, Event& event)
{
    event.wallTime = 0;
    event.step = 0;
    event.scalars.clear();
    event.texts.clear();
    try {
        for (pbf_reader message(bytes.data(), bytes.size()); message.next();) {
            if (message.tag_and_type() == EventTime) {
                event.wallTime = message.get_double();
            } else if (message.tag_and_type() == EventStep) {
                event.step = message.get_int64();
            } else if (message.tag_and_type() == EventSummary) {
                for (pbf_reader summary = message.get_message(); summary.next();) {
                    if (summary.tag_and_type() == SummaryValue)
                        decodeValue(summary.get_message(), event);
                    else
                        summary.skip();
                }
            } else {
                message.skip();
            }
        }
    } catch (const protozero::exception&) {
        return false;
    }
    return true;
}

} // namespace lockstep
