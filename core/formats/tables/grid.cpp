#include "core/formats/tables/grid.h"

namespace shallot {

QString columnName(int column)
{
    QString name;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        name.prepend(QChar(u'A' + (rest - 1) % 26));
    return name;
}

int columnNamed(QStringView name)
{
    int column = 0;
    for (const QChar letter : name) {
        if (letter < u'A' || letter > u'Z' || name.size() > 3)
            return -1;
        column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

QString textOf(const GridCell& cell, const GridTexts& texts)
{
    QString text = texts[cell.texts.begin].text.text();
    for (qsizetype i = cell.texts.begin + 1; i < cell.texts.end; ++i)
        text += u'\n' + texts[i].text.text();
    return text;
}

} // namespace shallot
