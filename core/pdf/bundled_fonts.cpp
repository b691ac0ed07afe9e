#include "core/pdf/bundled_fonts.h"

#include "core/base/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace shallot {

void addBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + u"/../share/shallot/fonts"_s);
    for (const QFileInfo& font : folder.entryInfoList({u"*.ttf"_s}, QDir::Files))
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
}

} // namespace shallot
