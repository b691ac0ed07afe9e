#pragma once

#include "app/cli/streams.h"
#include "core/gitlab/connection.h"
#include "core/report/report_model.h"
#include "core/review/session.h"

#include <QCommandLineParser>

namespace shallot::cli {

enum class Exit : quint8 { Success = 0, Findings = 1, Failure = 2 };

// One invocation: its arguments, and the ways to answer.
class Call {
public:
    Call(const QCommandLineParser& parser, Language language, QString usage);

    Language language() const { return m_language; }
    // Without the command.
    QStringList arguments() const { return m_parser.positionalArguments().mid(1); }
    bool has(const char* option) const { return m_parser.isSet(QString::fromLatin1(option)); }
    QString value(const char* option, const QString& otherwise = {}) const;

    OpenOptions openOptions(QStringList paths) const;
    // Shows progress on a terminal, and prints what could not be read.
    Result<std::shared_ptr<Session>> open(const QStringList& paths, std::optional<Style> style = {}) const;

    void note(const QString& text) const;
    Exit fail(const Error& error) const;
    // A failure instead, if standard output did not take all that was printed.
    Exit finish(Exit status) const;
    Exit wrongCall(const QString& cause) const;
    Exit wrongCall() const { return wrongCall(say("cli.arguments", m_language)); }
    Exit wrongValue(const QString& name, const QString& given, const QStringList& allowed) const;

private:
    const QCommandLineParser& m_parser;
    Language m_language;
    QString m_usage;
};

void print(const QByteArray& bytes);
void print(const QString& text);
QByteArray readWholeInput();
// The next line of standard input; nothing once that has ended.
std::optional<QString> readAnswer();
// The user's saved GitLab settings, with the options on top, and the token.
Connection connectionFor(const Call& call);

// With --filter and --since.
Result<ReportModel> reportModelOf(const Call& call, const Review& review);

Exit review(const Call& call);
Exit report(const Call& call);
Exit cover(const Call& call);
Exit matrix(const Call& call);
Exit sample(const Call& call);
Exit check(const Call& call);
Exit axes(const Call& call);
Exit fix(const Call& call);
Exit decide(const Call& call);
Exit frs(const Call& call);
Exit frsTemplate(const Call& call);
Exit fetch(const Call& call);
Exit sync(const Call& call);
Exit gate(const Call& call);
Exit answer(const Call& call);
Exit stamp(const Call& call);
Exit questions(const Call& call);
Exit remark(const Call& call);
Exit proposals(const Call& call);
Exit history(const Call& call);
Exit verify(const Call& call);
Exit signOff(const Call& call);
Exit gather(const Call& call);
Exit exportStory(const Call& call);
Exit compare(const Call& call);
Exit send(const Call& call);
Exit receive(const Call& call);
Exit convert(const Call& call);
Exit rules(const Call& call);
Exit explain(const Call& call);
Exit profiles(const Call& call);
Exit languageServer(const Call& call);
Exit assistantServer(const Call& call);

} // namespace shallot::cli
