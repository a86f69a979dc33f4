#pragma once

#include <array>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

namespace lockstep::test {

/// Long tables that are regular but for a rare row with any of the faults and quirks that real ones have.
class RandomTable {
public:
    explicit RandomTable(unsigned seed)
        : m_random(seed)
    {
        static const std::vector<std::vector<std::string>> headers{
            {"step", "loss"},
            {"step", "loss", "grad_norm", "memory (GiB)", "it/s"},
            {"epoch", "step", "train_loss", "val_loss", "lr"},
            {"date", "run", "step", "loss", "note"},
            {"step", "split", "loss", "seed"},
            {"step", "tag", "value"},
            {"step", "GPU loss", "NPU loss"},
            {"step", "rank", "loss", "loss"},
            {"iteration", "accuracy", "step_time"},
            {"epoch", "loss"},
        };
        m_names = headers[seed % headers.size()];
        m_delimiter = pick({",", ",", ",", "\t", ";", ", ", " "});
        m_lineEnd = pick({"\n", "\n", "\r\n"});
        m_quote = pick({"", "", "", "\""});
        m_rarity = pick({60U, 400U, 5000U});
        m_countsEachEpoch = oneIn(3);
    }

    std::string text(int rows)
    {
        std::string text = line(m_names);
        for (int row = 0; row < rows; ++row) {
            ++m_step;
            std::vector<std::string> cells;
            cells.reserve(m_names.size());
            for (const std::string& name : m_names)
                cells.push_back(cell(name));
            text += row > 300 && oneIn(m_rarity) ? oddLine(cells) : line(cells);
        }
        return text.substr(0, text.size() - m_random() % 4);
    }

private:
    bool oneIn(unsigned count) { return m_random() % count == 0; }

    template <typename T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[m_random() % choices.size()];
    }

    std::string cell(const std::string& name)
    {
        if (name == "step" || name == "iteration")
            return std::to_string(m_step);
        if (name == "epoch")
            return std::to_string(m_names.size() == 2 ? m_step : m_stage);
        if (name == "run" || name == "seed" || name == "rank")
            return std::to_string(m_stage % 2);
        if (name == "split")
            return std::array{"train", "val", "train", "final"}[m_stage % 4];
        if (name == "tag")
            return std::array{"loss", "lr", "loss", "seed"}[m_stage % 4];
        if (name == "date" || name == "note")
            return "day" + std::to_string(m_random() % 30);
        if (name == "val_loss" && m_stage % 3 != 2)
            return "";
        std::array<char, 64> written{};
        const double value = std::uniform_real_distribution(0.01, 12.0)(m_random);
        std::snprintf(written.data(), written.size(), pick({"%.6f", "%.17g", "%.3E", "%.1f", "%.12f"}), value);
        return written.data();
    }

    std::string line(const std::vector<std::string>& cells) const
    {
        std::string text;
        for (const std::string& cell : cells)
            text += (&cell == cells.data() ? "" : m_delimiter) + m_quote + cell + m_quote;
        return text + m_lineEnd;
    }

    std::string oddLine(std::vector<std::string> cells)
    {
        switch (m_random() % 12) {
        case 0:
            m_step -= pick({1, 2, 40, m_step});
            break;
        case 1:
        case 2:
            ++m_stage;
            m_step = m_countsEachEpoch ? 0 : m_step;
            break;
        case 3:
            cells.resize(cells.size() + pick({-1, 1}), pick({"", "7"}));
            break;
        case 4:
            if (oneIn(4))
                std::swap(m_names.front(), m_names.back());
            return line(m_names);
        case 5:
            return pick({"#", "```", "\r", "\n", "\"", " ", "\t"}) + line(cells);
        case 6:
            cells.back() = "\"two" + m_lineEnd;
            for (int count = pick({1, 20}); count > 0; --count)
                cells.back() += line(std::vector<std::string>(m_names.size(), "5"));
            cells.back() += "lines\"";
            break;
        default:
            cells[m_random() % cells.size()] =
                pick({"",  "nan", "-nan", "inf",  "-1", "-0.5",  "-0",   "1e999", "NA",    "1.5x", "1.",     ".5",
                      "-", "1e",  "+2",   "3 ms", "\"", "\"1\"", "1\r2", "99999", "1.2.3", "损失", "1.#INF", "\"\""});
        }
        return line(cells);
    }

    std::mt19937 m_random;
    std::vector<std::string> m_names;
    std::string m_delimiter;
    std::string m_lineEnd;
    std::string m_quote;
    unsigned m_rarity = 0;
    bool m_countsEachEpoch = false;
    int m_step = 0;
    int m_stage = 0;
};

} // namespace lockstep::test
