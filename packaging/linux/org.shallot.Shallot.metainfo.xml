<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.shallot.Shallot</id>
  <name>Shallot</name>
  <summary>Review requirements in English and Korean</summary>
  <summary xml:lang="ko">한국어와 영어 요구사항 검토</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>Shallot opens the files that a team already has, explains what is wrong with each requirement and with the set,
      writes the reviewer's decisions back into those files, and exports a PDF report. It works offline.</p>
    <p xml:lang="ko">Shallot은 기존 문서를 그대로 열어 개별 요구사항과 요구사항 집합의 문제점을 설명하고, 검토자의 결정을 원본에
      반영하며, PDF 보고서를 만듭니다. 네트워크 없이 동작합니다.</p>
  </description>
  <launchable type="desktop-id">org.shallot.Shallot.desktop</launchable>
  <provides>
    <binary>shallot</binary>
    <binary>shallot-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
