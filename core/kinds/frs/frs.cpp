#include "core/kinds/frs/frs.h"

#include "core/text/hangul.h"

#include <QRegularExpression>
#include <bitset>

namespace shallot {

namespace {

using ElementKind = Element::Kind;

// Sections are headings at the level of the first one. A deeper one, or a line in bold, counts only if it is numbered
// as a section: "Trigger" is also a label within a flow.
QList<FrsSection> sectionsIn(const QList<Element>& elements, const FrsProfile& profile)
{
    static const QRegularExpression numbered(uR"(^\d+\.\s)"_s);
    QList<FrsSection> sections;
    std::optional<int> level;
    for (const Element& element : elements) {
        const bool isBoldLine =
            element.kind == ElementKind::Paragraph && element.labelEnd > 0 && element.labelEnd == element.text().size();
        const SectionSpec* spec =
            element.kind == ElementKind::Heading || isBoldLine ? profile.sectionNamed(element.text()) : nullptr;
        if (spec && !level && !isBoldLine)
            level = element.level;
        if ((element.kind == ElementKind::Heading && level && element.level <= level)
            || (spec && numbered.match(element.text()).hasMatch()))
            sections.append({spec, {&element, 1}});
        else if (!sections.isEmpty())
            sections.last().elements = {sections.last().elements.data(), &element + 1};
    }
    return sections;
}

bool hasInOrder(const QList<FrsSection>& sections, const QStringList& keys)
{
    qsizetype found = 0;
    for (const FrsSection& section : sections)
        found += section.spec && found < keys.size() && section.spec->key == keys[found] ? 1 : 0;
    return found == keys.size();
}

void readHeader(Frs& frs, QString header)
{
    static const QRegularExpression module(uR"((?im)^(?:module|모듈)\s*[:|]\s*(\S.*?)\s*$)"_s);
    static const QRegularExpression title(uR"((?im)^(?:title|제목)\s*[:|]\s*(\S.*?)\s*$)"_s);
    static const QRegularExpression idLine(
        uR"((?m)^(?!.*(?:[Rr]elated|[Dd]epend|관련)).*?\b(FRS(?:-[A-Z]+)*-\d+)(?:\s*[:–—-]\s*(.*))?)"_s);
    const Element* first = frs.sections.isEmpty() ? nullptr : &frs.sections.first().heading();
    for (const Element& element : std::as_const(frs.elements)) {
        if (&element == first)
            break;
        header += u'\n' + element.text();
    }
    const auto id = idLine.match(header);
    frs.id = id.captured(1);
    frs.title = id.captured(2).isEmpty() ? title.match(header).captured(1) : id.captured(2);
    frs.module = module.match(header).captured(1);
    const bool isKorean = first && std::ranges::any_of(first->text(), isSyllable);
    frs.language = isKorean ? Language::Korean : Language::English;
}

bool startsWithId(const Element& element)
{
    static const QRegularExpression id(uR"(^[A-Z]{1,4}(-[A-Z]+)*-?\d)"_s);
    return id.match(element.text()).hasMatch();
}

} // namespace

QString Element::text() const
{
    QString all = cell(0);
    for (qsizetype column = 1; column < cells.size(); ++column)
        all += u" | "_s + cell(column);
    return all;
}

const FrsSection* Frs::section(QStringView key) const
{
    const auto found =
        std::ranges::find_if(sections, [key](const FrsSection& s) { return s.spec && s.spec->key == key; });
    return found == sections.end() ? nullptr : &*found;
}

QList<const Element*> Frs::contentOf(QStringView key) const
{
    QList<const Element*> content;
    for (const FrsSection& section : sections) {
        for (const Element& element : section.spec&& section.spec->key == key ? section.body() : Elements()) {
            const bool isBlank =
                std::ranges::all_of(element.cells, &MappedText::isEmpty) && element.kind != ElementKind::Other;
            if (element.kind != ElementKind::HeaderRow && !isBlank)
                content.append(&element);
        }
    }
    return content;
}

QList<const Element*> Frs::entriesOf(QStringView key) const
{
    QList<const Element*> content = contentOf(key);
    content.removeIf([](const Element* element) { return saysNone(element->text()); });
    const auto those = [&](auto isOne) {
        QList<const Element*> chosen;
        std::ranges::copy_if(std::as_const(content), std::back_inserter(chosen),
                             [&](const Element* e) { return isOne(*e); });
        return chosen;
    };
    const auto longer = [](const auto& a, const auto& b) { return b.size() > a.size() ? b : a; };
    const auto headings = those([](const Element& e) { return e.kind == ElementKind::Heading; });
    const auto labels = those([](const Element& e) { return e.kind == ElementKind::Paragraph && e.labelEnd > 0; });
    const auto listed = those(
        [](const Element& e) { return e.kind == ElementKind::Row || (e.kind == ElementKind::Entry && e.level == 1); });
    // Entries with ids are the entries, whatever groups them.
    const auto withIds =
        those([](const Element& e) { return e.level <= 1 && e.kind != ElementKind::Heading && startsWithId(e); });
    if (!headings.isEmpty())
        return longer(headings, withIds);
    if (!labels.isEmpty())
        return longer(labels, startsWithId(*labels.first()) ? withIds : listed);
    if (!listed.isEmpty())
        return longer(listed, withIds);
    return those([](const Element& e) { return e.kind == ElementKind::Paragraph; });
}

const Element* Frs::placeFor(const SectionSpec& spec) const
{
    // After the nearest earlier section that is there.
    const FrsSection* before = nullptr;
    for (const FrsSection& section : sections) {
        if (section.spec && section.spec->number < spec.number
            && (!before || section.spec->number >= before->spec->number))
            before = &section;
    }
    const qsizetype next = before ? before - sections.constData() + 1 : 0;
    return next < sections.size() ? &sections[next].heading() : nullptr;
}

FrsPtr readFrs(QList<Element> elements, const QString& header, const QList<FrsProfilePtr>& profiles, bool isForced)
{
    const auto frs = std::make_shared<Frs>();
    frs->elements = std::move(elements);
    for (const FrsProfilePtr& profile : profiles) {
        frs->profile = profile;
        frs->sections = sectionsIn(frs->elements, *profile);
        if (std::ranges::all_of(profile->chosenBy, [&](const QString& key) { return frs->section(key); }))
            break;
    }
    if (!frs->profile || (!isForced && !hasInOrder(frs->sections, frs->profile->recognisedBy)))
        return nullptr;
    readHeader(*frs, header);
    return frs;
}

bool mayBeFrs(const QString& text, const QList<FrsProfilePtr>& profiles)
{
    QStringList starts;
    // One pass that looks at pairs of letters, in either case, is many times quicker than a search for each name.
    const auto pairCode = [](QChar first, QChar second) {
        return (first.unicode() % 32U) * 32 + second.unicode() % 32U;
    };
    std::bitset<1024> firstLetters;
    for (const FrsProfilePtr& profile : profiles) {
        for (const QString& name : profile->section(profile->recognisedBy.last())->spellings) {
            // Two syllables or five letters, since a spelling has lost its spaces.
            const QString start = name.left(!name.isEmpty() && isSyllable(name.front()) ? 2 : 5);
            if (start.size() < 2)
                return true;
            for (const QString& form : {start.toLower(), start.toUpper()})
                firstLetters.set(pairCode(form[0], form[1]));
            starts << start;
        }
    }
    for (qsizetype at = 0; at + 1 < text.size(); ++at) {
        const auto startsHere = [&](const QString& start) {
            return QStringView(text).sliced(at).startsWith(start, Qt::CaseInsensitive);
        };
        if (isJamo(text[at])
            || (firstLetters[pairCode(text[at], text[at + 1])] && std::ranges::any_of(starts, startsHere)))
            return true;
    }
    return false;
}

bool saysNone(const QString& text)
{
    static const QRegularExpression none(
        uR"(^[\s|–—(-]*(?:none|n/a|not applicable|nil|없음|없다|해당\s?(?:사항\s?)?없음)(?:\s*(?:$|[.,;:|()–—-])|\s+(?:identified|required|needed|at|for|currently|known|defined|yet)\b))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return none.match(text).hasMatch();
}

QStringList frsIdsIn(const QString& text)
{
    static const QRegularExpression id(uR"((?<![A-Za-z0-9-])FRS(?:-[A-Z]+)*-\d+)"_s);
    QStringList ids;
    for (const auto& match : id.globalMatch(text))
        ids << match.captured();
    return ids;
}

bool isDeferredQuestion(const QString& text)
{
    return text.contains(u"[deferred", Qt::CaseInsensitive);
}

} // namespace shallot
