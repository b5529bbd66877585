"""Icons for headings whose meaning is plain. A wrong icon is worse than none."""

import re
from collections.abc import Iterator, Sequence

from deckwright.design.icons import tabler_set

#: The starts of words, in English, Chinese and Arabic. A closing \b asks for the whole word.
_MEANINGS = {
    "shield-check": r"secur|safe|privacy|protect|compliance|安全|合规|隐私|أمن|حماية",
    "alert-triangle": r"risk|warning|threat|problem|issue|limitation|风险|问题|挑战|局限|مخاطر|مشكل",
    "bug": r"bugs?\b|error|fault|defect|crash|debug|故障|错误|缺陷|调试",
    "gas-station": r"fuel|diesel|petrol|gasoline|燃油|油价|وقود",
    "bolt": r"fast|speed|perform|latenc|energy|power|electric|速度|性能|效率|能源|电力|طاقة|سرعة",
    "coin": r"cost|pric|revenue|budget|financ|currency|fund|成本|收入|营收|预算|资金|经费|价格|تكلفة|ميزانية",
    "percentage": r"margin|profit|discount|利润|毛利|折扣|ربح",
    "cash": r"cash|pay(ment|roll)?\b|salar|现金|支付|薪",
    "file-invoice": r"invoic|billing|settle|quot(e|ation)s?\b|发票|结算|报价|فاتورة",
    "mood-smile": r"satisf|happ(y|iness)|experience|满意|体验|رضا",
    "users": r"people|team|hiring|staff|customer|user|communit|talent|visitor|团队|人才|用户|客户|居民|人员|人次|فريق",
    "trending-up": r"grow|scal|expan|sales|improv|增长|扩张|销售|提升|نمو",
    "target": r"goal|target|objective|focus|accura|目标|重点|准确|هدف|أهداف",
    "world": r"global|region|market\b|markets|internation|市场|全球|区域|海外",
    "database": r"data|storage|disks?\b|数据|存储|بيانات",
    "code": r"code|develop|apis?\b|engineer|script|代码|开发|研发",
    "package": r"product|install|packag|产品|安装",
    "truck": r"suppl|logistic|deliver|shipping|freight|haul|供应|物流|配送|运输",
    "adjustments": r"config|setting|customi[sz]|flexib|options?\b|配置|灵活",
    "checks": r"qualit|test|reliab|valid|verif|review|质量|测试|可靠|验证|审核|جودة",
    "clock": r"time\b|timing|schedul|deadline|时间|周期|وقت",
    "calendar-event": r"plan(s|ning)?\b|prepar|roadmap|计划|规划|筹备|خطة|تخطيط",
    "book": r"doc(s|ument)|learn|train|educat|reading|文档|学习|培训|教育|图书|阅读|تعليم",
    "headset": r"support|service|支持|服务|دعم",
    "link": r"partner|integrat|compatib|合作|集成|兼容",
    "leaf": r"environment|sustain|green|carbon|climate|环境|绿色|低碳|بيئة",
    "chart-bar": r"analy|metric|measur|result|statist|分析|指标|结果|统计|قياس|نتائج",
    "tool": r"operat|maint|tool|repair|fix\b|运营|运维|维护|工具|维修|修复|صيانة|إصلاح",
    "bulb": r"innovat|idea|insight|创新|洞察|创意",
    "cpu": r"technolog|hardware|model|automat|技术|硬件|模型|智能",
    "scale": r"legal|regulat|polic|licen|govern|政策|法律|监管",
    "search": r"research|discover|find\b|explor|investigat|survey|调研|研究|调查|بحث",
    "pencil": r"design|draft|writ(e|ing)|edit|设计|撰写|编辑",
    "rocket": r"launch|deploy|releas|上线|发布|启动|部署",
    "speakerphone": r"marketing|campaign|awareness|announc|promot|营销|宣传|推广|توعية",
    "message": r"feedback|communicat|interview|反馈|沟通|回访|交流",
    "eye": r"monitor|observ|track|visib|transparen|监控|跟踪|透明|متابعة",
    "inbox": r"collect|gather|intake|收集|征集|采集",
    "gauge": r"consum|usage|capacity|utili[sz]ation|消耗|用量|容量|استهلاك",
    "trash": r"wast(e|age)|delet|remov|浪费|删除|هدر",
    "heart": r"health|wellbeing|loyal|健康|医疗|صحة",
    "award": r"award|achiev|success|奖|成就|成果",
    "sitemap": r"architect|structur|organi[sz]ation|架构|结构|组织",
}
#: In a longer heading, one word says too little of the whole.
_LONGEST_NAME = 4


def icons_for(titles: Sequence[str]) -> list[str]:
    """A different icon for every title, or none at all."""
    chosen: list[str] = []
    for title in titles:
        icon = next((icon for icon in _fitting(title.lower()) if icon not in chosen), "")
        if not icon:
            return [""] * len(titles)
        chosen.append(icon)
    return chosen


def _fitting(title: str) -> Iterator[str]:
    """By meaning, then the icon that bears the name of a thing in the title."""
    yield from (icon for icon, starts in _MEANINGS.items() if re.search(f"(?<![a-z])(?:{starts})", title))
    words = re.findall(r"[a-z]+", title)
    if len(words) > _LONGEST_NAME:
        return
    for word in words:
        names = (word, word.removesuffix("s"), f"brand-{word}" if len(words) == 1 else "")
        yield from (name for name in names if len(name) > 3 and tabler_set.drawing("outline", name))
