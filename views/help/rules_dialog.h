#pragma once

#include "core/rules/catalogue.h"

#include <QDialog>

namespace shallot {

// The catalogue, with each rule's reasons and examples.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const Rule* shownFirst, const Config& config, QWidget* parent);
};

} // namespace shallot
