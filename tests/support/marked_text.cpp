#include "tests/support/marked_text.h"

#include <QTest>

namespace shallot::test {

SentenceReport reportOn(const QString& text)
{
    Settings settings;
    settings.config.context = {{Party::System, "BCM"}, {Party::Supplier, "협력사"}};
    return {text, settings};
}

void addMarkedColumns()
{
    QTest::addColumn<QString>("rule");
    QTest::addColumn<QString>("marked");
    QTest::addColumn<QString>("fixed");
}

void row(const char* rule, const char* marked, const char* fixed)
{
    QTest::addRow("%s %s", rule, marked) << rule << marked << fixed;
}

void checkMarkedRow()
{
    QFETCH(QString, rule);
    QFETCH(QString, marked);
    QFETCH(QString, fixed);
    const QString unmarked = QString(marked).remove('[').remove(']');
    const QString text = QString(unmarked).replace('{', '[').replace('}', ']');
    QList<Finding> findings = reportOn(text).findings;
    findings.removeIf([&](const Finding& finding) { return finding.rule()->id != rule; });
    TextEdits brackets;
    for (const Finding& finding : std::as_const(findings))
        brackets << TextEdit::insert(finding.location().spans.first().begin, "[")
                 << TextEdit::insert(finding.location().spans.first().end, "]");
    QCOMPARE(applied(unmarked, brackets), marked);
    if (fixed.contains(u'⟨')) {
        QCOMPARE(applied(text, findings.first().slot()), fixed);
    } else if (!fixed.isEmpty()) {
        const auto& fix = findings.first().fix();
        QCOMPARE(fix ? textsOf(fix->partsOf({text, {}})).join('\n') : "(none)", fixed);
    }
}

} // namespace shallot::test
