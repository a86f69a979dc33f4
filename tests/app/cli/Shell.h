#pragma once

#include "tests/support/Catch.h"
#include "tests/support/Places.h"
#include "tests/support/Scratch.h"

#include <QProcess>
#include <nlohmann/json.hpp>

namespace lockstep::test {

struct Outcome {
    int status = 0;
    QString out;
    QString err;

    nlohmann::json json() const { return nlohmann::json::parse(out.toStdString()); }
};

/// The real program, without a display, in a folder of small logs.
struct Shell {
    Shell()
    {
        writeRun("base.csv", 1, 30, 0);
        writeRun("close.csv", 1, 30, 0.005);
        writeRun("far.csv", 1, 30, 0.5);
        writeRun("killed.csv", 1, 20, 0);
    }

    void writeRun(const std::string& name, int first, int last, double offset, int stepShift = 0) const
    {
        QString text = "step,loss,step_time_ms\n";
        for (int step = first; step <= last; ++step)
            text += QString("%1,%2,%3\n").arg(step + stepShift).arg(4 - step * 0.1 + offset).arg(offset > 0 ? 80 : 100);
        folder.write(pathFromText(name), text.toStdString());
    }

    static std::filesystem::path pathFromText(const std::string& name)
    {
        return QString::fromStdString(name).toStdU16String();
    }

    Outcome run(const QString& command) const
    {
        QProcess process;
        start(process, command);
        return finish(process);
    }

    void start(QProcess& process, const QString& command) const
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        for (const auto& [name, value] : variables)
            environment.insert(name, value);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(folder.path().string()));
        process.start(builtProgram, QProcess::splitCommand(command));
    }

    static Outcome finish(QProcess& process)
    {
        REQUIRE((process.state() == QProcess::NotRunning || process.waitForFinished(120000)));
        REQUIRE(process.exitStatus() == QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Scratch folder;
    std::map<QString, QString> variables;
};

} // namespace lockstep::test
