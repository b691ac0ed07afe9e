<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>shallot::AssessmentModel</name>
    <message numerus="yes">
        <source>Group of %n</source>
        <translation>
            <numerusform>Group of %n</numerusform>
            <numerusform>Group of %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::CoveredList</name>
    <message numerus="yes">
        <source>The answer covers these %n requirement(s).</source>
        <translation>
            <numerusform>The answer covers this %n requirement.</numerusform>
            <numerusform>The answer covers these %n requirements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer covers the %n requirement(s) still open here.</source>
        <translation>
            <numerusform>The answer covers the %n requirement still open here.</numerusform>
            <numerusform>The answer covers the %n requirements still open here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::DecisionFlow</name>
    <message numerus="yes">
        <source>Defer %n finding(s). Reason:</source>
        <translation>
            <numerusform>Defer %n finding. Reason:</numerusform>
            <numerusform>Defer %n findings. Reason:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject %n finding(s). Reason:</source>
        <translation>
            <numerusform>Reject %n finding. Reason:</numerusform>
            <numerusform>Reject %n findings. Reason:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more requirement(s) are approved or versioned.</source>
        <translation>
            <numerusform>%n more requirement is approved or versioned.</numerusform>
            <numerusform>%n more requirements are approved or versioned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) were left out. The first: %1</source>
        <translation>
            <numerusform>%n fix was left out: %1</numerusform>
            <numerusform>%n fixes were left out. The first: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::FindingsPane</name>
    <message numerus="yes">
        <source>%n selected; a decision applies to all</source>
        <translation>
            <numerusform>%n selected; a decision applies to all</numerusform>
            <numerusform>%n selected; a decision applies to all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::FirstScreen</name>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>%n scenario</numerusform>
            <numerusform>%n scenarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more document(s).</source>
        <translation>
            <numerusform>And %n more document.</numerusform>
            <numerusform>And %n more documents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s); the most severe is %1</source>
        <translation>
            <numerusform>%n finding, which is %1</numerusform>
            <numerusform>%n findings; the most severe is %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::FrsSetup</name>
    <message numerus="yes">
        <source>&amp;Start with %n FRS</source>
        <translation>
            <numerusform>&amp;Start with %n FRS</numerusform>
            <numerusform>&amp;Start with %n FRS</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::MappingDialog</name>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as cards of labels and values: %n requirement(s).</source>
        <translation>
            <numerusform>Read as cards of labels and values: %n requirement.</numerusform>
            <numerusform>Read as cards of labels and values: %n requirements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This guess is not certain. If the %n requirement(s) below are right, choose “With the columns below” and save.</source>
        <translation>
            <numerusform>This guess is not certain. If the %n requirement below is right, choose “With the columns below” and save.</numerusform>
            <numerusform>This guess is not certain. If the %n requirements below are right, choose “With the columns below” and save.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as one requirement a row: %n requirement(s).</source>
        <translation>
            <numerusform>Read as one requirement a row: %n requirement.</numerusform>
            <numerusform>Read as one requirement a row: %n requirements.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::NeighbourGraph</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::OverviewPage</name>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open finding(s)</source>
        <translation>
            <numerusform>%n open finding</numerusform>
            <numerusform>%n open findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n feature</numerusform>
            <numerusform>%n features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>%n scenario</numerusform>
            <numerusform>%n scenarios</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::ProjectModel</name>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::ProjectNotices</name>
    <message numerus="yes">
        <source>%n more; the PDF report lists them all.</source>
        <translation>
            <numerusform>%n more; the PDF report lists them all.</numerusform>
            <numerusform>%n more; the PDF report lists them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::ProposedPane</name>
    <message numerus="yes">
        <source>Accept renames it in %n requirement(s)</source>
        <translation>
            <numerusform>Accept renames it in %n requirement</numerusform>
            <numerusform>Accept renames it in %n requirements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::RewritesDialog</name>
    <message numerus="yes">
        <source>Apply %n Rewrite(s)</source>
        <translation>
            <numerusform>Apply %n Rewrite</numerusform>
            <numerusform>Apply %n Rewrites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) that change a meaning are not listed. Accept those one at a time.</source>
        <translation>
            <numerusform>%n fix that changes a meaning is not listed. Accept it by itself.</numerusform>
            <numerusform>%n fixes that change a meaning are not listed. Accept those one at a time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::StatusLine</name>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>%n requirement</numerusform>
            <numerusform>%n requirements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s) decided</source>
        <translation>
            <numerusform>%1 of %n finding decided</numerusform>
            <numerusform>%1 of %n findings decided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>%n scenario</numerusform>
            <numerusform>%n scenarios</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::TablePage</name>
    <message numerus="yes">
        <source>%n requirement(s). The search box above narrows the table.</source>
        <translation>
            <numerusform>%n requirement. The search box above narrows the table.</numerusform>
            <numerusform>%n requirements. The search box above narrows the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n requirement(s) match the search.</source>
        <translation>
            <numerusform>%1 of %n requirement matches the search.</numerusform>
            <numerusform>%1 of %n requirements match the search.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were written to %1.</source>
        <translation>
            <numerusform>%n row was written to %1.</numerusform>
            <numerusform>%n rows were written to %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
