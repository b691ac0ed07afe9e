#include "core/gather/prd_reader.h"

#include "core/base/literals.h"
#include "core/gather/prd_words.h"
#include "core/language/step/step_words.h"

namespace shallot {

namespace {

using ElementKind = Element::Kind;

// Headings, labels and list entries form one outline. A deeper element belongs to the one above it.
constexpr int labelDepth = 7;
constexpr int bodyDepth = 8;

struct Scope {
    int depth = 0;
    QString section;
    QString titles; // its own first, then those above it
    QString priority;
    qsizetype owner = -1;     // the entry that the scope adds to, or whose criteria it holds
    bool isStatement = false; // the owner's own words, and no title
};

bool isLabel(const Element& element)
{
    constexpr qsizetype longestLabel = 90;
    const QString text = element.text();
    return element.kind == ElementKind::Heading
           || (element.cells.size() == 1 && text.size() < longestLabel && !isBinding(text) && userStoryAt(text) < 0
               && (text.endsWith(u':') || (element.labelEnd > 0 && element.labelEnd + 1 >= text.size())));
}

int depthOf(const Element& element)
{
    if (element.kind == ElementKind::Heading)
        return element.level;
    if (element.kind == ElementKind::Entry)
        return bodyDepth + element.level;
    return element.kind == ElementKind::Paragraph && isLabel(element) ? labelDepth : bodyDepth;
}

QString listOfId(const QString& id)
{
    static const QRegularExpression prefix(u"^(?:(FR|US)|(NFR?)|(CON)|(ASM))(?![A-Z])"_s);
    return QStringList{{}, u"functional"_s, u"nonFunctional"_s, u"constraints"_s, u"assumptions"_s}.value(
        prefix.match(id).lastCapturedIndex());
}

void extend(QString& text, const QString& more, const QString& joint)
{
    const bool isClosed = text.endsWith(u'.') || text.endsWith(u':') || text.endsWith(u',');
    if (!more.isEmpty() && !text.contains(more))
        text = text.isEmpty() ? more : text + (isClosed && joint != u"\n" ? u" "_s : joint) + more;
}

class PrdReader {
public:
    explicit PrdReader(const Lexicon& lexicon) : m_lexicon(lexicon) {}

    QList<PrdEntry> read(const QList<Element>& elements)
    {
        for (const Element& element : elements) {
            while (m_scopes.last().depth >= depthOf(element))
                m_scopes.removeLast();
            if (element.kind == ElementKind::HeaderRow)
                m_header = &element;
            else if (element.kind == ElementKind::Row)
                readRow(element);
            else if (element.kind != ElementKind::Other)
                readText(element);
        }
        for (const auto& [criterion, place] : std::as_const(m_strayCriteria))
            adoptCriterion(criterion, place);
        for (PrdEntry& entry : m_entries)
            finish(entry);
        m_entries.removeIf([](const PrdEntry& entry) { return entry.text().isEmpty(); });
        return m_entries;
    }

private:
    // Empty if nothing is taken here.
    QString listFor(const QString& id, const QString& text, bool isListed) const
    {
        const QString& section = m_scopes.last().section;
        if (section == u"none" || section == u"acceptance")
            return {};
        if (!listOfId(id).isEmpty() || userStoryAt(text) >= 0)
            return userStoryAt(text) >= 0 ? u"functional"_s : listOfId(id);
        if (section == u"aside")
            return {};
        if (section == u"requirements" || section == u"stories")
            return !id.isEmpty() || (section == u"requirements" && (isListed || isBinding(text))) ? u"functional"_s
                                                                                                  : QString();
        const bool takesProse = section == u"goals" || section == u"constraints" || section == u"assumptions";
        return isListed || !id.isEmpty() || isBinding(text) || takesProse ? section : QString();
    }

    // An id that returns is a reference or a detail, and gives -1, unless it leads an obligation of its own.
    qsizetype start(const QString& list, const QString& id, FormValues values, Span place)
    {
        const auto earlier = std::ranges::find_if(
            m_entries, [&](const PrdEntry& entry) { return !id.isEmpty() && entry.values.value(u"sourceId"_s) == id; });
        const bool isRepeated = earlier != m_entries.end();
        const QString words = values.value(u"description"_s);
        if (isRepeated
            && (!isBinding(words) || !isBinding(earlier->values.value(u"description"_s))
                || earlier->values.value(u"description"_s).contains(words) || m_scopes.last().section == u"aside"))
            return -1;
        values.insert(u"sourceId"_s, isRepeated ? QString() : id);
        values[u"kind"_s] += u'\n' + m_scopes.last().titles;
        QString& text = values[u"description"_s];
        for (const QString& priority : {m_scopes.last().priority, takePriority(text, m_lexicon),
                                        priorityNamed(values.value(u"priority"_s), m_lexicon)})
            values[u"given"_s] = priority.isEmpty() ? values.value(u"given"_s) : priority;
        m_entries.append({list, values, place, id.startsWith(u"US")});
        if (isRepeated)
            m_entries.last().doubts.append({"gather.repeatedId", {id}});
        return m_entries.size() - 1;
    }

    void readRow(const Element& row)
    {
        QString first = row.cell(0);
        const QString id = takeId(first);
        const bool isNumbered = first.isEmpty() || first.toInt() > 0;
        FormValues values;
        QString title;
        for (qsizetype column = isNumbered ? 1 : 0; column < row.cells.size(); ++column) {
            const QString cell = column == 0 ? first : row.cell(column);
            const QString field = prdColumnOf(m_header ? m_header->cell(column) : QString(), m_lexicon);
            if (title.isEmpty()
                && (field.isEmpty() || field == u"description"
                    || (field == u"metric" && m_scopes.last().section == u"goals")))
                title = cell;
            else if (!field.isEmpty())
                extend(values[field], cell, u"; "_s);
        }
        extend(title, values.value(u"description"_s), u": "_s);
        const QString list = listFor(id, title, true);
        const bool isGroupRow =
            row.cells.first().text() == title && row.cell(1).isEmpty() && m_header && m_header->cells.size() > 1;
        if (m_scopes.last().section == u"acceptance")
            addCriterion(row.text(), title, row.source, false);
        if (list.isEmpty() || isGroupRow)
            return;
        if (list == u"nonFunctional" && !isBinding(title))
            extend(title, values.value(u"metric"_s), u": "_s);
        values.insert(u"description"_s, title);
        start(list, id, values, row.source);
    }

    void readText(const Element& element)
    {
        static const QRegularExpression checkbox(uR"(^\[[ xX]\] )"_s);
        const Scope outer = m_scopes.last();
        Scope scope{depthOf(element), outer.section, outer.titles, outer.priority, outer.owner, outer.isStatement};
        QString text = element.text().remove(checkbox);
        const QString id = takeId(text);
        const QString label = isLabel(element) ? text : text.left(text.left(40).indexOf(u':') + 1);
        const QString section = id.isEmpty() ? prdSectionOf(label, m_lexicon) : QString();
        if (section == u"acceptance" && outer.section != u"none") {
            scope.section = section;
            scope.owner = ownerOfCriteria(element, outer);
            m_scopes << scope;
            addCriterion(text, text.mid(label.size()).trimmed(), element.source, false);
            return;
        }
        if (outer.section == u"acceptance" && userStoryAt(text) >= 0) {
            scope.section = u"stories"_s;
            scope.owner = -1;
            m_scopes << scope;
            readStatement(m_scopes.last(), element, id, text);
            return;
        }
        if (outer.section == u"acceptance" && (element.kind != ElementKind::Heading || section.isEmpty())) {
            if (!isLabel(element))
                addCriterion(element.text(), text, element.source, outer.isStatement && outer.depth > bodyDepth);
            scope.isStatement = !isLabel(element);
        } else if (continuesStory(text)) {
            extend(m_entries.last().values[u"description"_s], text, u" "_s);
            m_entries.last().place.end = element.source.end;
        } else if (isLabel(element) && id.isEmpty() && (outer.owner < 0 || element.kind == ElementKind::Heading)
                   && userStoryAt(text) < 0) {
            enterTitle(scope, text, section, element.kind == ElementKind::Heading);
        } else {
            readStatement(scope, element, id, text);
        }
        // A list belongs to the paragraph before it only if that leads into it.
        if (scope.depth != bodyDepth || !id.isEmpty() || text.endsWith(u':'))
            m_scopes << scope;
    }

    void enterTitle(Scope& scope, const QString& title, const QString& section, bool isHeading) const
    {
        // "Requirements" alone says less than the heading above it, and a label does not reopen what is left out.
        const bool isWeaker = (section == u"requirements" && !scope.section.isEmpty())
                              || (scope.section == u"none" && !isHeading)
                              || (scope.section == u"stories" && section == u"goals");
        // Among the features, "Order history" and "Savings goals" name features.
        static const QRegularExpression twoWords(uR"(\p{L} +\p{L})"_s);
        const bool namesFeature = (scope.section.endsWith(u"unctional") || scope.section == u"requirements")
                                  && (section == u"aside" || section == u"goals") && title.contains(twoWords);
        const bool namesDocument = scope.depth == 1 && (section == u"requirements" || title.contains(u"PRD"));
        if (!section.isEmpty() && !isWeaker && !namesFeature && !namesDocument)
            scope.section = section;
        QString name = title;
        for (const QString& priority : {takePriority(name, m_lexicon), priorityNamed(title, m_lexicon)})
            scope.priority = priority.isEmpty() ? scope.priority : priority;
        scope.titles = title + u'\n' + scope.titles;
        scope.owner = scope.owner >= 0 && section.isEmpty() ? scope.owner : -1;
    }

    void readStatement(Scope& scope, const Element& element, const QString& id, const QString& text)
    {
        const qsizetype story = userStoryAt(text);
        const bool isOwn = !listOfId(id).isEmpty() || (story >= 0 && (scope.owner < 0 || scope.isStatement));
        if (scope.owner >= 0 && !isOwn) {
            addDetail(m_entries[scope.owner], text, element, scope.isStatement);
            return;
        }
        if (QString rest = text; !m_entries.isEmpty() && !takePriority(rest, m_lexicon).isEmpty() && rest.isEmpty()) {
            addDetail(m_entries.last(), text, element, true);
            return;
        }
        const QString list = listFor(id, text, element.kind == ElementKind::Entry);
        if (list.isEmpty())
            return;
        const bool isTitle = isLabel(element) && story < 0;
        scope.owner = start(list, id, {{u"description"_s, text.mid(std::max<qsizetype>(story, 0))}}, element.source);
        scope.isStatement = !isTitle;
        if (scope.owner < 0)
            scope.section = u"none"_s;
        else if (isTitle)
            m_entries.last().values.insert(u"title"_s, m_entries.last().values.take(u"description"_s));
    }

    void addDetail(PrdEntry& entry, QString text, const Element& element, bool followsStatement) const
    {
        static const QRegularExpression description(uR"(^(?:Description|Requirement|설명|내용): )"_s);
        static const QRegularExpression rationale(uR"(^(?:Rationale|Why|Reason|근거|이유): )"_s);
        if (const QString priority = takePriority(text, m_lexicon); !priority.isEmpty())
            entry.values.insert(u"given"_s, priority);
        if (text.contains(rationale))
            entry.values.insert(u"rationale"_s, text.remove(rationale));
        else if (!isLabel(element))
            extend(entry.values[u"description"_s],
                   text.remove(description).mid(std::max<qsizetype>(0, userStoryAt(text))),
                   followsStatement ? u"; "_s : u". "_s);
        entry.place.end = std::max(entry.place.end, element.source.end);
    }

    bool continuesStory(const QString& text) const
    {
        static const QRegularExpression rest(uR"(^(?:I want|I need|I would like|[Ss]o that|[Ii]n order to) )"_s);
        return !m_entries.isEmpty() && m_entries.last().values.value(u"description"_s).startsWith(u"As ")
               && text.contains(rest);
    }

    // Criteria follow their requirement, unless they have a section beside the one that holds it.
    qsizetype ownerOfCriteria(const Element& label, const Scope& outer) const
    {
        const bool follows = !m_entries.isEmpty() && m_entries.last().list == u"functional"
                             && (label.kind != ElementKind::Heading
                                 || m_entries.last().values.value(u"kind"_s).endsWith(u'\n' + outer.titles));
        const bool isAside =
            label.kind == ElementKind::Heading && (outer.section.isEmpty() || outer.section == u"requirements");
        return outer.owner >= 0 ? outer.owner : (follows && !isAside ? m_entries.size() - 1 : -1);
    }

    void addCriterion(const QString& whole, const QString& text, Span place, bool isNested)
    {
        const qsizetype owner = m_scopes.last().owner;
        if (text.isEmpty())
            return;
        if (owner >= 0) {
            extend(m_entries[owner].values[u"acceptance"_s], text, isNested ? u"; "_s : u"\n"_s);
        } else if (!m_strayCriteria.isEmpty() && criteriaFrom({m_strayCriteria.last().first, text}).size() == 1) {
            extend(m_strayCriteria.last().first, text, u", "_s);
        } else {
            m_strayCriteria.append({whole.contains(u"FR") || whole.contains(u"US-") ? whole : text, place});
        }
    }

    // It goes to the requirement that it names, or else to the one that it shares most words with.
    void adoptCriterion(const QString& criterion, Span place)
    {
        constexpr qsizetype named = 1000;
        const QSet<QString> stems = StepWords(criterion, m_lexicon).stems();
        PrdEntry* best = nullptr;
        qsizetype most = 1;
        for (PrdEntry& entry : m_entries) {
            const QString id = entry.values.value(u"sourceId"_s);
            const bool namesIt =
                !id.isEmpty()
                && criterion.contains(QRegularExpression(uR"(\b%1(?!\d))"_s.arg(QRegularExpression::escape(id))));
            const qsizetype shared =
                namesIt ? named : (stems & StepWords(entry.values.value(u"description"_s), m_lexicon).stems()).size();
            if (entry.list == u"functional" && shared > most) {
                best = &entry;
                most = shared;
            }
        }
        if (!best) {
            m_entries.append(
                {u"openQuestions"_s, {{u"description"_s, criterion}}, place, false, true, {{"gather.strayCriterion"}}});
            return;
        }
        extend(best->values[u"acceptance"_s], criterion, u"\n"_s);
        if (most < named)
            best->doubts.append({"gather.matchedCriterion", {criterion}});
    }

    // From what the reader has noted to the fields of the entry's list.
    void finish(PrdEntry& entry) const
    {
        static const QRegularExpression numbered(uR"(^(N?FR|CON|ASM)[-_ ]?0*(\d{1,8})$)"_s);
        FormValues noted = std::exchange(entry.values, {});
        QString text = noted.value(u"description"_s);
        if (text.isEmpty() || isTooShort(text))
            text = QStringList{noted.take(u"title"_s), text}.join(u' ').trimmed();
        if (isTooShort(text) && entry.list != u"goals" && !noted.value(u"sourceId"_s).isEmpty())
            text = noted.value(u"sourceId"_s) + u": "_s + text;
        entry.isUserStory = entry.isUserStory || userStoryAt(text) >= 0;
        // Its own label, its row's, then the headings above it, but not the document's title.
        const QString kind = noted.value(u"kind"_s).section(u'\n', 0, -3);
        const QString label = text.left(text.indexOf(u':') + 1);
        const QString quality =
            qualityIn(label.count(u' ') < 2 && !qualityIn(label, m_lexicon).isEmpty() ? label : kind, m_lexicon);
        noted.insert({{u"description"_s, text},
                      {u"question"_s, text},
                      {u"priority"_s, noted.value(u"given"_s)},
                      {u"type"_s, constraintTypeIn(kind + u' ' + label, m_lexicon)},
                      {u"category"_s, quality.isEmpty() ? qualityIn(text, m_lexicon) : quality}});
        const QList<FormField> fields =
            entry.list == u"goals" ? QList<FormField>{{u"description"_s}} : fieldsOfList(entry.list);
        if (entry.list == u"terminology" || entry.list == u"edgeCases") {
            const qsizetype joint = text.indexOf(QRegularExpression(uR"(: | [—–→-] )"_s));
            noted.insert({{fields[0].key, text.left(joint)},
                          {fields[1].key, joint < 0 ? QString() : text.mid(joint + 2).trimmed()}});
            entry.isTaken = joint >= 0;
        }
        for (const FormField& field : fields + QList<FormField>{{u"title"_s}, {u"sourceId"_s}}) {
            if (const QString value = noted.value(field.key);
                !value.isEmpty() && (field.choices.isEmpty() || field.choices.contains(value)))
                entry.values.insert(field.key, value);
        }
        if (const auto id = numbered.match(noted.value(u"sourceId"_s)); id.hasMatch())
            entry.values.insert(u"id"_s, id.captured(1) + u'-' + id.captured(2));
    }

    const Lexicon& m_lexicon;
    QList<Scope> m_scopes{Scope()};
    const Element* m_header = nullptr;
    QList<PrdEntry> m_entries;
    QList<std::pair<QString, Span>> m_strayCriteria;
};

// "As a …" may stand alone on the first of a story's three lines.
QList<Element> withStoriesJoined(const QList<Element>& elements)
{
    QList<Element> joined;
    for (const Element& element : elements) {
        if (joined.isEmpty() || !joined.last().text().startsWith(u"As ") || !element.text().startsWith(u"I ")
            || element.cells.size() != 1) {
            joined << element;
            continue;
        }
        Element& first = joined.last();
        first.cells.last().append(u" ", {first.source.end, first.source.end});
        first.cells.last().append(element.cells.first());
        first.source.end = element.source.end;
    }
    return joined;
}

} // namespace

QList<PrdEntry> prdEntriesIn(const QList<Element>& elements, const Lexicon& lexicon)
{
    return PrdReader(lexicon).read(withStoriesJoined(elements));
}

} // namespace shallot
