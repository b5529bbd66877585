"""Icons for headings whose meaning is plain. A wrong icon is worse than none."""

import re
from collections.abc import Sequence

_MEANINGS = {
    "shield-check": "secur|safe|privacy|protect|compliance|安全|合规|隐私",
    "alert-triangle": "risk|warning|threat|problem|issue|limitation|风险|问题|挑战|局限",
    "bolt": "fast|speed|perform|latenc|energy|power|速度|性能|效率|能源",
    "coin": "cost|pric|revenue|budget|margin|cash|financ|currency|成本|收入|营收|预算|资金|价格|利润",
    "users": "people|team|hiring|staff|customer|user|communit|talent|团队|人才|用户|客户|居民|人员",
    "trending-up": "grow|scal|expan|sales|增长|扩张|销售",
    "target": "goal|target|objective|focus|accura|目标|重点|准确",
    "world": "global|region|market|internation|市场|全球|区域|海外",
    "database": "data|storage|数据|存储",
    "code": "code|develop|api|engineer|代码|开发|研发",
    "package": "product|install|packag|产品|安装",
    "truck": "suppl|logistic|deliver|shipping|供应|物流|配送",
    "adjustments": "config|setting|custom|flexib|配置|灵活",
    "checks": "qualit|test|reliab|valid|质量|测试|可靠",
    "clock": "time|schedul|deadline|时间|周期",
    "book": "doc|learn|train|educat|文档|学习|培训|教育",
    "headset": "support|service|支持|服务",
    "link": "partner|integrat|compatib|合作|集成|兼容",
    "leaf": "environment|sustain|green|carbon|环境|绿色|低碳",
    "chart-bar": "analy|metric|measur|result|分析|指标|结果",
    "tool": "operat|maint|tool|运营|运维|维护|工具",
    "bulb": "innovat|idea|insight|创新|洞察",
    "cpu": "technolog|hardware|model|automat|技术|硬件|模型|智能",
    "scale": "legal|regulat|polic|licen|govern|政策|法律|监管",
}


def icons_for(titles: Sequence[str]) -> list[str]:
    """A different icon for every title, or none at all."""
    chosen: list[str] = []
    for title in titles:
        fitting = (
            icon for icon, words in _MEANINGS.items() if re.search(f"(?<![a-z])(?:{words})", title.lower())
        )
        chosen.append(next((icon for icon in fitting if icon not in chosen), ""))
    return chosen if all(chosen) else [""] * len(titles)
