#include "core/formats/common/needs.h"

#include <QDir>

// The directives of sphinx-needs that are no needs themselves.
namespace shallot {

namespace {

QString operandOf(const QString& condition)
{
    return condition.contains(u" or ") || condition.contains(u" if ") ? u'(' + condition + u')' : condition;
}

} // namespace

bool NeedCollector::takeDirective(const Directive& directive, const Nesting& nesting, const BodyReader& readBody)
{
    constexpr int usualPriority = 500;
    const QString& name = directive.name;
    if (name == u"needextend") {
        bool isGiven = false;
        const int priority = Item{.fields = directive.options}.value(u"extend_priority").toInt(&isGiven);
        if (m_conditions.isEmpty() || m_settings.needs.isChosen(m_conditions.join(u" and ")) != false)
            m_document.extensions.append(
                {directive.argument.trimmed(), directive.options, isGiven ? priority : usualPriority});
    } else if (name == u"list2need") {
        addListedNeeds(directive, nesting, readBody);
    } else if (name == u"if" || name == u"choose" || name == u"when" || name == u"otherwise") {
        readBranch(directive, nesting, readBody);
    } else if (name == u"include" || name == u"needimport") {
        addInclusion(directive);
    } else {
        return false;
    }
    return true;
}

// The needs of every branch are reviewed. A need's own text is that of the configured variant.
void NeedCollector::readBranch(const Directive& branch, const Nesting& nesting, const BodyReader& readBody)
{
    const QStringList outer = m_conditions;
    const QString condition = branch.argument.simplified();
    if (branch.name == u"when" || branch.name == u"otherwise") {
        for (const QString& passed : std::as_const(m_passedBranches))
            m_conditions << u"not (%1)"_s.arg(passed);
        m_passedBranches << condition;
    }
    if (branch.name == u"if" || branch.name == u"when")
        m_conditions << operandOf(condition);
    const QStringList passed = std::exchange(m_passedBranches, {});
    Nesting inner = nesting;
    ++inner.depth;
    if (inner.statement && m_conditions != outer && m_settings.needs.isChosen(m_conditions.join(u" and ")) != true)
        inner.statement = nullptr;
    readBody(branch.body, inner);
    m_passedBranches = passed;
    m_conditions = outer;
}

void NeedCollector::addInclusion(const Directive& directive)
{
    static constexpr WordList boilerplate{"included-boilerplate"};
    const Item options{.fields = directive.options};
    const bool isImport = directive.name == u"needimport";
    const NeedTypes& needs = m_settings.needs;
    const QString written = directive.argument.simplified();
    const QString name = isImport ? needs.importKeys.value(written, written) : written;
    const QString& home = m_document.parts.first().path;
    if (name.isEmpty() || name.startsWith(u'<') || name.contains(u"://") || home.isEmpty() || options.field(u"literal")
        || options.field(u"code"))
        return;
    m_document.namesOtherFiles = true;
    const QString top = needs.sourceFolder.isEmpty() ? m_settings.root : needs.sourceFolder;
    const QString path = QDir::cleanPath(name.startsWith(u'/') ? top + name : QFileInfo(home).dir().filePath(name));
    if (QFileInfo(path).isFile() && m_settings.boundary.allowsReading(path))
        m_document.inclusions.append(
            {path, isImport, directive.options, m_conditions.join(u" and "), directive.source});
    else if (!isImport && !m_settings.lexicon().contains(boilerplate, QFileInfo(path).baseName().section(u'_', -1)))
        m_document.unread.append({directive.source, UnreadReason::NotFollowed});
}

} // namespace shallot
