#pragma once

#include "core/review/review.h"

#include <QFormLayout>
#include <QWidget>

class QComboBox;
class QTableWidget;

namespace shallot {

// One page of the settings dialog.
class SettingsTab : public QWidget {
    Q_OBJECT

public:
    static SettingsTab* forNames(const Review& review);
    static SettingsTab* forRules(const Review& review);
    static SettingsTab* forWords(const Review& review);
    static SettingsTab* forLinks(const Review& review);
    static SettingsTab* forFrs(const Review& review);
    static SettingsTab* forScenarios(const Review& review);
    static SettingsTab* forGlossary(const Review& review);

    // Puts what the page shows into the configuration.
    void store(Config& config) const { m_store(config); }

private:
    SettingsTab(const QString& title, const QString& introduction);

    // One entry a line.
    std::function<QStringList()> addList(const QString& label, const QString& name, const QString& hint,
                                         const QStringList& entries);
    QComboBox* addChoice(QTableWidget* table, const QString& key, const QString& detail, const QStringList& choices,
                         int current);
    QTableWidget* addChoiceTable(const QString& name, const QStringList& headers);

    QFormLayout* m_form;
    std::function<void(Config&)> m_store;
};

QStringList linesOf(const QString& text);

} // namespace shallot
