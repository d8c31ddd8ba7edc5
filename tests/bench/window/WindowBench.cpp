// Measures the real window on a large store: the time to its first page, its memory, and how long typing, scrolling and
// switching views hold up the GUI thread. It makes the store, and then runs itself again as the app.
//
//     window_bench [ENTRIES [MEMORIES]]
//
// It uses the display if there is one. It ends with 1 if a figure is past its budget.

#include "core/platform/Heap.h"
#include "core/receipts/ReceiptFiles.h"
#include "core/records/Batch.h"
#include "core/records/Records.h"
#include "core/wiring/WiredStore.h"
#include "ui/editor/RecordEditor.h"
#include "ui/journal/JournalView.h"
#include "ui/shell/Desktop.h"
#include "ui/shell/Pages.h"
#include "ui/shell/Preferences.h"
#include "ui/theme/Icons.h"

#include <QApplication>
#include <QFile>
#include <QKeyEvent>
#include <QListView>
#include <QProcess>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>

using namespace daybook;

namespace {

constexpr int Conversations = 1'000;
constexpr double FirstPageBudget = 500;
constexpr double ArrivalBudget = 500;
constexpr double PauseBudget = 50;
constexpr double MemoryBudget = 120;

/// On the same scale in every process.
double milliseconds()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// getrusage() would count the memory of the process that this one was forked from.
double peakMegabytes()
{
    QFile status(u"/proc/self/status"_s);
    if (!status.open(QIODevice::ReadOnly))
        qFatal("This benchmark needs Linux.");
    return QString::fromLatin1(status.readAll()).section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toDouble() / 1024;
}

bool report(const QString &what, double value, double budget, const char *unit)
{
    std::printf("%-44s %7.1f %s  (budget %.0f)%s\n", qPrintable(what), value, unit, budget,
                value > budget ? "  OVER" : "");
    return value <= budget;
}

/// Made-up words from a vocabulary of `size`, of which the first are far the commonest.
QString words(QRandomGenerator &random, int count, int size = 20'000)
{
    QStringList all;
    while (all.size() < count) {
        QString word;
        for (int rank = int(std::pow(size, random.generateDouble())) + 50; rank > 0; rank /= 50)
            word += QString(u"bdklmnprst"[rank % 10]) + u"aeiou"[rank / 10 % 5];
        all += word;
    }
    return all.join(u' ');
}

Result<> makeStore(const QString &path, int entries, int memories)
{
    const SystemClock clock;
    WiredStore store({.path = path}, clock);
    QRandomGenerator random(1);
    const Instant now = clock.now();
    QList<BatchRecord> batch;
    for (int i = 0; i < entries; ++i) {
        batch.append({Kind::Entry,
                      {.createdAt = now - 15min * (entries - i),
                       .project = words(random, 1, 30),
                       .title = words(random, 6),
                       .body = words(random, 45),
                       .tags = words(random, 2, 300).split(u' ')}});
    }
    // Rows 1 to 3: long texts, up to nearly the limit.
    for (const qsizetype length : {19'000, 200'000, 1'000'000}) {
        QString body;
        while (body.size() < length)
            body += u"## %1\n\n%2 **%1** `%1`\n\n- %1\n- %1\n\n"_s.arg(words(random, 3), words(random, 40));
        batch.append({Kind::Entry, {.createdAt = now - 16min - 500us * length, .title = u"Long"_s, .body = body}});
    }
    // A tenth are at the top level, and the rest anywhere below.
    const qsizetype first = batch.size();
    for (qsizetype i = 0; i < memories; ++i) {
        batch.append({Kind::Memory,
                      {.title = words(random, 2) + u' ' + QString::number(i), .body = words(random, 30)},
                      i % 10 == 0 ? std::nullopt : std::optional<qsizetype>(first + random.bounded(i))});
    }
    const auto ids = addBatch(store, Caller::window(), batch);
    RETURN_IF_FAILED(ids);

    // Each conversation was told of twenty entries, and wrote a note.
    for (int i = 0; i < Conversations; ++i) {
        Caller agent = Caller::agent(u"claude-code"_s);
        agent.conversation = u"conversation-%1"_s.arg(i);
        QList<Record> told;
        while (told.size() < 20)
            told.append(Records(store, agent).get(ids->at(random.bounded(entries))).value());
        RETURN_IF_FAILED(ReceiptFiles(path).add({agent.conversation}, Occasion::Brief, {}, told, now - 1h * i));
        RETURN_IF_FAILED(Records(store, agent).add(Kind::Note, {.body = words(random, 8)}));
    }
    return {};
}

/// Runs `step` every `interval`, `count` times, and gives the longest time for which no event was handled.
double longestPause(AsyncStore &store, int count, std::chrono::milliseconds interval,
                    const std::function<void(int)> &step)
{
    QEventLoop loop;
    QTimer heartbeat;
    double longest = 0;
    double lastBeat = milliseconds();
    double lastStep = 0;
    int done = 0;
    QObject::connect(&heartbeat, &QTimer::timeout, &loop, [&] {
        const double now = milliseconds();
        longest = std::max(longest, now - std::exchange(lastBeat, now));
        if (done < count && now - lastStep >= double(interval.count())) {
            lastStep = now;
            step(done++);
        } else if (done == count && now - lastStep > 400 && store.isIdle()) {
            loop.quit();
        }
    });
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.start(1ms);
    loop.exec();
    return longest;
}

void typeKey(QWidget &window, QChar character)
{
    QKeyEvent press(QEvent::KeyPress, character == u'\b' ? Qt::Key_Backspace : Qt::Key_unknown, {}, character);
    QCoreApplication::sendEvent(window.focusWidget(), &press);
}

/// Tells when a list has first been painted with rows in it.
class FirstRows final : public QObject
{
public:
    explicit FirstRows(QListView &list) : m_list(list) { list.viewport()->installEventFilter(this); }
    bool arePainted() const { return m_arePainted; }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        m_arePainted = m_arePainted || (event->type() == QEvent::Paint && m_list.model()->rowCount() > 0);
        return false;
    }

private:
    QListView &m_list;
    bool m_arePainted = false;
};

/// The longest time from another writer's commit until its entry is at the top of the list.
double slowestArrival(const QString &path, const Clock &clock, const QListView &timeline)
{
    WiredStore other({.path = path}, clock);
    double slowest = 0;
    for (int i = 0; i < 5; ++i) {
        const QString title = u"Arrival %1"_s.arg(i);
        if (!Records(other, Caller::agent({})).add(Kind::Entry, {.title = title}))
            qFatal("Cannot add an entry.");
        const double committedAt = milliseconds();
        while (timeline.model()->index(0, 0).data() != title)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        slowest = std::max(slowest, milliseconds() - committedAt);
    }
    return slowest;
}

bool measure(const QString &path, double startedAt)
{
    const SystemClock clock;
    Preferences preferences;
    QApplication::setWindowIcon(theme::applicationIcon());
    theme::apply(theme::Mode::Light);
    Desktop desktop({.path = path}, clock, preferences);
    MainWindow &window = desktop.window();
    Pages &pages = window.pages();
    auto *timeline = window.findChild<QListView *>(u"timeline"_s);
    const FirstRows rows(*timeline);
    desktop.take(SingleInstance::Request::Window);
    while (!rows.arePainted())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    bool isWithin = report(u"start to first page"_s, milliseconds() - startedAt, FirstPageBudget, "ms");

    const auto pause = [&](const QString &what, int count, std::chrono::milliseconds interval,
                           const std::function<void(int)> &step) {
        isWithin &=
            report(u"longest pause: "_s + what, longestPause(window.store(), count, interval, step), PauseBudget, "ms");
    };
    const auto typing = [&](const QString &what, const QString &text) {
        pause(what, int(text.size()), 90ms, [&](int i) { typeKey(window, text[i]); });
    };
    const QString search = u"dada kada tuda"_s + QString(14, u'\b');

    pause(u"settling after the start"_s, 1, 0ms, [](int) {});
    pages.focusSearch();
    typing(u"typing a search"_s, search);
    QScrollBar *bar = timeline->verticalScrollBar();
    pause(u"scrolling"_s, 600, 16ms, [&](int) { bar->setValue(bar->value() + bar->pageStep()); });
    std::printf("  (scrolled through %d entries)\n", timeline->model()->rowCount());
    pause(u"choosing entries"_s, 30, 40ms,
          [&](int i) { timeline->setCurrentIndex(timeline->model()->index(i + 4, 0)); });
    for (const auto &[row, size] : {std::pair(1, u"19 KB"_s), std::pair(2, u"200 KB"_s), std::pair(3, u"1 MB"_s)}) {
        const QModelIndex index = timeline->model()->index(row, 0);
        pause(u"opening an entry of "_s + size, 1, 0ms, [&](int) { timeline->setCurrentIndex(index); });
    }
    auto *editor = pages.journal().findChild<RecordEditor *>();
    pause(u"highlighting 1 MB"_s, 2, 1500ms, [&](int i) { i == 0 ? editor->toggleSource() : void(); });
    typing(u"typing in 1 MB"_s, u"**bold** and `code`"_s);
    pause(u"saving 1 MB"_s, 1, 0ms, [&](int) { editor->toggleSource(); });
    isWithin &=
        report(u"another writer's entry appears"_s, slowestArrival(path, clock, *timeline), ArrivalBudget, "ms");
    pages.createRecord();
    typing(u"typing an entry"_s, u"What happened today, in a few words"_s);
    for (const PageInfo &page : AllPages) {
        if (page.id != PageId::Journal)
            pause(u"first switch to "_s + QString::fromLatin1(page.key), 1, 0ms, [&](int) { pages.showPage(page.id); });
    }
    for (const PageInfo &page : AllPages)
        pause(u"again to "_s + QString::fromLatin1(page.key), 1, 0ms, [&](int) { pages.showPage(page.id); });
    pages.showPage(PageId::Memories);
    pages.focusSearch();
    typing(u"filtering memories"_s, search);
    const auto scrolling = [&](const QString &what, const QString &name) {
        QScrollBar *scroll = window.findChild<QAbstractItemView *>(name)->verticalScrollBar();
        pause(u"scrolling "_s + what, 100, 16ms, [&](int) { scroll->setValue(scroll->value() + scroll->pageStep()); });
    };
    scrolling(u"memories"_s, u"memoryTree"_s);
    pause(u"back to conversations"_s, 1, 0ms, [&](int) { pages.showPage(PageId::Conversations); });
    scrolling(u"conversations"_s, u"conversationList"_s);
    pages.showPage(PageId::Memories);
    window.findChild<QAbstractItemView *>(u"memoryTree"_s)->selectAll();
    window.findChild<QAction *>(u"deleteMemory"_s)->trigger();
    pause(u"while all memories go"_s, 1, 0ms, [&](int) { pages.showPage(PageId::Trash); });
    scrolling(u"the trash"_s, u"trashList"_s);

    return report(u"peak resident memory"_s, peakMegabytes(), MemoryBudget, "MB") && isWithin;
}

} // namespace

int main(int argc, char **argv)
{
    keepHeapSmall(); // As daybook-gui does.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == u"--measure"_s)
        return measure(arguments.value(2), arguments.value(3).toDouble()) ? 0 : 1;

    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    const QString path = home.filePath(u"journal.db"_s);
    const int entries = arguments.value(1, u"100000"_s).toInt();
    const int memories = arguments.value(2, u"10000"_s).toInt();
    if (const auto made = makeStore(path, std::max(entries, 100), memories); !made) {
        qCritical("%s", qPrintable(made.error().message));
        return 2;
    }
    std::printf("%d entries, %d memories, platform %s\n", std::max(entries, 100), memories,
                qPrintable(QApplication::platformName()));
    std::fflush(stdout);
    return QProcess::execute(QApplication::applicationFilePath(),
                             {u"--measure"_s, path, QString::number(milliseconds(), 'f')});
}
