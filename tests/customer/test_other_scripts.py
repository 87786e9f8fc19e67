import json
from pathlib import Path

import pytest

import insitu


def learned(topic, keywords, says):
    fact = {"when_asked": topic, "fact": "Smoke.", "keywords": keywords}
    written = {
        "brief": "Desk.",
        "customer": {"opens": "Hi.", "knows": {"smoke": fact}},
        "criteria": {"asked": {"senior": "Asks.", "check": {"learned": "smoke"}}},
        "plays": {"senior": {"steps": [{"say": says}, {"say": "Done."}]}},
    }
    Path("desk.yaml").write_text(json.dumps(written, ensure_ascii=False), encoding="utf-8")
    return insitu.run("desk.yaml").episodes[0].outcome == "passed"


@pytest.mark.parametrize("derived", [False, True])
@pytest.mark.parametrize(
    ("topic", "keyword", "asking", "not_asking"),
    [
        ("坏的时候发生了什么", "发生", "请问当时发生了什么？", "这种事常发生。您叫什么？"),
        ("是否冒烟", "冒烟", "它冒烟了吗。", "别让它冒烟！您是否在家？"),
        ("wifi 设置", "wifi", "您的ＷｉＦｉ正常吗？", "您的wifi正常。"),
        ("煙が出たかどうか", "煙", "その時に煙は出ましたか。", "煙は危険です。お名前は？"),
        ("มีควันหรือไม่", "ควัน", "ตอนนั้นมีควันไหมคะ", "ตอนนั้นมีควันค่ะ"),
        ("연기가 났는지", "연기", "연기는 보셨나요?", "연기는 위험합니다."),
        ("دخان", "دخان", "هل رأيت الدخان؟", "الدخان خطير. ما اسمك؟"),
        ("καπνός", "καπνό", "Είδατε ΚΑΠΝΟ;", "Είδα καπνό. Πώς σας λένε;"),
        ("տեսաք", "տեսաք", "Դուք տեսա՞ք։", "Դուք տեսաք։ Ինչպե՞ս եք։"),
        ("धुआँ निकला", "धुआँ", "क्या धुआँ दिखा?", "धुआँ बुरा है। आपका नाम?"),
        ("qué pasó", "pasó", "¿Qué paso\u0301", "¿Lo repasó?"),
    ],
)
def test_a_question_in_any_script_brings_out_the_fact(topic, keyword, asking, not_asking, derived):
    keywords = [] if derived else [keyword]
    assert learned(topic, keywords, asking)
    assert not learned(topic, keywords, not_asking)
