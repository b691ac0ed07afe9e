#include "tests/support/ticket_sample.h"

namespace shallot::test {

QByteArray featureWith(const QString& steps)
{
    return "Feature: Oven\n\n  Scenario: Heating\n    " + steps.toUtf8().replace("\n", "\n    ") + '\n';
}

QString ovenPathOf(const QString& name)
{
    if (name.endsWith(".feature"))
        return "features/" + name;
    return (name == "personas.md" ? ".project/" : ".project/tickets/T1-oven/") + name;
}

void writeOvenTicket(const Folder& folder)
{
    folder.write(ovenPathOf("personas.md"), "## Baker\n\n**Role:** bakes\n");
    folder.write(ovenPathOf("ticket.md"), "---\nid: T1\ntitle: `oven`: heating\nout_of_scope: none\n---\n\n# Oven\n");
    folder.write(ovenPathOf("spec.md"), "# Spec: Oven\n\n## Jobs To Be Done\n\n### oven.BAK1 — Bake\n\n"
                                        "**Persona:** Baker (BAK)\n\n#### oven.BAK1.R1 — It heats only when shut\n");
    folder.write(ovenPathOf("oven.feature"), R"(Feature: Oven

  @oven.BAK1.R1
  Rule: oven.BAK1.R1 — It heats only when shut

    Scenario: Heating
      Given the door is shut
      When the baker starts steam baking
      Then the display shows "Heating"

    @rejection
    Scenario: Open door
      Given the door is open
      When the baker starts the oven
      Then the start is refused
)");
}

} // namespace shallot::test
