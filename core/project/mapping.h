#pragma once

#include "core/base/enum_names.h"
#include "core/text/span.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <optional>

namespace shallot {

enum class MappedPart : quint8 { Id, Statement, Title, Links };
inline constexpr EnumNames<MappedPart, 4> mappedPartNames{{"id", "statement", "title", "links"}};
inline constexpr std::array allMappedParts{MappedPart::Id, MappedPart::Statement, MappedPart::Title, MappedPart::Links};

// What the user has said of one table. The rest is guessed.
struct Mapping {
    static constexpr QStringView noColumn = u"none";
    using Filter = QMap<QString, QStringList>; // values by their column

    bool isSkipped = false;
    std::optional<int> headerRow;      // 0 if it has none
    QMap<MappedPart, QString> columns; // by header or by letter
    Filter only;                       // a row is read if it has one of these values in each column
    Filter except;                     // and none of these

    bool operator==(const Mapping&) const = default;
};

// How a table was understood.
struct TableReading {
    enum class Kind : quint8 { Other, Rows, Cards };
    struct Column {
        QString name; // as a mapping refers to it
        QString header;
        QString sample;
        QStringList values; // each once; none if there are many

        bool isCalled(const QString& called) const
        {
            return called == name || called.compare(header, Qt::CaseInsensitive) == 0;
        }
    };

    QString name;
    Span source;
    Kind kind = Kind::Other;
    std::optional<int> headerRow; // nothing where the format names its columns
    QList<Column> columns;
    QMap<MappedPart, QString> chosen;
    qsizetype requirements = 0;
    bool isUncertain = false;

    // The table's key among the mappings.
    QString keyIn(const QString& file) const { return name.isEmpty() ? file : file + u'#' + name; }
};
inline constexpr EnumNames<TableReading::Kind, 3> tableKindNames{{"other", "rows", "cards"}};

} // namespace shallot
