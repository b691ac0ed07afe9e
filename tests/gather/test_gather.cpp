#include "core/gather/prd.h"
#include "tests/support/story_sample.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestGather : public QObject {
    Q_OBJECT

    static Output cli(const Folder& folder, const QString& call, const QByteArray& input = {})
    {
        return run(QCoreApplication::applicationDirPath() + "/shallot-cli",
                   (call + " --lang en").split(' ').replaceInStrings("@", folder.path()), input);
    }

    static StoryDraft draftIn(const Folder& folder) { return StoryDraft::open(folder.path(), "S-1", "writer").value(); }
    static QJsonDocument savedIn(const Folder& folder) { return QJsonDocument::fromJson(folder.bytes(storyPath)); }

private slots:
    void theFormSpeaksBothLanguages()
    {
        QCOMPARE(storyForm().size(), 10);
        for (const FormCategory& category : storyForm()) {
            QCOMPARE(category.followUps.korean.count('\n'), category.followUps.english.count('\n'));
            for (const FormField& field : category.fields) {
                QVERIFY(allMessages().contains("field." + field.key));
                QCOMPARE(field.choices.isEmpty(), field.kind != FormField::Kind::Choice);
                QVERIFY(std::ranges::all_of(
                    field.choices, [](const QString& choice) { return allMessages().contains("choice." + choice); }));
            }
        }
    }

    void anIdStaysInItsFolder()
    {
        const Folder folder{{"docs/stories/keep", ""}};
        for (const char* id : {"", "..", "../x", "a/b", "a\\b", "C:x", ".git", "a.", "NUL"})
            QVERIFY2(!StoryDraft::open(folder.path(), id, {}), id);
        QVERIFY(StoryDraft::open(folder.path(), "1.3", {}) && StoryDraft::open(folder.path(), "스토리 4", {}));
    }

    void anIdPassesNoLink()
    {
        const Folder folder{{"docs/stories/keep", ""}, {"outside/keep", ""}};
        QVERIFY(folder.link("docs/stories/link", "../../outside"));
        SHALLOT_NEEDS_VISIBLE_LINK(folder.path("docs/stories/link"));
        QVERIFY(!StoryDraft::open(folder.path(), "link", {}));
    }

    void iteratingKeepsBytesShapesAndIds()
    {
        const Folder folder{{storyPath, templateStory()}};
        StoryDraft draft = draftIn(folder);
        draft.set({"domainModel", 0}, "relationships", "has_one Guest\nhas_many Line");
        draft.set({"interactions", 0}, "states", "error: Two beeps");
        QVERIFY(draft.keep());
        QVERIFY(draftIn(folder).save(Language::English));
        QCOMPARE(folder.bytes(storyPath),
                 templateStory()
                     .replace("A beep", "Two beeps")
                     .replace("\"Guest\" }", "\"Guest\" }, {\"type\": \"has_many\", \"target\": \"Line\"}"));

        for (const char* id : {"FR-8", "FR-9"}) {
            draft = draftIn(folder);
            const EntryRef added =
                draft.add("functional", {{"id", "FR-3"}, {"description", "The till shall hum."}, {"priority", "P2"}});
            QCOMPARE(draft.value(added, "id"), id);
            QVERIFY(draft.save(Language::English));
            draft.remove(added);
            QVERIFY(draft.save(Language::English));
        }
        draft.set({"functional", 0}, "priority", "P2");
        folder.write(storyPath, templateStory());
        QVERIFY(!draft.save(Language::English));
        QCOMPARE(folder.bytes(storyPath), templateStory());
    }

    void randomEditsReadBack()
    {
        QRandomGenerator random(8);
        const QStringList pieces{"a", " b", "\"", "\\", "한", "😀", "}", "],", "\\u0041", "/"};
        for (const QByteArray& start : {templateStory(), storyWith("[]")}) {
            const Folder folder{{storyPath, start}};
            StoryDraft draft = draftIn(folder);
            QStringList expected;
            for (int round = 0; round < 80; ++round) {
                const QString text =
                    "x" + pieces[random.bounded(pieces.size())] + pieces[random.bounded(pieces.size())];
                const EntryRef entry{"edgeCases", random.bounded(expected.size() + 1)};
                if (entry.index == expected.size()) {
                    draft.add(entry.list, {{"scenario", expected.emplace_back(text)}});
                } else if (random.bounded(3) == 0) {
                    draft.remove(entry);
                    expected.removeAt(entry.index);
                } else {
                    draft.set(entry, "scenario", expected[entry.index] = text);
                }
                QStringList read;
                for (const JsonNode* node : draft.story().entriesOf(entry.list))
                    read << (*node)[u"scenario"].text;
                QCOMPARE(read, expected);
            }
        }
    }

    void readsAPrd()
    {
        const Folder folder{{"prd.md", samplePrd()}};
        const Prd prd = readPrd(folder.path("prd.md"), {}).value();
        QStringList read;
        for (const PrdEntry& entry : prd.entries)
            read << QStringList{entry.list, entry.values.value("id"),
                                entry.values.value("priority",
                                                   entry.values.value("category", entry.values.value("type"))),
                                entry.text(), QString::number(entry.doubts.size())}
                        .join('|');
        QCOMPARE(read, QStringList(
                           {"functional|FR-1|P0|The app shall unlock a bike when riders scan it with the phone.|0",
                            "functional|FR-2|P2|The app shall show nearby docks quickly.|1",
                            "functional|FR-4||The app must send a receipt.|0",
                            "nonFunctional||performance|잠금 해제 응답: 2초 이내|0",
                            "functional|||As a mechanic, I want a list of broken bikes, so that I can plan my round.|0",
                            "constraints||technical|The lock speaks Bluetooth only.|0"}));
        QCOMPARE(criteriaFrom(prd.entries[2].values["acceptance"].split('\n')),
                 QStringList{"Given a ride of 2 km, When the rider docks, Then the receipt shows 2 km"});
        QCOMPARE(prd.uncoveredGoals(Lexicon::builtIn()).size(), 1);
    }

    void headingsAndIdsLoseNoRequirement()
    {
        const Folder folder{{"prd.md",
                             "# PRD: Goals app\n\n## Features\n\n### Order history\n\n- FR-1: It shall list orders.\n- "
                             "FR-1: It shall print orders.\n- Export as a sheet\n\n5.1 It shall log each change.\n\n"
                             "**Acceptance criteria:**\n\n- A line is added\n- As a clerk, I want to undo.\n\n### "
                             "Dependencies\n\n- The mail server\n"}};
        QStringList read;
        const Prd prd = readPrd(folder.path("prd.md"), {}).value();
        for (const PrdEntry& entry : prd.entries)
            read << entry.text();
        QCOMPARE(read, QStringList({"It shall list orders.", "It shall print orders.", "Export as a sheet",
                                    "It shall log each change.", "As a clerk, I want to undo."}));
    }

    void aMissingPriorityIsAskedFor()
    {
        const Folder folder{{"prd.md", samplePrd()}};
        QCOMPARE(cli(folder, "gather S-1 --project @ --prd @/prd.md").status, 2);
        QVERIFY(!QFileInfo::exists(folder.path(storyPath)));
        QCOMPARE(cli(folder, "gather S-1 --project @ --prd @/prd.md", "high\np1\nP2\n").status, 0);
        QCOMPARE(savedIn(folder)["functional"].toArray().size(), 4);
        QCOMPARE(savedIn(folder)["functional"][3]["id"], "FR-5");
        QCOMPARE(savedIn(folder)["functional"][3]["priority"], "P2");
        QCOMPARE(savedIn(folder)["source"], "prd");
        QCOMPARE(schemaComplaints(folder.path(storyPath)), "");
    }

    void theInterviewAsksAgainAndSuggests()
    {
        const Folder folder;
        const Output output = cli(folder, "gather S-1 --project @",
                                  "\nPay\nWhen I pay, the till shall print a receipt.\nP0\n\n\n\n\ny\n\n");
        QCOMPARE(output.status, 0);
        QVERIFY(output.out.contains("at least one functional") && output.out.contains("say more"));
        QCOMPARE(savedIn(folder)["functional"][0]["acceptance"][0],
                 "When I pay, then the till should print a receipt.");
        QCOMPARE(schemaComplaints(folder.path(storyPath)), "");
    }

    void answersFillEveryListAndExportsReadBack()
    {
        const Folder folder{{"bad.yaml", "functional:\n- {descripton: x}\n"},
                            {"a.yaml", "functional:\n- {description: The till shall print *A|B* twice., priority: P0, "
                                       "acceptance: [When I pay, Then it prints 2]}\n- Tips\n"
                                       "domainModel: [{entity: Sale, description: One payment}]\nterminology: [{term: "
                                       "till, definition: desk, aliases: [register]}]\n"}};
        QVERIFY(cli(folder, "gather S-1 --project @ --answers @/bad.yaml").errors.contains("bad.yaml:2"));
        QCOMPARE(cli(folder, "gather S-1 --project @ --source existing --answers @/a.yaml").status, 2);
        QCOMPARE(cli(folder, "gather S-1 --project @ --answers @/a.yaml").status, 0);
        QCOMPARE(schemaComplaints(folder.path(storyPath)), "");
        QVERIFY(savedIn(folder)["openQuestions"][0]["question"].toString().contains("Tips"));
        for (const auto& [kind, file] :
             {std::pair{"needs", "a.rst"}, {"markdown", "a.md"}, {"frs", "a.md"}, {"feature", "a.feature"}}) {
            const Folder exported{{file, cli(folder, QString("export @/%1 --as %2").arg(storyPath, kind)).out}};
            const QStringList items = itemsOf(*exported.review());
            QVERIFY2(items.size() == 1
                         && items[0].endsWith(QString(file) == "a.feature" ? "When I pay\nThen it prints 2"
                                                                           : "The till shall print *A|B* twice."),
                     exported.bytes(file));
        }
    }
};

SHALLOT_SUITE(TestGather)

} // namespace shallot::test

#include "test_gather.moc"
