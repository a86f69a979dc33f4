#include "models/analysis/outputs/OutputComparison.h"
#include "models/review/Provenance.h"
#include "models/review/RunEdits.h"
#include "models/review/ShownPaths.h"
#include "models/review/saving/BundleCheck.h"
#include "models/sources/Archive.h"
#include "models/sources/Encoding.h"
#include "tests/models/readers/formats/events/MadeUpEvents.h"
#include "tests/models/readers/formats/mlflow/MadeUpStore.h"
#include "tests/models/readers/formats/wandb/MadeUpRuns.h"
#include "tests/models/review/saving/ReviewDesk.h"
#include "tests/support/Archives.h"

#include <QScopeGuard>

using namespace lockstep;
using namespace lockstep::test;
namespace fs = std::filesystem;

namespace {

/// The names and bytes of all that is packed in it, at any depth, and the same as text.
std::string unpacked(const std::string& bytes)
{
    if (!Archive::packingOf(bytes))
        return bytes + readAll(*decodeText(std::make_shared<MemoryStream>(bytes)), 1 << 24);
    Archive archive(std::make_shared<PeekStream>(std::make_shared<MemoryStream>(bytes)),
                    std::make_shared<ReadBudget>(bytes.size()));
    std::string all;
    while (const auto member = archive.next())
        all += member->name + '\n' + unpacked(readAll(archive, 1 << 24));
    return all;
}

std::string textLog(const std::string& head, int scale = 1)
{
    std::string text = head + '\n';
    for (int step = 1; step <= 20; ++step)
        text +=
            QString("step=%1 J=%2 loss=%3\n").arg(step).arg(scale * 9.5 - step * 0.1).arg(4 - step * 0.1).toStdString();
    return text;
}

std::string eventFile()
{
    using namespace events;
    const auto text = [](const char* tag, const char* value) { return record(0, tag, nested(8, nested(8, value))); };
    const std::string hparams = nested(1, nested(1, "hub_token") + nested(2, nested(3, "LEAKhparam")));
    std::string bytes = text("args/text_summary", R"({"seed": 1, "api_key": "LEAK", "password": 123456})")
                        + text("wandb_api_key/text_summary", "LEAKtext")
                        + record(0, "_hparams_/session_start_info", nested(9, hparams));
    for (int step = 1; step <= 20; ++step)
        bytes += scalar(step, "loss", 4 - static_cast<float>(step) / 10);
    return bytes;
}

std::string wandbFile()
{
    using namespace wandb;
    return runFile({start("owl", item("hub_token", R"("LEAK")") + item("db", R"({"password": "LEAK"})")),
                    console("the key is "), console("LEAK"), nested(26, nested(4, "--api-key") + nested(4, "LEAK"))},
                   20);
}

std::string mlflowStore()
{
    MadeUpStore store;
    store.start("deleted", "FINISHED", "deleted");
    store.param("hub_token", "LEAK");
    store.start("owl");
    store.param("command", "a.py --api-key LEAK");
    store.tag("password", "LEAK");
    for (int step = 1; step <= 20; ++step)
        store.log("loss", step, 4 - step * 0.1);
    return store.bytes();
}

std::string workbook()
{
    const auto cell = [](const std::string& text) { return "<c><is><t>" + text + "</t></is></c>"; };
    std::string rows = "<row>" + cell("step") + cell("loss") + cell("api_key") + "</row>";
    for (int step = 1; step <= 20; ++step)
        rows += "<row>" + cell(std::to_string(step)) + cell(std::to_string(4 - step * 0.1)) + cell("LEAK") + "</row>";
    return packed("zip", {{"xl/workbook.xml", R"(<workbook><sheet name="a" id="1"/></workbook>)"},
                          {"xl/_rels/workbook.xml.rels", R"(<all><Relationship Id="1" Target="1.xml"/></all>)"},
                          {"xl/1.xml", "<sheetData>" + rows + "</sheetData>"}});
}

struct BundleDesk : ReviewDesk {
    void openTogether(const std::vector<const char*>& paths, const std::string& dialect = {})
    {
        Opened opened{.dialect = dialect};
        for (const char* path : paths)
            opened.paths.push_back(at(path));
        const LoadResult result = loadOpened(opened);
        state.addOrReload(result.items, {}, std::make_shared<const Opened>(opened));
        state.updateSkipped(result.skipped, result.items);
    }

    bool holds(const char* file, const char* text) const
    {
        return unpacked(contentOf(at(file))).find(text) != std::string::npos;
    }

    std::multiset<std::string> hashes() const
    {
        std::multiset<std::string> all;
        for (const InputFile& file : inputFilesOf(state.runs))
            all.insert(file.sha256);
        return all;
    }

    bool hasNotice() const
    {
        return std::ranges::any_of(state.runs, [](const RunEntry& run) { return changeNotice(run).has_value(); });
    }
};

} // namespace

TEST_CASE_METHOD(BundleDesk, "A bundle carries masked copies, with the originals' hashes and the same verdict")
{
    const std::string text = textLog("  hf_token ........ LEAKa1b2\nlogged in with LEAKa1b2");
    const QString wide = QChar(0xFEFF) + QString::fromStdString(text);
    const Members files = GENERATE_COPY(
        Members{{"a.log", text}}, Members{{"a.log.gz", compressed("gzip", text)}},
        Members{{"a.tar.xz", packed("ustar", {{"a.log", text}, {".env", "DB_PASSWORD=LEAK"}}, "xz")}},
        Members{{"a.zip", packed("zip", {{"b.7z", packed("7zip", {{"a.log.bz2", compressed("bzip2", text)}})}})}},
        Members{{"a.log", std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())}},
        Members{{"a.log", "\xD1\xB5\xC1\xB7 " + text}}, Members{{"events.out.tfevents.1", eventFile()}},
        Members{{"run-a.wandb", wandbFile()}}, Members{{"run-a.wandb", wandbFile() + "cut"}},
        Members{{"mlflow.db", mlflowStore()}}, Members{{"a.tar", packed("ustar", {{"mlflow.db", mlflowStore()}})}},
        Members{{"a.xlsx", workbook()}},
        Members{{"a.csv", log(0)},
                {"config.yaml", "seed: 1\nwandb:\n  key: LEAK\nsecret: |\n  LEAK one\n  LEAK two\n"}},
        Members{{"a.csv", log(0)}, {"run.sh", "T=LEAK\npython a.py --seed 1 --hub_token $T\n"}},
        Members{{"a.log", std::string(262'130, '\n') + textLog("run.py --api_key \\\n LEAK")}});
    INFO(files.back().first);
    folder.write("base.csv", log(0));
    for (const auto& [name, content] : files)
        folder.write("new/" + name, content);
    openTogether({"base.csv", "new"});
    REQUIRE(state.runs.size() == 2);
    stateSetting(state.runs.back(), "env.HF_TOKEN", "LEAK");
    const auto before = std::tuple(verdicts(), hashes(), state.runs.back().read->findings.size());

    for (const char* name : {"r.lockstep", "r.lockstep", "again.lockstep"}) {
        save(name, SaveForm::Bundle);
        CHECK_FALSE(holds(name, "LEAK"));
        reopen(name);
        CHECK(std::tuple(verdicts(), hashes(), state.runs.back().read->findings.size()) == before);
        CHECK_FALSE(hasNotice());
    }
}

TEST_CASE_METHOD(BundleDesk, "A damaged file that holds a secret is refused by name")
{
    std::string text = textLog("HF_TOKEN=LEAK");
    for (int line = 0; line < 50'000; ++line)
        text += "chatter " + std::to_string(line) + '\n';
    const std::string whole = compressed("gzip", text);
    folder.write("cut.log.gz", whole.substr(0, whole.size() - 100));
    open("cut.log.gz");
    const auto problem = saveReview(state, at("r.lockstep"), SaveForm::Bundle);
    REQUIRE(problem);
    CHECK(sentence(*problem).contains("cut.log.gz without its secrets"));
    CHECK_FALSE(fs::exists(at("r.lockstep")));
}

TEST_CASE_METHOD(BundleDesk, "Answers that differ only in a secret still differ")
{
    const auto answers = [](const std::string& password) {
        return R"({"prompt": "What is it?", "response": "Use password=)" + password + " now\"}\n"
               + R"({"prompt": "And then?", "response": "That is all."})" + '\n';
    };
    folder.write("a.jsonl", answers("LEAK1"));
    folder.write("b.jsonl", answers("LEAK2"));
    openTogether({"a.jsonl", "b.jsonl"});
    CHECK(state.runs.at(0).read.as<OutputFile>()->outputs->answers.front().text.starts_with("Use password=MASKED_"));
    const Verdict verdict = evaluate(state)->outputs->totals.verdict;
    CHECK(verdict != Verdict::Pass);
    save("r.lockstep", SaveForm::Bundle);
    CHECK_FALSE(holds("r.lockstep", "LEAK"));
    reopen("r.lockstep");
    CHECK(evaluate(state)->outputs->totals.verdict == verdict);
}

TEST_CASE_METHOD(BundleDesk, "Pasted text is saved masked, and a crash is quoted so")
{
    const auto text = std::make_shared<const std::string>(
        textLog("  hf_token ........ LEAKa1b2") + "Traceback (most recent call last):\nValueError: bad LEAKa1b2\n");
    const auto pasted = std::make_shared<const Opened>(Opened{.paths = {"pasted"}, .pastedText = text});
    state.addOrReload(loadOpened(*pasted).items, {}, pasted);
    QString findings;
    for (const Finding& finding : state.runs.at(0).read->findings)
        findings += sentence(finding.message);
    CHECK(findings.contains("ValueError: bad MASKED"));
    save("r.lockstep", GENERATE(SaveForm::Linked, SaveForm::Bundle));
    CHECK_FALSE(holds("r.lockstep", "LEAK"));
    reopen("r.lockstep");
    CHECK_FALSE(hasNotice());
}

TEST_CASE_METHOD(BundleDesk, "Neither a bundle nor a report names a folder above the logs")
{
    folder.write("above/first/above/base.csv", log(0));
    folder.write("above/second/tp2_pp4/new.csv", log(0));
    folder.write("above/third/other/train.csv", log(1));
    openTogether({"above/first/above/base.csv", "above/second/tp2_pp4/new.csv", "above/third/other/train.csv"});
    CHECK(reproducingCommand(*evaluate(state))
          == "lockstep compare base.csv tp2_pp4/new.csv other/train.csv --baseline base");
    const ShownPaths shown(state.runs, state.skipped);
    CHECK(shown(QString::fromStdString("See " + at("above/first/above/base.csv").string() + ".")) == "See base.csv.");
    CHECK(shown(R"(/home/al/a,/gpfs/home/al /Users/al/b /root/c /rooted C:\Users\Al B\d https://al:MASKED@host/e)")
          == R"(~/a,~ ~/b ~/c /rooted ~\d https://host/e)");

    const auto before = verdicts();
    save("tp8.lockstep", SaveForm::Bundle);
    for (const char* name : {"above/", "first/", "second/", "third/"})
        CHECK_FALSE(holds("tp8.lockstep", name));
    reopen("tp8.lockstep");
    CHECK(verdicts() == before);
    CHECK(entry("new").read->config.number("pp") == 4);
    CHECK_FALSE(entry("base").read->config.find("tp"));
}

TEST_CASE_METHOD(BundleDesk, "A bundle is read with the sender's dialects and markers, and not with the receiver's")
{
    const auto restore = qScopeGuard([before = qgetenv("XDG_CONFIG_HOME")] { qputenv("XDG_CONFIG_HOME", before); });
    const auto dialect = [](const std::string& name, const std::string& field) {
        return R"({"format": 1, "name": ")" + name + R"(", "lines": [{"has": ["step", ")" + field
               + R"("]}], "fields": {"step": "step", "loss": "own", ")" + field + R"(": "loss"}})";
    };
    const bool isNamed = GENERATE(false, true);
    const auto file = folder.write(isNamed ? "above/d.json" : "me/lockstep/dialects/acme.json", dialect("acme", "J"));
    folder.write("me/lockstep/dialects/private.json", dialect("private", "K"));
    folder.write("me/lockstep/markers/m.json", R"({"markers": [{"name": "Fusion", "lines": ["fused it"]}]})");
    folder.write("you/lockstep/markers/m.json", R"({"markers": [{"name": "Yours", "lines": ["fused"]}]})");
    folder.write("base.log", textLog("fused it"));
    folder.write("new.log", textLog("fused it", 2));
    qputenv("XDG_CONFIG_HOME", at("me").string().c_str());
    openTogether({"base.log", "new.log"}, isNamed ? file.string() : "");
    save("r.lockstep", SaveForm::Bundle);
    CHECK_FALSE(holds("r.lockstep", "private"));
    CHECK_FALSE(holds("r.lockstep", "above"));

    fs::remove(file);
    qputenv("XDG_CONFIG_HOME", at("you").string().c_str());
    reopen("r.lockstep");
    save("again.lockstep", SaveForm::Bundle);
    reopen("again.lockstep");
    CHECK(verdicts().at("new") == Verdict::Fail);
    CHECK(entry("new").read.as<Run>()->markers.contains("Fusion"));
    CHECK_FALSE(entry("new").read.as<Run>()->markers.contains("Yours"));
    CHECK_FALSE(fs::exists(at("you/lockstep/dialects")));
}

TEST_CASE_METHOD(BundleDesk, "A run whose files have their hashes is unchanged, however it is read now")
{
    openSubmission();
    state.decide(entry("供应商/bert").id, Decision::Accept, {});
    save("r.lockstep");
    QString json = QString::fromStdString(contentOf(at("r.lockstep")));
    folder.write("r.lockstep", json.replace(R"("fingerprint": ")", R"("fingerprint": "0)").toStdString());
    reopen("r.lockstep");
    CHECK_FALSE(hasNotice());
    CHECK(entry("供应商/bert").decision == Decision::Accept);
}

TEST_CASE_METHOD(BundleDesk, "A bundle remembers each unread file once, without the folders above it")
{
    folder.write("above/base.csv", log(0));
    folder.write("above/new.zip", packed("zip", {{"new.csv", log(0.001)}, {"other.log", "Rar!\x1A\x07\x01\x02\x03"}}));
    folder.write("elsewhere/third.log", "Rar!\x1A\x07\x01\x02\x03");
    openTogether({"above/base.csv", "above/new.zip"});
    openTogether({"elsewhere/third.log"});
    CHECK(reproducingCommand(*evaluate(state)).contains(" third.log"));
    for (const char* name : {"r.lockstep", "r.lockstep"}) {
        save(name, SaveForm::Bundle);
        CHECK_FALSE((holds(name, "above") || holds(name, "elsewhere")));
        reopen(name);
        CHECK(std::ranges::count(state.skipped, true, &Skipped::isTrouble) == 2);
        CHECK(evaluate(state)->verdict == Verdict::Inconclusive);
    }
}

TEST_CASE_METHOD(ReviewDesk, "A bundle whose copies would be read or judged otherwise is refused")
{
    openSubmission();
    ReviewState reread = state;
    CHECK_FALSE(checkBundle(state, reread, {}));
    SECTION("other values")
    {
        reread.runs.back().read = reread.runs.front().read;
    }
    SECTION("another verdict")
    {
        reread.options.rule = Rule::fromTolerance({.abs = 9});
    }
    CHECK(checkBundle(state, reread, {}).value_or(Message()).id() == "review/bundle-differs");
}

TEST_CASE_METHOD(ReviewDesk, "A bundle is not made of a log that has changed since it was read")
{
    openSubmission();
    folder.append("work/ours/gpt.csv", "21,1.5\n");
    CHECK(saveReview(state, at("b.lockstep"), SaveForm::Bundle).value_or(Message()).id() == "review/log-changed");
    CHECK_FALSE(std::filesystem::exists(at("b.lockstep")));
}

TEST_CASE_METHOD(ReviewDesk, "A bundle whose copies still hold a secret is refused")
{
    folder.write("work/a.csv", log(0));
    folder.write("work/a.yaml", "seed: 1\npassword: Zq81-made-up-93kd\n");
    open("work");
    CHECK_THROWS_WITH(checkBundle(state, state, {}), "review/secret-left");
}
