#pragma once

#include "tests/models/readers/formats/text/Texts.h"

#include <QString>

#include <random>
#include <sstream>

namespace lockstep::test {

inline std::string launchOf(int tp)
{
    return "using world size: 8, data-parallel size: 2, tensor-model-parallel size: " + std::to_string(tp) + "\n";
}

inline std::string lossLine(int step, const std::string& loss)
{
    return megatronLine(step, "lm loss: " + loss + " | ");
}

inline std::string describe(const Run& run)
{
    std::ostringstream out;
    out << std::hexfloat << run.format << ' ' << run.replaced.size() << '\n';
    const auto list = [&out](const Metrics& metrics) {
        for (const auto& [name, series] : metrics) {
            for (std::size_t i = 0; i < series.size(); ++i)
                out << name << ' ' << series.steps[i] << ' ' << series.values[i] << ' ' << series.positions[i].line
                    << ' ' << series.positions[i].offset << '\n';
        }
    };
    list(run.metrics);
    for (const Attempt& attempt : run.replaced)
        list(attempt.metrics);
    for (const auto& [kind, mib] : run.peakMemoryMib)
        out << "peak " << mib << '\n';
    out << "planned " << run.plannedLastStep.value_or(-1) << ", resumed " << run.resumeSteps.size() << '\n';
    for (const auto& [key, statements] : run.config.all())
        out << key << '=' << statements.front().text << '@' << statements.front().line << '\n';
    for (const Finding& finding : run.findings)
        out << finding.message.id() << '@' << finding.step.value_or(-1) << '@'
            << finding.position.value_or(Position()).offset << '\n';
    return out.str();
}

inline std::string untidyLog(std::mt19937& random)
{
    std::string text;
    for (int step = 1, lines = 0; lines < 120; ++lines) {
        const std::string line = "0: [default0]:" + lossLine(step++, std::to_string(random() % 9000 / 1000.0));
        const std::size_t cut = 40 + random() % 100;
        const std::vector<std::string> forms{line,
                                             line,
                                             line.substr(0, cut) + "\n0: " + line.substr(cut),
                                             "\x1b[32m" + line,
                                             line.substr(0, line.size() - 1) + "\r\n",
                                             "loading\r" + line,
                                             std::string(5, '\0') + line,
                                             "\n\n" + line,
                                             launchOf(1 + random() % 4) + line,
                                             "Traceback (most recent call last):\nKeyError: 'k'\n"};
        text += forms[random() % forms.size()];
        step = random() % 40 == 0 ? step / 2 + 1 : step;
    }
    return text.substr(0, text.size() - random() % 120);
}

inline std::string madeUpLine(unsigned style, int step, double loss, std::mt19937& random)
{
    const double noise = random() % 20000 / 1000.0;
    const int batch = (step - 1) % 150 + 1;
    const int epoch = (step - 1) / 150 + 1;
    switch (style % 6) {
    case 0:
        return QString::asprintf(
                   " [2031-03-%02d 23:%02d:%02d.%06d] iteration %8d/ 9000 | consumed samples: %12d | elapsed "
                   "time per iteration (ms): %.1f | lm loss: %.6E | grad norm: %.3f | number of skipped "
                   "iterations: %3d | number of nan iterations:   0 |\n",
                   1 + step / 400, step / 60 % 60, step % 60, step * 977, step, step * 4096, 990 + noise, loss, noise,
                   random() % 200 == 0 ? 1 : 0)
            .toStdString();
    case 1:
        return QString::asprintf("Epoch [%d][%3d/150] loss: %.4f lr: %.2e time: %.3f s max mem: %.0f MiB\n", epoch,
                                 batch, loss, noise * 1e-5, noise, 900 + noise)
            .toStdString();
    case 2:
        return QString::asprintf("\x1b[32mstep=%d\x1b[0m loss=%.17g epoch=%.2f speed=%.2f it/s\n", step, loss,
                                 step / 150.0, random() % 300 == 0 ? 0 : noise)
            .toStdString();
    case 3:
        return QString::asprintf("\rEpoch %d:  50%%|#####     | %d/150 [00:%02d<00:09, %.2fit/s, loss=%.3f]", epoch,
                                 batch, step % 60, 1 + noise, loss)
            .toStdString();
    case 4:
        return (batch == 1 ? "Epoch " + std::to_string(epoch) + "/9\n" : "")
               + QString::asprintf("batch %d/150 loss %.5f\n", batch, loss).toStdString();
    default:
        return QString::asprintf("%d: iter %d, loss = %.6f, memory: %.1f GiB\n", step / 90 % 2, step * 10, loss, noise)
            .toStdString();
    }
}

/// Long regular stretches in one of several styles, broken now and then by all that a real log has.
inline std::string madeUpLog(unsigned style, int lines, std::mt19937& random)
{
    std::string text = launchOf(2);
    for (int step = 1; lines > 0; --lines, ++step) {
        const unsigned event = random() % 600;
        const std::vector<double> odd{-1, -0.5, 0, std::numeric_limits<double>::quiet_NaN()};
        const double loss = event < odd.size() ? odd[event] : 90.0 / (step + 8) + random() % 100 / 1000.0;
        text += madeUpLine(style, step, loss, random);
        if (event == 4)
            --step;
        else if (event == 5)
            step += 7;
        else if (event == 6 || event == 7)
            step = step / 2;
        if (event == 7 || event == 8)
            text += '\n' + launchOf(4) + "  seed ...... 7\n  micro_batch_size ...... 2\n  seq_length ...... 64\n";
        else if (event == 9 || event == 10)
            text += "\n validation loss at iteration " + std::to_string(step - 9 + 2 * event - 10)
                    + " | lm loss value: 3.1 |\n";
        else if (event == 11)
            text += "\nTraceback (most recent call last):\nKeyError: 'k'\n";
    }
    return text.substr(0, text.size() - random() % 12);
}

} // namespace lockstep::test
