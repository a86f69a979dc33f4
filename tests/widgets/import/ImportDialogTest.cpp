#include "widgets/import/ImportDialog.h"

#include "models/readers/Loader.h"
#include "models/readers/formats/text/DialectCatalog.h"
#include "tests/models/readers/formats/text/Texts.h"
#include "tests/support/Scratch.h"
#include "widgets/import/PreviewView.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A dialog on a log of its own, with a config folder of its own.
class Import {
public:
    explicit Import(std::string_view text)
        : m_configHome(qgetenv("XDG_CONFIG_HOME"))
        , m_file(m_scratch.write("odd.log", text))
    {
        qputenv("XDG_CONFIG_HOME", toUtf8(m_scratch.path() / "config").c_str());
        dialog = std::make_unique<ImportDialog>(Source{.path = m_file});
        dialog->show();
        REQUIRE(QTest::qWaitFor([&] { return named<QComboBox>("Loss")->isEnabled(); }));
    }
    ~Import() { qputenv("XDG_CONFIG_HOME", m_configHome); }

    template <typename Widget>
    Widget* named(const QString& name) const
    {
        const auto widgets = dialog->findChildren<Widget*>();
        const auto found = std::ranges::find(widgets, name, &Widget::accessibleName);
        REQUIRE(found != widgets.end());
        return *found;
    }
    void choose(const QString& box, const QString& data) const
    {
        named<QComboBox>(box)->setCurrentIndex(named<QComboBox>(box)->findData(data));
    }
    bool comesToSay(const QString& words) const
    {
        return QTest::qWaitFor([&] { return named<QLabel>("What was read")->text().contains(words); });
    }
    RunPtr reload() const { return load({m_file}).runs().at(0); }

    std::unique_ptr<ImportDialog> dialog;

private:
    QByteArray m_configHome;
    Scratch m_scratch;
    std::filesystem::path m_file;
};

} // namespace

TEST_CASE("fields that are picked in the import dialog become a dialect that is then detected")
{
    const Import import("starting\nk=5 J=3.5 w=200\nk=10 J=3.25 w=300\nk=15 J=3.125 w=400\n");
    CHECK(import.comesToSay("No loss yet"));
    import.choose("Step", "k");
    import.choose("Loss", "J");
    import.choose("Time", "w");
    import.choose("Unit of time", "ms");
    REQUIRE(import.comesToSay("400.0 ms"));

    import.named<QLineEdit>("Dialect name")->setText("../up");
    import.dialog->accept();
    CHECK(import.comesToSay("can't be a dialect's name"));
    import.named<QLineEdit>("Dialect name")->setText("team");
    import.dialog->accept();
    CHECK(import.dialog->dialectName() == "team");

    const RunPtr run = import.reload();
    CHECK(run->format == "team");
    CHECK(stepsOf(*run) == Numbers{5, 10, 15});
    CHECK(valuesOf(*run) == Numbers{3.5, 3.25, 3.125});
    CHECK(valuesOf(*run, metric::StepTimeMs) == Numbers{200, 300, 400});
}

TEST_CASE("a pattern in the import dialog is checked as it is typed")
{
    const Import import("<1> ~3.5\n<2> ~3.25\n");
    auto* pattern = import.named<QLineEdit>("Pattern");
    QTest::keyClicks(pattern, R"(<(?P<step>\d+)> ~(?P<loss>)");
    CHECK(import.comesToSay("not valid"));
    import.dialog->accept();
    CHECK(import.dialog->dialectName().isEmpty());

    QTest::keyClicks(pattern, R"(\S+))");
    REQUIRE(import.comesToSay("from 3.5 to 3.25"));
    import.dialog->accept();
    CHECK(valuesOf(*import.reload()) == Numbers{3.5, 3.25});
}
