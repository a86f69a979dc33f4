#include "tests/app/cli/Shell.h"

namespace lockstep::test {
namespace {

/// Three records, with each # as the record's number.
std::string recordsOf(const QString& fields)
{
    QString text;
    for (const char* number : {"1", "2", "3"})
        text += '{' + QString(fields).replace('#', number).replace('\'', '"') + "}\n";
    return text.toStdString();
}

/// The verdict, and the first finding's code.
std::string judged(const Shell& shell, const QString& paths)
{
    const auto json = shell.run("outputs --json " + paths).json();
    return json["verdict"].get<std::string>()
           + (json["findings"].empty() ? "" : ' ' + json["findings"][0]["code"].get<std::string>());
}

std::string judged(const QString& first, const QString& second)
{
    const Shell shell;
    shell.folder.write("a.jsonl", recordsOf(first));
    shell.folder.write("b.jsonl", recordsOf(second));
    return judged(shell, "a.jsonl b.jsonl");
}

TEST_CASE("Equal replies don't pass while another field that could be the reply differs")
{
    const std::string unclear = "inconclusive reply-field-unclear";
    const QString asked = "'question': 'q #', 'text': 'passage #', ";
    CHECK(judged(asked + "'answer': 'yes'", asked + "'answer': 'no'") == unclear);
    CHECK(judged(asked + "'answer': 1", asked + "'reply': 2") == unclear);
    CHECK(judged(asked + "'said': 'it is #'", asked + "'said': 'it was #'") == unclear);
    CHECK(judged(asked + "'prediction': 'A', 'response': 'so A'", asked + "'prediction': 'A', 'response': 'thus A'")
          == unclear);
    CHECK(judged(asked + "'answer': 'yes'", asked + "'answer': 'yes'") == "pass");
    CHECK(judged(asked + "'chip': 'gpu', 'answer_id': 'ab#', 'took': 1.#, 'gold_answer': 'x'",
                 asked + "'chip': 'npu', 'answer_id': 'cd#', 'took': 2.#")
          == "pass");
}

TEST_CASE("What the model was given beside the question is part of the prompt")
{
    for (const char* input :
         {"'image': 'cat-#'", "'context': 'story #'", "'system_prompt': 'be #'", "'clip': '#.wav'"}) {
        CAPTURE(input);
        const QString asked = QString("'prompt': 'Describe it.', ") + input;
        CHECK(judged(asked + ", 'response': 'it is #'", asked + ", 'response': 'it is #'") == "pass");
        CHECK(judged(asked + ", 'response': 'it is #'", asked + ", 'response': 'it was #'") == "fail texts-differ");
    }
    CHECK(judged("'prompt': 'What?', 'image': 'a#.png', 'response': 'a cat'",
                 "'prompt': 'What?', 'image': 'b#.png', 'response': 'a cat'")
          == "inconclusive prompts-missing");
}

TEST_CASE("Answers that say nothing show nothing")
{
    for (const char* record : {"'prompt': 'q #', 'response': ' '", "'prompt': 'q #', 'response': 'q #'"})
        CHECK(judged(record, record) == "inconclusive empty-answers");
    const QString unlikely = "'prompt': 'q #', 'response': 'a b', 'logprobs': [-0.5, -Infinity]";
    CHECK(judged(unlikely, unlikely) == "inconclusive nan-logprobs");

    const Shell shell;
    for (const char* name : {"a.csv", "b.csv"})
        shell.folder.write(name, "prompt,response\none,yes\ntwo,\nthree,\n");
    CHECK(judged(shell, "a.csv b.csv") == "inconclusive empty-answers");
    shell.folder.write("c.csv", "response\nit is so\nit is so\n\n");
    CHECK(judged(shell, "c.csv") == "inconclusive unreadable-answers");
}

TEST_CASE("A file of answers is no evidence against itself")
{
    const Shell shell;
    const auto file = shell.folder.write("a.jsonl", recordsOf("'prompt': 'q #', 'response': 'it is #'"));
    std::filesystem::create_hard_link(file, shell.folder.path() / "link.jsonl");
    std::filesystem::copy_file(file, shell.folder.path() / "b.jsonl");
    CHECK(judged(shell, "a.jsonl link.jsonl") == "inconclusive same-answers-file");
    CHECK(judged(shell, "a.jsonl link.jsonl b.jsonl") == "pass");
}

} // namespace
} // namespace lockstep::test
