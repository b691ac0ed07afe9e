#include "core/language/step/step_pattern.h"

#include "core/base/message.h"
#include "core/base/yaml.h"

#include <atomic>

namespace shallot {

namespace {

std::atomic<std::size_t> patternsMade = 0;

QString expanded(const QString& name)
{
    static const YamlNode patterns = bundledYaml(u":/patterns"_s).front();
    static const QRegularExpression reference(uR"(\{([a-z][a-z-]*)\})"_s);
    QString pattern = patterns[name].text.split(u'\n', Qt::SkipEmptyParts).join(u'|');
    if (pattern.isEmpty())
        qFatal("No step pattern is named %s", qPrintable(name));
    for (auto found = reference.match(pattern); found.hasMatch(); found = reference.match(pattern))
        pattern.replace(found.captured(), expanded(found.captured(1)));
    return u"(?:"_s + pattern + u')';
}

} // namespace

StepPattern::StepPattern(const char* name) : m_index(patternsMade++), m_expression(expanded(QString::fromLatin1(name)))
{
    if (!m_expression.isValid())
        qFatal("The step pattern %s is invalid", name);
}

} // namespace shallot
