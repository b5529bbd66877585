"""The few words that belong to a number as its sign does: which way it went, and whether it is a bound.

They are patterns in lower case, for English, Chinese, German, French and Spanish. In any other language a figure has
no direction, so none is held against it.
"""

import re

_RISE = (
    r"\b(?:(?<!g[ai]ve )(?<!set )(?<!ma[kd]e )(?<!makes )(?<!-)up(?! to\b)|rose|ris(?:en|es?|ing)|gr[eo]w(?:n|s"
    r"|th|ing)?|climb(?:s|ed|ing)?"
    r"|jump(?:s|ed)?|increas\w+|gain(?:s|ed)?|surged?|soared|widened|expanded|lifted|raised"
    r"|(?:ge|an)?stieg\w*|steig\w+|wuchs\w*|(?:ge)?wachs\w+|zuwachs|erhöh\w+|zunahme|zugenommen|zu(?=\W*\Z)"
    r"|\w*plus(?= von)"
    r"|hausse|augment\w+|progress(?:[ée]\w*|ion)|croissance|crec\w+|sub(?:e|en|ió|ieron|ida)|aument\w+)\b"
    r"|(?<!负)增(?:[长速幅多]|加(?!值))|增(?=[至到])|大增|[上提][升涨高]|升(?=[至到])|涨幅|攀升|↑"
)
_FALL = (
    r"\b(?:down|fell|fall(?:en|s|ing)?|drop(?:s|ped)?(?! out)|shr[aiu]nk\w*|decreas\w+|declin\w+|reduc\w+|cut"
    r"|slid|slipped"
    r"|dipped|slumped|narrowed|eased|shortened"
    r"|sank\w*|gesunken|sink\w+|fiel\w*|gefallen|\w*rückgang|minus(?= von)|zurück\w*|verringer\w+|senk\w+|gesenkt"
    r"|baiss\w+|recul\w*|diminu\w+|chut\w+|ca(?:e|en|yó|yeron|ída)|baj(?:ó|aron)|desc[ei]e?n\w+|redu[jc]\w+)\b"
    r"|负增长|下[降跌滑]|减少|降[低幅]|[降减](?=[至到])|回落|缩[短减水]|[↓▼▽]"
)
RISE_OR_FALL = re.compile(rf"(?P<rise>{_RISE})|(?P<fall>{_FALL})")
#: These say which way only straight after a figure, as in "4% lower".
MORE_OR_LESS = re.compile(
    r" ?(?:\w+ )??(?:(?P<rise>higher|more|mehr|höher|de plus|más)|(?P<fall>lower|less|fewer|weniger|de moins|menos))\b"
)
CHANGE = re.compile(
    r"\b(?:change[sd]?|yoy|variance|veränderung|évolution|variaci[oó]n|variation)\b|[同环]比|变[动化]|增减"
)
PROFIT_OR_LOSS = re.compile(
    r"(?P<rise>\b(?:profits?|surplus|gewinn|überschuss|bénéfice|beneficio)\b|盈利|利润)"
    r"|(?P<fall>\b(?:loss(?:es)?|deficit|verlust|perte|pérdidas?)\b|亏损)"
)
#: A ledger gives these a minus that people leave off.
PAID_OUT = re.compile(
    r"\b(?:cost|expen[sd]|spend|paid|payment|purchase|repurchase|dividend|capex|tax|fee|rent|wage|salar|refund"
    r"|discount|churn|outflow|used|depreciat|debit|withdraw|loss|deficit)|成本|费|支[出付]|税|流[出失]|亏损"
)
#: In a ledger, the sign of these is the news.
RESULT = re.compile(
    r"\b(?:net|income|profit|margin|result|earnings|ebit|eps|balance|return|sales|revenue|cash)"
    r"|[净差]|营收|收入|利润|收益|现金"
)

_BOUNDS = {
    "about": r"[~≈～]|\b(?:about|around|roughly|approx(?:imately|\.)?|some|circa|ca?\.|rund|etwa|ungefähr|environ"
    r"|quelque|un[oa]s|alrededor de|aproximadamente|en torno al?)|约",
    "over": r"[>≥＞]|\b(?:over|above|more than|at least|exceed\w*|top(?:s|ped)|(?:sur)?pass(?:es|ed)|über|mehr als"
    r"|mindestens|gut|plus d[e']|au moins|dépass\w+|más del?|al menos|super[aó]\w*(?: l[oa]s| el)?)"
    r"|超过?|逾|破|至少|高于",
    "nearly": r"\b(?:nearly|almost|close to|just under|approach\w+|fast|knapp|nahezu|près d[e']|presque|casi"
    r"|cerca del?)|近",
    "under": r"[<≤＜]|\b(?:under|below|less than|fewer than|up to|within|unter|weniger als|bis zu|moins d[e']|sous"
    r"|menos del?|por debajo del?)|不[足到]|低于|跌破",
}
BOUND_BEFORE = re.compile(rf"(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _BOUNDS.items())}) ?\Z")
BOUND_AFTER = re.compile(
    r"(?P<over>\+|[多余]|\w{0,3}以上| or more)|(?P<about>\w{0,3}左右)|(?P<under>\w{0,3}以[下内])"
)

#: Before a figure: it is where something started, or where it ended.
FROM_OR_TO = re.compile(
    r"(?:(?P<start>\b(?:from|against|versus|vs\.?|compared (?:with|to)|von|gegenüber|nach|contre|frente al?|desde)"
    r"|[从由][^，,；;]{0,8})|(?P<end>\b(?:to|at|auf|à|hasta(?: el| l[oa]s)?)|[至到→]))"
    r" ?(?:[a-z]{2,3} )?\Z"
)
YEAR_BEFORE = re.compile(
    r"\b(?:(?:last|previous|prior) (?:year|quarter|month)|(?:year|quarter|month) (?:earlier|ago|before)|previously"
    r"|vorjahr\w*|zuvor|l'an dernier|(?:an|année) (?:précédente?|plus tôt)|auparavant|año (?:anterior|pasado|antes))"
    r"|[上去][年期]|此前"
)
#: Before a year or "last year": a figure is compared with that time, and is not of it.
COMPARED_WITH = re.compile(
    r"(?:\b(?:than|on|over|since|vs\.?|versus|against|from|with|als|gegenüber|seit|rapport à|depuis|que|respecto a"
    r"|frente a|desde)(?: (?:in|im|en|the|a|dem|al?|el))? ?|[比较自])\Z"
)
