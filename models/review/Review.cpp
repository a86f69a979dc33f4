#include "models/review/Review.h"

#include <algorithm>

namespace lockstep {
namespace {

// Old states keep removed runs alive.
constexpr std::size_t MostUndoSteps = 200;

} // namespace

Review::Review(QObject* parent)
    : QObject(parent)
    , m_evaluation(evaluate(m_state))
{
}

Review::~Review() = default;

void Review::open(const QStringList& paths, const std::string& dialect)
{
    if (paths.isEmpty())
        return;
    m_requests.push_back({paths, dialect});
    if (!m_loader.isBusy())
        loadNext();
}

void Review::loadNext()
{
    std::vector<std::filesystem::path> paths;
    for (const QString& path : m_requests.front().paths)
        paths.emplace_back(path.toStdU16String());
    LoadOptions options{.dialect = m_requests.front().dialect};
    m_requests.pop_front();

    options.onProgress = [this, number = ++m_loadNumber](const LoadProgress& progress) {
        const auto report = [this, number, progress] {
            if (number != m_loadNumber || !isLoading())
                return;
            const auto inAll = static_cast<double>(progress.bytesInAll);
            emit loadingProgress(inAll > 0 ? std::min(1.0, static_cast<double>(progress.bytesRead) / inAll) : -1,
                                 QString::fromStdString(progress.currentFile));
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    };
    m_loader.start([paths, options](std::stop_token stop) { return load(paths, options, stop); },
                   [this](const LoadResult& result) { takeLoaded(result); });
    emit loadingStarted();
}

void Review::takeLoaded(const LoadResult& result)
{
    std::set<std::string> readAgain;
    for (const Skipped& skipped : result.skipped)
        readAgain.insert(skipped.source.displayPath());
    for (const RunPtr& run : result.runs) {
        for (const Source& source : run->sources)
            readAgain.insert(source.displayPath());
    }
    std::erase_if(m_skipped, [&](const Skipped& skipped) { return readAgain.contains(skipped.source.displayPath()); });
    m_skipped.insert(m_skipped.end(), result.skipped.begin(), result.skipped.end());

    edit(tr("Open"), [&](ReviewState& state) { state.addOrReload(result.runs); });
    emit loadingFinished(result);
    if (!m_requests.empty() && !m_loader.isBusy())
        loadNext();
}

void Review::cancelLoading()
{
    if (!isLoading())
        return;
    m_requests.clear();
    m_loader.cancel();
    emit loadingFinished({.cancelled = true});
}

bool Review::isLoading() const
{
    return m_loader.isBusy() || !m_requests.empty();
}

bool Review::isSettled() const
{
    return !isLoading() && !m_evaluator.isBusy();
}

void Review::clear()
{
    cancelLoading();
    m_skipped.clear();
    m_undo.clear();
    m_redo.clear();
    // The rule is the user's habit; a window, a metric and waivers belong to the runs that are closed.
    setState({.options = {.rule = m_state.options.rule}});
}

void Review::edit(const QString& label, const std::function<void(ReviewState&)>& change)
{
    ReviewState changed = m_state;
    change(changed);
    if (changed == m_state)
        return;
    if (m_undo.size() == MostUndoSteps)
        m_undo.erase(m_undo.begin());
    m_undo.push_back({label, m_state});
    m_redo.clear();
    setState(std::move(changed));
}

void Review::undo()
{
    travel(m_undo, m_redo);
}

void Review::redo()
{
    travel(m_redo, m_undo);
}

QString Review::undoLabel() const
{
    return m_undo.empty() ? QString() : m_undo.back().label;
}

QString Review::redoLabel() const
{
    return m_redo.empty() ? QString() : m_redo.back().label;
}

void Review::travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to)
{
    if (from.empty())
        return;
    Snapshot snapshot = std::move(from.back());
    from.pop_back();
    to.push_back({snapshot.label, m_state});
    setState(std::move(snapshot.state));
}

void Review::setState(ReviewState state)
{
    // An id is never given twice, even after an undo.
    state.lastId = std::max(state.lastId, m_state.lastId);
    m_state = std::move(state);
    m_evaluator.start([snapshot = m_state, previous = m_evaluation](
                          std::stop_token stop) { return evaluate(snapshot, previous.get(), stop); },
                      [this](EvaluationPtr evaluation) {
                          m_evaluation = std::move(evaluation);
                          emit evaluated();
                      });
    emit stateChanged();
}

} // namespace lockstep
