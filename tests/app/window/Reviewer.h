#pragma once

#include "models/document/Cell.h"
#include "models/sources/ArchiveWriter.h"
#include "models/sources/OpenSource.h"
#include "tests/app/window/Driver.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

namespace lockstep::test {

/// Across the window, from its left edge.
constexpr double AsBaselines = 0.15;
constexpr double AsMoreRuns = 0.5;
constexpr double AsSubmission = 0.85;

/// The window with baselines for two cases on disk, and what a reviewer does to it.
class Reviewer : public Driver {
public:
    Reviewer()
    {
        writeRun("job/baselines/heron", wigglyLoss);
        writeRun("job/baselines/otter", otterLoss);
    }

    static double otterLoss(int step) { return 2 * wigglyLoss(step); }

    /// Its heron agrees. Its otter, if it has one, is `otterError` too high at step 20.
    QString writeZip(const std::string& name, std::optional<double> otterError) const
    {
        writeRun("packing/heron", [](int step) { return wigglyLoss(step) + 0.0003 * (step % 3); });
        writeRun("packing/otter",
                 [&](int step) { return otterLoss(step) + (step == 20 ? otterError.value_or(0) : 0); });
        QFile file(path("job/" + name));
        REQUIRE(file.open(QIODevice::WriteOnly));
        ArchiveWriter zip(file, Packing::Zip);
        REQUIRE(zip.add("heron.csv", *openBytes({.path = scratch.path() / "packing/heron.csv"})));
        if (otterError)
            REQUIRE(zip.add("otter.csv", *openBytes({.path = scratch.path() / "packing/otter.csv"})));
        REQUIRE(zip.finish());
        return file.fileName();
    }

    void drop(const QString& dropped, double across) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dropped)});
        const QPoint point(static_cast<int>(window->width() * across), window->height() / 2);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window->windowHandle(), &enter);
        QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window->windowHandle(), &release);
        settle();
        QCoreApplication::processEvents();
    }

    void openSubmission() const
    {
        drop(path("job/baselines"), AsSubmission);
        drop(writeZip("acme.zip", 0.5), AsSubmission);
    }

    template <typename Widget>
    Widget& shown() const
    {
        return childWhere<Widget>(*window, Widget::staticMetaObject.className(),
                                  [](const Widget* widget) { return widget->isVisible(); });
    }

    void choosePath(const QString& chosen) const
    {
        QDialog& dialog = shown<QFileDialog>();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(chosen);
        dialog.accept();
    }

    void answer(QMessageBox::StandardButton choice) const { shown<QMessageBox>().button(choice)->click(); }

    void decide(const QString& choice, const QString& comment) const
    {
        trigger("Decide with a Comment");
        auto& dialog = shown<QDialog>();
        button(dialog, choice).click();
        named<QPlainTextEdit>(dialog, "Comment").setPlainText(comment);
        dialog.accept();
        settle();
    }

    void rename(int row, const QString& name) const
    {
        click(table(), row, 1);
        trigger("Rename");
        auto& editor =
            childWhere<QLineEdit>(table(), "editor", [](const QLineEdit* edit) { return edit->isVisible(); });
        retype(editor, name);
        QTest::keyClick(&editor, Qt::Key_Return);
        QCoreApplication::processEvents();
        settle();
    }

    void waitForBanner(const QString& words) const
    {
        waitUntil([&] { return banner().isVisible() && banner().text().contains(words); });
    }

    void saveAs(const std::string& name, const QString& command = "Save Review As") const
    {
        trigger(command);
        choosePath(path(name));
        waitForBanner("Saved");
    }

    void openSaved(const std::string& name)
    {
        reopen();
        window->open({path(name)});
        waitUntil([this] { return table().isVisible(); });
        settle();
    }
};

} // namespace lockstep::test
