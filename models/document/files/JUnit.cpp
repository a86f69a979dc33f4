#include "models/document/files/JUnit.h"

#include "models/document/Headline.h"
#include "models/readers/formats/other/OwnExports.h"
#include "models/review/ReviewText.h"
#include "models/review/ShownPaths.h"
#include "models/review/study/Study.h"
#include "models/text/MessageText.h"
#include "models/text/NumberText.h"
#include "models/text/Tr.h"

#include <QXmlStreamWriter>

namespace lockstep {
namespace {

struct JUnitTest {
    QString group;
    QString name;
    std::vector<Finding> reasons;
    QStringList details; ///< the first is its message
    QStringList output;

    Verdict verdict() const { return verdictOf(reasons); }
};

/// Named for what it lacks, so that it is the same test once the case is there.
JUnitTest testOfInput(const Reason& reason, const Evaluation& evaluation)
{
    JUnitTest test{.group = printable(reason.message.text("submission"))};
    if (reason.item)
        test.name = printable(evaluation.item(*reason.item).item->name);
    for (const char* key : {"baseline", "candidate", "file"})
        test.name = test.name.isEmpty() ? printable(reason.message.text(key)) : test.name;
    if (test.name.isEmpty())
        test.name = printable(reason.code());
    return test;
}

JUnitTest testOfCandidate(const EvaluatedItem& item, const Evaluation& evaluation)
{
    JUnitTest test{.name = printable(item.item->name)};
    if (const EvaluatedRun* run = evaluation.find(item.id)) {
        if (const auto side = evaluation.study->places[run->entry].sideIndex)
            test.group = printable(evaluation.study->sides[*side].name);
    }
    test.output << Tr::tr("Against %1").arg(printable(evaluation.item(*item.baseline).item->name));
    if (const auto speedup = item.comparison->speedup.overall)
        test.output << Tr::tr("speedup %1").arg(ratioText(*speedup));
    if (const auto& cause = item.comparison->cause)
        test.output << causeText(*cause) << advice(cause->message);
    return test;
}

std::vector<JUnitTest> testsOf(const Evaluation& evaluation)
{
    std::vector<JUnitTest> tests;
    std::map<RunId, std::size_t> ofItem;
    for (const EvaluatedItem& item : evaluation.items()) {
        if (item.role == Role::Candidate && item.comparison) {
            ofItem[item.id] = tests.size();
            tests.push_back(testOfCandidate(item, evaluation));
        }
    }
    const std::size_t ofAnswers = tests.size();
    if (evaluation.outputs)
        tests.push_back({.name = Tr::tr("Inference outputs")});

    const auto testOf = [&](const Reason& reason) -> JUnitTest& {
        if (reason.scope == Reason::Scope::Answers)
            return tests[ofAnswers];
        if (reason.item && ofItem.contains(*reason.item))
            return tests[ofItem[*reason.item]];
        return tests.emplace_back(testOfInput(reason, evaluation));
    };
    for (const Reason& reason : evaluation.reasons) {
        JUnitTest& test = testOf(reason);
        test.reasons.push_back(reason);
        test.details << reasonText(reason, evaluation) << reasonAdvice(reason);
    }
    for (const Reason& reason : evaluation.waived)
        testOf(reason).output << Tr::tr("Waived: %1").arg(reasonText(reason, evaluation));
    return tests;
}

} // namespace

QByteArray junitBytes(const Evaluation& evaluation)
{
    const std::vector<JUnitTest> tests = testsOf(evaluation);
    const ShownPaths shown(evaluation.entries, evaluation.skipped);
    const auto lines = [&](QStringList texts) {
        texts.removeAll(QString());
        return shown(texts.join(u'\n'));
    };
    const auto count = [&](Verdict verdict) {
        return QString::number(std::ranges::count(tests, verdict, &JUnitTest::verdict));
    };

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeComment(OwnComment);
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "lockstep");
    xml.writeAttribute("tests", QString::number(tests.size()));
    xml.writeAttribute("failures", count(Verdict::Fail));
    xml.writeAttribute("errors", count(Verdict::Inconclusive));
    for (const JUnitTest& test : tests) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", test.group.isEmpty() ? "lockstep" : test.group);
        xml.writeAttribute("name", shown(test.name));
        if (test.verdict() != Verdict::Pass) {
            xml.writeStartElement(test.verdict() == Verdict::Fail ? "failure" : "error");
            xml.writeAttribute("type", printable(test.reasons.front().code()));
            xml.writeAttribute("message", shown(test.details.front()));
            // Not every server shows a test's output.
            xml.writeCharacters(lines(test.details + test.output));
            xml.writeEndElement();
        } else if (!test.output.isEmpty()) {
            xml.writeTextElement("system-out", lines(test.output));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace lockstep
