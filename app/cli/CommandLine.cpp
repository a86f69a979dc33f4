#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "app/cli/Exports.h"
#include "app/cli/Terminal.h"
#include "app/language/LanguageScope.h"
#include "models/review/Worker.h"
#include "models/text/MessageText.h"
#include "models/text/Tr.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QCoreApplication>

#include <array>
#include <ranges>

namespace lockstep {
namespace {

/// Declares the options of one subcommand, under the heading last given.
class Options {
public:
    explicit Options(CLI::App& command)
        : m_command(command)
    {
        heading(Tr::tr("Options"));
    }

    void heading(const QString& text) { m_heading = text.toStdString(); }

    template <typename T>
    CLI::Option* add(const char* name, const char* placeholder, T& value, const QString& help)
    {
        auto* option =
            m_command.add_option(name, value, help.toStdString())->option_text(placeholder)->group(m_heading);
        // A repeatable option takes one value each time, so that it never swallows a path.
        return option->allow_extra_args(false);
    }

    void flag(const char* name, bool& value, const QString& help)
    {
        m_command.add_flag(name, value, help.toStdString())->group(m_heading);
    }

    CLI::Option* paths(std::vector<std::string>& value, const QString& help)
    {
        return m_command.add_option("PATH", value, help.toStdString())->option_text("...")->required();
    }

private:
    CLI::App& m_command;
    std::string m_heading;
};

void addReading(Options& options, Arguments& a)
{
    options.heading(Tr::tr("Reading"));
    options.add("--dialect", "NAME|FILE", a.dialect, Tr::tr("read text logs with this dialect, in place of detection"));
    options.add("--set", "[RUN:]KEY=VALUE", a.settings, Tr::tr("config that the logs don't state; repeatable"));
    options.add("--reading", "[RUN:]WHAT=this|other", a.readings,
                Tr::tr("settle a doubt about the loss, step, speed or memory; repeatable"));
    options.add("--join", "RUN,RUN", a.joins, Tr::tr("make one run of a run and its resume; repeatable"));
    options.add("--split", "RUN", a.splits, Tr::tr("make a run of each launch in one log; repeatable"));
}

void addLayout(Options& options, Arguments& a)
{
    options.add("--layout", "PATTERN", a.layout,
                Tr::tr("how paths name cases and sides, such as {side}/{case}_{dtype}/*"));
}

void addWarmup(Options& options, Arguments& a)
{
    options.add("--warmup", "N", a.warmup, Tr::tr("steps left out of timings (10)"))->check(CLI::Range(0, 1000000000));
}

void addJudging(Options& options, Arguments& a)
{
    options.heading(Tr::tr("Judging"));
    options.add("--metric", "NAME", a.metric,
                Tr::tr("compare this in place of loss, or all that a glob such as 'grad_norm/*' matches"));
    auto* abs = options.add("--abs", "X", a.abs, Tr::tr("absolute tolerance, such as 0.01"));
    auto* rel = options.add("--rel", "X", a.rel,
                            Tr::tr("relative tolerance, such as 5% or 0.05; with --abs, the larger counts"));
    options.add("--rule", "NAME|FILE", a.rule, Tr::tr("a rule in place of the tolerance; see lockstep rules"))
        ->excludes(abs, rel);
    options.add("--steps", "FIRST:LAST", a.steps, Tr::tr("the window to judge; either end may be left out"));
    options.add("--last", "N", a.last, Tr::tr("judge the last N shared records"))->check(CLI::Range(1, 1000000000));
    options.add("--waive", "KEY|CODE", a.waived,
                Tr::tr("accept that this setting differs, or the reasons with this code; repeatable"));
    options.add("--min-speedup", "X", a.minSpeedup, Tr::tr("fail below this speedup"));
    options.add("--max-memory-ratio", "X", a.maxMemoryRatio, Tr::tr("fail above this ratio of peak memory"));
    addWarmup(options, a);
}

void addFigure(Options& options, Arguments& a,
               const QString& help = Tr::tr("write the figure as .png, .pdf or .svg; repeatable"))
{
    options.heading(Tr::tr("Figure"));
    options.add("--figure", "FILE", a.figures, help);
    options.add("--size", "WxH", a.size, Tr::tr("its size in units of 1/96 inch, such as 1200x600"));
    options.add("--dpi", "N", a.dpi, Tr::tr("a PNG's resolution (144)"))->check(CLI::Range(48, 1200));
    options.add("--title", "TEXT", a.title, Tr::tr("in place of the title made from the names"));
}

void addTable(Options& options, Arguments& a)
{
    options.heading(Tr::tr("Summary table"));
    options.add("--table", "FILE", a.tables, Tr::tr("write the table as .csv, .xlsx or .md; repeatable"));
    options.add("--time-table", "FILE", a.timeTables,
                Tr::tr("write where the time went, in the same formats; repeatable"));
    options.add("--down", "KEY,KEY", a.down, Tr::tr("config keys that make the rows"));
    options.add("--across", "KEY,KEY", a.across, Tr::tr("config keys that make the columns, such as framework"));
    options.add("--fields", "NAME,NAME", a.fields,
                Tr::tr("of memory, throughput, step-time, speedup, loss, eval, verdict"));
    options.add("--order", "NAME", a.order,
                Tr::tr("of the columns: baseline or name; commit or date, which mark regressions"));
    options.add("--reference", "LABEL:KEY=X,...", a.references,
                Tr::tr("a published result: loss, step, samples_per_s, mib; repeatable"));
    options.add("--leave-out", "RUN", a.leftOut, Tr::tr("keep this run out of the table; repeatable"));
}

void declareInspect(Options& options, Arguments& a)
{
    options.paths(a.paths, Tr::tr("logs, folders or archives"));
    addReading(options, a);
    addLayout(options, a);
    addWarmup(options, a);
}

void declareSeries(Options& options, Arguments& a)
{
    options.paths(a.paths, Tr::tr("a log, or a folder or archive that holds one"));
    options.add("--metric", "NAME", a.metric, Tr::tr("print this in place of loss"));
    options.add("--run", "NAME", a.run, Tr::tr("which run, where the path holds several"));
    addReading(options, a);
}

void addReports(Options& options, Arguments& a)
{
    options.add("--report", "FILE", a.reports, Tr::tr("write the report as .pdf, or a short one as .md; repeatable"));
    options.add("--junit", "FILE", a.junit, Tr::tr("write a test for each case, as JUnit XML"));
}

void declareCompare(Options& options, Arguments& a)
{
    options
        .paths(a.paths, Tr::tr("the baseline, then the candidates; or a saved review; in a folder given alone the "
                               "baseline is guessed"))
        ->required(false);
    options.heading(Tr::tr("Roles"));
    options.add("--baseline", "RUN|PATH", a.baselines,
                Tr::tr("a baseline; with it, all paths are candidates; repeatable"));
    options.add("--repeat", "RUN|PATH", a.repeats,
                Tr::tr("another run of the baseline, for the noise floor; repeatable"));
    options.add("--submission", "PATH", a.submissions,
                Tr::tr("a sender's folder or archive, which must have a run for every baseline; repeatable"));
    addLayout(options, a);
    options.add("--shift", "N", a.shift, Tr::tr("add this to the candidates' steps"));
    addJudging(options, a);
    addReading(options, a);
    addFigure(options, a,
              Tr::tr("write the figure as .png, .pdf or .svg; {} in its name gives one for each baseline; repeatable"));
    options.flag("--log-y", a.logScale, Tr::tr("draw the values on a log scale"));
    options.flag("--stacked", a.stacked, Tr::tr("put the delta under the values"));
    options.add("--smooth", "X", a.smoothing, Tr::tr("smooth the drawn values, from 0 to 1"));
    options.add("--delta", "abs|percent", a.delta, Tr::tr("the delta pane's unit"))
        ->check(CLI::IsMember({"abs", "percent"}));
    options.add("--trend", "smooth|blocks", a.trend, Tr::tr("draw the delta's trend"))
        ->check(CLI::IsMember({"smooth", "blocks"}));
    options.add("--under", "METRIC", a.under, Tr::tr("draw this metric under the values; repeatable"));
    options.add("--chart", "NAME", a.chart,
                Tr::tr("draw this in place of loss and delta: metrics, combined, performance, step-time, distribution, "
                       "memory, throughput, peak-memory, speedup or time"));
    addTable(options, a);
    options.heading(Tr::tr("Review"));
    addReports(options, a);
    options.add("--save", "FILE", a.save, Tr::tr("save the review as a .lockstep file"));
    options.flag("--bundle", a.bundle, Tr::tr("with --save, carry the logs inside it"));
    options.heading(Tr::tr("While the job runs"));
    options.flag("--follow", a.follow, Tr::tr("wait until the logs end, or until the verdict can only be fail"));
    options.add("--idle", "SECONDS", a.idleSeconds, Tr::tr("a log that is still for so long has ended (600)"))
        ->check(CLI::Range(1, 100000000))
        ->needs("--follow");
}

void declareMatrix(Options& options, Arguments& a)
{
    options.paths(a.paths, Tr::tr("logs, folders or archives"));
    addJudging(options, a);
    addReading(options, a);
    addFigure(options, a);
}

void declareOutputs(Options& options, Arguments& a)
{
    options.paths(a.paths, Tr::tr("files of a model's answers, each one set; folders or archives; or a saved review"));
    options.heading(Tr::tr("Judging"));
    options.add("--abs", "X", a.abs, Tr::tr("also fail if logprobs differ by more than this"));
    options.flag("--pair-by-position", a.pairByPosition,
                 Tr::tr("where no prompt or id is recorded, the nth answers of all sets share a prompt"));
    options.add("--waive", "CODE", a.waived, Tr::tr("accept the reasons with this code; repeatable"));
    options.add("--set", "[SET:]KEY=VALUE", a.settings, Tr::tr("config that the files don't state; repeatable"));
    addFigure(options, a);
    addReports(options, a);
    options.add("--table", "FILE", a.tables, Tr::tr("write the prompts as .csv, .xlsx or .md; repeatable"));
    options.add("--save", "FILE", a.save, Tr::tr("save the review as a .lockstep file"));
    options.flag("--bundle", a.bundle, Tr::tr("with --save, carry the files inside it"));
}

void declareRules(Options& options, Arguments& a)
{
    options.paths(a.paths, Tr::tr("a rule's name or file, to check it and print it as a rule file"))->required(false);
}

struct Subcommand {
    const char* name;
    const char* help;
    void (*declare)(Options&, Arguments&);
    ExitStatus (*run)(const Arguments&);
};

constexpr auto Subcommands = std::to_array<Subcommand>({
    {"compare", QT_TRANSLATE_NOOP("CommandLine", "judge candidates against a baseline"), declareCompare,
     compareCommand},
    {"matrix", QT_TRANSLATE_NOOP("CommandLine", "every run against every other, and the groups that agree"),
     declareMatrix, matrixCommand},
    {"outputs", QT_TRANSLATE_NOOP("CommandLine", "do the same prompts give the same answers?"), declareOutputs,
     outputsCommand},
    {"inspect", QT_TRANSLATE_NOOP("CommandLine", "what was read: runs, metrics, config, performance, findings"),
     declareInspect, inspectCommand},
    {"series", QT_TRANSLATE_NOOP("CommandLine", "one metric's values, as CSV"), declareSeries, seriesCommand},
    {"rules", QT_TRANSLATE_NOOP("CommandLine", "list the rules"), declareRules, rulesCommand},
});

bool isSubcommand(const QString& name)
{
    return std::ranges::any_of(Subcommands, [&](const Subcommand& subcommand) { return name == subcommand.name; });
}

/// The words that CLI11 itself puts into the help.
void translateHelp(CLI::App& app)
{
    const auto formatter = app.get_formatter();
    formatter->label("Usage", Tr::tr("Usage").toStdString());
    formatter->label("Positionals", Tr::tr("Positionals").toStdString());
    app.option_defaults()->group(Tr::tr("Options").toStdString());
    app.group(Tr::tr("Subcommands").toStdString());
    app.set_help_flag("-h,--help", Tr::tr("Print this help message and exit").toStdString());
}

/// Only for the help: main() has taken the option out, since the help itself depends on it.
void describeLanguage(CLI::App& app)
{
    app.add_option("--language")
        ->description(Tr::tr("the language of text, figures and reports; JSON is always in English").toStdString())
        ->option_text("en|zh_CN");
}

ExitStatus dispatch(const QStringList& words)
{
    CLI::App app(Tr::tr("Do these training runs agree, why not, and which is faster?\n"
                        "With no subcommand, lockstep [--follow] [PATH...] opens the window.")
                     .toStdString(),
                 "lockstep");
    app.footer(Tr::tr("Exit status: 0 all pass or done, 1 a fail, 3 inconclusive, 2 bad usage, input or export.")
                   .toStdString());
    translateHelp(app);
    app.set_version_flag("--version", "lockstep " + QCoreApplication::applicationVersion().toStdString(),
                         Tr::tr("Display program version information and exit").toStdString());
    describeLanguage(app);
    app.require_subcommand(1);
    Arguments arguments;
    const Subcommand* chosen = nullptr;
    for (const Subcommand& subcommand : Subcommands) {
        CLI::App& command = *app.add_subcommand(subcommand.name, Tr::tr(subcommand.help).toStdString());
        command.get_help_ptr()->group(Tr::tr("Options").toStdString());
        command.callback([&] { chosen = &subcommand; });
        describeLanguage(command);
        Options options(command);
        options.flag("--json", arguments.json, Tr::tr("print one JSON document, and nothing else, on stdout"));
        subcommand.declare(options, arguments);
    }

    std::vector<std::string> reversed;
    for (const QString& word : std::views::reverse(words))
        reversed.push_back(word.toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw Refusal{Tr::tr("%1. See lockstep --help.").arg(printable(std::string_view(error.what())))};
    }
    const LanguageScope language(arguments.json ? Language::English : currentLanguage());
    ProtectedPaths inputs;
    guardExports(arguments, inputs);
    return chosen->run(arguments);
}

} // namespace

bool isForCommandLine(const QStringList& arguments)
{
    // Qt's own options, such as -style, have one dash.
    return !arguments.isEmpty() && arguments.front() != u"--follow"
           && (isSubcommand(arguments.front()) || arguments.front().startsWith("--") || arguments.front() == u"-h");
}

int runCommandLine(const QStringList& arguments)
{
    const LanguageScope language(terminalLanguage());
    try {
        const ExitStatus status = dispatch(arguments);
        finishOutput();
        return static_cast<int>(status);
    } catch (const Refusal& refusal) {
        printError(refusal.text);
    } catch (...) {
        printError(withAdvice(currentFailure()));
    }
    return static_cast<int>(ExitStatus::Trouble);
}

} // namespace lockstep
