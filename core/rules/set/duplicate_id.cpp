#include "core/rules/set/set_rules.h"
#include "core/rules/set/variant_branches.h"

namespace shallot {

namespace {

// The part of the file that the directive's options leave.
Span includedPartOf(const QString& text, const Inclusion& inclusion)
{
    const Item options{.fields = inclusion.options};
    const auto startOfLine = [&](int line) {
        qsizetype at = 0;
        for (line += line < 0 ? static_cast<int>(text.count(u'\n')) : 0; line > 0 && at < text.size(); --line)
            at = lineEndAt(text, at) + 1;
        return std::min(at, text.size());
    };
    Span part{startOfLine(options.value(u"start-line").toInt()),
              options.field(u"end-line") ? startOfLine(options.value(u"end-line").toInt()) : text.size()};
    if (options.field(u"start-after"))
        part.begin = std::max(part.begin, text.indexOf(options.value(u"start-after"), part.begin));
    if (const qsizetype end = text.indexOf(options.value(u"end-before"), part.begin); end > part.begin)
        part.end = std::min(part.end, end);
    return part;
}

bool isBuiltAsPage(const Document& document, const NeedTypes& needs)
{
    const QString& path = document.parts.first().path;
    return needs.knowsBuiltFiles && path.startsWith(needs.sourceFolder + u'/')
           && (path.endsWith(u".rst") || path.endsWith(u".md"))
           && std::ranges::none_of(needs.excludes,
                                   [&](const QString& pattern) { return matchesPattern(pattern, path); });
}

// One finding for a file, on the first need that Sphinx reads twice.
void checkIncludedFile(const Project& project, qsizetype index, const VariantBranches& branches, SetCheck& check)
{
    const Document& document = project.document(index);
    QList<std::pair<QString, Span>> readings;
    for (const auto& [home, inclusion] : branches.inclusionsOf(index)) {
        const Document& including = project.document(home);
        if (!document.parts.isEmpty()
            && (inclusion->condition.isEmpty() || project.settings().needs.isChosen(inclusion->condition) == true))
            readings.append(
                {including.file + u':' + QString::number(including.source().lineAt(inclusion->source.begin)),
                 includedPartOf(document.source().text(), *inclusion)});
    }
    const bool isPage = !readings.isEmpty() && isBuiltAsPage(document, project.settings().needs);
    for (qsizetype i = 0; i < document.items.size() && !readings.isEmpty(); ++i) {
        const Item& item = document.items[i];
        QStringList places;
        for (const auto& [place, part] : std::as_const(readings)) {
            if (item.hasNeedType() && part.contains(item.source.begin))
                places << place;
        }
        if (places.size() + int{isPage} > 1) {
            check.atItem({index, i}, isPage ? "included-and-built" : "included-twice", document.file).arguments = {
                places.join(u", "), item.id};
            return;
        }
    }
}

} // namespace

void checkDuplicateIds(const ProjectIndex& index, SetCheck& check)
{
    constexpr qsizetype mostCompared = 64;
    const Project& project = index.project;
    const VariantBranches branches(project);
    QHash<QString, QList<ItemRef>> alternatives; // needs with one id that are never built together
    project.forEachItem([&](ItemRef ref, const Item& item) {
        const Document& document = project.document(ref.document);
        const Item* first = project.findId(item.id);
        if (first == &item)
            return;
        // Sphinx keeps one id space for a project. Plain documents each number their own, and so do exports.
        const bool sharesIdSpace = item.hasNeedType() && first->hasNeedType()
                                   && item.layout.marker.style != CommentStyle::None
                                   && first->layout.marker.style != CommentStyle::None;
        if (!sharesIdSpace) {
            const bool repeatsInDocument =
                item.hasOwnId && item.id.front().isLetter() && item.key != document.file + u'#' + item.id;
            // A later section may go through the ids again, to remark on each.
            const bool onlyRemarks =
                repeatsInDocument && !isDemand(item.role) && isDemand(project.item(project.resolve(item.id, ref)).role);
            if (!repeatsInDocument || onlyRemarks)
                return;
        }
        const QList<ItemRef> earlier = QList{project.resolve(item.id, ref)} + alternatives.value(item.id);
        const auto other =
            std::ranges::find_if(earlier, [&](ItemRef candidate) { return branches.meet(candidate, ref); });
        if (other == earlier.end()) {
            if (earlier.size() < mostCompared)
                alternatives[item.id] << ref;
            return;
        }
        Diagnosis& finding = check.atItem(ref, item.hasOwnId ? "" : "generated", item.id);
        finding.arguments = {project.document(other->document).shownPlaceOf(project.item(*other))};
        finding.related = {*other};
    });
    for (qsizetype document = 0; document < project.documents().size(); ++document)
        checkIncludedFile(project, document, branches, check);
}

} // namespace shallot
