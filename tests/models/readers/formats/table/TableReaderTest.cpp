#include "models/readers/formats/table/TableReader.h"

#include "tests/support/Loading.h"

#include <cmath>
#include <random>

using namespace lockstep;
using namespace lockstep::test;

TEST_CASE("A table reads the same however it was saved")
{
    const std::string text = GENERATE(
        as<std::string>(), "step,loss\n500,2.5\n1000,2.25\n1500,6.05e-06\n",
        "\xEF\xBB\xBFStep,LOSS\r\n500,2.5\r\n1000,2.25\r\n1500,6.05E-06",
        "step,loss\r500,2.5\r1000,2.25\r1500,0.00000605\r", "step\tloss\n500\t2.5\n1,000\t2.25\n1,500\t6.05e-06\n",
        "step;loss\n500;2,5\n1.000;2,25\n1.500;6,05e-06\n", "sep=;\nstep;loss\n500;2,5\n1 000;2,25\n1 500;6,05E-06\n",
        "\"step\",\"loss\"\n\"500\",\"2,5\"\n\"1000\",\"2,25\"\n\"1500\",\"6,05e-06\"\n",
        "Loss by step,\nExported today,\n,\nstep,loss\n500,2.5\n\n,\n1000,2.25\n1500,6.05e-06\n\n",
        " step ,  loss ,\n 500 , 2.5 ,\n 1000 , +2.25 ,\n 1500 , 6.05e-06 ,\n",
        ",step,note,loss\n0,500,\"a, \"\"b\"\"\nc\",2.5\n1,1000,d,2.25\n2,1500,e,6.05e-06\n",
        "# step loss\n500 2.5\n1000   2.25\n1500 6.05e-06\n",
        "| step | loss |\n|---|---|\n| 500 | 2.5 |\n| 1000 | 2.25 |\n| 1500 | 6.05e-06 |\n",
        "步数,损失\n500,2.5\n1000,2.25\n1500,6.05e-06\n", "step,loss\n1500,6.05e-06\n1000,2.25\n500,2.5\n",
        "step,loss\n500,2.5\nloss,step\n2.25,1000\n6.05e-06,1500\n",
        "step,loss\n500/1500,tensor(2.5)\n1000/1500,tensor(2.25)\n1500/1500,tensor(6.05e-06)\n",
        "```csv\nstep,loss\n-,nats\n500,２．５\n1000,2.25\n1500,6.05e-06\n```\n",
        "step,optimizer,loss\n500,adam,2.5\n1000,adam,2.25\n1500,sgd,6.05e-06\n2000,sgd,\n",
        "500 2.5\n1000 2.25\n1500 6.05e-06\n");
    INFO(text);
    const Run run = runFrom(GENERATE("loss.csv", "loss.txt"), text);
    CHECK(pointsOf(run) == Points{{500, 2.5}, {1000, 2.25}, {1500, 6.05e-06}});
    CHECK(findingsOf(run).empty());
}

TEST_CASE("A comma that could be either mark is reported")
{
    const Run run = runFrom("a.csv", "step;loss\n1;2,500\n2;2,250\n");
    CHECK(pointsOf(run) == Points{{1, 2.5}, {2, 2.25}});
    CHECK(findingsOf(run) == Names{"ambiguous-number/comma"});
}

TEST_CASE("A bad cell or row names its line and the rest is read")
{
    const Run run = runFrom("a.csv", "step,loss\n1,2.5\n2,2.4x\n3,2,3\n4,\"2.2\n5,2.1\nmean,2.3\n");
    CHECK(pointsOf(run) == Points{{1, 2.5}, {5, 2.1}});
    REQUIRE(findingsOf(run) == Names{"bad-record/cell", "bad-record/width", "bad-record/quote", "bad-record/cell"});
    CHECK(run.findings[0].position->line == 3);
    CHECK(run.findings[3].position->line == 7);
}

TEST_CASE("A last row that was cut off is not trusted")
{
    const Run run = runFrom("a.csv", "step,loss\n1,12.531\n2,12.402\n3,12.377\n4,1");
    CHECK(pointsOf(run).size() == 3);
    CHECK(findingsOf(run) == Names{"bad-record/cut-off"});
    CHECK(pointsOf(runFrom("a.csv", "step,loss\n1,12.531\n2,12.402\n3,12.377\n4,12.301")).size() == 4);
}

TEST_CASE("An evaluation's row leaves the training loss alone")
{
    const Run run = runFrom("a.csv", GENERATE("step,train_loss,val_loss\n1,2.5,\n2,2.4,NA\n2,,2.6\n",
                                              "step,train_loss,val_loss\n1,2.5,\n2,2.4,\n2,nan,2.6\n",
                                              "step,split,loss\n1,train,2.5\n2,train,2.4\n2,val,2.6\n",
                                              "step,tag,value\n1,loss,2.5\n2,loss,2.4\n2,eval/loss,2.6\n",
                                              "step,train,val\n1,2.5,\n2,2.4,2.6\n"));
    CHECK(pointsOf(run) == Points{{1, 2.5}, {2, 2.4}});
    CHECK(pointsOf(run, metric::EvalLoss) == Points{{2, 2.6}});
}

TEST_CASE("Aligned columns may have blanks in their names")
{
    CHECK(pointsOf(runFrom("a.txt", "Step   Val Loss   Train Loss\n1  3.5  2.5\n2  3.4  2.4\n"))
          == Points{{1, 2.5}, {2, 2.4}});
}

TEST_CASE("A rising first column stands in for the step")
{
    const Run run = runFrom("a.csv", "tokens,loss\n100,2.5\n200,2.4\n400,2.3\n");
    CHECK(run.series(metric::Loss)->range() == StepRange{100, 400});
    CHECK(findingsOf(run) == Names{"assumed-step/first-column"});
}

TEST_CASE("NaN in a table is a value")
{
    CHECK(std::isnan(pointsOf(runFrom("a.csv", "step,loss\n1,2.5\n2,NaN\n")).at(1).second));
}

TEST_CASE("A time that only grows is not itself the step time")
{
    const Run total = runFrom("a.csv", "step,loss,time\n1,3,1.5\n2,2,2.5\n3,2,3.25\n4,1,4.5\n");
    CHECK(pointsOf(total, metric::StepTimeMs) == Points{{1, 1500}, {2, 1000}, {3, 750}, {4, 1250}});
    CHECK(pointsOf(total, "time").back().second == 4.5);
    const Run run = runFrom("a.csv", "step,loss,time\n1,3,1.5\n2,2,0.5\n3,2,0.75\n4,1,0.5\n");
    CHECK(pointsOf(run, metric::StepTimeMs).front().second == 1500);
    CHECK(hasFinding(run, "guess/time"));
}

TEST_CASE("One table can hold several runs")
{
    const std::string text = GENERATE(
        as<std::string>(),
        "Step,gpu - train/loss,gpu - train/loss__MIN,gpu - train/loss__MAX,npu - "
        "train/loss\n1,2.5,2.5,2.5,3.5\n2,2.4,2.4,2.4,\n",
        "gpu,,,npu,\nstep,loss,,step,loss\n1,2.5,,1,3.5\n2,2.4,,,\n",
        "gpu - loss,note,step,npu - loss\n2.5,x,1,3.5\n2.4,y,2,\n",
        "step,gpu_loss,npu_loss,loss_diff\n1,2.5,3.5,1\n2,2.4,,\n", "step,loss (gpu),loss (npu)\n1,2.5,3.5\n2,2.4,\n",
        "step,gpu,npu\n1,2.5,3.5\n2,2.4,\n", "run,step,loss\ngpu,1,2.5\nnpu,1,3.5\ngpu,2,2.4\nnpu,2,\n");
    INFO(text);
    const LoadResult result = loadFiles({{"both.csv", text}});
    REQUIRE(namesOf(result) == Names{"gpu", "npu"});
    CHECK(pointsOf(*result.runs()[0]) == Points{{1, 2.5}, {2, 2.4}});
    CHECK(pointsOf(*result.runs()[1]) == Points{{1, 3.5}});
}

TEST_CASE("The parts of one loss are not runs")
{
    CHECK(hasFinding(runFrom("a.csv", "epoch,box_loss,cls_loss\n1,2.5,3.5\n2,2.4,3.1\n"), "guess/loss"));
}

TEST_CASE("A bucketed export says so")
{
    const Run run = runFrom("a.csv", "Step,x - y - loss,x - y - loss__MIN,x - y - loss__MAX\n1,2.5,2.4,2.6\n");
    CHECK(run.name == "x - y");
    CHECK(hasFinding(run, "aggregated/export"));
}

TEST_CASE("Unnamed values take their name from the path")
{
    const std::string exported = "Wall time,Step,Value\n1700000000.5,10,0.5\n1700000001.5,20,0.25\n";
    CHECK(pointsOf(runFrom("run-a-tag-train_loss.csv", exported)) == Points{{10, 0.5}, {20, 0.25}});
    CHECK(runFrom("run-a-tag-lr.csv", exported).series(metric::Lr));
    CHECK(hasFinding(runFrom("chart.csv", exported), "assumed-loss/unnamed"));
    CHECK(pointsOf(runFrom("val_loss.txt", "0.5\n0.25\n"), metric::EvalLoss) == Points{{1, 0.5}, {2, 0.25}});
    CHECK(pointsOf(runFrom("x/metrics/train/loss", "1700000000000 0.5 7\n")) == Points{{7, 0.5}});
}

TEST_CASE("Other data is not a run")
{
    CHECK(refusalOf("people.csv", "age,height\n31,1.8\n45,1.7\n") == "not-a-log/fields");
    CHECK(refusalOf("scores.csv", "model,loss\nsmall,2.5\nlarge,2.1\n") == "not-a-log/results");
    CHECK(refusalOf("labels.txt", "1 7\n2 3\n3 9\n") == "not-a-log/text");
}

TEST_CASE("Lines of a log are not taken for a table")
{
    CHECK_FALSE(findTableShape("step and loss follow\nstep 1 loss 2.5\nstep 2 loss 2.4\n", "a.log"));
    CHECK_FALSE(findTableShape("step 1, loss 2.5, lr 0.1\nstep 2, loss 2.4, lr 0.1\n", "a.csv"));
}

TEST_CASE("A long table reads the same at any split, with its restart")
{
    std::mt19937 random(3);
    std::string text = "step,loss,lr\r\n";
    for (int row = 0; row < 3000; ++row)
        text += std::to_string(row < 2500 ? row : row - 100) + ",2." + std::to_string(random() % 1000) + ",1e-4\r\n";
    const auto read = [&](std::size_t largestRead) {
        MemoryStream stream(text, largestRead);
        return readTable(stream, *findTableShape(text, "a.csv")).runs.at(0);
    };
    const Run whole = read(std::string::npos);
    CHECK(pointsOf(whole).size() == 2900);
    CHECK(whole.replaced.size() == 1);
    for (int trial = 0; trial < 8; ++trial) {
        const Run split = read(1 + random() % 50);
        CHECK(pointsOf(split) == pointsOf(whole));
        CHECK(split.series(metric::Loss)->positions.toVector() == whole.series(metric::Loss)->positions.toVector());
    }
}

TEST_CASE("Each sheet of a workbook is a table")
{
    const auto sheet = [](const std::string& loss) {
        return R"(<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>Report</t></is></c></row>)"
               R"(<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>)"
               R"(<row r="4"><c r="B4"><v>1</v></c><c r="D4"><f>1+1</f><v>)"
               + loss
               + R"(</v></c></row><row r="5"><c r="B5"><v>2</v></c><c r="D5"><v>1E-3</v></c></row></sheetData></worksheet>)";
    };
    const std::string book = packed(
        "zip", {{"xl/workbook.xml",
                 R"(<workbook xmlns:r="r"><sheet name="基线" r:id="b"/><sheet name="new" r:id="a"/></workbook>)"},
                {"xl/_rels/workbook.xml.rels",
                 R"(<R><Relationship Id="a" Target="/xl/1.xml"/><Relationship Id="b" Target="2.xml"/></R>)"},
                {"xl/sharedStrings.xml", "<sst><si><t>step</t></si><si><r><t>lo</t></r><r><t>ss</t></r></si></sst>"},
                {"xl/1.xml", sheet("3.5")},
                {"xl/2.xml", sheet("2.5")}});
    const LoadResult result = loadFiles({{"book.xlsx", book}});
    REQUIRE(namesOf(result) == Names{"基线", "new"});
    CHECK(pointsOf(*result.runs()[0]) == Points{{1, 2.5}, {2, 0.001}});
    CHECK(result.runs()[0]->series(metric::Loss)->positions[0].line == 4);
}

TEST_CASE("A table whose header is longer than the usual sample is read")
{
    std::string header = "step,loss";
    std::string rest;
    for (int layer = 0; layer < 1500; ++layer) {
        header += ",gradients/model.layers." + std::to_string(layer) + ".self_attention.query_key_value.weight";
        rest += ",0.5";
    }
    CHECK(pointsOf(runFrom("a.csv", header + "\n1,2.5" + rest + "\n2,2.4" + rest + '\n'))
          == Points{{1, 2.5}, {2, 2.4}});
}
