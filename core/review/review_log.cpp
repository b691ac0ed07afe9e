#include "core/review/review_log.h"

#include "core/base/files.h"
#include "core/base/git.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/review/decision_json.h"
#include "core/review/decision_version1.h"
#include "core/review/log_chain.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QRandomGenerator>

namespace shallot {

namespace {

Json recordOf(const char* type, const QString& step, const QString& reviewer)
{
    return {{"version", ReviewLog::formatVersion},
            {"type", type},
            {"step", step},
            {"reviewer", reviewer},
            {"time", timestampNow()}};
}

Json recordOf(const Decision& decision, const QString& step)
{
    Json record = recordOf("decision", step, decision.reviewer);
    record.update(decisionToJson(decision));
    return record;
}

class LogReader {
public:
    LogReader(const QString& root, ReviewLog::Contents& contents) : m_root(root), m_contents(contents) {}

    void read(const QString& path)
    {
        const QString name = m_root.relativeFilePath(path);
        const auto bytes = readFile(path);
        if (!bytes) {
            m_contents.problems.append({bytes.error().cause, name});
            return;
        }
        int number = 0;
        for (const QByteArray& line : bytes->split('\n')) {
            ++number;
            if (const auto problem = line.trimmed().isEmpty() ? std::nullopt : readRecord(line))
                m_contents.problems.append({*problem, name, number});
        }
        for (auto step = m_open.cbegin(); step != m_open.cend(); ++step)
            settleInterrupted(step.key(), step.value(), name);
    }

private:
    struct OpenStep {
        QList<Decision> decisions;
        QString undone;
        QList<ReviewLog::Write> writes;
        bool hasIntent = false;
    };

    std::optional<Message> readRecord(const QByteArray& line)
    {
        try {
            const Json record = Json::parse(line.begin(), line.end());
            const int version = record.at("version").get<int>();
            if (version > ReviewLog::formatVersion)
                return Message{"log.newerVersion"};
            const auto type = record.at("type").get<QString>();
            const auto step = record.at("step").get<QString>();
            if (type == u"decision") {
                const auto decision = version < 2 ? decisionFromVersion1(record) : decisionFromJson(record);
                if (!decision)
                    return Message{"log.newerVersion"};
                m_open[step].decisions.append(*decision);
            } else if (type == u"undo") {
                m_open[step].undone = record.at("undone").get<QString>();
            } else if (type == u"intent") {
                m_open[step].hasIntent = true;
                for (const Json& write : record.at("files"))
                    m_open[step].writes.append({write.at("file").get<QString>(), write.at("before").get<QString>(),
                                                write.at("after").get<QString>()});
            } else if (type == u"done") {
                commit(step, m_open.take(step));
            } else if (type == u"failed") {
                m_open.remove(step);
            } else {
                return Message{"log.newerVersion"};
            }
            return std::nullopt;
        } catch (const Json::exception&) {
            return Message{"log.damaged"};
        }
    }

    void commit(const QString& id, const OpenStep& step)
    {
        if (!step.undone.isEmpty())
            m_contents.history.remove(step.undone);
        m_contents.history.add(id, step.decisions);
    }

    // Each file is wholly old or wholly new, so its hash tells whether the write happened.
    void settleInterrupted(const QString& id, OpenStep step, const QString& logName)
    {
        QStringList unwritten;
        for (const ReviewLog::Write& write : std::as_const(step.writes)) {
            if (sha256(readFile(m_root.filePath(write.file)).value_or(QByteArray())) == write.before)
                unwritten.append(write.file);
        }
        step.decisions.removeIf([&](const Decision& decision) { return unwritten.contains(decision.file); });
        if (!unwritten.isEmpty()) {
            m_contents.problems.append({Message{"log.interrupted", {unwritten.join(u", ")}}, logName});
            if (unwritten.size() < step.writes.size())
                m_contents.history.remove(step.undone, unwritten);
            step.undone.clear();
        }
        if (step.hasIntent)
            commit(id, step);
    }

    QDir m_root;
    ReviewLog::Contents& m_contents;
    QMap<QString, OpenStep> m_open;
};

QString folderNameFor(const QString& reviewer)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}_-]+)"_s);
    const QString name = reviewer.trimmed().replace(unsafe, u"-"_s).left(60);
    return name.isEmpty() ? u"reviewer"_s : name;
}

} // namespace

QString ReviewLog::folderIn(const QString& root)
{
    return QDir(root).filePath(u".shallot/reviews"_s);
}

QStringList ReviewLog::filesIn(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator it(folder, patterns, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && it.hasNext();)
        paths.append(it.next());
    paths.sort();
    return paths;
}

ReviewLog::ReviewLog(QString root, const QString& folder, QString reviewer)
    : m_root(std::move(root)), m_reviewer(std::move(reviewer))
{
    const QString start = QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd'T'HHmmss'Z'");
    m_path = QDir(folder).filePath(u"%1/%2-%3.jsonl"_s.arg(folderNameFor(m_reviewer), start, newStepId().left(8)));
}

QString ReviewLog::newStepId()
{
    return QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, u'0');
}

ReviewLog::Contents ReviewLog::read(const QString& root, const QString& otherFolder)
{
    QStringList paths = filesIn(otherFolder, {u"*.jsonl"_s});
    // What has been imported is in both places.
    for (const QString& path : filesIn(folderIn(root), {u"*.jsonl"_s})) {
        if (otherFolder.isEmpty()
            || !paths.contains(QDir(otherFolder).filePath(QDir(folderIn(root)).relativeFilePath(path))))
            paths << path;
    }
    Contents contents;
    for (const QString& path : std::as_const(paths))
        LogReader(root, contents).read(path);
    return contents;
}

Result<void> ReviewLog::begin(const QString& step, const QList<Decision>& decisions, const QString& undone,
                              const QList<Write>& writes)
{
    QList<QByteArray> records;
    for (const Decision& decision : decisions)
        records.append(dumped(recordOf(decision, step)));
    if (!undone.isEmpty()) {
        Json undo = recordOf("undo", step, m_reviewer);
        undo["undone"] = undone;
        records.append(dumped(undo));
    }
    Json intent = recordOf("intent", step, m_reviewer);
    intent["sealed"] = true;
    intent["files"] = Json::array();
    for (const Write& write : writes)
        intent["files"].push_back({{"file", write.file}, {"before", write.before}, {"after", write.after}});
    const bool isFirst = m_lastHash.isEmpty();
    return append(records << dumped(intent)).and_then([&] {
        return isFirst ? sealLog(m_path, m_lastHash) : Result<void>();
    });
}

Result<void> ReviewLog::end(const QString& step, bool succeeded)
{
    return append({dumped(recordOf(succeeded ? "done" : "failed", step, m_reviewer))}).and_then([this] {
        return sealLog(m_path, m_lastHash);
    });
}

Result<void> ReviewLog::append(const QList<QByteArray>& records)
{
    QByteArray lines;
    QString lastHash = m_lastHash;
    for (const QByteArray& record : records) {
        const QByteArray line = record.chopped(1) + R"(,"previous":")" + lastHash.toLatin1() + "\"}";
        lastHash = sha256(line);
        lines += line + '\n';
    }
    QDir().mkpath(QFileInfo(m_path).path());
    QFile file(m_path);
    const qint64 sizeBefore = file.size();
    if (!openToAppend(file) || !writeAll(file, lines)) {
        const QString cause = file.errorString();
        // Half a line would spoil the next record too.
        file.resize(sizeBefore);
        return failure(Message{"log.unwritable", {cause}}, QDir(m_root).relativeFilePath(m_path));
    }
    m_lastHash = lastHash;
    return {};
}

QString defaultReviewer(const QString& folder)
{
    const auto configured = runGit(folder, {u"config"_s, u"user.name"_s});
    for (const QString& name : {QString::fromUtf8(configured.value_or(QByteArray())), qEnvironmentVariable("USER"),
                                qEnvironmentVariable("USERNAME"), QDir::home().dirName()}) {
        if (!name.trimmed().isEmpty())
            return name.simplified();
    }
    return u"reviewer"_s;
}

} // namespace shallot
