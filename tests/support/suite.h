#pragma once

#include <QtTest/QtTest>

#include <functional>

namespace shallot::test {

// Adds a test class to the program, under its file's name.
struct Suite {
    using Factory = std::function<std::unique_ptr<QObject>()>;

    static QMap<QString, Factory>& all();

    template<class Test>
    static bool add(const char* file)
    {
        all().insert(QFileInfo(file).baseName(), [] { return std::make_unique<Test>(); });
        return true;
    }
};

} // namespace shallot::test

#define SHALLOT_SUITE(Test) [[maybe_unused]] const bool registered##Test = shallot::test::Suite::add<Test>(__FILE__);

// Not isLink(), which is under test.
#define SHALLOT_NEEDS_VISIBLE_LINK(path)                                                                               \
    if (QSysInfo::productType() == "windows" && !QFileInfo(path).isSymbolicLink() && !QFileInfo(path).isJunction())    \
    QSKIP("Wine follows a link, but does not show it as one")
