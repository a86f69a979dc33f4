#include "models/analysis/outputs/OutputCause.h"
#include "models/text/OutputText.h"
#include "tests/models/review/saving/ReviewDesk.h"

using namespace lockstep;

namespace {
using Kind = Divergence::Kind;
using Ids = std::vector<std::string>;

/// Each text is one set, as JSON lines with ' for ".
OutputComparison judged(std::vector<std::string> texts, const OutputOptions& options = {})
{
    std::vector<OutputFilePtr> sets;
    for (std::string& text : texts) {
        std::ranges::replace(text, '\'', '"');
        sets.push_back(itemsOf<OutputFile>(loadText(text, "set" + std::to_string(sets.size())).items).at(0));
    }
    return *compareOutputs(sets, options);
}

Ids reasonsOf(const OutputTotals& totals)
{
    Ids ids;
    for (const Finding& finding : totals.findings) {
        if (finding.severity != Severity::Info)
            ids.push_back(finding.message.id());
    }
    return ids;
}

std::string line(const std::string& id, const std::string& text, const std::string& more = {})
{
    return "{'id':'" + id + "','text':'" + text + "'" + (more.empty() ? "" : ",") + more + "}\n";
}

struct OutputDesk : test::ReviewDesk {
    OutputDesk()
    {
        folder.write("work/base.csv", log(0));
        folder.write("work/new.csv", log(0.001));
        folder.write("work/batch.log",
                     "Response(text='春天😀来了', session_id=0)\nResponse(text='春天😀到了', session_id=76)\n");
        folder.write("work/loop.log", "Response(text='春天😀来了', session_id=0)\n");
        const auto opened = std::make_shared<const Opened>(Opened{.paths = {at("work")}});
        const LoadResult loaded = loadOpened(*opened);
        state.addOrReload(loaded.items, {}, opened);
    }
};
} // namespace

TEST_CASE("Answers are counted by prompt, within and between sets")
{
    const auto result = judged(
        {line("p", "a") + line("q", "xy") + line("q", "xy"), line("q", "xz") + line("q", "xy") + line("p", "a")});
    CHECK(result.totals.verdict == Verdict::Fail);
    CHECK(result.sets[0].totals.verdict == Verdict::Pass);
    CHECK(result.sets[1].totals.verdict == Verdict::Fail);
    CHECK(result.totals.matchRate == 5.0 / 6);
    const PromptResult& worst = result.prompts.at(0);
    CHECK(worst.id == "q");
    CHECK(worst.matchRate == 0.75);
    CHECK(occurrenceText(result, worst.variants.at(0).responses) == "set0: 2× (requests 1–2); set1: request 1");
    CHECK(worst.firstDivergence()->character == 1);
    CHECK(result.divergences.counts == std::vector<std::size_t>{0, 1});
    CHECK(result.prompts.at(1).status == PromptStatus::Identical);
}

TEST_CASE("Sets join on the prompt's text, its id, or by position when asked")
{
    const std::string named = "{'id':1,'prompt':'p','text':'a'}\n{'id':2,'prompt':'q','text':'b'}\n";
    const std::string bare = "{'text':'a'}\n{'text':'b'}\n";
    CHECK(judged({named, line("2", "b") + line("1", "a")}).totals.verdict == Verdict::Pass);
    CHECK(judged({"{'id':1,'prompt':'p','text':'a'}\n{'id':2,'prompt':'p','text':'b'}\n"}).totals.verdict
          == Verdict::Fail);
    CHECK(judged({bare, bare}).totals.verdict == Verdict::Fail);
    CHECK(judged({bare, bare}, {.pairByPosition = true}).totals.verdict == Verdict::Pass);
    CHECK(judged({bare, named}, {.pairByPosition = true}).totals.verdict == Verdict::Pass);
    CHECK(judged({bare, "{'text':'a'}\n"}, {.pairByPosition = true}).totals.verdict == Verdict::Inconclusive);
}

TEST_CASE("What can't be checked never passes")
{
    const std::string good = line("p", "a", "'logprobs':[-1,-2]");
    const auto [second, tolerance, reason] = GENERATE_COPY(table<std::string, std::optional<double>, std::string>({
        {good + line("q", "a"), {}, "prompts-missing/named"},
        {good + "{'id':'p','error':'timeout'}\n", {}, "failed-requests"},
        {good + "{'id':'p','text':'b", {}, "unreadable-answers"},
        {line("p", "a", "'logprobs':[-1,NaN]"), {}, "nan-logprobs"},
        {line("p", "a"), 0.1, "logprobs-missing"},
        {line("p", "a", "'logprobs':[-1]"), 0.1, "logprobs-missing"},
        {line("p", "a", "'logprobs':[-1,-9999]"), 0.1, "logprobs-missing"},
    }));
    const auto result = judged({good, second}, {tolerance});
    CHECK(result.totals.verdict == Verdict::Inconclusive);
    CHECK(reasonsOf(result.totals) == Ids{reason});
}

TEST_CASE("Single and empty answers prove nothing")
{
    CHECK(reasonsOf(judged({line("p", "a") + line("q", "a")}).totals) == Ids{"no-repeated-prompt"});
    CHECK(reasonsOf(judged({line("p", "") + line("p", "")}).totals) == Ids{"empty-answers/all"});
    CHECK(judged({line("p", "") + line("p", "a")}).totals.verdict == Verdict::Fail);
}

TEST_CASE("One reply to nearly all prompts shows nothing, unless it is a choice among others")
{
    const auto reasons = [](const std::string& usual, const std::string& last, bool isOnePrompt = false) {
        std::string set;
        for (int i = 0; i < 20; ++i) {
            set += "{'id':" + std::to_string(i) + ",'prompt':'q" + std::to_string(isOnePrompt ? 0 : i)
                   + "','response':'" + (i < 19 ? usual : last) + "'}\n";
        }
        return reasonsOf(judged({set, set}).totals);
    };
    CHECK(reasons("None", "None") == Ids{"empty-answers/alike"});
    CHECK(reasons("Error: no route to host", "Paris") == Ids{"empty-answers/alike"});
    CHECK(reasons("yes", "no").empty());
    CHECK(reasons("The right answer is: (A)", "The right answer is: (C)").empty());
    CHECK(reasons("It is Paris, of course.", "It is Paris, of course.", true).empty());
}

TEST_CASE("A predicted label may be the reply")
{
    CHECK(reasonsOf(judged({line("p", "a", "'label_pred':'cat'"), line("p", "a", "'label_pred':'dog'")}).totals)
          == Ids{"reply-field-unclear"});
}

TEST_CASE("The largest logprob difference is over all pairs, and judged only when asked")
{
    const std::string set = line("p", "a", "'logprobs':[-1,-0.105]") + line("p", "a", "'logprobs':[-1,-0.1]")
                            + line("p", "a", "'logprobs':[-1,-0.11]");
    const auto result = judged({set});
    CHECK(result.prompts[0].status == PromptStatus::LogprobsDiffer);
    CHECK(result.prompts[0].spread->delta.size == Approx(0.01));
    CHECK(result.prompts[0].spread->delta.token == 1);
    CHECK(result.totals.verdict == Verdict::Pass);
    CHECK(judged({set}, {0.01}).totals.verdict == Verdict::Pass);
    CHECK(judged({set}, {0.009}).totals.verdict == Verdict::Fail);
    CHECK(judged({set + line("p", "a", "'logprobs':[NaN,-0.1]")}, {5.0}).totals.verdict == Verdict::Fail);
}

TEST_CASE("A near tie is told from a fault by the top-k at the divergence")
{
    const std::string first = line("p", "ab", "'token_ids':[1,2],'logprobs':[{'1':-0.5},{'2':-0.75,'3':-0.875}]");
    const auto divergenceWith = [&](const std::string& more) {
        return *judged({first, line("p", "ac", more)}).prompts[0].firstDivergence();
    };
    const Divergence tie = divergenceWith("'token_ids':[1,3],'logprobs':[{'1':-0.25},{'3':-0.75,'2':-0.75}]");
    CHECK(tie.kind == Kind::NearTie);
    CHECK(tie.token == 1);
    CHECK(tie.deltaBefore->size == 0.25);
    CHECK(tie.reference.topGap == 0.125);
    CHECK(tie.other.hasOtherInTop == true);
    const Divergence fault = divergenceWith("'token_ids':[1,3],'logprobs':[{'1':-0.5},{'3':-0.1,'4':-5}]");
    CHECK(fault.kind == Kind::Fault);
    CHECK(fault.other.hasOtherInTop == false);
    CHECK(divergenceWith("").kind == Kind::Unexplained);
    CHECK(!divergenceWith("").token);
}

TEST_CASE("An answer cut by the length limit is told from one that stops or diverges")
{
    const std::string cut = line("p", "你\uFFFD", "'finish_reason':'length'");
    CHECK(judged({cut + line("p", "你好")}).prompts[0].status == PromptStatus::Cut);
    CHECK(judged({line("p", "你", "'finish_reason':'stop'") + line("p", "你好")}).prompts[0].firstDivergence()->kind
          == Kind::Stopped);
    const auto both = judged({cut + cut + line("p", "你好吗") + line("p", "你好啊")});
    CHECK(both.prompts[0].status == PromptStatus::Diverged);
    CHECK(both.prompts[0].firstDivergence()->character == 2);
}

TEST_CASE_METHOD(OutputDesk, "Sets are judged apart from training runs, and again only when they change")
{
    const EvaluationPtr first = evaluate(state);
    CHECK(first->runs.size() == 2);
    CHECK(first->runs[1].comparison->verdict == Verdict::Pass);
    CHECK(first->verdict == Verdict::Fail);
    REQUIRE(first->outputSets.size() == 2);
    const PromptResult& prompt = first->outputs->prompts.at(0);
    CHECK(prompt.perSet.at(0).distinct == 2);
    CHECK(prompt.perSet.at(1).distinct == 1);
    CHECK(prompt.firstDivergence()->character == 3);
    CHECK(!prompt.matchRate);
    CHECK(occurrenceText(*first->outputs, prompt.variants.at(1).responses) == "batch: first seen at request 76");

    state.options.warmupSteps = 3;
    CHECK(evaluate(state, first.get())->outputs == first->outputs);
    state.outputOptions.pairByPosition = true;
    CHECK(evaluate(state, first.get())->outputs->prompts.size() == 2);
}

TEST_CASE_METHOD(OutputDesk, "A saved review keeps its sets, and notices when one changes or goes")
{
    state.outputOptions.logprobTolerance = 0.5;
    save("bundle.lockstep", SaveForm::Bundle);
    save("linked.lockstep");
    std::filesystem::remove(at("work/batch.log"));
    folder.write("work/loop.log", "Response(text='a', session_id=0)\nResponse(text='a', session_id=1)\n");
    reopen("linked.lockstep");
    CHECK(noticeOf("batch") == "source-missing");
    CHECK(noticeOf("loop") == "source-changed/answers");
    CHECK(evaluate(state)->runs.size() == 2);
    state.outputOptions = {};
    CHECK(evaluate(state)->outputs->totals.verdict == Verdict::Inconclusive);

    reopen("bundle.lockstep");
    CHECK(state.outputOptions.logprobTolerance == 0.5);
    CHECK(noticeOf("batch").empty());
    CHECK(evaluate(state)->outputs->totals.distinct == 2);
    CHECK(verdicts() == std::map<std::string, Verdict>{{"new", Verdict::Pass}});
}

TEST_CASE("The cause of answers that differ follows from which of them do")
{
    const auto causeFor = [](const std::vector<std::string>& lettersOfSets) {
        std::vector<std::string> sets;
        for (const std::string& letters : lettersOfSets) {
            sets.emplace_back();
            for (const char letter : letters)
                sets.back() += line("p", std::string(1, letter));
        }
        const auto cause = causeOf(judged(sets));
        return cause ? cause->message.id() : "none";
    };
    CHECK(causeFor({"aaaa", "aaaa"}) == "none");
    CHECK(causeFor({"aaaa", "abab"}) == "batch-variance/one-set");
    CHECK(causeFor({"abab"}) == "batch-variance");
    CHECK(causeFor({"aaaa", "abbb"}) == "cache-hit/first");
    CHECK(causeFor({"aaaa", "bbbb"}) == "sets-differ");
}
