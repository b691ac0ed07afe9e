<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>shallot::ActionSearch</name>
    <message>
        <source>Find an Action</source>
        <translation>기능 찾기</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Type part of a name; Return runs it</source>
        <translation>이름의 일부를 입력하고 Enter로 실행하세요</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>기능</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>On the Assess page, 1 to 4 answer, and PgDn and PgUp turn to another requirement. In an edit, Tab goes to the next slot. Esc leaves an edit or a question. Alt with an underlined letter presses a button.</source>
        <translation>평가 페이지에서는 1~4로 답하고, PgDn이나 PgUp을 눌러 다른 요구사항으로 이동합니다. 편집 중에는 Tab을 누르면 다음 빈칸으로 이동하고, Esc를 누르면 편집이나 질문이 닫힙니다. 버튼은 Alt와 밑줄 친 글자를 함께 눌러 실행합니다.</translation>
    </message>
</context>
<context>
    <name>shallot::Actions</name>
    <message>
        <source>Review &amp;Pasted Text</source>
        <translation>붙여 넣은 텍스트 검토(&amp;P)</translation>
    </message>
    <message>
        <source>Open the E&amp;xample</source>
        <translation>예제 열기(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Relo&amp;ad Project</source>
        <translation>프로젝트 다시 읽기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>PDF 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>프로젝트 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find in Source…</source>
        <translation>원본에서 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>다음 찾기(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>이전 찾기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>이전(&amp;P)</translation>
    </message>
    <message>
        <source>Next, Open or Decided</source>
        <translation>다음(결정된 지적 포함)</translation>
    </message>
    <message>
        <source>Previous, Open or Decided</source>
        <translation>이전(결정된 지적 포함)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>수락(&amp;A)</translation>
    </message>
    <message>
        <source>Accept &amp;Whole Rewrite</source>
        <translation>전체 개선안 수락(&amp;W)</translation>
    </message>
    <message>
        <source>Accept All &amp;Safe Fixes</source>
        <translation>안전한 개선안 모두 수락(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Defer</source>
        <translation>보류(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>기각(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;open</source>
        <translation>결정 철회(&amp;O)</translation>
    </message>
    <message>
        <source>Select the Whole &amp;Group</source>
        <translation>그룹 전체 선택(&amp;G)</translation>
    </message>
    <message>
        <source>This Item Is a Requirement</source>
        <translation>이 항목을 요구사항으로 취급</translation>
    </message>
    <message>
        <source>Items of This Type Are Requirements</source>
        <translation>이 유형을 요구사항으로 취급</translation>
    </message>
    <message>
        <source>&amp;Mark This Passage as a Requirement</source>
        <translation>이 구절을 요구사항으로 지정(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Whole Rewrite</source>
        <translation>전체 개선안(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Notes Among the Findings</source>
        <translation>참고 수준의 지적 사항(&amp;N)</translation>
    </message>
    <message>
        <source>Documents Witho&amp;ut Requirements</source>
        <translation>요구사항이 없는 문서(&amp;U)</translation>
    </message>
    <message>
        <source>Go to the Next &amp;Pane</source>
        <translation>다음 창으로 이동(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Shallot</source>
        <translation>Shallot 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF 내보내기</translation>
    </message>
    <message>
        <source>C&amp;heck a Sentence</source>
        <translation>문장 검사(&amp;H)</translation>
    </message>
    <message>
        <source>A&amp;llow This Term in the Project</source>
        <translation>프로젝트 용어로 허용(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Brief Explanations</source>
        <translation>설명 요약 보기(&amp;B)</translation>
    </message>
    <message>
        <source>All 64 &amp;Verdicts</source>
        <translation>64개 기준의 판정 모두 보기(&amp;V)</translation>
    </message>
    <message>
        <source>Project Se&amp;ttings…</source>
        <translation>프로젝트 설정(&amp;T)…</translation>
    </message>
    <message>
        <source>Apply Rewrites in &amp;Bulk…</source>
        <translation>개선안 일괄 적용(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Glossary…</source>
        <translation>용어집(&amp;G)…</translation>
    </message>
    <message>
        <source>Go Bac&amp;k</source>
        <translation>뒤로(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>개요(&amp;O)</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <translation>검토(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Coverage</source>
        <translation>추적 현황(&amp;C)</translation>
    </message>
    <message>
        <source>Review FRS from Git&amp;Lab…</source>
        <translation>GitLab의 FRS 검토(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;New FRS from the Template…</source>
        <translation>양식으로 새 FRS 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;FRS</source>
        <translation>FRS(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Gate</source>
        <translation>게이트(&amp;G)</translation>
    </message>
    <message>
        <source>Scenario A&amp;uthoring Mode</source>
        <translation>시나리오 작성 모드(&amp;U)</translation>
    </message>
    <message>
        <source>Gather Req&amp;uirements…</source>
        <translation>요구사항 수집(&amp;U)…</translation>
    </message>
    <message>
        <source>Export F&amp;indings…</source>
        <translation>지적 사항 내보내기(&amp;I)…</translation>
    </message>
    <message>
        <source>A&amp;ssess</source>
        <translation>평가(&amp;S)</translation>
    </message>
    <message>
        <source>Recor&amp;d</source>
        <translation>기록(&amp;D)</translation>
    </message>
    <message>
        <source>Assessmen&amp;t Mode…</source>
        <translation>평가 모드(&amp;T)…</translation>
    </message>
    <message>
        <source>Table &amp;Mapping…</source>
        <translation>표 매핑(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Copy Proposed Text</source>
        <translation>개선안 복사(&amp;C)</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>사용 안내(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Find an Action…</source>
        <translation>기능 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>파일 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Search the Project</source>
        <translation>프로젝트 검색(&amp;S)</translation>
    </message>
    <message>
        <source>Without &amp;Markup</source>
        <translation>마크업 없이 보기(&amp;M)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>축소(&amp;Z)</translation>
    </message>
    <message>
        <source>Usual Size</source>
        <translation>기본 크기</translation>
    </message>
    <message>
        <source>&amp;Your Name…</source>
        <translation>검토자 이름(&amp;Y)…</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>Spl&amp;it…</source>
        <translation>분리(&amp;I)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve in the New Format</source>
        <translation>새 형식으로 저장(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>확정(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>검증(&amp;V)</translation>
    </message>
    <message>
        <source>C&amp;lose the Finding</source>
        <translation>지적 사항 종결(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Send Findings to the Author…</source>
        <translation>작성자에게 지적 사항 보내기(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Receive Answers…</source>
        <translation>답변 받기(&amp;R)…</translation>
    </message>
    <message>
        <source>Open the &amp;Next Delivery…</source>
        <translation>다음 납품본 열기(&amp;N)…</translation>
    </message>
    <message>
        <source>Compare with an &amp;Earlier Delivery…</source>
        <translation>이전 납품본과 비교(&amp;E)…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>a finding</comment>
        <translation>종결</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>중복</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>모순</translation>
    </message>
    <message>
        <source>Both Are Fine</source>
        <translation>문제없음</translation>
    </message>
    <message>
        <source>O&amp;wn Rules and Profiles…</source>
        <translation>자체 규칙과 프로필(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>shallot::AssessPage</name>
    <message>
        <source>Requirements</source>
        <translation>요구사항</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>요구사항</translation>
    </message>
    <message>
        <source>Parents, tests and scores</source>
        <translation>상위, 시험, 점수</translation>
    </message>
    <message>
        <source>Assessment mode</source>
        <translation>평가 모드</translation>
    </message>
    <message>
        <source>Writes nothing into the project. Decisions become proposals, in a log that you keep elsewhere.</source>
        <translation>프로젝트 파일을 변경하지 않습니다. 결정은 별도 폴더의 로그에 제안으로 기록됩니다.</translation>
    </message>
    <message>
        <source>&amp;Add a Finding…</source>
        <translation>지적 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Override a Score…</source>
        <translation>점수 조정(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Comment…</source>
        <translation>의견(&amp;C)…</translation>
    </message>
    <message>
        <source>is not in the project</source>
        <translation>프로젝트에 없음</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>%1 이후</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>상위</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>의견</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>&amp;Sample…</source>
        <translation>표본(&amp;S)…</translation>
    </message>
    <message>
        <source>PgDn, PgUp</source>
        <translation>PgDn, PgUp</translation>
    </message>
</context>
<context>
    <name>shallot::AssessmentModel</name>
    <message numerus="yes">
        <source>Group of %n</source>
        <translation>
            <numerusform>그룹(%n개)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::BandArea</name>
    <message>
        <source>Inserted by %1</source>
        <translation>삽입: %1</translation>
    </message>
    <message>
        <source>Deleted by %1</source>
        <translation>삭제: %1</translation>
    </message>
</context>
<context>
    <name>shallot::Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>shallot::ChangesPage</name>
    <message>
        <source>Impact down the links</source>
        <translation>하위 항목에 미치는 영향</translation>
    </message>
    <message>
        <source>Earlier File…</source>
        <translation>이전 파일…</translation>
    </message>
    <message>
        <source>Earlier Folder…</source>
        <translation>이전 폴더…</translation>
    </message>
    <message>
        <source>Carry Decisions Over</source>
        <translation>결정 이월</translation>
    </message>
    <message>
        <source>Export the Change Report…</source>
        <translation>변경 보고서 내보내기…</translation>
    </message>
    <message>
        <source>The Earlier Delivery</source>
        <translation>이전 납품본</translation>
    </message>
    <message>
        <source>Reading the earlier delivery…</source>
        <translation>이전 납품본을 읽는 중…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>비교하는 중…</translation>
    </message>
    <message>
        <source>Choose an earlier delivery of this specification, in any format, to see what has changed.</source>
        <translation>이 명세서의 이전 납품본을 고르면 무엇이 바뀌었는지 보여 줍니다. 형식은 달라도 됩니다.</translation>
    </message>
    <message>
        <source>The change report lists all %1.</source>
        <translation>전체 %1건은 변경 보고서에 있습니다.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>보고서를 만드는 중…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>보고서를 저장했습니다: %1</translation>
    </message>
</context>
<context>
    <name>shallot::ChecklistPane</name>
    <message>
        <source>Evidence</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>A note to keep with your answer</source>
        <translation>답변과 함께 남길 메모</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>예(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>아니요(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Does not apply</source>
        <translation>해당 없음(&amp;D)</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>%2개 중 %1개 답변</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답변</translation>
    </message>
</context>
<context>
    <name>shallot::ComparePane</name>
    <message>
        <source>Compared with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>이동</translation>
    </message>
</context>
<context>
    <name>shallot::CoverForm</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>선택(&amp;C)…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>로고</translation>
    </message>
    <message>
        <source>Your own words, for the page with the conclusion</source>
        <translation>결론 쪽에 넣을 검토자 의견</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>로고 선택</translation>
    </message>
</context>
<context>
    <name>shallot::CoverageModel</name>
    <message>
        <source>missing</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>shallot::CoveragePage</name>
    <message>
        <source>Coverage</source>
        <translation>추적 현황</translation>
    </message>
    <message>
        <source>Only gaps</source>
        <translation>누락 항목만</translation>
    </message>
    <message>
        <source>No links were found. Project Settings can name the fields that hold them.</source>
        <translation>링크를 찾지 못했습니다. 프로젝트 설정에서 링크가 든 필드를 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>연결된 항목</translation>
    </message>
    <message>
        <source>Parents on the left, children and tests (dashed) on the right</source>
        <translation>왼쪽은 상위, 오른쪽은 하위와 시험(점선)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 선택</translation>
    </message>
    <message>
        <source>&amp;Justify as Derived…</source>
        <translation>파생 사유 기록(&amp;J)…</translation>
    </message>
    <message>
        <source>Exp&amp;ort…</source>
        <translation>내보내기(&amp;O)…</translation>
    </message>
    <message>
        <source>Export the Trace Matrix</source>
        <translation>추적 매트릭스 내보내기</translation>
    </message>
    <message>
        <source>Parents, children and tests</source>
        <translation>상위, 하위, 시험</translation>
    </message>
    <message>
        <source>(?) marks an id that is not in the project.</source>
        <translation>(?)는 프로젝트에 없는 ID입니다.</translation>
    </message>
    <message>
        <source>The matrix is in %1.</source>
        <translation>매트릭스를 저장했습니다: %1</translation>
    </message>
</context>
<context>
    <name>shallot::CoveredList</name>
    <message>
        <source>Requirements that the answer covers</source>
        <translation>답변이 적용되는 요구사항</translation>
    </message>
    <message numerus="yes">
        <source>The answer covers these %n requirement(s).</source>
        <translation>
            <numerusform>답변은 아래 요구사항 %n개에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer covers the %n requirement(s) still open here.</source>
        <translation>
            <numerusform>답변은 아래에서 아직 답하지 않은 요구사항 %n개에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select some to answer for those alone.</source>
        <translation>일부를 선택하면 그 요구사항에만 답합니다.</translation>
    </message>
    <message>
        <source>For which is the answer no? Select them here, or all with Ctrl+A, and press 2 again.</source>
        <translation>어느 요구사항이 “아니요”입니까? 여기서 선택하고(모두 선택은 Ctrl+A) 2를 다시 누르세요.</translation>
    </message>
</context>
<context>
    <name>shallot::DecisionFlow</name>
    <message>
        <source>Every finding in the list is decided.</source>
        <translation>목록의 지적 사항을 모두 결정했습니다.</translation>
    </message>
    <message>
        <source>No open finding has a safe fix.</source>
        <translation>안전한 개선안이 있는 미결 지적 사항이 없습니다.</translation>
    </message>
    <message>
        <source>The file changed while you were editing. Copy your text, discard the edit and start it again.</source>
        <translation>편집하는 동안 파일이 변경되었습니다. 작성한 내용을 복사해 두고, 편집을 취소한 뒤 다시 시작하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Defer %n finding(s). Reason:</source>
        <translation>
            <numerusform>지적 %n건을 보류합니다. 사유:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject %n finding(s). Reason:</source>
        <translation>
            <numerusform>지적 %n건을 기각합니다. 사유:</numerusform>
        </translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>다시 묻지 않기</translation>
    </message>
    <message>
        <source>Change it and raise the version</source>
        <translation>변경하고 버전 올리기</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행(&amp;R) %1</translation>
    </message>
    <message>
        <source>“%1” is now one of the project&apos;s terms, in shallot.yaml.</source>
        <translation>shallot.yaml에 프로젝트 용어로 등록했습니다: “%1”</translation>
    </message>
    <message>
        <source>No open finding has a rewrite.</source>
        <translation>개선안이 있는 미결 지적 사항이 없습니다.</translation>
    </message>
    <message>
        <source>The project changed while the list was open. Nothing was applied.</source>
        <translation>목록을 보는 동안 프로젝트가 바뀌어 아무것도 적용하지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n more requirement(s) are approved or versioned.</source>
        <translation>
            <numerusform>승인되었거나 버전이 있는 요구사항이 %n개 더 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) were left out. The first: %1</source>
        <translation>
            <numerusform>개선안 %n건은 적용하지 않았습니다. 첫 번째 사유: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The split has added %1.</source>
        <translation>분리하여 추가한 요구사항: %1</translation>
    </message>
    <message>
        <source>The finding goes back to the author. Remark:</source>
        <translation>지적 사항을 작성자에게 돌려보냅니다. 의견:</translation>
    </message>
    <message>
        <source>The rule still finds this fault. Reason:</source>
        <translation>규칙이 이 결함을 여전히 찾아냅니다. 사유:</translation>
    </message>
</context>
<context>
    <name>shallot::EntryEditor</name>
    <message>
        <source>&amp;Pattern</source>
        <translation>패턴(&amp;P)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Take the Re&amp;write</source>
        <translation>개선안 적용(&amp;W)</translation>
    </message>
    <message>
        <source>Take the Su&amp;ggestion</source>
        <translation>추천안 적용(&amp;G)</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>한 줄에 하나씩</translation>
    </message>
    <message>
        <source>Rewrite:</source>
        <translation>개선안:</translation>
    </message>
    <message>
        <source>Suggestion:</source>
        <translation>추천안:</translation>
    </message>
    <message>
        <source>The rules find nothing.</source>
        <translation>지적 사항이 없습니다.</translation>
    </message>
    <message>
        <source>What you type is checked here.</source>
        <translation>입력한 내용의 검사 결과가 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>shallot::ExplanationPane</name>
    <message>
        <source>Copy as Markdown</source>
        <translation>Markdown으로 복사</translation>
    </message>
</context>
<context>
    <name>shallot::ExportDialog</name>
    <message>
        <source>Only what the &amp;filter shows</source>
        <translation>필터 결과만(&amp;F)</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>Findings sheet (CSV)</source>
        <translation>지적 사항 표(CSV)</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>형식(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>용지(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xtent</source>
        <translation>범위(&amp;X)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Laying out the first pages…</source>
        <translation>미리 보기를 만드는 중…</translation>
    </message>
    <message>
        <source>Both, side by side</source>
        <translation>두 언어 나란히</translation>
    </message>
    <message>
        <source>Only PDF and Word have a preview.</source>
        <translation>미리 보기는 PDF와 Word에만 있습니다.</translation>
    </message>
</context>
<context>
    <name>shallot::ExportFlow</name>
    <message>
        <source>The report is in %1.</source>
        <translation>보고서를 저장했습니다: %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>보고서 내보내기</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>보고서를 만드는 중…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
</context>
<context>
    <name>shallot::FilterBar</name>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Weak axis</source>
        <translation>미달 평가 축</translation>
    </message>
    <message>
        <source>State</source>
        <translation>처리 상태</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>항목 상태</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Words or id</source>
        <translation>단어 또는 ID</translation>
    </message>
    <message>
        <source>Changed since (git or sign-off)</source>
        <translation>변경 기준(git 또는 최종 판정)</translation>
    </message>
    <message>
        <source>Sign-off by %1, %2</source>
        <translation>%1 님의 최종 판정, %2</translation>
    </message>
</context>
<context>
    <name>shallot::FindBar</name>
    <message>
        <source>Not found</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>이전 일치 항목</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>다음 일치 항목</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>shallot::FindingsModel</name>
    <message>
        <source>%1  (%2 of %3 open)</source>
        <translation>%1  (%3건 중 %2건 미결)</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>파생</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>지적</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>요구사항</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
</context>
<context>
    <name>shallot::FindingsPane</name>
    <message>
        <source>Findings</source>
        <translation>지적 사항</translation>
    </message>
    <message>
        <source>Group the findings</source>
        <translation>지적 사항 분류 기준</translation>
    </message>
    <message>
        <source>By document</source>
        <translation>문서별</translation>
    </message>
    <message>
        <source>By severity</source>
        <translation>심각도별</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>규칙별</translation>
    </message>
    <message>
        <source>Show findings in this state</source>
        <translation>표시할 처리 상태</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>모든 상태</translation>
    </message>
    <message numerus="yes">
        <source>%n selected; a decision applies to all</source>
        <translation>
            <numerusform>%n건 선택됨: 결정이 일괄 적용됩니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>%2건 중 %1건 표시</translation>
    </message>
    <message>
        <source>Show all findings again</source>
        <translation>모든 지적 사항을 다시 표시합니다</translation>
    </message>
    <message>
        <source>No findings. Ctrl+6 has the questions that only a person can answer.</source>
        <translation>지적 사항이 없습니다. 검토자가 판단할 질문은 평가 페이지(Ctrl+6)에 있습니다.</translation>
    </message>
    <message>
        <source>No finding matches. Clear the filter (Ctrl+L), or choose all states.</source>
        <translation>일치하는 지적 사항이 없습니다. 필터(Ctrl+L)를 해제하거나 “모든 상태”를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>shallot::FirstScreen</name>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>시나리오 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>요구사항 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The first is at “%2”, the last at “%3”.</source>
        <translation>%1. 첫 요구사항은 “%2”, 마지막은 “%3”에 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more document(s).</source>
        <translation>
            <numerusform>그 밖에 문서 %n개가 더 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tables and sheets read as requirements: %1 of %2</source>
        <translation>요구사항으로 읽은 표와 시트: %2개 중 %1개</translation>
    </message>
    <message>
        <source>What was not</source>
        <translation>읽지 않은 것</translation>
    </message>
    <message>
        <source>Shallot saw nothing else that looks like a requirement.</source>
        <translation>그 밖에 요구사항으로 보이는 내용은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The largest document</source>
        <translation>가장 큰 문서</translation>
    </message>
    <message>
        <source>English</source>
        <translation>영어</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Korean (%1) and English (%2)</source>
        <translation>한국어 %1개, 영어 %2개</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 of %2 have one, such as %3</source>
        <translation>%2개 중 %1개에 있음 (예: %3)</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>None, so traceability is not checked</source>
        <translation>없으므로 추적성은 검사하지 않습니다</translation>
    </message>
    <message>
        <source>They are checked under Coverage</source>
        <translation>추적 현황에서 확인할 수 있습니다</translation>
    </message>
    <message>
        <source>Habits to keep or convert</source>
        <translation>유지하거나 바꿀 작성 습관</translation>
    </message>
    <message>
        <source>There are no requirements to tell it from.</source>
        <translation>작성 방식을 판단할 요구사항이 없습니다.</translation>
    </message>
    <message>
        <source>%1 with a fix</source>
        <translation>%1건은 개선안 있음</translation>
    </message>
    <message>
        <source>Nothing is open.</source>
        <translation>미결 지적 사항이 없습니다.</translation>
    </message>
    <message>
        <source>Words of obligation</source>
        <translation>의무 표현</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s); the most severe is %1</source>
        <translation>
            <numerusform>지적 %n건, 최고 심각도 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::Foldable</name>
    <message>
        <source>Fold this pane</source>
        <translation>이 창 접기</translation>
    </message>
    <message>
        <source>Show this pane</source>
        <translation>이 창 펼치기</translation>
    </message>
</context>
<context>
    <name>shallot::FormPage</name>
    <message>
        <source>Categories</source>
        <translation>범주</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>&amp;Add Another</source>
        <translation>항목 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>삭제(&amp;R)</translation>
    </message>
</context>
<context>
    <name>shallot::FrsPage</name>
    <message>
        <source>Outline</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Stop the review</source>
        <translation>검토 중단</translation>
    </message>
    <message>
        <source>Reading the documents, or sending them to GitLab…</source>
        <translation>문서를 읽거나 GitLab에 보내는 중입니다…</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>재개(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New review</source>
        <translation>새 검토(&amp;N)</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (없음)</translation>
    </message>
</context>
<context>
    <name>shallot::FrsSetup</name>
    <message numerus="yes">
        <source>&amp;Start with %n FRS</source>
        <translation>
            <numerusform>FRS %n건 검토 시작(&amp;S)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Yes, review all %1</source>
        <translation>예, %1건 모두 검토(&amp;Y)</translation>
    </message>
    <message>
        <source>Only those with &amp;blockers</source>
        <translation>치명 지적이 있는 문서만(&amp;B)</translation>
    </message>
    <message>
        <source>Include findings on the &amp;wording of functional requirements</source>
        <translation>기능 요구사항의 문장 지적 포함(&amp;W)</translation>
    </message>
    <message>
        <source>Send each approved FRS to &amp;GitLab at once</source>
        <translation>승인한 FRS를 GitLab에 바로 동기화(&amp;G)</translation>
    </message>
    <message>
        <source>Documents to review</source>
        <translation>검토할 문서</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>프로필</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>지적 사항</translation>
    </message>
    <message>
        <source>Narrow by id, title or file</source>
        <translation>ID, 제목, 파일로 검색</translation>
    </message>
    <message>
        <source>Guided FRS review</source>
        <translation>FRS 단계별 검토</translation>
    </message>
    <message>
        <source>Nothing is written before you approve it. Tick a document that was not recognised to review it as an FRS all the same.</source>
        <translation>승인하기 전에는 파일을 변경하지 않습니다. FRS로 인식되지 않은 문서도 선택하면 FRS로 검토합니다.</translation>
    </message>
</context>
<context>
    <name>shallot::FrsStep</name>
    <message>
        <source>Reason, for a rejection or a deferral</source>
        <translation>기각 또는 보류 사유</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>지적 사항</translation>
    </message>
    <message>
        <source>Stop the review</source>
        <translation>검토 중단</translation>
    </message>
    <message>
        <source>&amp;Walk through each finding</source>
        <translation>하나씩 검토(&amp;W)</translation>
    </message>
    <message>
        <source>Accept &amp;all fixes</source>
        <translation>개선안 모두 수락(&amp;A)</translation>
    </message>
    <message>
        <source>Accept &amp;blockers&apos; fixes only</source>
        <translation>치명 지적의 개선안만 수락(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Skip this FRS</source>
        <translation>이 FRS 건너뛰기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Accept the fix</source>
        <translation>개선안 수락(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Use my text</source>
        <translation>편집 내용 적용(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Defer to Open Questions</source>
        <translation>미결 사항으로 보류(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>기각(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Leave open</source>
        <translation>미결로 두기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go on to the approval</source>
        <translation>승인 단계로(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;ject the fixes</source>
        <translation>개선안 모두 기각(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Approve and write</source>
        <translation>승인하고 저장(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip sync: write a copy</source>
        <translation>동기화 없이 사본 저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back to the open findings</source>
        <translation>미결 지적으로 돌아가기(&amp;B)</translation>
    </message>
    <message>
        <source>(has a fix)</source>
        <translation>(개선안 있음)</translation>
    </message>
    <message>
        <source>Suggestion, which you can edit</source>
        <translation>개선안(편집 가능)</translation>
    </message>
    <message>
        <source>Your text: there is no automatic fix</source>
        <translation>직접 작성(자동 개선안 없음)</translation>
    </message>
    <message>
        <source>This is the whole change. Nothing has been written yet.</source>
        <translation>전체 변경 내용입니다. 아직 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>뒤로(&amp;K)</translation>
    </message>
    <message>
        <source>Undo the last step (%1)</source>
        <translation>마지막 단계 취소 (%1)</translation>
    </message>
    <message>
        <source>A skeleton: fill in the fields, or write your own</source>
        <translation>작성 틀: 입력란을 채우거나 직접 작성하세요</translation>
    </message>
</context>
<context>
    <name>shallot::GatePage</name>
    <message>
        <source>Features</source>
        <translation>기능 파일</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>The same checks as hints while you type, with no verdict</source>
        <translation>입력하는 동안 같은 검사를 판정 없이 힌트로 보여 줍니다</translation>
    </message>
    <message>
        <source>Author (empty: from git)</source>
        <translation>작성자(비워 두면 git 이력 사용)</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>Markdown으로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>승인(&amp;A)</translation>
    </message>
    <message>
        <source>This project has no Gherkin feature files. Open a folder that has some, with Ctrl+O.</source>
        <translation>이 프로젝트에는 Gherkin 기능 파일이 없습니다. Ctrl+O로 기능 파일이 있는 폴더를 여세요.</translation>
    </message>
</context>
<context>
    <name>shallot::GatherDialog</name>
    <message>
        <source>Gather Requirements</source>
        <translation>요구사항 수집</translation>
    </message>
    <message>
        <source>A new one, such as STORY-12, or one to continue</source>
        <translation>새 ID(예: STORY-12) 또는 이어서 작성할 스토리</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>프로젝트 폴더</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>찾아보기(&amp;B)…</translation>
    </message>
    <message>
        <source>Open the &amp;Interview</source>
        <translation>인터뷰 열기(&amp;I)</translation>
    </message>
    <message>
        <source>Start from a &amp;PRD…</source>
        <translation>PRD로 시작(&amp;P)…</translation>
    </message>
    <message>
        <source>Which story?</source>
        <translation>스토리 선택</translation>
    </message>
    <message>
        <source>It is saved in the project as docs/stories/ID/spec/requirements.json. Until then, what you type is kept as a draft.</source>
        <translation>프로젝트의 docs/stories/ID/spec/requirements.json에 저장됩니다. 그 전까지 입력한 내용은 초안으로 보관됩니다.</translation>
    </message>
    <message>
        <source>&amp;Story id</source>
        <translation>스토리 ID(&amp;S)</translation>
    </message>
    <message>
        <source>Feature file of the criteria…</source>
        <translation>인수 기준 기능 파일…</translation>
    </message>
    <message>
        <source>FRS skeleton…</source>
        <translation>FRS 초안…</translation>
    </message>
    <message>
        <source>Add &amp;from a PRD…</source>
        <translation>PRD에서 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Export as</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Discard the Draft</source>
        <translation>초안 버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Everything since the last save would be lost.</source>
        <translation>마지막으로 저장한 뒤의 내용이 모두 사라집니다.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save and Review</source>
        <translation>저장하고 검토(&amp;S)</translation>
    </message>
    <message>
        <source>Your draft is as you left it.</source>
        <translation>작성 중이던 초안을 불러왔습니다.</translation>
    </message>
    <message>
        <source>Open a PRD</source>
        <translation>PRD 열기</translation>
    </message>
    <message>
        <source>Export the Story</source>
        <translation>스토리 내보내기</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>그 밖의 문제: %1개.</translation>
    </message>
</context>
<context>
    <name>shallot::GitLabDialog</name>
    <message>
        <source>&amp;Keep the token in the system keychain</source>
        <translation>토큰을 시스템 키체인에 보관(&amp;K)</translation>
    </message>
    <message>
        <source>Allow plain &amp;http, where others could read the token</source>
        <translation>토큰이 노출될 수 있는 http 연결 허용(&amp;H)</translation>
    </message>
    <message>
        <source>Review FRS from GitLab</source>
        <translation>GitLab의 FRS 검토</translation>
    </message>
    <message>
        <source>The token goes only to this instance. The issues are saved on this computer, so you can review them offline and sync later.</source>
        <translation>토큰은 이 인스턴스에만 보냅니다. 이슈는 이 컴퓨터에 저장되므로 오프라인으로 검토하고 나중에 동기화할 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Instance:</source>
        <translation>인스턴스(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Project:</source>
        <translation>프로젝트(&amp;P):</translation>
    </message>
    <message>
        <source>Its number, or group/project</source>
        <translation>번호 또는 그룹/프로젝트</translation>
    </message>
    <message>
        <source>Issue or &amp;milestone:</source>
        <translation>이슈 또는 마일스톤(&amp;M):</translation>
    </message>
    <message>
        <source>Access &amp;token:</source>
        <translation>액세스 토큰(&amp;T):</translation>
    </message>
    <message>
        <source>Empty: from GITLAB_TOKEN or the keychain</source>
        <translation>비워 두면 GITLAB_TOKEN이나 키체인에서 가져옵니다</translation>
    </message>
    <message>
        <source>Private &amp;CA file:</source>
        <translation>사설 CA 파일(&amp;C):</translation>
    </message>
    <message>
        <source>The path of a PEM file, if the instance needs one</source>
        <translation>필요한 경우 PEM 파일의 경로</translation>
    </message>
    <message>
        <source>Pro&amp;xy:</source>
        <translation>프록시(&amp;X):</translation>
    </message>
    <message>
        <source>Empty: the system&apos;s</source>
        <translation>비워 두면 시스템 설정을 따릅니다</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translation>가져오기(&amp;F)</translation>
    </message>
    <message>
        <source>Only &amp;save the settings</source>
        <translation>설정만 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>가져오는 중…</translation>
    </message>
    <message>
        <source>#42, %3, %&quot;Release 3&quot;, or an address</source>
        <translation>#42, %3, %&quot;Release 3&quot; 또는 주소</translation>
    </message>
</context>
<context>
    <name>shallot::HistoryModel</name>
    <message>
        <source>disputed</source>
        <translation>이견 있음</translation>
    </message>
    <message>
        <source>When</source>
        <translation>일시</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>검토자</translation>
    </message>
    <message>
        <source>What</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>About</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>사유</translation>
    </message>
</context>
<context>
    <name>shallot::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Search requirements and findings</source>
        <translation>요구사항과 지적 사항 검색</translation>
    </message>
</context>
<context>
    <name>shallot::ManualDialog</name>
    <message>
        <source>User Guide</source>
        <translation>사용 안내</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
</context>
<context>
    <name>shallot::MappingDialog</name>
    <message>
        <source>Table Mapping</source>
        <translation>표 매핑</translation>
    </message>
    <message>
        <source>Requirements that are read</source>
        <translation>읽어 들인 요구사항</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>표(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Read it:</source>
        <translation>읽는 방법(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Header row:</source>
        <translation>머리글 행(&amp;H):</translation>
    </message>
    <message>
        <source>As Shallot guesses</source>
        <translation>자동 추정</translation>
    </message>
    <message>
        <source>With the columns below</source>
        <translation>열 직접 지정</translation>
    </message>
    <message>
        <source>Not at all: it holds no requirements</source>
        <translation>읽지 않음: 요구사항이 없는 표</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>&amp;Id:</source>
        <translation>ID(&amp;I):</translation>
    </message>
    <message>
        <source>St&amp;atement:</source>
        <translation>문장(&amp;A):</translation>
    </message>
    <message>
        <source>Titl&amp;e:</source>
        <translation>제목(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Links:</source>
        <translation>링크(&amp;L):</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>요구사항 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as cards of labels and values: %n requirement(s).</source>
        <translation>
            <numerusform>항목명과 값으로 된 카드로 읽었습니다: 요구사항 %n개.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This guess is not certain. If the %n requirement(s) below are right, choose “With the columns below” and save.</source>
        <translation>
            <numerusform>추정이 확실하지 않습니다. 아래 요구사항 %n개가 맞다면 “열 직접 지정”을 선택하고 저장하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as one requirement a row: %n requirement(s).</source>
        <translation>
            <numerusform>한 행을 요구사항 하나로 읽었습니다: 요구사항 %n개.</numerusform>
        </translation>
    </message>
    <message>
        <source>No requirement is read from this table. If it holds some, choose the column of their statements.</source>
        <translation>이 표에서는 요구사항을 찾지 못했습니다. 요구사항이 있다면 문장이 있는 열을 선택하세요.</translation>
    </message>
    <message>
        <source>The project has no table to map. Tables come from office files, CSV, ReqIF, PDF and web pages.</source>
        <translation>매핑할 표가 없습니다. 표는 오피스 문서, CSV, ReqIF, PDF, 웹 페이지에서 읽습니다.</translation>
    </message>
</context>
<context>
    <name>shallot::MappingModel</name>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>문장</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>링크</translation>
    </message>
</context>
<context>
    <name>shallot::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Recent Projects</source>
        <translation>최근 프로젝트(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>검토(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>페이지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>About Shallot</source>
        <translation>Shallot 정보</translation>
    </message>
    <message>
        <source>A workbench for reviewing requirements, offline. English word classes come from WordNet 3.0, © Princeton University.</source>
        <translation>오프라인에서 요구사항을 검토하는 도구입니다. 영어 품사 정보는 WordNet 3.0(© Princeton University)에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>시스템 설정 따름</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>E&amp;xchange</source>
        <translation>주고받기(&amp;X)</translation>
    </message>
</context>
<context>
    <name>shallot::NeighbourGraph</name>
    <message>
        <source>(not in the project)</source>
        <translation>(프로젝트에 없음)</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>외 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a requirement.</source>
        <translation>요구사항을 선택하세요.</translation>
    </message>
    <message>
        <source>No parent</source>
        <translation>상위 없음</translation>
    </message>
    <message>
        <source>No child and no test</source>
        <translation>하위와 시험 없음</translation>
    </message>
</context>
<context>
    <name>shallot::OverviewPage</name>
    <message>
        <source>Start the review</source>
        <translation>검토 시작</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Requirements, and open findings</source>
        <translation>요구사항 수와 미결 지적 수</translation>
    </message>
    <message>
        <source>The 11 axes</source>
        <translation>11개 평가 축</translation>
    </message>
    <message>
        <source>Requirements that fall short</source>
        <translation>기준 미달 요구사항</translation>
    </message>
    <message>
        <source>Worst documents</source>
        <translation>지적이 많은 문서</translation>
    </message>
    <message>
        <source>Open findings, weighted by severity</source>
        <translation>미결 지적(심각도 가중치 적용)</translation>
    </message>
    <message>
        <source>Scoring… %1 %</source>
        <translation>점수 계산 중… %1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>요구사항 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n open finding(s)</source>
        <translation>
            <numerusform>미결 지적 %n건</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>지적: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2개 중 %1개</translation>
    </message>
    <message>
        <source>Scenario checks</source>
        <translation>시나리오 검사</translation>
    </message>
    <message>
        <source>Scenarios that fall short</source>
        <translation>기준 미달 시나리오</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>기능 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>시나리오 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Features, and open findings</source>
        <translation>기능 수와 미결 지적 수</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>읽은 것</translation>
    </message>
    <message>
        <source>How it is written</source>
        <translation>작성 방식</translation>
    </message>
    <message>
        <source>What to do first</source>
        <translation>먼저 할 일</translation>
    </message>
</context>
<context>
    <name>shallot::OwnRulesDialog</name>
    <message>
        <source>Search the rules</source>
        <translation>규칙 검색</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>Own Rules and Profiles</source>
        <translation>자체 규칙과 프로필</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>프로필</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>이 프로젝트</translation>
    </message>
    <message>
        <source>The rules are kept in shallot.yaml.</source>
        <translation>규칙은 shallot.yaml에 저장됩니다.</translation>
    </message>
    <message>
        <source>This rule is the profile’s. If you change it, the project keeps its own version.</source>
        <translation>프로필의 규칙입니다. 수정하면 이 프로젝트용 사본이 저장됩니다.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Export a Profile</source>
        <translation>프로필 내보내기</translation>
    </message>
    <message>
        <source>Your changes are not saved. OK keeps them, and cancelling again drops them.</source>
        <translation>변경 내용을 저장하지 않았습니다. 확인을 누르면 저장하고, 다시 취소하면 버립니다.</translation>
    </message>
</context>
<context>
    <name>shallot::PointsPane</name>
    <message>
        <source>Findings and questions</source>
        <translation>지적 사항과 질문</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>A remark or reason (Tab here, Return back)</source>
        <translation>메모 또는 사유(Tab으로 입력, Return으로 복귀)</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>수락</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>기각</translation>
    </message>
    <message>
        <source>Defer</source>
        <translation>보류</translation>
    </message>
    <message>
        <source>N/A</source>
        <translation>해당 없음</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>철회</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답변</translation>
    </message>
</context>
<context>
    <name>shallot::PrdPage</name>
    <message>
        <source>Entries</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Taken from the PRD</source>
        <translation>PRD에서 가져온 항목</translation>
    </message>
    <message>
        <source>&amp;Add the Selected Passage to</source>
        <translation>선택한 구절 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Priority of the Selected</source>
        <translation>선택 항목의 우선순위(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Select Those Without</source>
        <translation>우선순위 없는 항목 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Take into the Story</source>
        <translation>스토리에 추가(&amp;T)</translation>
    </message>
    <message>
        <source>Goals that nothing covers</source>
        <translation>요구사항이 없는 목표</translation>
    </message>
    <message>
        <source>Nothing was found. Select passages to add them.</source>
        <translation>찾은 항목이 없습니다. 구절을 선택해 추가하세요.</translation>
    </message>
    <message>
        <source>Without a priority: %1</source>
        <translation>우선순위 없음: %1개</translation>
    </message>
</context>
<context>
    <name>shallot::ProfilesTab</name>
    <message>
        <source>Profiles</source>
        <translation>프로필</translation>
    </message>
    <message>
        <source>&amp;Add a File…</source>
        <translation>파일 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a Profile</source>
        <translation>프로필 추가</translation>
    </message>
    <message>
        <source>Share this project’s rules and settings as a profile</source>
        <translation>이 프로젝트의 규칙과 설정을 프로필로 공유</translation>
    </message>
    <message>
        <source>As reports will name it</source>
        <translation>보고서에 표시할 이름</translation>
    </message>
    <message>
        <source>Na&amp;me:</source>
        <translation>이름(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Version:</source>
        <translation>버전(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>The project takes the rules and settings of the ticked profiles. Its own come last, and so win.</source>
        <translation>선택한 프로필의 규칙과 설정을 적용합니다. 프로젝트 자체 설정이 프로필보다 우선합니다.</translation>
    </message>
    <message>
        <source>The file is outside the project’s folder. Colleagues and CI need it at the same place.</source>
        <translation>프로젝트 폴더 밖의 파일입니다. 동료와 CI에도 같은 위치에 이 파일이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The profile is written to %1.</source>
        <translation>프로필을 저장했습니다: %1</translation>
    </message>
</context>
<context>
    <name>shallot::ProjectFlow</name>
    <message>
        <source>Open a Folder of Requirements</source>
        <translation>요구사항 폴더 열기</translation>
    </message>
    <message>
        <source>Requirements (%1)</source>
        <translation>요구사항 (%1)</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>Choose a Folder for Your Log</source>
        <translation>로그를 저장할 폴더 선택</translation>
    </message>
    <message>
        <source>Unapproved Decisions</source>
        <translation>승인하지 않은 결정</translation>
    </message>
    <message>
        <source>Your decisions on this FRS are not approved yet, and would be lost.</source>
        <translation>이 FRS에 대한 결정을 아직 승인하지 않았습니다. 계속하면 결정한 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Your edit in the Proposed pane</source>
        <translation>개선안 창에서 편집한 내용</translation>
    </message>
    <message>
        <source>Unsaved Text</source>
        <translation>저장하지 않은 내용</translation>
    </message>
    <message>
        <source>This text has not been saved:</source>
        <translation>다음 내용을 저장하지 않았습니다:</translation>
    </message>
    <message>
        <source>Decisions, tracked changes and comments bear your name:</source>
        <translation>결정, 변경 내용 추적, 메모에 기록할 검토자 이름:</translation>
    </message>
</context>
<context>
    <name>shallot::ProjectModel</name>
    <message>
        <source>No requirement</source>
        <translation>요구사항 아님</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>요구사항 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::ProjectNotices</name>
    <message>
        <source>%1 changed on disk and was read again.</source>
        <translation>%1 파일이 외부에서 변경되어 다시 읽었습니다.</translation>
    </message>
    <message>
        <source>Documents were added to the project or removed from it.</source>
        <translation>프로젝트에 문서가 추가되거나 삭제되었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n more; the PDF report lists them all.</source>
        <translation>
            <numerusform>그 밖에 %n건이 더 있습니다. PDF 보고서에서 모두 볼 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save in shallot.yaml</source>
        <translation>shallot.yaml에 저장</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>편집 내용 유지</translation>
    </message>
    <message>
        <source>%1 was deleted on disk. Keep your text, and saving writes it again.</source>
        <translation>%1 파일이 외부에서 삭제되었습니다. 편집 내용을 유지하고 저장하면 파일이 다시 만들어집니다.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and differs from the text here.</source>
        <translation>%1 파일이 외부에서 변경되어 편집 중인 내용과 다릅니다.</translation>
    </message>
    <message>
        <source>Take the file from disk</source>
        <translation>변경된 파일 읽기</translation>
    </message>
    <message>
        <source>No table was recognised as one of requirements. You can say which columns hold them.</source>
        <translation>요구사항 표를 찾지 못했습니다. 요구사항이 있는 열을 직접 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>These are the first findings. The rest of the project is still being checked.</source>
        <translation>지금까지 찾은 지적 사항입니다. 프로젝트의 나머지는 검사 중입니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Text that was not saved when Shallot last ended is back in %1. Save keeps it, and Undo drops it.</source>
        <translation>지난번 종료 때 저장하지 않은 내용을 %1에 복구했습니다. 저장하면 유지되고 실행 취소하면 사라집니다.</translation>
    </message>
    <message>
        <source>Do not show again</source>
        <translation>다시 표시하지 않음</translation>
    </message>
    <message>
        <source>Save as %1 and continue</source>
        <translation>%1 형식으로 저장하고 계속</translation>
    </message>
    <message>
        <source>Keep with my log</source>
        <translation>내 로그와 함께 저장</translation>
    </message>
    <message>
        <source>Proposals of an assistant that wait for you: %1.</source>
        <translation>AI 어시스턴트의 제안 %1건이 검토를 기다립니다.</translation>
    </message>
    <message>
        <source>Show the proposals</source>
        <translation>제안 보기</translation>
    </message>
</context>
<context>
    <name>shallot::ProjectPane</name>
    <message>
        <source>Project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>No requirements were found. The View menu shows the other documents, where you can mark a passage as one.</source>
        <translation>요구사항을 찾지 못했습니다. 보기 메뉴에서 다른 문서를 표시한 뒤 구절을 요구사항으로 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>No requirement matches the search.</source>
        <translation>검색어에 맞는 요구사항이 없습니다.</translation>
    </message>
</context>
<context>
    <name>shallot::ProposedPane</name>
    <message>
        <source>Proposed</source>
        <translation>개선안</translation>
    </message>
    <message>
        <source>Write to the file (%1)</source>
        <translation>파일에 반영 (%1)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>편집 중</translation>
    </message>
    <message>
        <source>Edit offers a slot for the missing value</source>
        <translation>편집을 누르면 누락된 값을 입력할 수 있습니다</translation>
    </message>
    <message>
        <source>Accept asks which ending to keep</source>
        <translation>수락하면 어느 어미를 쓸지 묻습니다</translation>
    </message>
    <message>
        <source>Accept asks for the missing name</source>
        <translation>수락하면 필요한 이름을 묻습니다</translation>
    </message>
    <message numerus="yes">
        <source>Accept renames it in %n requirement(s)</source>
        <translation>
            <numerusform>수락하면 요구사항 %n개에서 이름을 바꿉니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept asks whose ids these are</source>
        <translation>수락하면 어느 프로젝트의 ID인지 묻습니다</translation>
    </message>
    <message>
        <source>Can be copied, but not written</source>
        <translation>파일에 반영할 수 없음(복사만 가능)</translation>
    </message>
    <message>
        <source>No automatic fix; Ctrl+E edits</source>
        <translation>자동 개선안 없음. Ctrl+E로 편집</translation>
    </message>
    <message>
        <source>Accept asks: convert or keep?</source>
        <translation>수락하면 모두 변환할지, 작성 관례로 유지할지 묻습니다</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>직접 작성한 문안</translation>
    </message>
    <message>
        <source>New requirement</source>
        <translation>새 요구사항</translation>
    </message>
    <message>
        <source>To split it, leave a blank line before each new requirement.</source>
        <translation>분리하려면 새 요구사항 앞에 빈 줄을 넣으세요.</translation>
    </message>
    <message>
        <source>No split is sure to keep the meaning; Ctrl+Shift+E drafts one</source>
        <translation>의미가 유지된다고 확신할 수 있는 분리안이 없습니다. Ctrl+Shift+E로 초안을 만드세요</translation>
    </message>
    <message>
        <source>This is a draft: check that each part stands alone.</source>
        <translation>초안입니다. 각 문장이 따로 읽어도 뜻이 통하는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>shallot::ReceiveDialog</name>
    <message>
        <source>The Author&apos;s Answers</source>
        <translation>작성자의 답변</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>지적</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답변</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>&amp;Take the Answers</source>
        <translation>답변 받기(&amp;T)</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>대조 결과</translation>
    </message>
</context>
<context>
    <name>shallot::RecordPage</name>
    <message>
        <source>History</source>
        <translation>이력</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Your answer, if you do not apply it</source>
        <translation>적용하지 않을 때의 답변</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>적용(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;nswer</source>
        <translation>답변(&amp;N)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답변</translation>
    </message>
    <message>
        <source>&amp;Import a Log…</source>
        <translation>로그 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>The Folder of an Assessor&apos;s Log</source>
        <translation>평가자의 로그 폴더</translation>
    </message>
    <message>
        <source>Reasons or conditions</source>
        <translation>사유 또는 조건</translation>
    </message>
    <message>
        <source>Verify the &amp;Log</source>
        <translation>로그 검증(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Sign Off…</source>
        <translation>최종 판정(&amp;S)…</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>최종 판정</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Sign off as %1</source>
        <translation>%1 이름으로 판정</translation>
    </message>
    <message>
        <source>Open with the Settings of This Sign-&amp;off</source>
        <translation>판정 당시의 설정으로 열기(&amp;O)</translation>
    </message>
    <message>
        <source>No proposal is waiting. An assessor&apos;s log or an assistant brings them.</source>
        <translation>대기 중인 제안이 없습니다. 평가자의 로그를 가져오거나 AI 어시스턴트가 제안하면 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>shallot::RemarkDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>기록(&amp;R)</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>해당 표현</translation>
    </message>
    <message>
        <source>The whole statement. Select words first to point at them.</source>
        <translation>문장 전체. 특정 표현을 지적하려면 먼저 선택하세요.</translation>
    </message>
    <message>
        <source>&amp;Severity</source>
        <translation>심각도(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Proposed text</source>
        <translation>개선안(&amp;P)</translation>
    </message>
    <message>
        <source>Add a Finding</source>
        <translation>지적 추가</translation>
    </message>
    <message>
        <source>&amp;What is wrong</source>
        <translation>문제점(&amp;W)</translation>
    </message>
    <message>
        <source>As the rules give it</source>
        <translation>규칙으로 산정한 점수</translation>
    </message>
    <message>
        <source>&amp;Axis</source>
        <translation>평가 축(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Score</source>
        <translation>점수(&amp;S)</translation>
    </message>
    <message>
        <source>Override a Score</source>
        <translation>점수 조정</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>사유(&amp;W)</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>의견</translation>
    </message>
    <message>
        <source>Recording it with no reason takes this back.</source>
        <translation>사유 없이 기록하면 이 기록을 철회합니다.</translation>
    </message>
    <message>
        <source>Justify as Derived</source>
        <translation>파생 사유 기록</translation>
    </message>
    <message>
        <source>&amp;Why it needs no parent</source>
        <translation>상위가 필요 없는 이유(&amp;W)</translation>
    </message>
    <message>
        <source>The rules check all requirements in any case.</source>
        <translation>규칙 검사는 언제나 모든 요구사항에 적용됩니다.</translation>
    </message>
    <message>
        <source>&amp;All from</source>
        <translation>전수 검토 등급(이상)(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;hare of the rest</source>
        <translation>나머지의 표본 비율(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>난수 시드(&amp;S)</translation>
    </message>
    <message>
        <source>Sampling Plan</source>
        <translation>표본 계획</translation>
    </message>
</context>
<context>
    <name>shallot::RequirementsModel</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>미결</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>지적 사항</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>요구사항</translation>
    </message>
</context>
<context>
    <name>shallot::ReviewPage</name>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
</context>
<context>
    <name>shallot::RewritesDialog</name>
    <message>
        <source>Apply Rewrites</source>
        <translation>개선안 일괄 적용</translation>
    </message>
    <message>
        <source>&amp;Rewrites of:</source>
        <translation>적용 범위(&amp;R):</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>모두 해제(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n Rewrite(s)</source>
        <translation>
            <numerusform>개선안 %n개 적용</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) that change a meaning are not listed. Accept those one at a time.</source>
        <translation>
            <numerusform>의미가 바뀌는 개선안 %n건은 목록에 없습니다. 하나씩 확인하고 수락하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each ticked sentence becomes an obligation. Untick any that only describes or recommends.</source>
        <translation>선택한 문장은 모두 의무가 됩니다. 설명이나 권고일 뿐인 문장은 선택을 해제하세요.</translation>
    </message>
</context>
<context>
    <name>shallot::RewritesModel</name>
    <message>
        <source>Rule %1: %2</source>
        <translation>규칙 %1: %2</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>문서 %1</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>요구사항</translation>
    </message>
</context>
<context>
    <name>shallot::RuleForm</name>
    <message>
        <source>&amp;Question:</source>
        <translation>질문(&amp;Q):</translation>
    </message>
    <message>
        <source>It must be there</source>
        <translation>반드시 있어야 함</translation>
    </message>
    <message>
        <source>No two requirements may have the same value</source>
        <translation>요구사항마다 값이 달라야 함</translation>
    </message>
    <message>
        <source>One o&amp;f:</source>
        <translation>허용 값(&amp;F):</translation>
    </message>
    <message>
        <source>The allowed values, with commas between them</source>
        <translation>허용하는 값을 쉼표로 구분</translation>
    </message>
    <message>
        <source>Matc&amp;hes:</source>
        <translation>형식(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Message:</source>
        <translation>메시지(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Bad examples:</source>
        <translation>나쁜 예(&amp;B):</translation>
    </message>
    <message>
        <source>One a line. The rule must find each.</source>
        <translation>한 줄에 하나씩. 규칙이 모두 찾아내야 합니다.</translation>
    </message>
    <message>
        <source>&amp;Good examples:</source>
        <translation>좋은 예(&amp;G):</translation>
    </message>
    <message>
        <source>One a line. The rule must pass each.</source>
        <translation>한 줄에 하나씩. 규칙이 모두 통과시켜야 합니다.</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>제목:</translation>
    </message>
    <message>
        <source>Why:</source>
        <translation>이유:</translation>
    </message>
    <message>
        <source>How to fix:</source>
        <translation>고치는 방법:</translation>
    </message>
    <message>
        <source>Criteria:</source>
        <translation>기준:</translation>
    </message>
    <message>
        <source>Those that it fails; C9 if none is named</source>
        <translation>위반하는 기준. 비워 두면 C9</translation>
    </message>
    <message>
        <source>&amp;Id:</source>
        <translation>ID(&amp;I):</translation>
    </message>
    <message>
        <source>Words to avoid or replace</source>
        <translation>피하거나 바꿀 단어</translation>
    </message>
    <message>
        <source>A pattern to avoid</source>
        <translation>피할 패턴</translation>
    </message>
    <message>
        <source>A form that sentences must have</source>
        <translation>문장이 따라야 할 문형</translation>
    </message>
    <message>
        <source>An attribute</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>A question for the reviewer</source>
        <translation>검토자에게 물을 질문</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>종류(&amp;K):</translation>
    </message>
    <message>
        <source>Se&amp;verity:</source>
        <translation>심각도(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>단어(&amp;W):</translation>
    </message>
    <message>
        <source>For the marked words. {0} keeps them, and a lone - deletes them.</source>
        <translation>표시한 단어를 바꿀 말. {0}은 원래 단어, -만 쓰면 삭제</translation>
    </message>
    <message>
        <source>&amp;Replace with:</source>
        <translation>바꿀 말(&amp;R):</translation>
    </message>
    <message>
        <source>The replacement may change the meaning, so ask each time</source>
        <translation>의미가 바뀔 수 있으므로 바꿀 때마다 확인</translation>
    </message>
    <message>
        <source>E&amp;xcept in:</source>
        <translation>예외 표현(&amp;X):</translation>
    </message>
    <message>
        <source>Phrases or patterns within which the words are fine</source>
        <translation>이 표현이나 패턴 안에서는 지적하지 않음</translation>
    </message>
    <message>
        <source>Onl&amp;y if:</source>
        <translation>적용 조건(&amp;Y):</translation>
    </message>
    <message>
        <source>Words or patterns, one of which the sentence must have</source>
        <translation>문장에 이 단어나 패턴이 있을 때만 적용</translation>
    </message>
    <message>
        <source>&amp;Unless:</source>
        <translation>제외 조건(&amp;U):</translation>
    </message>
    <message>
        <source>Words or patterns that excuse the sentence</source>
        <translation>문장에 이 단어나 패턴이 있으면 제외</translation>
    </message>
    <message>
        <source>For &amp;types:</source>
        <translation>대상 유형(&amp;T):</translation>
    </message>
    <message>
        <source>Types or ids, such as req, SYS-*. Empty: all</source>
        <translation>유형이나 ID. 예: req, SYS-*. 비워 두면 전체</translation>
    </message>
    <message>
        <source>Such as asil: C, D; status: approved</source>
        <translation>예: asil: C, D; status: approved</translation>
    </message>
    <message>
        <source>With &amp;attributes:</source>
        <translation>대상 속성(&amp;A):</translation>
    </message>
    <message>
        <source>English and Korean</source>
        <translation>영어와 한국어</translation>
    </message>
    <message>
        <source>English only</source>
        <translation>영어만</translation>
    </message>
    <message>
        <source>Korean only</source>
        <translation>한국어만</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>언어(&amp;L):</translation>
    </message>
    <message>
        <source>In English. {0} is the words, and {1} their replacement.</source>
        <translation>영어. {0}은 찾은 단어, {1}은 바꿀 말</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>영어</translation>
    </message>
    <message>
        <source>In Korean. Either one serves for both.</source>
        <translation>한국어. 한쪽만 쓰면 두 언어에 함께 씁니다.</translation>
    </message>
    <message>
        <source>… is any words, (a|b) either, a? optional. &lt;noun&gt;, &lt;verb&gt;, &lt;adverb&gt;, &lt;number&gt; and &lt;lemma:use&gt; are one word. &lt;subject&gt;, &lt;modal&gt;, &lt;action&gt;, &lt;object&gt;, &lt;condition&gt;, &lt;quantity&gt; and &lt;time&gt; are a whole part.</source>
        <translation>…는 임의의 단어들, (a|b)는 둘 중 하나, a?는 생략 가능입니다. &lt;noun&gt;, &lt;verb&gt;, &lt;adverb&gt;, &lt;number&gt;, &lt;lemma:사용&gt;은 한 단어이고, &lt;subject&gt;, &lt;modal&gt;, &lt;action&gt;, &lt;object&gt;, &lt;condition&gt;, &lt;quantity&gt;, &lt;time&gt;은 문장 성분 전체입니다.</translation>
    </message>
    <message>
        <source>utilize = use</source>
        <translation>유저 = 사용자</translation>
    </message>
    <message>
        <source>&amp;Patterns:</source>
        <translation>패턴(&amp;P):</translation>
    </message>
    <message>
        <source>&lt;modal&gt; [&lt;adverb&gt;]</source>
        <translation>[&lt;adverb&gt;] &lt;verb&gt;</translation>
    </message>
    <message>
        <source>[ ] marks the words to report.</source>
        <translation>[ ]는 지적할 단어를 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Forms:</source>
        <translation>문형(&amp;F):</translation>
    </message>
    <message>
        <source>When …, &lt;subject&gt; shall &lt;action&gt;</source>
        <translation>&lt;condition&gt; ,? &lt;subject&gt; …? *야 한다</translation>
    </message>
    <message>
        <source>One a line; a sentence must fit one of them.</source>
        <translation>한 줄에 하나씩. 문장은 이 중 하나에 맞아야 합니다.</translation>
    </message>
    <message>
        <source>Attribut&amp;e:</source>
        <translation>속성(&amp;E):</translation>
    </message>
    <message>
        <source>status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>The name of a field or a column, or id, title, type or asil. An example is a line such as “status: draft”.</source>
        <translation>필드나 열의 이름, 또는 id, title, type, asil. 예문은 “상태: 초안”처럼 씁니다.</translation>
    </message>
    <message>
        <source>It is asked on the Assess page, and “yes” must mean that all is well. With “Only if” it is asked at each requirement that fits, and otherwise once for a document.</source>
        <translation>평가 페이지에서 묻습니다. “예”가 문제없다는 뜻이 되도록 쓰세요. 적용 조건이 있으면 해당하는 요구사항마다, 없으면 문서마다 한 번 묻습니다.</translation>
    </message>
    <message>
        <source>A regular expression, such as SYS-[0-9]{4}</source>
        <translation>정규식. 예: SYS-[0-9]{4}</translation>
    </message>
    <message>
        <source>One a line, and found in its inflected forms too. After = comes the replacement; with nothing after it, the words are deleted.</source>
        <translation>한 줄에 하나씩. 조사나 어미가 붙어도 찾습니다. = 뒤에는 바꿀 말을 쓰고, = 뒤를 비우면 삭제합니다.</translation>
    </message>
</context>
<context>
    <name>shallot::RuleMatches</name>
    <message>
        <source>Matches in this project: %1. Requirements read: %2.</source>
        <translation>이 프로젝트의 요구사항 %2건 중 %1곳이 해당합니다.</translation>
    </message>
    <message>
        <source>The first %1 are shown.</source>
        <translation>처음 %1곳만 표시합니다.</translation>
    </message>
    <message>
        <source>What the rule finds</source>
        <translation>규칙이 찾은 내용</translation>
    </message>
    <message>
        <source>Press New to write a rule of your company’s guide. What it finds in this project is shown here as you type.</source>
        <translation>새로 만들기를 눌러 회사 작성 지침의 규칙을 만드세요. 입력하는 동안 이 프로젝트에서 찾은 곳을 여기에 표시합니다.</translation>
    </message>
    <message>
        <source>The Profiles tab has sets of rules that are ready to use.</source>
        <translation>프로필 탭에는 바로 쓸 수 있는 규칙 모음이 있습니다.</translation>
    </message>
    <message>
        <source>All examples pass.</source>
        <translation>모든 예문이 통과했습니다.</translation>
    </message>
    <message>
        <source>It is read as:</source>
        <translation>분석 결과:</translation>
    </message>
    <message>
        <source>Type what the rule is about, and its matches appear here.</source>
        <translation>규칙의 내용을 입력하면 찾은 곳이 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>shallot::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Search by id or any word, in English or Korean</source>
        <translation>ID나 단어로 검색 (한국어, 영어)</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>The rule&apos;s reasons and examples</source>
        <translation>규칙의 근거와 예시</translation>
    </message>
</context>
<context>
    <name>shallot::ScorecardPane</name>
    <message>
        <source>Scorecard</source>
        <translation>점수표</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>프로젝트 전체</translation>
    </message>
    <message>
        <source>This item is listed but not scored, since it is taken for no requirement. If it is one, say so in the Review menu.</source>
        <translation>요구사항이 아닌 항목으로 판단해 점수를 매기지 않았습니다. 요구사항이라면 검토 메뉴에서 지정하세요.</translation>
    </message>
</context>
<context>
    <name>shallot::ScratchPad</name>
    <message>
        <source>Check a Sentence</source>
        <translation>문장 검사</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>요구사항</translation>
    </message>
    <message>
        <source>Type or paste a requirement, in English or Korean.</source>
        <translation>요구사항을 한국어나 영어로 입력하거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Form of the result</source>
        <translation>결과 형식</translation>
    </message>
    <message>
        <source>Six sections</source>
        <translation>상세 평가</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>All 64 verdicts</source>
        <translation>64개 기준 전체</translation>
    </message>
    <message>
        <source>Copy Korean as Markdown</source>
        <translation>한국어 결과를 Markdown으로 복사</translation>
    </message>
    <message>
        <source>Copy English as Markdown</source>
        <translation>영어 결과를 Markdown으로 복사</translation>
    </message>
</context>
<context>
    <name>shallot::SearchList</name>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>일치하는 항목이 없습니다. 검색어를 줄이세요.</translation>
    </message>
</context>
<context>
    <name>shallot::SendDialog</name>
    <message>
        <source>Send Findings to the Author</source>
        <translation>작성자에게 지적 사항 보내기</translation>
    </message>
    <message>
        <source>Those under the current filter</source>
        <translation>현재 필터에 해당하는 것</translation>
    </message>
    <message>
        <source>Confirmed and not yet closed</source>
        <translation>확정되었고 종결되지 않은 것</translation>
    </message>
    <message>
        <source>All open findings</source>
        <translation>미결 지적 사항 전체</translation>
    </message>
    <message>
        <source>&amp;Findings:</source>
        <translation>지적 사항(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>형식(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>언어(&amp;L):</translation>
    </message>
    <message>
        <source>Shallot writes a file for you to pass on. Your own files stay as they are.</source>
        <translation>작성자에게 전달할 파일을 만듭니다. 원본 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>A copy of %1 with comments and tracked changes</source>
        <translation>메모와 변경 내용을 넣은 %1의 사본</translation>
    </message>
    <message>
        <source>A workbook with a list of answers</source>
        <translation>답변 목록이 있는 통합 문서</translation>
    </message>
</context>
<context>
    <name>shallot::SettingQuestions</name>
    <message>
        <source>What is the system called? It becomes the subject:</source>
        <translation>주어로 쓸 시스템의 이름은 무엇입니까?</translation>
    </message>
    <message>
        <source>What is the supplier called? It becomes the subject:</source>
        <translation>주어로 쓸 공급사의 이름은 무엇입니까?</translation>
    </message>
    <message>
        <source>What is the customer called? It becomes the other party:</source>
        <translation>제출처와 협의 상대로 쓸 고객사의 이름은 무엇입니까?</translation>
    </message>
    <message>
        <source>Save in shallot.yaml</source>
        <translation>shallot.yaml에 저장</translation>
    </message>
    <message>
        <source>Keep ~%1</source>
        <translation>“~%1” 그대로 두기</translation>
    </message>
    <message>
        <source>Change to ~%1</source>
        <translation>“~%1” 형태로 바꾸기</translation>
    </message>
    <message>
        <source>The Other Project&apos;s needs.json</source>
        <translation>다른 프로젝트의 needs.json</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Yes; choose its needs.json…</source>
        <translation>예, needs.json 선택…</translation>
    </message>
    <message>
        <source>No, the links are broken</source>
        <translation>아니요, 끊긴 링크입니다</translation>
    </message>
    <message>
        <source>Convert all…</source>
        <translation>모두 변환…</translation>
    </message>
    <message>
        <source>None of them can be converted automatically.</source>
        <translation>자동으로 변환할 수 있는 사례는 없습니다.</translation>
    </message>
    <message>
        <source>Keep as house style</source>
        <translation>작성 관례로 유지</translation>
    </message>
</context>
<context>
    <name>shallot::SettingsDialog</name>
    <message>
        <source>Project Settings</source>
        <translation>프로젝트 설정</translation>
    </message>
    <message>
        <source>The settings are kept in shallot.yaml.</source>
        <translation>설정은 shallot.yaml에 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>shallot::SettingsTab</name>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Every report lists the rules that were changed or turned off.</source>
        <translation>바꾸거나 끈 규칙은 모든 보고서에 표시됩니다.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>검사 내용</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>As built in (%1)</source>
        <translation>기본값(%1)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Say what each field points to, where Shallot has judged it wrongly from its name or its use.</source>
        <translation>자동 판단이 잘못된 필드가 있으면 가리키는 대상을 직접 지정하세요.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Items that have it</source>
        <translation>사용하는 항목 수</translation>
    </message>
    <message>
        <source>It points to</source>
        <translation>가리키는 대상</translation>
    </message>
    <message>
        <source>A parent</source>
        <translation>상위</translation>
    </message>
    <message>
        <source>A child</source>
        <translation>하위</translation>
    </message>
    <message>
        <source>A test</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>그 밖의 항목</translation>
    </message>
    <message>
        <source>No link</source>
        <translation>링크 아님</translation>
    </message>
    <message>
        <source>Let Shallot judge</source>
        <translation>자동으로 판단</translation>
    </message>
    <message>
        <source>%1 (proposed)</source>
        <translation>%1(추정)</translation>
    </message>
    <message>
        <source>%1 (by its name)</source>
        <translation>%1(이름으로 판단)</translation>
    </message>
    <message>
        <source>Types with no &amp;parent:</source>
        <translation>상위가 없는 유형(&amp;P):</translation>
    </message>
    <message>
        <source>One a line. These are never orphans.</source>
        <translation>한 줄에 하나씩. 상위가 없어도 지적하지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Ids of other projects:</source>
        <translation>다른 프로젝트의 ID(&amp;I):</translation>
    </message>
    <message>
        <source>One prefix a line, such as SYS_</source>
        <translation>한 줄에 접두어 하나씩(예: SYS_)</translation>
    </message>
    <message>
        <source>Their &amp;needs.json:</source>
        <translation>그 프로젝트의 needs.json(&amp;N):</translation>
    </message>
    <message>
        <source>One path a line, from the folder of shallot.yaml</source>
        <translation>한 줄에 경로 하나씩, shallot.yaml의 폴더 기준</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>A rewrite adds only the names that are given here.</source>
        <translation>개선안에는 여기에 적은 이름만 들어갑니다.</translation>
    </message>
    <message>
        <source>&amp;System:</source>
        <translation>시스템(&amp;S):</translation>
    </message>
    <message>
        <source>The subject of behaviour</source>
        <translation>동작의 주어</translation>
    </message>
    <message>
        <source>S&amp;upplier:</source>
        <translation>공급사(&amp;U):</translation>
    </message>
    <message>
        <source>The subject of design work and deliverables</source>
        <translation>설계 업무와 산출물의 주어</translation>
    </message>
    <message>
        <source>&amp;Customer:</source>
        <translation>고객사(&amp;C):</translation>
    </message>
    <message>
        <source>Who receives deliverables and is consulted</source>
        <translation>산출물 제출처이자 협의 상대</translation>
    </message>
    <message>
        <source>Topic, such as CANFD</source>
        <translation>주제(예: CANFD)</translation>
    </message>
    <message>
        <source>Document number</source>
        <translation>문서 번호</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>As it is spoken, in Hangul</source>
        <translation>한글 발음</translation>
    </message>
    <message>
        <source>The last syllable decides the particle: 은 or 는, 을 or 를.</source>
        <translation>마지막 음절에 따라 은/는, 을/를이 정해집니다.</translation>
    </message>
    <message>
        <source>&amp;Reference documents:</source>
        <translation>참조 문서(&amp;R):</translation>
    </message>
    <message>
        <source>R&amp;eadings of names:</source>
        <translation>이름의 발음(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Terms:</source>
        <translation>허용 용어(&amp;T):</translation>
    </message>
    <message>
        <source>One a line. No rule calls these vague, misspelt or undefined.</source>
        <translation>한 줄에 하나씩. 모호한 용어, 철자 오류, 미정의 용어로 지적하지 않습니다.</translation>
    </message>
    <message>
        <source>Word Lists</source>
        <translation>단어 목록</translation>
    </message>
    <message>
        <source>One entry a line. “a*” is any word that starts with a, “a~” the word with any Korean particle, and “a|b” two words of one meaning. Only your changes are stored.</source>
        <translation>한 줄에 하나씩 적습니다. “a*”는 a로 시작하는 모든 단어, “a~”는 조사가 붙은 형태까지, “a|b”는 뜻이 같은 두 단어입니다. 바꾼 내용만 저장됩니다.</translation>
    </message>
    <message>
        <source>&amp;List:</source>
        <translation>목록(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Entries:</source>
        <translation>항목(&amp;E):</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>A term is never called undefined, and its other names are renamed to it. A change to a document&apos;s entry is kept in shallot.yaml; the document stays as it is.</source>
        <translation>용어집의 용어는 미정의로 지적하지 않으며, 별칭에는 그 용어로 바꾸는 개선안을 제시합니다. 문서에 정의된 항목을 수정하면 문서는 그대로 두고 shallot.yaml에 저장합니다.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>용어</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>정의</translation>
    </message>
    <message>
        <source>Other names, to avoid</source>
        <translation>별칭(사용 금지)</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>정의 위치</translation>
    </message>
    <message>
        <source>FRS</source>
        <translation>FRS</translation>
    </message>
    <message>
        <source>Paths are from the folder of shallot.yaml. The GitLab instance is your own setting, and no project&apos;s.</source>
        <translation>경로는 shallot.yaml이 있는 폴더 기준입니다. GitLab 인스턴스는 프로젝트가 아니라 사용자별로 설정합니다.</translation>
    </message>
    <message>
        <source>&amp;Profile:</source>
        <translation>프로필(&amp;P):</translation>
    </message>
    <message>
        <source>frs-17, frs-23 or a file. Empty: by each document&apos;s sections</source>
        <translation>frs-17, frs-23 또는 파일. 비워 두면 문서의 절을 보고 고릅니다</translation>
    </message>
    <message>
        <source>Platform &amp;baseline:</source>
        <translation>플랫폼 기준 문서(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;GitLab project:</source>
        <translation>GitLab 프로젝트(&amp;G):</translation>
    </message>
    <message>
        <source>Its number, or group/project</source>
        <translation>번호 또는 그룹/프로젝트</translation>
    </message>
    <message>
        <source>&amp;Always an FRS:</source>
        <translation>항상 FRS로 취급(&amp;A):</translation>
    </message>
    <message>
        <source>One file or pattern a line</source>
        <translation>한 줄에 파일 또는 패턴 하나</translation>
    </message>
    <message>
        <source>&amp;Labels that a sync may add:</source>
        <translation>동기화할 때 붙일 수 있는 라벨(&amp;L):</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>시나리오</translation>
    </message>
    <message>
        <source>How Gherkin feature files are read and judged.</source>
        <translation>Gherkin 기능 파일을 읽고 판정하는 방법입니다.</translation>
    </message>
    <message>
        <source>Judge it by what it does</source>
        <translation>내용에 따라 판단</translation>
    </message>
    <message>
        <source>Always a second When</source>
        <translation>항상 두 번째 When으로 간주</translation>
    </message>
    <message>
        <source>Never a second When</source>
        <translation>두 번째 When으로 간주하지 않음</translation>
    </message>
    <message>
        <source>An &amp;And after a When:</source>
        <translation>When 뒤의 And(&amp;A):</translation>
    </message>
    <message>
        <source>The path of Cucumber&apos;s gherkin-languages.json</source>
        <translation>Cucumber의 gherkin-languages.json 경로</translation>
    </message>
    <message>
        <source>More &amp;languages:</source>
        <translation>추가 언어(&amp;L):</translation>
    </message>
    <message>
        <source>Follow each document&apos;s house style</source>
        <translation>문서별 작성 관례 따름</translation>
    </message>
    <message>
        <source>Strict: hold every sentence to the letter</source>
        <translation>엄격 모드: 모든 문장에 규칙을 글자 그대로 적용</translation>
    </message>
    <message>
        <source>St&amp;yle:</source>
        <translation>검토 방식(&amp;Y):</translation>
    </message>
    <message>
        <source>&amp;Kept as house style:</source>
        <translation>유지하는 작성 관례(&amp;K):</translation>
    </message>
    <message>
        <source>One a line, such as spec.md: must</source>
        <translation>한 줄에 하나씩. 예: spec.md: ~한다</translation>
    </message>
    <message>
        <source>&amp;Allowed words:</source>
        <translation>허용한 표현(&amp;A):</translation>
    </message>
    <message>
        <source>One a line, such as R7: relevant</source>
        <translation>한 줄에 하나씩. 예: R7: 적절한</translation>
    </message>
    <message>
        <source>Search by id or any word, in English or Korean</source>
        <translation>ID나 단어로 검색 (한국어, 영어)</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>검색(&amp;S):</translation>
    </message>
    <message>
        <source>As the profile says (%1)</source>
        <translation>프로필 설정(%1)</translation>
    </message>
    <message>
        <source>As the rule says (%1)</source>
        <translation>규칙 설정(%1)</translation>
    </message>
    <message>
        <source>Show the lists of the &amp;parsers and readers too</source>
        <translation>문장 분석과 파일 읽기에 쓰는 목록도 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>프로필</translation>
    </message>
</context>
<context>
    <name>shallot::ShownPackage</name>
    <message>
        <source>%1 can be seen only in the file&apos;s own program</source>
        <translation>%1: 원래 프로그램에서만 볼 수 있습니다</translation>
    </message>
</context>
<context>
    <name>shallot::SimilarPane</name>
    <message>
        <source>Similar requirements</source>
        <translation>비슷한 요구사항</translation>
    </message>
    <message>
        <source>Select a requirement.</source>
        <translation>요구사항을 선택하세요.</translation>
    </message>
    <message>
        <source>None is like it.</source>
        <translation>비슷한 요구사항이 없습니다.</translation>
    </message>
</context>
<context>
    <name>shallot::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>원본</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (저장 안 됨)</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>개선안: %1</translation>
    </message>
</context>
<context>
    <name>shallot::SourceView</name>
    <message>
        <source>Sheets</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>문서</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
</context>
<context>
    <name>shallot::StartPage</name>
    <message>
        <source>Review requirements in English and Korean, in the files that you already have.</source>
        <translation>지금 쓰고 있는 파일 그대로, 한국어와 영어 요구사항을 검토하세요.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>최근 프로젝트</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Reading and checking…</source>
        <translation>읽고 검사하는 중…</translation>
    </message>
    <message>
        <source>Or drop a folder, files or text here. Opening writes nothing.
Shallot reads Word, Excel, HWP, OpenDocument, ReqIF, PDF, sphinx-needs, Markdown and more.</source>
        <translation>폴더나 파일, 텍스트를 여기에 끌어다 놓아도 됩니다. 열기만 해서는 파일이 변경되지 않습니다.
Word, Excel, 한글(HWP), OpenDocument, ReqIF, PDF, sphinx-needs, Markdown 등을 지원합니다.</translation>
    </message>
</context>
<context>
    <name>shallot::StatusLine</name>
    <message>
        <source>Working on it…</source>
        <translation>처리 중…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s)</source>
        <translation>
            <numerusform>요구사항 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n finding(s) decided</source>
        <translation>
            <numerusform>지적 %n건 중 %1건 결정</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>시나리오 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Authoring mode: hints only</source>
        <translation>작성 모드: 힌트만 표시</translation>
    </message>
    <message>
        <source>Assessment mode: decisions are proposals</source>
        <translation>평가 모드: 결정은 제안으로 남습니다</translation>
    </message>
    <message>
        <source>With the settings of a sign-off</source>
        <translation>최종 판정 당시의 설정</translation>
    </message>
</context>
<context>
    <name>shallot::TablePage</name>
    <message>
        <source>Show in the document</source>
        <translation>문서에서 보기</translation>
    </message>
    <message>
        <source>Edit the statement</source>
        <translation>문장 편집</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 선택</translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation>Excel로 내보내기…</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>요구사항</translation>
    </message>
    <message numerus="yes">
        <source>%n requirement(s). The search box above narrows the table.</source>
        <translation>
            <numerusform>요구사항 %n개. 위의 검색란으로 목록을 좁힐 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n requirement(s) match the search.</source>
        <translation>
            <numerusform>요구사항 %n개 중 %1개가 검색어에 맞습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>목록 내보내기</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were written to %1.</source>
        <translation>
            <numerusform>%1에 %n개 행을 저장했습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shallot::TracePane</name>
    <message>
        <source>Traceability</source>
        <translation>추적성</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>상위</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>하위</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>시험</translation>
    </message>
    <message>
        <source>Verifies</source>
        <translation>검증 대상</translation>
    </message>
    <message>
        <source>Other links</source>
        <translation>그 밖의 링크</translation>
    </message>
    <message>
        <source>(in a needs.json)</source>
        <translation>(needs.json에 있음)</translation>
    </message>
    <message>
        <source>(not in the project)</source>
        <translation>(프로젝트에 없음)</translation>
    </message>
    <message>
        <source>Select a requirement.</source>
        <translation>요구사항을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>shallot::Workspace</name>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
</context>
</TS>
