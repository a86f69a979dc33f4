#include "tests/models/review/saving/ReviewDesk.h"

using namespace lockstep;
using namespace lockstep::test;

namespace {

using ReasonIds = std::vector<std::string>;

/// Each file states these settings. Those under `ours` are the baselines, and those under `sent` a submission.
ReasonIds reasonsForSubmission(const std::map<std::string, std::string>& files)
{
    ReviewDesk desk;
    int count = 0;
    for (const auto& [name, settings] : files) {
        std::string log = settings + '\n';
        ++count;
        for (int step = 1; step <= 20; ++step)
            log +=
                QString("step %1 loss %2\n").arg(step).arg(4 - step * 0.1 + 0.001 * (step * count % 7)).toStdString();
        desk.folder.write(name, log);
    }
    desk.open("ours", {.role = Role::Baseline});
    desk.open("sent", {.submission = "sent"});
    ReasonIds ids;
    const EvaluationPtr evaluation = evaluate(desk.state);
    for (const Reason& reason : evaluation->reasons)
        ids.push_back(reason.message.id());
    return ids;
}

} // namespace

TEST_CASE("A case is not filled by a run that states another value of what marks it")
{
    const auto with = [](const std::string& second) {
        return reasonsForSubmission({{"ours/owl_tp1.log", "tp: 1"},
                                     {"ours/owl_tp2.log", "tp: 2"},
                                     {"sent/owl_tp1.log", "tp: 1"},
                                     {"sent/owl_tp2.log", second}});
    };
    CHECK(with("tp: 1") == ReasonIds{"missing-case/setting"});
    CHECK(with("tp: 2").empty());
    CHECK(with("").empty());
    // Here the models mark the cases, and the layout is the sender's choice.
    CHECK(reasonsForSubmission({{"ours/gpt.log", "tp: 1"},
                                {"ours/bert.log", "tp: 2"},
                                {"sent/gpt.log", "tp: 4"},
                                {"sent/bert.log", "tp: 4"}})
              .empty());
}

TEST_CASE("A case is not filled by the sender's own baseline")
{
    const auto with = [](const std::map<std::string, std::string>& more) {
        std::map<std::string, std::string> files{{"ours/gpt.log", "gpu_name: A100"},
                                                 {"ours/bert.log", "gpu_name: A100"},
                                                 {"sent/bert.log", "gpu_name: MI300X"}};
        files.insert(more.begin(), more.end());
        return reasonsForSubmission(files);
    };
    CHECK(with({{"sent/gpt.log", "gpu_name: A100"}}) == ReasonIds{"missing-case/own-baseline"});
    CHECK(with({{"sent/gpt_baseline.log", ""}}) == ReasonIds{"missing-case/own-baseline"});
    CHECK(with({{"sent/gpt_baseline.log", ""}, {"sent/gpt.log", ""}}).empty());
}

TEST_CASE("A run must have used what its name sets it apart by")
{
    const auto with = [](const std::string& name, const std::string& ours, const std::string& sent) {
        return reasonsForSubmission({{"ours/owl.log", ours}, {"sent/" + name + ".log", sent}});
    };
    const ReasonIds unused{"missing-case/unused"};
    CHECK(with("owl_tp2", "tp: 1", "tp: 1") == unused);
    CHECK(with("owl_tp2", "tp: 1", "tp: 2").empty());
    CHECK(with("owl_tp2", "tp: 1", "").empty());
    CHECK(with("owl_fp16", "dtype: bf16", "dtype: bf16") == unused);
    CHECK(with("owl_fp8", "dtype: bf16", "dtype: bf16").empty());
    CHECK(with("owl_fp8", "Namespace(bf16=True, fp8=None)", "Namespace(bf16=True, fp8=None)") == unused);
    CHECK(with("owl_fp8", "Namespace(bf16=True, fp8=None)", "Namespace(bf16=True, fp8='hybrid')").empty());
    CHECK(with("ascend910b/owl", "gpu_name: A100", "gpu_name: A100") == unused);
    CHECK(with("h100/owl", "gpu_name: A100", "gpu_name: A100") == unused);
    CHECK(with("npu/owl", "device: cuda", "device: cuda").empty());
    CHECK(with("owl_cpu_offload", "gpu_name: A100", "gpu_name: A100").empty());
}
