#pragma once

#include <QList>
#include <QString>

namespace shallot {

struct PdfBookmark {
    QString title;
    int page = 0;     // from 1
    qreal height = 0; // above the page's lower edge, in points
    QList<PdfBookmark> children;
};

// QPdfWriter has no way to give a file bookmarks. This adds them to one that it has written, whose layout is plain: one
// table of cross references at the end, and one list of pages.
QByteArray withBookmarks(const QByteArray& pdf, const QList<PdfBookmark>& bookmarks);

} // namespace shallot
