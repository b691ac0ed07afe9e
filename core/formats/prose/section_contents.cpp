#include "core/formats/prose/section_contents.h"

#include "core/formats/prose/wording.h"
#include "core/formats/tables/labels.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

QString formLabelOf(const Section& section)
{
    QString label = squeezedLabel(section.heading.text.text());
    label.removeIf([](QChar c) { return c.isDigit(); });
    return label;
}

// A heading that comes again and again beside "Description" or "Priority" is a label of the same form.
void findFormLabels(QList<Section>& sections)
{
    QHash<qsizetype, int> detailsUnder;
    for (const Section& section : std::as_const(sections))
        detailsUnder[section.parent] += int{section.subject == SectionSubject::Detail};
    const auto isInForm = [&](const Section& section) {
        return section.parent > 0 && detailsUnder.value(section.parent) > 1 && !section.announcesItself
               && !section.hasSubsections && sections[section.parent].subject == SectionSubject::Requirements;
    };
    QHash<QString, int> uses;
    for (const Section& section : std::as_const(sections)) {
        if (isInForm(section))
            ++uses[formLabelOf(section)];
    }
    for (Section& section : sections) {
        if (isInForm(section) && uses.value(formLabelOf(section)) > 2)
            section.subject = SectionSubject::Detail;
    }
}

struct Obligations {
    qsizetype statements = 0;
    qsizetype clear = 0;
};

Obligations obligationsIn(const Section& section, const Lexicon& lexicon)
{
    Obligations found;
    for (const Piece& piece : section.pieces) {
        if (!piece.isParagraph() || !readsAsStatement(piece.text.text()))
            continue;
        const ObligationSign sign = obligationSignOf(piece.text.passage(), lexicon);
        ++found.statements;
        found.clear += int{sign == ObligationSign::Clear};
    }
    return found;
}

// Whatever its title, a section of a chapter of requirements that is nearly all "shall" is one of them.
void findMistitled(QList<Section>& sections, const Lexicon& lexicon)
{
    for (Section& section : sections) {
        if (section.announcer == 0 || section.subject < SectionSubject::Description
            || section.subject == SectionSubject::Excluded)
            continue;
        const Obligations found = obligationsIn(section, lexicon);
        const bool isListed =
            std::ranges::any_of(section.pieces, [](const Piece& piece) { return piece.bullet().has_value(); });
        if (found.clear > int{!isListed} && found.clear * 4 >= found.statements * 3)
            section.subject = SectionSubject::Requirements;
    }
}

// Beside the chapters that announce requirements, one on security or on business rules holds more of them.
void findFurtherChapters(QList<Section>& sections, const Lexicon& lexicon)
{
    static constexpr WordList kinds{"kinds-of-requirements"};
    constexpr qsizetype mostWords = 6;
    qsizetype chapter = -1; // the last that states functions or properties
    for (qsizetype index = 1; index < sections.size(); ++index) {
        Section& section = sections[index];
        const Section& parent = sections[section.parent];
        if (section.announcesItself && (section.isOfFunctions || section.isOfProperties) && parent.announcer == 0)
            chapter = index;
        if (chapter < 0 || section.subject != SectionSubject::Unknown)
            continue;
        const QString& title = section.heading.text.text();
        if (section.parent > 0 && parent.subject == SectionSubject::Requirements) {
            section.subject = SectionSubject::Requirements;
            section.announcer = parent.announcer;
            section.isOfProperties = parent.isOfProperties;
        } else if (section.parent == sections[chapter].parent && wordCountOf(title) < mostWords
                   && lexicon.mentions(kinds, title)) {
            section.subject = SectionSubject::Requirements;
            section.announcer = index;
            section.announcesItself = section.isOfProperties = true;
        }
    }
}

} // namespace

void weighContents(QList<Section>& sections, const Lexicon& lexicon)
{
    findFormLabels(sections);
    findMistitled(sections, lexicon);
    findFurtherChapters(sections, lexicon);
}

} // namespace shallot
