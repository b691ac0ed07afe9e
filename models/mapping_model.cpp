#include "models/mapping_model.h"

#include "core/formats/format.h"

namespace shallot {

QList<TableRef> tablesOf(const Project& project)
{
    QList<TableRef> tables;
    for (qsizetype document = 0; document < project.documents().size(); ++document) {
        for (qsizetype table = 0; table < project.document(document).tables.size(); ++table)
            tables.append({document, table});
    }
    return tables;
}

QString MappingModel::key() const
{
    return m_table.in(project()).keyIn(m_review->settings().configName(project().document(m_table.document).file));
}

void MappingModel::show(TableRef table)
{
    beginResetModel();
    m_table = table;
    Settings settings = m_review->settings();
    settings.config.mappings = m_mappings;
    const Document& original = project().document(table.document);
    m_document = readDocument(original.file, original.format, original.parts, settings);
    m_document.items.removeIf([this](const Item& item) { return !reading().source.contains(item.source.begin); });
    endResetModel();
}

std::optional<Mapping> MappingModel::mapping() const
{
    return m_mappings.contains(key()) ? std::optional(m_mappings.value(key())) : std::nullopt;
}

void MappingModel::setMapping(const std::optional<Mapping>& mapping)
{
    if (mapping)
        m_mappings.insert(key(), *mapping);
    else
        m_mappings.remove(key());
    m_changes.insert(key(), entryMapping(key(), mapping));
    show(m_table);
}

int MappingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_document.items.size());
}

int MappingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString MappingModel::linksOf(const Item& item) const
{
    const auto column =
        std::ranges::find(reading().columns, reading().chosen.value(MappedPart::Links), &TableReading::Column::name);
    const QString named = column == reading().columns.end() ? QString() : item.value(column->header);
    return named.isEmpty() ? item.value(u"parent") : named;
}

QVariant MappingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Item& item = m_document.items[index.row()];
    const QString place = m_document.placeOf(item);
    return QStringList{place.isEmpty() ? QString::number(item.line) : place,
                       item.id.startsWith(u"auto-") ? QString() : item.id, item.title, item.text(), linksOf(item)}
        .value(index.column())
        .simplified();
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Place"), tr("Id"), tr("Title"), tr("Statement"), tr("Links")}.value(section);
}

} // namespace shallot
