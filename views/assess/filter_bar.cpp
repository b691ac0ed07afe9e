#include "views/assess/filter_bar.h"

#include "core/assess/sign_off.h"
#include "core/report/summary.h"
#include "models/interface_language.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace shallot {

namespace {

void offer(QComboBox* box, const QMap<QString, QString>& titlesByValue)
{
    const QVariant current = box->currentData();
    while (box->count() > 1)
        box->removeItem(1);
    for (const auto& [value, title] : titlesByValue.asKeyValueRange()) {
        if (!value.isEmpty())
            box->addItem(title, value);
    }
    box->setCurrentIndex(std::max(0, box->findData(current)));
    box->setEnabled(box->count() > 1);
}

} // namespace

FilterBar::FilterBar(AssessmentModel& model) : m_model(model), m_words(new QLineEdit), m_since(new QComboBox)
{
    const Language language = interfaceLanguage();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    QComboBox* severities = addBox(row, "severity", tr("Severity"));
    for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor, Severity::Note})
        severities->addItem(severityTitle(severity, language), severityNames.nameOf(severity));
    addBox(row, "rule", tr("Rule"));
    QComboBox* axes = addBox(row, "axis", tr("Weak axis"));
    for (const Axis axis : shownAxes)
        axes->addItem(axisTitle(axis, language), axisNames.nameOf(axis));
    QComboBox* states = addBox(row, "state", tr("State"));
    for (const State state : {State::Open, State::Accepted, State::Rejected, State::Deferred})
        states->addItem(stateTitle(state, language), stateNames.nameOf(state));
    addBox(row, "asil", u"ASIL"_s);
    addBox(row, "status", tr("Status"));
    addBox(row, "document", tr("Document"));
    m_words->setObjectName(u"assessWords"_s);
    m_words->setPlaceholderText(tr("Words or id"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->setClearButtonEnabled(true);
    m_since->setObjectName(u"assessSince"_s);
    m_since->setEditable(true);
    m_since->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_since->lineEdit()->setPlaceholderText(tr("Changed since (git or sign-off)"));
    m_since->setAccessibleName(m_since->lineEdit()->placeholderText());
    m_since->addItem({});
    row->addWidget(m_words, 3);
    row->addWidget(m_since, 5);
    connect(m_words, &QLineEdit::textEdited, this, &FilterBar::apply);
    connect(m_since, &QComboBox::activated, this, [this] {
        m_model.compareWith(m_since->currentData().isValid() ? m_since->currentData().toString()
                                                             : m_since->currentText().trimmed());
    });
    connect(m_since, &QComboBox::editTextChanged, this, [this](const QString& text) {
        if (text.isEmpty() && m_model.changes())
            m_model.compareWith({});
    });
}

QComboBox* FilterBar::addBox(QBoxLayout* row, const char* key, const QString& title)
{
    auto* box = m_boxes[QString::fromLatin1(key)] = new QComboBox;
    box->setObjectName(u"assess-"_s + QLatin1String(key));
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    box->addItem(title);
    row->addWidget(box, 2);
    connect(box, &QComboBox::activated, this, &FilterBar::apply);
    return box;
}

void FilterBar::offerValues()
{
    if (!m_model.review())
        return;
    const Review& review = *m_model.review();
    QMap<QString, QMap<QString, QString>> values;
    const auto add = [&](const QString& key, const QString& value) { values[key].insert(value, value); };
    review.project().forEachItem([&](ItemRef ref, const Item& item) {
        add(u"asil"_s, asilOf(item, review.settings().lexicon()));
        add(u"status"_s, item.value(u"status"));
        if (ref.item == 0)
            add(u"document"_s, review.project().document(ref.document).file);
    });
    QSet<const Rule*> rules;
    for (const Finding& finding : review.findings())
        rules << finding.rule();
    for (const Rule* rule : std::as_const(rules))
        values[u"rule"_s].insert(rule->id, rule->id + u' ' + rule->title.in(interfaceLanguage()));
    for (const QString& key : {u"rule"_s, u"asil"_s, u"status"_s, u"document"_s})
        offer(m_boxes[key], values[key]);
    for (const SignOff& signOff : signOffsOf(review)) {
        if (const Decision& signing = *signOff.decision; m_since->findData(signing.subjectId) < 0)
            m_since->addItem(tr("Sign-off by %1, %2").arg(signing.reviewer, signing.time.left(10)), signing.subjectId);
    }
}

void FilterBar::clear()
{
    for (QComboBox* box : std::as_const(m_boxes))
        box->setCurrentIndex(0);
    m_words->clear();
    m_since->clear();
    m_since->addItem({});
}

void FilterBar::apply()
{
    const auto value = [this](const QString& key) { return m_boxes[key]->currentData().toString(); };
    const Config config = m_model.review() ? m_model.review()->settings().config : Config();
    const ReviewFilter chosen{.severity = severityNames.valueOf(value(u"severity"_s)),
                              .rule = findRule(value(u"rule"_s), config),
                              .state = stateNames.valueOf(value(u"state"_s)),
                              .axis = axisNames.valueOf(value(u"axis"_s)),
                              .asil = value(u"asil"_s),
                              .status = value(u"status"_s),
                              .document = value(u"document"_s)};
    m_model.setFilter(chosen.withTyped(m_words->text(), config));
}

} // namespace shallot
