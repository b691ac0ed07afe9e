#pragma once

#include <QList>
#include <QString>

namespace shallot {

// Like bulletLengthIn(), and also the marks that only the start of a whole paragraph can be sure of, such as "-Text".
qsizetype typedMarkLength(QStringView text);

// The depth of entries whose marks are typed. A new kind of mark goes deeper, as "-" does under "○".
class TypedNesting {
public:
    int depthOf(QStringView mark, int indentation);
    void leave() { m_open.clear(); }

private:
    QList<std::pair<QString, int>> m_open;
};

} // namespace shallot
