#include "core/report/renderers.h"

namespace shallot {

const QMap<QString, Renderer>& renderers()
{
    static const QMap<QString, Renderer> all{{u"text"_s, renderText},
                                             {u"json"_s, renderJson},
                                             {u"sarif"_s, renderSarif},
                                             {u"markdown"_s, renderMarkdown},
                                             {u"codequality"_s, renderCodeQuality},
                                             {u"csv"_s, renderCsv}};
    return all;
}

} // namespace shallot
