#include "core/formats/reqif/reqif_objects.h"

#include "core/formats/tables/labels.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using ReqIfValue = ReqIfModel::Value;
using ReqIfModels = QList<std::shared_ptr<const ReqIfModel>>;

const ReqIfValue* preferredIn(const QList<ReqIfValue>& values, const QStringList& names)
{
    const auto rank = [&](const ReqIfValue& value) {
        return static_cast<std::size_t>(value.text.isEmpty() ? -1 : names.indexOf(squeezedLabel(value.name)));
    };
    const auto best = std::ranges::min_element(values, {}, rank);
    return best != values.end() && !best->text.isEmpty() && names.contains(squeezedLabel(best->name)) ? &*best
                                                                                                      : nullptr;
}

bool isDeleted(const ReqIfObject& object)
{
    const ReqIfValue* deleted = preferredIn(object.values, {u"reqifforeigndeleted"_s});
    return deleted && (deleted->text == u"true" || deleted->text == u"1");
}

QString preferredTextIn(const QList<ReqIfValue>& values, const QStringList& names)
{
    const ReqIfValue* value = preferredIn(values, names);
    return value ? value->text.simplified() : QString();
}

QString identifierOf(const ReqIfObject& object)
{
    return attributeOf(object.node, "IDENTIFIER");
}

// A default id or text is what a new object starts with, and says nothing of this one.
QList<ReqIfValue> tellingDefaultsOf(const ReqIfModel& model, XmlNode object, const Lexicon& lexicon)
{
    const QStringList idAndTextNames = lexicon.entriesOf(WordList{"reqif-ids"})
                                       + lexicon.entriesOf(WordList{"reqif-statements"})
                                       + lexicon.entriesOf(WordList{"reqif-titles"});
    QList<ReqIfValue> values = model.defaultsOf(object);
    values.removeIf([&](const ReqIfValue& value) { return idAndTextNames.contains(squeezedLabel(value.name)); });
    return values;
}

bool isBareNumber(const QString& id)
{
    return std::ranges::all_of(id, [](QChar c) { return c.isDigit(); });
}

// Tools such as DOORS count in each module from 1, and show the module's prefix before the number.
void prefixRepeatedIds(QList<ReqIfObject>& objects, const ReqIfModels& models, const Lexicon& lexicon)
{
    QList<ReqIfModel::Module> modules;
    QHash<std::pair<const ReqIfModel*, QString>, qsizetype> moduleOf;
    for (const auto& model : models) {
        for (const ReqIfModel::Module& ofModel : model->modules()) {
            for (const QString& identifier : ofModel.objects)
                moduleOf.insert({model.get(), identifier}, moduleOf.value({model.get(), identifier}, modules.size()));
            modules << ofModel;
        }
    }
    const auto prefixFor = [&](qsizetype index, const QString& id) {
        QString stated = preferredTextIn(modules[index].values, {u"reqifprefix"_s, u"prefix"_s});
        if (!stated.isEmpty() || !isBareNumber(id))
            return id.startsWith(stated) ? QString() : stated;
        return QString(preferredTextIn(modules[index].values, {u"longname"_s, u"reqifname"_s, u"identifier"_s})
                           .replace(u' ', u'_')
                           .remove(u',')
                       + u'-');
    };
    const auto indexOf = [&](const ReqIfObject& member) {
        return moduleOf.value({member.model.get(), identifierOf(member)}, -1);
    };
    QHash<QString, qsizetype> firstUse;
    QSet<qsizetype> clashing;
    for (const ReqIfObject& object : modules.size() > 1 ? objects : QList<ReqIfObject>()) {
        const QString id = object.id(lexicon);
        if (const qsizetype index = indexOf(object); index >= 0 && !firstUse.contains(id))
            firstUse.insert(id, index);
        else if (index >= 0 && prefixFor(index, id) != prefixFor(firstUse.value(id), id))
            clashing << index << firstUse.value(id);
    }
    for (ReqIfObject& object : objects) {
        const ReqIfValue* id = clashing.contains(indexOf(object))
                                   ? preferredIn(object.values, lexicon.entriesOf(WordList{"reqif-ids"}))
                                   : nullptr;
        if (const QString prefix = id ? prefixFor(indexOf(object), id->text) : QString(); id && !prefix.isEmpty()) {
            const qsizetype at = id - object.values.constData();
            ReqIfValue prefixed{id->name, prefix + id->text, {}, "write.notText"};
            object.values[at] = std::move(prefixed);
        }
    }
}

class ReqIfLinker {
public:
    ReqIfLinker(QList<ReqIfObject>& objects, QSet<QString> deleted, const Lexicon& lexicon)
        : m_lexicon(lexicon), m_objects(objects), m_deleted(std::move(deleted))
    {
        for (qsizetype i = objects.size() - 1; i >= 0; --i)
            m_indexes.insert(identifierOf(objects[i]), i);
    }

    void addRelationsOf(const ReqIfModel& model)
    {
        QHash<QString, RelationWay> ways;
        for (const ReqIfModel::Relation& relation : model.relations()) {
            const QString type = model.typeOf(relation.node).simplified();
            if (relation.source.isEmpty() || relation.target.isEmpty() || m_deleted.contains(relation.source)
                || m_deleted.contains(relation.target))
                continue;
            if (!ways.contains(type))
                ways.insert(type, wayOfRelation(type, m_lexicon));
            if (const RelationWay way = ways.value(type); way == RelationWay::Other)
                link(model, relation.source, relation.target, type, type + u" (incoming)"_s);
            else if (way == RelationWay::Up)
                link(model, relation.source, relation.target, u"Parent"_s, u"Children"_s);
            else
                link(model, relation.target, relation.source, u"Parent"_s, u"Children"_s);
        }
    }

    void addValues()
    {
        for (auto links = m_links.begin(); links != m_links.end(); ++links) {
            links->removeDuplicates();
            m_objects[links.key().first].values.append(
                {.name = links.key().second, .text = links->join(u", "), .refusal = "write.notText", .holdsIds = true});
        }
    }

private:
    // Identifiers are meant to be unique, but the files of an archive may each have their own.
    qsizetype indexOf(const ReqIfModel& model, const QString& identifier) const
    {
        const QList<qsizetype> indexes = m_indexes.values(identifier);
        const auto inSameFile =
            std::ranges::find_if(indexes, [&](qsizetype i) { return m_objects.at(i).model.get() == &model; });
        return inSameFile == indexes.end() ? indexes.value(0, -1) : *inSameFile;
    }

    // Objects outside the file share a prefix, so that one question covers them all.
    void link(const ReqIfModel& model, const QString& from, const QString& to, const QString& name,
              const QString& incomingName)
    {
        const qsizetype source = indexOf(model, from);
        const qsizetype target = indexOf(model, to);
        if (source >= 0)
            m_links[{source, name}] << (target < 0 ? u"external__"_s + to : m_objects.at(target).id(m_lexicon));
        else if (target >= 0)
            m_links[{target, incomingName}] << u"external__"_s + from;
    }

    const Lexicon& m_lexicon;
    QList<ReqIfObject>& m_objects;
    QSet<QString> m_deleted;
    QMultiHash<QString, qsizetype> m_indexes;
    QMap<std::pair<qsizetype, QString>, QStringList> m_links; // by object and name
};

} // namespace

RelationWay wayOfRelation(const QString& type, const Lexicon& lexicon)
{
    static constexpr WordList up{"relations-up"};
    static constexpr WordList down{"relations-down"};
    static constexpr WordList inverted{"relations-inverted"};
    static const QRegularExpression gap(uR"([_-]|(?<=\p{Ll})(?=\p{Lu}))"_s);
    const QString words = QString(type).replace(gap, u" "_s);
    const bool isDown = lexicon.mentions(down, words);
    if (!isDown && !type.isEmpty() && !lexicon.mentions(up, words))
        return RelationWay::Other;
    return isDown == lexicon.mentions(inverted, words) ? RelationWay::Up : RelationWay::Down;
}

QString ReqIfObject::id(const Lexicon& lexicon) const
{
    return preferredTextIn(values, lexicon.entriesOf(WordList{"reqif-ids"}) + QStringList{u"identifier"_s});
}

bool ReqIfObject::isNoRequirement(const Lexicon& lexicon) const
{
    static constexpr WordList others{"reqif-other-kinds"};
    const ReqIfValue* kind = preferredIn(values, lexicon.entriesOf(WordList{"reqif-kinds"}));
    const QString type = model->typeOf(node);
    if (kind && (kind->text.contains(u"requirement", Qt::CaseInsensitive) || lexicon.mentions(others, kind->text)))
        return !kind->text.contains(u"requirement", Qt::CaseInsensitive)
               || kind->text.contains(u"not ", Qt::CaseInsensitive);
    // A type that is named after its document, such as Test_Specification_OBJECT-TYPE, says nothing.
    return !mentionsRequirements(type) && !type.contains(u'_') && lexicon.mentions(others, type);
}

QList<ReqIfObject> objectsIn(const QList<XmlPtr>& files, ContentBuilder& warnings, const Lexicon& lexicon)
{
    ReqIfModels models;
    QList<ReqIfObject> objects;
    QSet<QString> deleted;
    for (const XmlPtr& xml : files) {
        const auto model = models.emplace_back(std::make_shared<const ReqIfModel>(xml));
        for (const XmlNode node : model->objects(warnings)) {
            const ReqIfObject object{model, node, model->valuesOf(node) + tellingDefaultsOf(*model, node, lexicon)};
            if (isDeleted(object))
                deleted << identifierOf(object);
            else
                objects << object;
        }
    }
    prefixRepeatedIds(objects, models, lexicon);
    ReqIfLinker linker(objects, deleted, lexicon);
    for (const auto& model : std::as_const(models))
        linker.addRelationsOf(*model);
    linker.addValues();
    return objects;
}

} // namespace shallot
