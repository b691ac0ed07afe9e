#include "models/interface_language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace shallot {

namespace {

Language& currentLanguage()
{
    static Language language = Language::English;
    return language;
}

} // namespace

Language interfaceLanguage()
{
    return currentLanguage();
}

void setInterfaceLanguage(Language language)
{
    currentLanguage() = language;
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString code = codeOf(language);
    for (const QString& file : {u":/translations/shallot_"_s + code,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + code}) {
        auto* translator = new QTranslator(application);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

QString toolTipOf(const QString& plainText)
{
    return u"<qt>"_s + plainText.toHtmlEscaped().replace(u'\n', u"<br>"_s) + u"</qt>"_s;
}

} // namespace shallot
