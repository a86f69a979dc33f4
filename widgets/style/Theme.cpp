#include "widgets/style/Theme.h"

#include "widgets/style/Colours.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>
#include <QProcess>
#include <QSettings>
#include <QStyleHints>

#include <map>
#include <ranges>

namespace lockstep {
namespace {

constexpr auto ThemeKey = "window/theme";

using Shades = std::map<QString, QColor>;

Shades shadesOf(bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor ground = pick(0xffffff, 0x1e2126);
    QPalette palette;
    palette.setColor(QPalette::Base, ground);
    const Colours colours = Colours::of(palette);
    return {{"ground", ground},
            {"frame", pick(0xf5f6f8, 0x17191d)},
            {"line", pick(0xe3e6ea, 0x30343b)},
            {"edge", pick(0xcfd4db, 0x434952)},
            {"hover", pick(0xe9ebef, 0x2b2f36)},
            {"selection", pick(0xe7effc, 0x27364d)},
            {"accent", pick(0x1b66c9, 0x7db1fa)},
            {"accentFill", pick(0x1b66c9, 0x2b6fd0)},
            {"troubleGround", pick(0xfdf3d7, 0x3a3118)},
            {"faint", pick(0x9ba2ac, 0x6b727c)},
            {"text", colours.text},
            {"dim", colours.dimText},
            {"pass", colours.pass},
            {"fail", colours.fail},
            {"inconclusive", colours.inconclusive}};
}

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(shades.at("frame"), shades.at("frame"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.at("text"));
        palette.setColor(QPalette::Disabled, role, shades.at("faint"));
    }
    palette.setColor(QPalette::Base, shades.at("ground"));
    palette.setColor(QPalette::ToolTipBase, shades.at("ground"));
    palette.setColor(QPalette::AlternateBase, shades.at("frame"));
    palette.setColor(QPalette::PlaceholderText, shades.at("faint"));
    palette.setColor(QPalette::Highlight, shades.at("accentFill"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Midlight, shades.at("line"));
    palette.setColor(QPalette::Link, shades.at("accent"));
    return palette;
}

QString styleSheetOf(const Shades& shades)
{
    QFile file(":/style/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // Backwards, so that a name comes before any that it starts with.
    for (const auto& [name, colour] : std::views::reverse(shades))
        sheet.replace('@' + name, colour.name(QColor::HexArgb));
    return sheet;
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#else
    // Qt 6.4 doesn't know of GNOME's preference.
    if (qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("GNOME")) {
        QProcess query;
        query.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
        if (query.waitForFinished(300) && query.readAllStandardOutput().contains("prefer-dark"))
            return true;
    }
#endif
    // An empty palette gives way to the system's.
    QApplication::setPalette(QPalette());
    return Colours::of(QApplication::palette()).dark;
}

/// A desktop's own font is kept. Without one, Qt falls back on a font too wide for tables.
void chooseFont()
{
    QFont font = QApplication::font();
    const QString found = QFontInfo(font).family();
    // Under a Chinese locale the fallback is another, whose × and · are as wide as a character.
    if (found != "DejaVu Sans" && !(found.startsWith("Noto Sans CJK") && found != font.family()))
        return;
    for (const char* family : {"Inter", "Noto Sans"}) {
        if (QFontDatabase::hasFamily(family)) {
            font.setFamily(family);
            font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
            QApplication::setFont(font);
            return;
        }
    }
}

} // namespace

Theme chosenTheme()
{
    const QString name = QSettings().value(ThemeKey).toString();
    if (name == "light")
        return Theme::Light;
    return name == "dark" ? Theme::Dark : Theme::System;
}

void chooseTheme(Theme theme)
{
    if (theme == Theme::System)
        QSettings().remove(ThemeKey);
    else
        QSettings().setValue(ThemeKey, theme == Theme::Dark ? "dark" : "light");
    applyTheme();
}

void applyTheme()
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        chooseFont();
    }
    const Theme theme = chosenTheme();
    const Shades shades = shadesOf(theme == Theme::System ? systemIsDark() : theme == Theme::Dark);
    QApplication::setPalette(paletteOf(shades));
    qApp->setStyleSheet(styleSheetOf(shades));
}

} // namespace lockstep
