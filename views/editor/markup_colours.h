#pragma once

#include <QTextBlock>

#include <memory>

namespace shallot {

// Colours and folding of a document's markup, from KSyntaxHighlighting. A build without it has plainer
// colours, and no folding.
class MarkupColours {
public:
    explicit MarkupColours(QTextDocument* document);
    ~MarkupColours();
    Q_DISABLE_COPY_MOVE(MarkupColours)

    void setFileName(const QString& fileName);
    bool startsFold(const QTextBlock& block) const;
    // The last block that folding hides; invalid if that is the document's end.
    QTextBlock foldEnd(const QTextBlock& start) const;

private:
    struct Highlighter;
    std::unique_ptr<Highlighter> m_highlighter;
};

} // namespace shallot
