"""What a column's name says of it. Values alone cannot tell a quantity from a score, or a code from an amount."""

import re
from collections.abc import Iterable


def _words(spaced: str, unspaced: str) -> re.Pattern[str]:
    """Whole words, with or without a plural ending, or runs of a script that has no spaces."""
    whole = "|".join(spaced.split())
    return re.compile(rf"(?<![^\W\d])(?:{whole})(?:s|es|e|en|n)?(?![^\W\d])|{'|'.join(unspaced.split())}")


_NAMING = _words(
    r"id uid uuid guid sku isbn ean code zip postcode postal phone tel fax rank ranking page pp folio ref"
    r" version port pid latitude longitude lat lon lng seite rang platz plz código página pagina codice"
    r" \w*nummer nr номер код место стр رقم رمز صفحة (?:no|number|num)\.?$ ^# #$",
    "序号 序號 编号 編號 [单學学工账卡货型]号 代码 代碼 编码 邮编 电话"
    " 手机 页码 頁碼 ^[页頁]$ 排名 名次 番号 コード 順位 ページ 번호 코드 순위",
)
_GROUPING = _words(
    r"(?:status|type|class|group|category|level|tier|zone|store|branch|department|dept|sex|gender|klasse|gruppe)$",
    "状态 狀態 类型 类别 班级$ 年级$ 等级$ 区分 種別",
)
_TIME_PART = _words(
    r"year yr month quarter week day hour date jahr monat année mois año mes ano anno mese год месяц سنة شهر",
    "年份 年度$ 月份 ^[年月日周]$ 日期 연도",
)
_LEVEL = _words(
    r"price rate ratio avg average mean median per each unit(?=\ (?!sold)) percent pct share score rating grade"
    r" index margin balance stock inventory age temperature temp min max cumulative ytd running limit salary population"
    r" \w*preis \w*quote durchschnitt pro prix taux moyen precio tasa promedio preço taxa prezzo unitari[oa] unitaire"
    r" цена средн\w+ سعر معدل نسبة متوسط",
    "% / 单价 單價 単価 价格 價格 価格 售价 率 均 占比 得分 分数"
    " 评分 成绩 满意度 余额 库存 累计 残高 年龄 단가 가격 평균 점수",
)
_MONEY = _words(
    r"amount amt revenue sales turnover total subtotal spend spent spending cost expense expenditure profit"
    r" payment paid fee donation debit credit budget actual gmv \w*umsatz \w*betrag \w*kosten summe gesamt gewinn erlös"
    r" montant vente chiffre importe venta ingreso monto venda receita importo vendite ricavi omzet bedrag"
    r" сумма выручка продажи المبلغ مبلغ المبيعات الإيرادات",
    "金额 金額 销售额 銷售額 营业额 收入 营收 支出 费用 成本 利润 总价 总额 实付 売上 利益 費用 금액 매출",
)
_COUNTED = _words(
    r"quantity qty unit count sold order item visit view click impression download session hour volume freq"
    r" menge anzahl stück stunde quantité cantidad unidade? quantidade quantità aantal количество الكمية عدد",
    "数量 數量 销量 銷量 件数 次数 笔数 工时 個数 수량",
)
_UNIT = re.compile(
    r"units?( of measure)?|uom|(currency|ccy)( code)?|scale|einheit|währung|unité|devise|unidad|moneda|moeda|valuta"
    r"|валюта|العملة|(计量)?单位|單位|単位|币种|幣別|货币|通貨|통화"
)
_MEASURE = re.compile(r"(metric|measure|indicator|kpi|parameter|variable)s?( name)?|kennzahl|指标|指標|参数")


def names_things(header: str) -> bool:
    """Its numbers are ids, codes, pages or ranks."""
    name = _spaced(header)
    # "Page views" are counted, and an "Order no" is not.
    found, counted = _NAMING.search(name), [*_COUNTED.finditer(name), *_MONEY.finditer(name)]
    return bool(found and all(each.start() <= found.start() for each in counted) and " per " not in name)


def names_groups(header: str) -> bool:
    return bool(_GROUPING.search(_spaced(header)))


def names_a_time(header: str) -> bool:
    name = _spaced(header)
    found = _TIME_PART.search(name)
    return bool(found and found.end() == len(name) and not name.endswith("s") and not _LEVEL.search(name))


def is_a_level(header: str) -> bool:
    """A price, a rate, a score or a balance: its sum means nothing."""
    return bool(_LEVEL.search(_spaced(header)))


def is_money(header: str) -> bool:
    return bool(_MONEY.search(_spaced(header)))


def is_counted(header: str) -> bool:
    return bool(_COUNTED.search(_spaced(header)))


def are_unlike(names: Iterable[str]) -> bool:
    """Whether they surely measure different kinds of thing, as "Revenue" and "Units" do."""
    kinds = (is_a_level, is_money, is_counted)
    return len({next((kind for kind in kinds if kind(name)), None) for name in names} - {None}) > 1


def names_units(header: str) -> bool:
    return bool(_UNIT.fullmatch(_spaced(header)))


def names_measures(header: str) -> bool:
    """Each of its cells names another measure."""
    return bool(_MEASURE.fullmatch(_spaced(header)))


def _spaced(header: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|\\?_", " ", header).lower().strip("* ")
