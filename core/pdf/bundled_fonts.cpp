#include "core/pdf/bundled_fonts.h"

#include "core/base/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace shallot {

void chooseFontEngine()
{
#ifdef Q_OS_WIN
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#endif
}

void addBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + u"/../share/shallot/fonts"_s);
    for (const QFileInfo& font : folder.entryInfoList({u"*.ttf"_s}, QDir::Files))
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
}

} // namespace shallot
