#include "core/report/reading_account.h"

#include "core/formats/format.h"
#include "core/review/discovery.h"

#include <QDir>

namespace shallot {

namespace {

std::optional<Message> whyNothingIn(const Project& project, bool hasSkipped)
{
    QStringList types;
    qsizetype readable = 0;
    bool hasItems = false;
    for (const DocumentPtr& document : project.documents()) {
        if (document->kind->isReviewedAsWhole)
            return std::nullopt;
        readable += int{!document->error};
        for (const Item& item : document->items) {
            if (item.kind != ItemKind::NoRequirement)
                return std::nullopt;
            hasItems = true;
            if (item.hasNeedType() && !item.statedRole && !types.contains(item.type))
                types << item.type;
        }
    }
    if (readable == 0)
        return Message{project.documents().isEmpty() && !hasSkipped ? MessageId("reading.noFiles")
                                                                    : "reading.noneReadable"};
    if (!types.isEmpty())
        return Message{"reading.otherTypes", {types.join(u", ")}};
    return hasItems ? Message{"reading.otherRoles"} : Message{"reading.noneFound", {QString::number(readable)}};
}

} // namespace

bool isLost(const Unread& unread, const Project& project)
{
    return unread.id.isEmpty() || unread.reason == UnreadReason::Sibling || !project.findId(unread.id);
}

QString reasonTitle(UnreadReason reason, Language language)
{
    return sayName<unreadReasonNames>("unread.", reason, language);
}

QString unreadTitle(const Unread& unread, Language language)
{
    return u"%1 (%2)"_s.arg(say(unread.doubtsAnItem() ? MessageId("reading.doubted") : "reading.unread", language),
                            reasonTitle(unread.reason, language));
}

QString roleTitle(Role role, Language language)
{
    return sayName<roleNames>("role.", role, language);
}

int lineOf(const Document& document, const Unread& unread)
{
    const int lineInFile = document.placeAt(unread.source.begin).line;
    return lineInFile > 0 ? lineInFile : document.source(unread.part).lineAt(unread.source.begin);
}

QString placeOf(const Document& document, const Unread& unread)
{
    return document.placeAt(unread.source.begin).name;
}

QString ReadingAccount::Entry::shownPlace() const
{
    const QString place = placeOf(*document, *unread);
    return document->file + u':' + (place.isEmpty() ? QString::number(lineOf(*document, *unread)) : place);
}

QString ReadingAccount::Entry::placeInWords(Language language) const
{
    return document->places.isEmpty()
               ? shownPlace()
               : document->file + u", "_s + document->format->placeInWords(*document, unread->source.begin, language);
}

QString ReadingAccount::Entry::excerpt() const
{
    constexpr qsizetype longest = 200;
    const QString text = unread->text.simplified();
    return text.size() > longest ? text.first(longest - int{text[longest].isLowSurrogate()}) + u'…' : text;
}

ReadingAccount::ReadingAccount(const Project& project) : skipped(project.settings().skipped)
{
    // The configuration may have changed since the folders were searched.
    const Settings& settings = project.settings();
    skipped.removeIf([&](const SkippedFile& passedOver) {
        return !settings.named.contains(passedOver.file)
               && isExcluded(QDir(settings.root).filePath(passedOver.file), settings.config);
    });
    for (const DocumentPtr& document : project.documents()) {
        if (document->error)
            unreadable.append({document->file, document->error->cause});
        for (const Unread& unread : document->unread) {
            if (isLost(unread, project))
                passages.append({document.get(), &unread});
        }
    }
    whyNothing = whyNothingIn(project, !skipped.isEmpty());
}

qsizetype ReadingAccount::filesLeftOut() const
{
    const auto isOthers = [](const SkippedFile& file) { return file.reason.id != MessageId("skipped.ownReport"); };
    return std::ranges::count_if(skipped, isOthers) + unreadable.size();
}

QStringList ReadingAccount::notices(Language language) const
{
    const qsizetype doubts =
        std::ranges::count_if(passages, [](const Entry& entry) { return entry.unread->doubtsAnItem(); });
    QStringList notices;
    if (whyNothing)
        notices << say("reading.nothing", language, {whyNothing->in(language)});
    for (const auto& [id, count] :
         {std::pair<MessageId, qsizetype>{MessageId("reading.unreadCount"), passages.size() - doubts},
          {MessageId("reading.doubtCount"), doubts},
          {MessageId("reading.skippedCount"), filesLeftOut()}}) {
        if (count > 0)
            notices << say(id, language, {QString::number(count)});
    }
    return notices;
}

QStringList ReadingAccount::lines(Language language, qsizetype most) const
{
    QStringList lines;
    const auto closeList = [&](qsizetype count) {
        if (count > most)
            lines << say("reading.more", language, {QString::number(count - most)});
    };
    for (const SkippedFile& passedOver : skipped.mid(0, most))
        lines << u"%1: %2: %3"_s.arg(passedOver.file, say("reading.skipped", language), passedOver.reason.in(language));
    closeList(skipped.size());
    for (const Entry& entry : passages.mid(0, most))
        lines << u"%1: %2: %3"_s.arg(entry.shownPlace(), unreadTitle(*entry.unread, language), entry.excerpt());
    closeList(passages.size());
    return lines;
}

} // namespace shallot
