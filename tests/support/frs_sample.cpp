#include "tests/support/frs_sample.h"

#include "core/kinds/frs/frs_profile.h"

#include <QMap>

namespace shallot::test {

namespace {

const QMap<QString, QString>& soundSections()
{
    static const QMap<QString, QString> sections{
        {"purpose", "A Tenant reports a defect, so that it is repaired."},
        {"scope", "One report. Repairs belong to the Workshop module."},
        {"glossary", "- Tenant"},
        {"assumptions", "None."},
        {"actors", "| Actor | Role |\n|---|---|\n| Tenant | Reports |\n| Caretaker | Is told |\n| 입주자 | Reports "
                   "|\n| 관리인 | Is told |"},
        {"preconditions", "- The Tenant has a lease."},
        {"dependencies", "**Inter-FRS Dependencies:**\n- None.\n\n**System & Technical Dependencies:**\n- The platform "
                         "baseline applies."},
        {"entities", "- Report"},
        {"trigger", "The Tenant notices a defect."},
        {"main-flow", "1. **Tenant** submits the report.\n2. **System** gives it a number."},
        {"alternative-flows", "None."},
        {"exception-flows", "### Invalid flat\n\nThe report is returned.\n\n### No permission\n\nThe report is "
                            "refused.\n\n### Recording fails\n\nThe Tenant is told."},
        {"postconditions", "The defect awaits a visit."},
        {"notifications", "None."},
        {"form-fields", "None."},
        {"functional", "| ID | Requirement | Priority |\n|---|---|---|\n| FR-PM-01-01 | When the Tenant submits a "
                       "report, the system shall number the report within 2 minutes. | Must |"},
        {"acceptance", "- AC-01: A filed report has a number. (FR-PM-01-01)"},
        {"non-functional", "- Reports are kept for 5 years."},
        {"auditability", "The platform baseline applies."},
        {"business-rules", "- BR-01: A report names one flat.\n- BR-02: A report names one defect."},
        {"edge-cases",
         "- EC-01: The lease ends today; the report stands.\n- EC-02: The flat is sublet; the owner is told."},
        {"open-questions", "None."},
        {"history", "| Version | Changes |\n|---|---|\n| 1.0 | First draft |"},
    };
    return sections;
}

} // namespace

QByteArray frsWith(const QStringList& changes, int sections, const QString& id)
{
    const FrsProfilePtr profile = loadFrsProfiles("frs-" + QString::number(sections), {}).value().first();
    QString text = "# " + id + ": Report a Defect\n\n**Module:** Property Management\n";
    for (const SectionSpec& spec : profile->sections) {
        QString section = QString("## %1. %2\n\n%3").arg(spec.number).arg(spec.name.english, soundSections()[spec.key]);
        for (const QString& change : changes) {
            if (profile->sectionNamed(change.section('\n', 0, 0).mid(change.startsWith('-') ? 1 : 3)) == &spec)
                section = change.startsWith('-') ? QString() : change;
        }
        text += section.isEmpty() ? section : '\n' + section + '\n';
    }
    return text.replace("FR-PM-01-", "FR" + id.mid(3) + '-').toUtf8();
}

QByteArray frsGlossary()
{
    return "# Glossary\n\n| Term | Definition |\n|---|---|\n| Tenant | One who rents a flat. |\n";
}

QByteArray frsBaseline()
{
    return "Each change is kept with its author and its time.\n\n모든 변경은 작성자, 시각과 함께 보관한다.\n";
}

} // namespace shallot::test
