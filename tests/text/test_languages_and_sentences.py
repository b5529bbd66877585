import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.text.decoding import decoded, marked_as_unicode
from deckwright.text.language import main_language
from deckwright.text.sentences import sentences_of

ITALIAN = "Le vendite della cooperativa sono aumentate durante l'estate, con molti nuovi clienti in città."
ENGLISH = "The harbour handled more ships this summer than in any year since the new quay was opened. "


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (ITALIAN, "it"),
        ("De haven heeft deze zomer meer schepen ontvangen dan in alle voorgaande jaren.", "nl"),
        ("Port obsłużył tego lata więcej statków niż w poprzednich latach.", "pl"),
        (
            "| Abteilung | Beschäftigte |\n|---|---|\n| Einkauf | 1 |\n| Vertrieb | 3 |",
            "de",
        ),
        ("今年夏天港口处理的船只数量创下纪录。", "zh-CN"),
        ("今年夏天港口處理的船隻數量創下紀錄。", "zh-TW"),
        ("这家名叫「海の家」的餐厅今年夏天接待的客人数量创下了开业以来的纪录。", "zh-CN"),
        ("今年の夏、港は過去最多の船を受け入れた。", "ja-JP"),
        ("| 売上高 | 営業利益 |\n|---|---|\n| 1 | 2 |", "ja-JP"),
        ("올여름 항구는 역대 가장 많은 배를 처리했다.", "ko-KR"),
        ("استقبل الميناء هذا الصيف عددا من السفن أكبر من أي عام مضى.", "ar-SA"),
        ("بندر در این تابستان بیش از هر سال دیگری کشتی پذیرفت.", "fa-IR"),
        (f"---\ntitle: Porto\nlang: pt-BR\n---\n\n{ENGLISH}", "pt-BR"),
        (f"{ITALIAN * 4}\n\n{ENGLISH * 40}", "en"),
        ("| Kiwi | Oslo |\n|---|---|\n| Q1 | 12 |", "en"),
        ("Alpha Beta Gamma Delta Omega Sigma", "en"),
        ("| Region | Date | Revenue | Margin | Units |\n| North | South | Café Zürich | West |", "en"),
        ("| Region | Revenue | Margin |\n| Нижний Новгород | South | West |\n| North | East |", "en"),
        ("", "en"),
    ],
)
def test_a_documents_language(text, language):
    assert main_language(text) == language


@pytest.mark.parametrize(
    "marked",
    [
        "Die Fähre fährt ab dem 3. März wieder, z. B. nach Kiel.|Sie kostet ca. 40 Euro inkl. Gepäck.",
        "Im 2. Quartal hat Prof. Kurz bzw. Dr. Lang den 50. Geburtstag der Werft gefeiert.|Alle kamen.",
        "Frist: 31. Dezember",
        "The U.S. Trustee acts under 28 U.S.C. § 586.|See Fig. 3 and the letter of J. K. Lee.|It is short.",
        "The number of ships in the harbour fell to 12.|Most of them left in May.|Few came back.",
        "The quay is now 5 km.|It was built in 2024.|40 ships use it.",
        "M. Dupont arrive à midi, cf. p. 3 du rapport.|Écoutez-le !|Il part demain.",
        "Он жил на ул. Ленина, т. е. в центре города.|Потом уехал.",
        "**It rose. It fell.** Then it held.|See [the note. Twice](a.md).|Done.",
        "売上は増えた。|社長は「好調だ。続く。」と述べた。",
        "बिक्री बढ़ी।|लागत घटी।",
    ],
)
def test_sentences_end_only_at_their_ends(marked):
    sentences = marked.split("|")
    assert sentences_of(" ".join(sentences)) == sentences


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["Ab", "z", "3", ". ", "。", "*", "`", "(", ")", " ", "é", "U.S", "?", "\\"]),
        max_size=25,
    )
)
def test_cutting_loses_nothing(pieces):
    text = "".join(pieces)
    assert "".join("".join(sentences_of(text)).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ticket,Fare\nSingle,£7\nReturn,£11\n", "cp1252"),
        ("Place,Rent (£)\nCafé,900\n", "cp1252"),
        ("Tank,Holds\nA,7 m³\n", "cp1252"),
        ("Pipe,Bore\nA,½\nB,45°\n", "cp1252"),
        ("Ort;Größe\nMünchen;12\nKöln;9\n", "cp1252"),
        ("Город;Продажи\nМосква;12\nКазань;9\n", "cp1251"),
        ("地区,销售额（元）\n华北,12\n华南,9\n", "gbk"),
        ("地區,銷售金額\n台北,12\n高雄,9\n", "big5"),
        ("지역,매출액\n서울,12\n부산,9\n", "euc_kr"),
        ("Ticket,Fare\nSingle,£7\n", "utf-16"),
        ("Ticket,Fare\nSingle,£7\n", "utf-8-sig"),
    ],
)
def test_bytes_become_the_text_that_was_saved(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_a_named_encoding_is_not_second_guessed():
    assert decoded(marked_as_unicode("Ł12\n".encode("cp1250"), "cp1250")) == "Ł12\n"


def test_a_table_of_few_words_is_not_taken_for_english_against_its_accents_or_figures():
    french = "| Région | Ventes | Bénéfice |\n|---|---|---|\n| Nord | 1 | 2 |\n| Sud | 1 | 2 |\n| Ouest | 1 | 2 |\n"
    rows = "".join(f"| {name} | 1,5 | 2 |\n" for name in ("Lombardia", "Lazio", "Campania", "Sicilia"))
    italian = f"| Regione | Vendite | Utile |\n|---|---|---|\n{rows}"
    assert [main_language(french), main_language(italian)] == ["fr", "it"]
