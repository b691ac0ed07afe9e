#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace shallot::test {

// A sound FRS with 17 sections, or 23. Each change is a section, which takes the place of the one with the same
// heading in either language; "-Name" leaves a section out.
QByteArray frsWith(const QStringList& changes = {}, int sections = 17, const QString& id = "FRS-PM-01");

// What the 23 sections refer to.
QByteArray frsGlossary();
QByteArray frsBaseline();

} // namespace shallot::test
