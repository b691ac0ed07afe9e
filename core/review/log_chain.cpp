#include "core/review/log_chain.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/literals.h"
#include "core/review/review_log.h"

#include <QDir>

namespace shallot {

namespace {

QString sealOf(const QString& path)
{
    return path + u".head"_s;
}

QString textIn(const Json& record, const char* key)
{
    return record.is_object() && record.contains(key) && record[key].is_string() ? record[key].get<QString>()
                                                                                 : QString();
}

void verifyLog(const QString& path, ChainCheck& check)
{
    const auto bytes = readFile(path);
    if (!bytes) {
        check.breaks << bytes.error();
        return;
    }
    ++check.files;
    QStringList hashes;
    int number = 0;
    for (const QByteArray& raw : bytes->split('\n')) {
        // git may have changed the line ends.
        const QByteArray line = raw.trimmed();
        ++number;
        if (line.isEmpty())
            continue;
        const Json record = Json::parse(line.begin(), line.end(), nullptr, false);
        if (!record.is_object())
            check.breaks.append({Message{"log.damaged"}, path, number});
        else if (textIn(record, "previous") != hashes.value(hashes.size() - 1))
            check.breaks.append({Message{"assess.chainBroken"}, path, number});
        hashes << sha256(line);
    }
    check.records += hashes.size();
    // A crash can leave the seal a step behind, or a first step with none.
    const bool isSealed =
        (bytes->contains(R"("sealed":true)") && bytes->contains(R"("type":"done")")) || QFileInfo::exists(sealOf(path));
    if (isSealed && !hashes.contains(QString::fromLatin1(readFile(sealOf(path)).value_or(QByteArray()).trimmed())))
        check.breaks.append({Message{"assess.sealBroken"}, path, number - 1});
}

} // namespace

Result<void> sealLog(const QString& path, const QString& lastHash)
{
    return writeFile(sealOf(path), lastHash.toLatin1() + '\n');
}

QStringList ChainCheck::lines(Language language) const
{
    if (breaks.isEmpty() && records == 0)
        return {say("assess.nothingToVerify", language)};
    QStringList all;
    for (const Error& error : breaks)
        all << error.in(language);
    return all << say(breaks.isEmpty() ? MessageId("assess.chainHolds") : "assess.chainFails", language,
                      {QString::number(records), QString::number(files)});
}

ChainCheck verifyLogs(const QStringList& folders, const QString& root)
{
    ChainCheck check;
    for (const QString& folder : folders) {
        QStringList paths = ReviewLog::filesIn(folder, {u"*.jsonl"_s, sealOf(u"*.jsonl"_s)})
                                .replaceInStrings(QRegularExpression(uR"(\.head$)"_s), {});
        paths.removeDuplicates();
        const qsizetype known = check.breaks.size();
        for (const QString& path : std::as_const(paths))
            verifyLog(path, check);
        for (qsizetype i = known; i < check.breaks.size(); ++i)
            check.breaks[i].file = QDir(root.isEmpty() ? folder : root).relativeFilePath(check.breaks[i].file);
    }
    return check;
}

} // namespace shallot
