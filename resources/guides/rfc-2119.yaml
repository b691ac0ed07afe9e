profile:
  name: RFC 2119
  version: 1
  about:
    en: MUST, SHOULD and MAY in capitals, each meant as it stands.
    ko: MUST, SHOULD, MAY를 대문자로 쓰고 각각 정해진 뜻으로만 씁니다.
house_style: {"**": [key-words]}
# The key words take the place of "shall", and MUST NOT is one of them.
rules: {P2: off, R16: off}
own_rules:
  RFC-CAPITALS:
    pattern: <exact:must|shall|should|may|Must|Shall|Should in:modal>
    language: en
    criteria: [P2]
    title: {en: Key word in lower case, ko: 소문자로 쓴 핵심어}
    message:
      en: “{0}” is not in capitals, so it is no key word.
      ko: “{0}”{0:은} 대문자가 아니어서 핵심어가 아닙니다.
    why:
      en: Since RFC 8174 only the capitals have the defined meaning, so a reader cannot tell whether this binds.
      ko: RFC 8174에 따라 대문자만 정의된 뜻을 가지므로, 이 문장이 구속력이 있는지 알 수 없습니다.
    how:
      en: Write it in capitals if it binds, and otherwise use another word.
      ko: 구속력이 있으면 대문자로 쓰고, 아니면 다른 단어를 쓰세요.
    bad: The client must close the connection.
    good: The client MUST close the connection.
  RFC-NOT:
    pattern: <exact:MUST|SHALL|SHOULD> [<exact:not>]
    replace: NOT
    criteria: [P2]
    title: {en: Half a key word, ko: 일부만 대문자인 핵심어}
    why:
      en: MUST NOT and SHOULD NOT are key words as a whole. A reader who skims the capitals would take the opposite.
      ko: MUST NOT과 SHOULD NOT은 통째로 핵심어입니다. 대문자만 훑어 읽으면 반대로 이해하게 됩니다.
    bad: The server MUST not reuse a nonce.
    good: The server MUST NOT reuse a nonce.
  RFC-UNDEFINED:
    pattern:
      - <exact:MAY> not
      - <exact:WILL|CAN|CANNOT|COULD|MIGHT|WOULD>
    severity: major
    criteria: [P2, C3]
    title: {en: No key word, ko: 정의되지 않은 핵심어}
    message:
      en: “{0}” looks like a key word, but is none.
      ko: “{0}”{0:은} 핵심어처럼 보이지만 정의된 핵심어가 아닙니다.
    why:
      en: Nothing defines it. “MAY NOT” forbids for some readers, and leaves a choice for others.
      ko: 뜻이 정의되어 있지 않습니다. “MAY NOT”은 금지로도, 선택으로도 읽힙니다.
    how:
      en: Write MUST, MUST NOT, SHOULD, SHOULD NOT or MAY.
      ko: MUST, MUST NOT, SHOULD, SHOULD NOT, MAY 중에서 쓰세요.
    # CAN is also a bus.
    except: <exact:CAN> (<noun>|<sign>)
    bad: [A proxy MAY NOT cache the reply., The server WILL log the attempt.]
    good: [A proxy MUST NOT cache the reply., The gateway MUST forward each CAN frame.]
  RFC-SHOULD:
    question:
      en: Does the text say when it is right not to follow this recommendation, or what follows from that?
      ko: 이 권고를 따르지 않아도 되는 경우나 따르지 않았을 때의 결과가 적혀 있습니까?
    only_if: <exact:SHOULD|RECOMMENDED>
    title: {en: SHOULD without its exception, ko: 예외가 없는 SHOULD}
    why:
      en: An implementer who may deviate must be able to weigh what that costs.
      ko: 권고에서 벗어나려는 구현자가 그 영향을 판단할 수 있어야 합니다.
    bad: The client SHOULD retry the request.
    good: The client MUST retry the request.
