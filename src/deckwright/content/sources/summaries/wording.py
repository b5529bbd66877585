"""The words of a summary, in the language of its sheet."""

from typing import NamedTuple


class Wording(NamedTuple):
    glance: str
    #: Heads the rows themselves.
    all_rows: str
    rows: str
    count_by: str
    by: str
    total: str
    average: str
    top: str
    other: str
    blank: str
    #: By the hour, the day, the month and the year.
    times: str
    worked_out: str
    #: Of a period that the rows may not cover to its start or its end.
    partial: str
    means: str
    no_subtotals: str


_WORDINGS = {
    "en": "At a glance|Row by row|Records|Records by {1}|{0} by {1}|Total {}|Average {}|{}: top {}|All others|(blank)"
    "|hour,day,month,year|Worked out from the rows of the sheet|Part of the period only"
    "|Average answers|Subtotals left out",
    "zh": "数据概览|逐行明细|记录数|各{1}记录数|各{1}{0}|{}总和|平均{}|{}：前{}名|其余各项|（空白）"
    "|小时,日,月,年|根据表中各行计算|该期间数据不完整"
    "|各题平均分|不含小计",
    "zh-tw": "資料概覽|逐列明細|記錄數|各{1}記錄數|各{1}{0}|{}總和|平均{}|{}：前{}名|其餘各項|（空白）"
    "|小時,日,月,年|根據表中各列計算|該期間資料不完整"
    "|各題平均分|不含小計",
    "ja": "データの概要|行ごとの明細|件数|{1}別の件数|{1}別の{0}|{}の総和|平均{}|{}：上位{}件|その他すべて|（空白）"
    "|時間,日,月,年|シートの各行から算出|期間の一部のみ"
    "|回答の平均|小計を除く",
    "ko": "한눈에 보기|행별 내역|건수|{1}별 건수|{1}별 {0}|총 {}|평균 {}|{}: 상위 {}|그 외 전체|(공백)"
    "|시간,일,월,연도|시트의 행에서 계산함|기간의 일부만 포함"
    "|응답 평균|소계 제외",
    "ar": "لمحة سريعة|صفًا بصف|عدد الصفوف|عدد الصفوف حسب {1}|{0} حسب {1}|إجمالي {}|متوسط {}|{}: أعلى {}|البقية|(فارغ)"
    "|الساعة,اليوم,الشهر,السنة|محسوب من صفوف الجدول|جزء من الفترة فقط"
    "|متوسط الإجابات|دون المجاميع الفرعية",
    "he": "במבט מהיר|שורה אחר שורה|שורות|שורות לפי {1}|{0} לפי {1}|סך {}|ממוצע {}|{}: {} המובילים|כל השאר|(ריק)"
    "|שעה,יום,חודש,שנה|חושב משורות הגיליון|חלק מהתקופה בלבד"
    "|ממוצע התשובות|ללא סיכומי ביניים",
    "ru": "Главное|Построчно|Строк|Число строк: {1}|{0} в разрезе «{1}»|{}, всего|{}, в среднем|{}: топ {}"
    "|Все остальные|(пусто)|час,день,месяц,год|Рассчитано по строкам таблицы|Неполный период"
    "|Средние оценки|Без промежуточных итогов",
    "de": "Auf einen Blick|Zeile für Zeile|Einträge|Einträge nach {1}|{0} nach {1}|{} gesamt|{} im Mittel"
    "|{}: Top {}|Alle übrigen|(leer)|Stunde,Tag,Monat,Jahr|Aus den Zeilen der Tabelle berechnet"
    "|Nur ein Teil des Zeitraums"
    "|Antworten im Mittel|Ohne Zwischensummen",
    "fr": "En bref|Ligne par ligne|Lignes|Lignes par {1}|{0} par {1}|{} (total)|{} (moyenne)|{} : top {}"
    "|Tous les autres|(vide)|heure,jour,mois,année|Calculé à partir des lignes de la feuille|Période incomplète"
    "|Réponses moyennes|Hors sous-totaux",
    "es": "De un vistazo|Fila por fila|Filas|Filas por {1}|{0} por {1}|Total de {}|Promedio de {}|{}: top {}"
    "|Todos los demás|(vacío)|hora,día,mes,año|Calculado a partir de las filas de la hoja|Periodo incompleto"
    "|Promedio de las respuestas|Sin subtotales",
    "pt": "Em resumo|Linha a linha|Linhas|Linhas por {1}|{0} por {1}|Total de {}|Média de {}|{}: top {}"
    "|Todos os outros|(vazio)|hora,dia,mês,ano|Calculado a partir das linhas da folha|Período incompleto"
    "|Média das respostas|Sem subtotais",
    "it": "In sintesi|Riga per riga|Righe|Righe per {1}|{0} per {1}|Totale {}|Media di {}|{}: primi {}"
    "|Tutti gli altri|(vuoto)|ora,giorno,mese,anno|Calcolato dalle righe del foglio|Periodo incompleto"
    "|Media delle risposte|Senza subtotali",
    "nl": "In het kort|Rij voor rij|Rijen|Rijen per {1}|{0} per {1}|Totaal {}|Gemiddelde {}|{}: top {}"
    "|Alle overige|(leeg)|uur,dag,maand,jaar|Berekend uit de rijen van het blad|Onvolledige periode"
    "|Gemiddelde antwoorden|Zonder subtotalen",
}


def wording_for(language: str) -> Wording:
    tag = language.lower()
    tag = "zh-tw" if tag.startswith(("zh-tw", "zh-hk", "zh-hant")) else tag.partition("-")[0]
    return Wording(*_WORDINGS.get(tag, _WORDINGS["en"]).split("|"))


def heads_summarised_rows(title: str) -> bool:
    return any(title == wording_for(language).all_rows for language in _WORDINGS)
