#include "models/readers/formats/outputs/OutputBuilder.h"

#include "models/run/Ranges.h"
#include "models/sources/Limits.h"
#include "models/sources/Secrets.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <re2/re2.h>
#include <utility>

namespace lockstep {
namespace {

// Saved reviews hold digests, so these must never change.
void mix(std::uint64_t& digest, std::uint64_t word)
{
    digest = std::rotl((digest ^ word) * 0x9E3779B97F4A7C15, 29) + 1;
}

void mix(std::uint64_t& digest, std::string_view text)
{
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        word = word << 8 | static_cast<unsigned char>(text[index]);
        if (index % 8 == 7)
            mix(digest, std::exchange(word, 0));
    }
    mix(digest, word);
    mix(digest, text.size());
}

std::uint64_t bitsOf(double number)
{
    return std::isnan(number) ? ~std::uint64_t() : std::bit_cast<std::uint64_t>(number + 0.0);
}

std::uint64_t digestOf(const Answer& answer)
{
    std::uint64_t digest = 0;
    mix(digest, answer.text);
    for (const std::uint32_t token : answer.tokens)
        mix(digest, token);
    for (const double logprob : answer.logprobs)
        mix(digest, bitsOf(logprob));
    for (const TopToken& top : answer.top)
        mix(digest, bitsOf(top.logprob) + top.token);
    return digest;
}

bool isSame(const Answer& a, const Answer& b)
{
    return a.text == b.text && a.tokens == b.tokens && a.top == b.top && a.topEnds == b.topEnds
           && std::ranges::equal(a.logprobs, b.logprobs, {}, bitsOf, bitsOf);
}

void append(Answer& whole, const Answer& part)
{
    whole.text += part.text;
    if (!part.topEnds.empty())
        whole.topEnds.resize(std::max(whole.topEnds.size(), whole.logprobs.size()), whole.top.size());
    for (const std::uint32_t end : part.topEnds)
        whole.topEnds.push_back(whole.top.size() + end);
    whole.tokens.insert(whole.tokens.end(), part.tokens.begin(), part.tokens.end());
    whole.logprobs.insert(whole.logprobs.end(), part.logprobs.begin(), part.logprobs.end());
    whole.top.insert(whole.top.end(), part.top.begin(), part.top.end());
}

/// Each machine keeps the images and sounds somewhere else, so the folder that all of a set's share is left out.
void dropMediaFolder(std::vector<OutputPrompt>& prompts)
{
    static const std::string file = R"((\S*\.(?i:jpe?g|png|gif|bmp|webp|wav|flac|mp[34]))$)";
    static const RE2 media("(?m)^(?:url: )?" + file);
    std::optional<std::string> shared;
    for (const OutputPrompt& prompt : prompts) {
        re2::StringPiece rest(prompt.text);
        for (std::string path; RE2::FindAndConsume(&rest, media, &path);) {
            shared = shared.value_or(path);
            shared->erase(std::ranges::mismatch(*shared, path).in1, shared->end());
        }
    }
    if (!shared)
        return;
    const RE2 inFolder("(?m)^(url: )?" + RE2::QuoteMeta(shared->substr(0, shared->find_last_of("/\\") + 1)) + file);
    for (OutputPrompt& prompt : prompts)
        RE2::GlobalReplace(&prompt.text, inFolder, R"(\1\2)");
}

void extend(Reply& whole, Reply part, Chunk kind)
{
    const bool repeats = kind == Chunk::Cumulative && part.answer.text.starts_with(whole.answer.text)
                         && part.answer.logprobs.size() >= whole.answer.logprobs.size();
    whole.reasoning += part.reasoning;
    if (repeats || part.finish == Finish::Failed)
        whole.answer = std::move(part.answer);
    else
        append(whole.answer, part.answer);
    whole.finish = part.finish;
}

} // namespace

std::uint32_t OutputBuilder::token(std::optional<std::int64_t> id, const std::string* text)
{
    m_key.assign(1, static_cast<char>((id ? 1 : 0) + (text ? 2 : 0)));
    if (id)
        m_key.append(reinterpret_cast<const char*>(&*id), sizeof *id);
    if (text)
        m_key += *text;
    const auto [entry, isNew] = m_tokens.try_emplace(m_key, m_set.vocabulary.size());
    if (isNew) {
        m_set.vocabulary.push_back({id, text ? std::optional(*text) : std::nullopt});
        mix(m_set.digest, static_cast<std::uint64_t>(id.value_or(-1)));
        mix(m_set.digest, text ? std::string_view(*text) : std::string_view());
    }
    return entry->second;
}

std::uint32_t OutputBuilder::answerIndex(Answer answer)
{
    const std::uint64_t digest = digestOf(answer);
    mix(m_set.digest, digest);
    for (auto [entry, end] = m_answers.equal_range(digest); entry != end; ++entry) {
        if (isSame(m_set.answers[entry->second], answer))
            return entry->second;
    }
    answer.text.shrink_to_fit();
    answer.tokens.shrink_to_fit();
    answer.logprobs.shrink_to_fit();
    answer.top.shrink_to_fit();
    answer.topEnds.shrink_to_fit();
    m_set.answers.push_back(std::move(answer));
    return m_answers.emplace(digest, m_set.answers.size() - 1)->second;
}

void OutputBuilder::add(Reply reply)
{
    if (std::exchange(m_isNewRequest, false))
        ++m_requests;
    else
        ++m_extraChoices;
    // Without the mark, the same words as reasoning and as the reply would be one answer.
    if (!reply.reasoning.empty() && reply.finish != Finish::Failed) {
        const bool isCutInReasoning = reply.answer.text.empty() && reply.finish == Finish::Length;
        reply.answer.text.insert(0, "<think>" + reply.reasoning + (isCutInReasoning ? "" : "</think>"));
    }
    const SecretMasker masker(SecretMasker::Style::Answers);
    masker.mask(reply.prompt.id);
    masker.mask(reply.prompt.text);
    masker.mask(reply.answer.text);
    m_key = std::to_string(reply.prompt.id.size()) + ':' + reply.prompt.id + reply.prompt.text;
    const auto [prompt, isNew] = m_prompts.try_emplace(m_key, m_set.prompts.size());
    if (isNew)
        m_set.prompts.push_back(std::move(reply.prompt));
    mix(m_set.digest, m_key);
    mix(m_set.digest, static_cast<std::uint64_t>(reply.finish));
    m_numbered += reply.request ? 1 : 0;
    m_sawFinish = m_sawFinish || reply.finish == Finish::Stop || reply.finish == Finish::Length;
    m_set.responses.push_back({prompt->second, answerIndex(std::move(reply.answer)),
                               reply.request.value_or(m_requests - 1), m_requests - 1, reply.finish, reply.position,
                               reply.isPlainField, std::move(reply.rivals)});
}

void OutputBuilder::addChunk(const std::string& stream, Reply reply, Chunk kind)
{
    const auto open = m_streams.find(stream);
    if (reply.finish == Finish::Unstated) {
        Stream& parts = m_streams[stream];
        parts.kind = kind;
        if (kind == Chunk::Possible || parts.chunks.empty())
            parts.chunks.push_back(std::move(reply));
        else
            extend(parts.chunks.back(), std::move(reply), kind);
    } else if (open == m_streams.end()) {
        add(std::move(reply));
    } else {
        std::vector<Reply>& chunks = open->second.chunks;
        chunks.push_back(std::move(reply));
        for (std::size_t index = 1; index < chunks.size(); ++index)
            extend(chunks.front(), std::move(chunks[index]), kind);
        add(std::move(chunks.front()));
        m_streams.erase(open);
        ++m_joinedStreams;
    }
}

void OutputBuilder::lose(Message message, Position position)
{
    m_badRecords.note(std::move(message), position);
    ++m_set.unreadable;
    ++m_requests;
}

void OutputBuilder::doubtOnce(Message message, Position position)
{
    if (std::ranges::count(m_doubts, message.code(), &Finding::code) == 0)
        m_doubts.push_back({std::move(message).with("line", position.line), Severity::Warning, {}, position});
}

void OutputBuilder::notePromptLength(double tokens)
{
    const auto [least, most] = m_promptLengths.value_or(std::pair(tokens, tokens));
    m_promptLengths = {std::min(least, tokens), std::max(most, tokens)};
}

void OutputBuilder::state(const std::string& name, const std::string& text, std::uint32_t line)
{
    if (m_settings.size() < limit::ConfigSettings && !m_settings.contains(name))
        m_settings[name] = {name, text, line};
}

void OutputBuilder::endStreams()
{
    std::vector<Reply> left;
    for (auto& [key, stream] : m_streams) {
        if (stream.kind == Chunk::Possible && !m_sawFinish) {
            std::ranges::move(stream.chunks, std::back_inserter(left));
            continue;
        }
        Reply& reply = left.emplace_back(std::move(stream.chunks.front()));
        reply.answer = {};
        reply.finish = Finish::Failed;
        m_badRecords.note(Message("bad-record/unfinished-answer"), reply.position);
    }
    std::ranges::stable_sort(left, {}, [](const Reply& reply) { return reply.position.offset; });
    for (Reply& reply : left) {
        beginRequest();
        add(std::move(reply));
    }
    std::ranges::stable_sort(m_set.responses, {}, [](const OutputResponse& r) { return r.position.offset; });
}

// Engines print answers as they finish, so their own indices give the order of the requests, if each is used once.
void OutputBuilder::orderRequests()
{
    auto indices = mapped(m_set.responses, &OutputResponse::request);
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    const bool isNumbered = m_numbered > 0 && m_numbered == m_set.responses.size();
    const bool isUnique = isNumbered && indices.size() + m_extraChoices == m_numbered;
    const auto distance = [&](std::int64_t request) { return static_cast<std::uint64_t>(request - indices.front()); };
    m_set.hasIndexGaps = isNumbered && distance(indices.back()) >= indices.size() + m_set.unreadable;
    for (OutputResponse& response : m_set.responses) {
        if (isUnique && m_set.unreadable == 0)
            response.order =
                std::min<std::uint64_t>(distance(response.request), std::numeric_limits<std::uint32_t>::max());
        else if (!isUnique && !m_set.hasIndexGaps)
            response.request = response.order;
    }
}

OutputFile OutputBuilder::finish(const std::string& format) &&
{
    endStreams();
    orderRequests();
    dropMediaFolder(m_set.prompts);
    OutputFile run{{.format = format, .findings = m_badRecords.findings()}};
    std::ranges::move(m_doubts, std::back_inserter(run.findings));
    const bool isUnnamed = m_set.prompts.size() == 1 && m_set.prompts[0].isUnnamed();
    if (isUnnamed && m_promptLengths && m_promptLengths->first != m_promptLengths->second) {
        run.findings.push_back({Message("prompt-lengths-differ")
                                    .with("least", m_promptLengths->first)
                                    .with("most", m_promptLengths->second),
                                Severity::Warning});
    }
    if (m_extraChoices > 0)
        run.findings.push_back({Message("several-choices").with("count", m_extraChoices)});
    if (m_joinedStreams > 0)
        run.findings.push_back({Message("streams-joined").with("count", m_joinedStreams)});
    run.config = configFromArguments(mapped(std::views::values(m_settings), std::identity()), Origin::Log);
    run.outputs = std::make_shared<const OutputSet>(std::move(m_set));
    return run;
}

} // namespace lockstep
