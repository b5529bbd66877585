# Invented sources, each with honest restatements and wrong ones. Written and labelled by a model.
# The rules may be tuned on `tuning`. Once they are tuned on `held_out`, it needs new cases.
tuning:
- source: |
    | Region | Revenue ($M) | Growth |
    |---|---|---|
    | North | 17.4 | 21% |
    | South | 6.1 | -3.2% |
    | West | 9.8 | −5% |
  honest:
  - South fell 3.2%
  - "South: -3.2%"
  - South is down 3.2% on the year
  - A 3.2% decline in the South
  - South shrank by 3.2% while North grew 21%
  - "South ▼ 3.2%"
  - 南区下降 3.2%
  - West and South contracted, by 5% and 3.2%
  - North brought in $17.4M
  - "South (3.2%)"
  - "North - 21% growth"
  - North 21%, South –3.2%
  - South went backwards by 3.2%
  - Der Süden sank um 3,2 %
  wrong: ["South: 3.2%", South grew 3.2%, "West: +5%", "North: -21%", North brought in $17.4, "North: −21% growth"]
- source: |
    ## Income statement

    In $ thousands

    | Line | 2025 | 2024 |
    |---|---|---|
    | Sales | 412 | 380 |
    | Cost of sales | (265) | (240) |
    | Net income | (300) | 45 |
    | Staff | 58 | 51 |

    The average order was $86, and 3-5 trucks leave each day.
  honest:
  - Sales were $412K
  - Sales of $412 thousand, from $380 thousand
  - Sales reached $412,000
  - Sales were $0.41M
  - A loss of $300K in 2025
  - Cost of sales was $265K
  - "Net income: -$300K"
  - "Net income: $(300)K"
  - The average order was $86
  - Staff rose from 51 to 58
  - 3–5 trucks a day
  - "Sales ($K): 412"
  - 2025 ended $300K in the red
  - "| Line | 2025 ($000) |\n|-|-|\n| Sales | 412 |\n| Net income | (300) |"
  wrong:
  - Sales were $412
  - Net income was $300K
  - Sales were $412M
  - "| Line | 2025 ($) |\n|-|-|\n| Sales | 412 |"
  - "| Line | 2025 ($000) |\n|-|-|\n| Sales | 412 |\n| Net income | 300 |"
- source: |
    | 地区 | 营收（万元） | 同比 | 客单价（元） |
    |---|---|---|---|
    | 华东 | 412 | 8.5% | 236 |
    | 华北 | 287 | -3.2% | 198 |
  honest: [华东营收412万元, 华北同比下降3.2%, 华北下滑 3.2%, 华北降幅为3.2%, 华东客单价236元, 华东营收 ¥4.12M, "East China: ¥4.12 million, up 8.5%", North China slipped 3.2%, 华北负增长3.2%]
  wrong: [华东营收412元, 华北同比3.2%, 华北增长3.2%, 华东营收412亿元, 华东客单价236万元,
    "| Region | Revenue (万元) |\n|-|-|\n| East China | 412 |\n| North China | 278 |"]
- source: The model has 10⁶ weights and a step of 3 × 10⁻⁴. The plot covers 412 m². Sales were 150³ in all, and the table has 2¹⁶ slots.
  honest: [10⁶ weights, 1 million weights, 1M weights, 10^6 weights, A step of 0.0003, A step of 3e-4, A step of 3×10⁻⁴, A plot of 412 m², Sales were 150, 2¹⁶ slots, "65,536 slots"]
  wrong: [10⁹ weights, 10^5 weights, A step of 3 × 10⁻⁵, A step of 3 × 10⁴, Sales were 1503, 2³² slots]
- source: |
    | Region | Revenue (€M) | Change | Rank | Stores |
    |---|---|---|---|---|
    | North | 17.4 | -3.2% | 1 | 17 |
    | West | 3.1 | -12% | 3 | 12 |

    | Item | Amount |
    |---|---|
    | Opening balance | 900 |
    | Marketing | -120 |
    | Net result | -45 |
  honest:
  - "Two regions fell:\n\n- North: 3.2%\n- West: 12%"
  - "North and West are down. North: 3.2%."
  - "#### Shrinking\n\n- North: 3.2%"
  - North gave up 3.2%
  - "| Region | Direction | Change |\n|-|-|-|\n| North | Down | 3.2% |"
  - "| Region | Revenue (Mio. €) |\n|-|-|\n| North | 17.4 |"
  - "Figures in €m\n\n- North: 17.4"
  - "West: 12"
  - "Marketing: 120"
  wrong: ["Net result: 45", "North: 17.4", "Costs fell. West changed by 12%."]
held_out:
- source: |
    # Retail trading update

    | Format | Sales (£m) | Like-for-like | Stores |
    |---|---|---|---|
    | Superstores | 1,284.5 | -1.8% | 212 |
    | Convenience | 643.0 | +4.6% | 871 |
    | Online | 398.7 | +11.2% | 0 |
    | Fuel | 221.9 | -14.3% | 96 |

    The average basket was £27.40 (2024: £26.10). Net debt stood at £512m on 2025-03-29. We plan 15-20 openings a year.
  honest:
  - Superstores sold £1.28bn, 1.8% less like for like
  - Online was the star at +11.2%
  - Fuel sales slumped 14.3%
  - Fuel was the weak spot, off 14.3%
  - Superstores dipped 1.8% across 212 stores
  - "Convenience - 871 stores, £643m"
  - Baskets grew from £26.10 to £27.40
  - Net debt was £512 million at 29 March 2025
  - 15 to 20 new stores each year
  - Online is nearly £400m
  - "Like-for-like: Online +11.2%, Convenience +4.6%, Superstores −1.8%, Fuel −14.3%"
  - A 14.3% slide in fuel masks growth of 4.6% in convenience
  - Superstores gave up 1.8%
  - 燃油业务同店销售减少14.3%
  - "| Format | Sales, £m |\n|-|-|\n| Online | 398.7 |\n| Fuel | 221.9 |"
  - "| Format | Like-for-like decline |\n|-|-|\n| Superstores | 1.8% |\n| Fuel | 14.3% |"
  - "| Format | Stores |\n|-|-|\n| Superstores | 212 |\n| Convenience | 871 |"
  wrong:
  - "Fuel like-for-like: 14.3%"
  - Superstores were up 1.8%
  - "Online: -11.2%"
  - Convenience sold £643
  - Online sales of £398.7k
  - The average basket was £27.40m
  - "| Format | Like-for-like |\n|-|-|\n| Online | 11.2% |\n| Fuel | 14.3% |"
  - "| Format | Sales (£) |\n|-|-|\n| Online | 398.7 |\n| Fuel | 221.9 |"
- source: |
    ## Cash flows

    (in millions of US dollars, except per share amounts)

    | | FY2025 | FY2024 |
    |---|---|---|
    | Cash from operations | 1,940 | 1,715 |
    | Purchases of equipment | (612) | (548) |
    | Share repurchases | (750) | (400) |
    | Dividends | (233) | (219) |
    | Other income, net | (37) | 64 |
    | Net change in cash | (118) | 305 |
    | Diluted EPS | 4.27 | 3.88 |

    The board declared a dividend of $0.46 a share. The company has 8,300 employees.
  honest:
  - Operations generated $1.94B
  - We invested $612M in equipment
  - Capex of $612M, up from $548M
  - Buybacks reached $750M
  - $233M went to shareholders as dividends
  - We returned $750M through repurchases
  - Cash fell by $118M, after a $305M rise
  - Diluted EPS of $4.27, from $3.88
  - Earnings were $4.27 a share
  - A dividend of $0.46
  - 8,300 people work here
  - Other income swung from $64M to -$37M
  - We burned $118M of cash
  - "| Use of cash | $M |\n|-|-|\n| Equipment | 612 |\n| Repurchases | 750 |\n| Dividends | 233 |"
  - "| $ millions | FY2025 |\n|-|-|\n| Cash from operations | $1,940 |\n| Net change in cash | ($118) |"
  - 经营现金流19.4亿美元
  wrong:
  - Cash from operations was $1,940
  - "Net change in cash: $118M"
  - Other income was $37M
  - Cash rose $118M
  - Cash from operations was -$1,940M
  - Operations generated $1,940K
- source: |
    # 2025年经营情况

    单位：万元

    | 项目 | 本期 | 上期 | 增减 |
    |---|---|---|---|
    | 营业收入 | 35,620 | 38,150 | -6.6% |
    | 净利润 | -1,240 | 860 | — |
    | 研发投入 | 4,310 | 3,720 | 15.9% |
    | 经营现金流 | -2,075 | 1,530 | — |

    公司现有员工1,150人，人均培训费用2,400元。产品交付周期为30-45天。
  honest:
  - 营业收入3.56亿元，同比下降6.6%
  - 净亏损1,240万元
  - 由盈转亏：上期盈利860万元，本期亏损1240万元
  - 研发投入4310万元，增长15.9%
  - 经营现金净流出2,075万元
  - 收入同比减少6.6%
  - 营收较上期回落6.6%
  - 营收缩水6.6%
  - 净利润为-1,240万元
  - 人均培训费2,400元
  - 交付周期30至45天
  - 员工1150人
  - Revenue was RMB 356.2 million, 6.6% lower
  - A net loss of ¥12.4M
  - R&D rose 15.9% to ¥43.1M
  - 收入承压（↓6.6%）
  - "| 项目 | 本期（万元） |\n|-|-|\n| 营业收入 | 35,620 |\n| 净利润 | -1,240 |"
  wrong:
  - 净利润1,240万元
  - 营业收入35,620元
  - 营业收入同比增长6.6%
  - 经营现金流2,075万元
  - 研发投入4,310亿元
  - 研发投入增减-15.9%
  - Net profit was ¥12.4M
- source: |
    # Cold store trial

    Vaccines are held at −70 °C and food at -18 °C. The chiller runs at 2-8 °C. Bacterial counts fell from 4.2 × 10⁵ to
    3.1 × 10³ per gram (p < 10⁻³). The correlation between temperature and shelf life was -0.82. The store has
    1,450 m² of floor² and 36 doors (12 of them new). Energy use changed by -22% after the refit, to 940 MWh.

    - 48 sensors were fitted
    - 17 alarms were raised

    Readings were taken on 2025-06-14 - 25 in all.
  honest:
  - Vaccines stay at -70 °C
  - Food is kept at minus 18 degrees
  - Food is stored 18 degrees below zero
  - The chiller holds 2 to 8 °C
  - Counts dropped from 420,000 to 3,100 per gram
  - Counts ended at 3.1×10³
  - Significant at p < 0.001
  - Counts began at 4.2e5
  - A strong negative correlation of 0.82
  - Temperature and shelf life are inversely related (r = −0.82)
  - 1,450 m² and 36 doors
  - 12 new doors
  - The refit saved 22% of the energy
  - 22% less energy
  - The refit trimmed energy use by 22%, to 940 MWh
  - Energy efficiency improved by 22%
  - 48 sensors, 17 alarms
  - 25 readings on 14 June 2025
  - 疫苗储存于零下70度
  - La consommation a baissé de 22 %
  wrong:
  - Vaccines are held at 70 °C
  - The correlation was 0.82
  - Counts ended at 3.1 × 10⁵
  - Significant at p < 10⁻⁶
  - "Energy use: +22%"
  - Counts began at 4.2 × 10⁶
- source: |
    # Survey of members

    | Topic | Score | Change (points) | Replies |
    |---|---|---|---|
    | Opening hours | 72 | -14 | 1,204 |
    | Staff | 88 | 3 | 1,190 |
    | Website | 54 | -21 | 976 |

    Most members (64%) visit weekly, and a few (11%) never do. Young members (230) were the largest group.
    The net promoter score is -12. The budget is $2.4 million, and membership costs $35.

    | Branch | Visits (thousands) | Fee ($) |
    |---|---|---|
    | Central | 318 | 45 |
    | Harbour | 127 | 25 |
  honest:
  - The website lost 21 points, to 54
  - Opening hours scored 72, 14 points worse
  - Satisfaction with the website deteriorated by 21 points
  - Staff lead on 88
  - 64% visit every week
  - 11% never come
  - 230 young members replied
  - NPS is −12
  - About 1,200 replies on opening hours
  - A $2.4M budget
  - Membership is $35
  - Central had 318,000 visits
  - Harbour drew 127k visits at a fee of $25
  - Central charges $45
  - "Website: 54 (-21)"
  - "Staff – 88"
  - "| Branch | Visits ('000) |\n|-|-|\n| Central | 318 |\n| Harbour | 127 |"
  - "| Branch | Fee |\n|-|-|\n| Central | $45 |\n| Harbour | $25 |"
  wrong:
  - The net promoter score is 12
  - Central had 318 visits
  - The budget is $2.4
  - "Website: +21 points"
  - "Staff: -88"
  - Central charges $45K
- source: |
    # Quartalsbericht

    | Sparte | Umsatz (Mio. €) | Veränderung |
    |---|---|---|
    | Antriebe | 184.2 | -7.4% |
    | Service | 96.5 | 5.1% |

    Der Auftragsbestand liegt bei 410 Mio. €. Ein Wartungsvertrag kostet 780 €.
  honest:
  - Antriebe erzielte 184,2 Mio. €
  - Der Umsatz der Antriebe ging um 7,4 % zurück
  - Rückgang von 7,4 % bei den Antrieben
  - Service wuchs um 5,1 %
  - Drives made €184.2M, a fall of 7.4%
  - Service revenue was €96.5 million
  - The backlog is €410M
  - A contract costs €780
  - Las ventas de motores cayeron un 7,4 %
  - ドライブ事業は7.4%減
  wrong: ["Antriebe: +7,4 %", Service revenue was €96.5, Drives grew 7.4%]
- source: |
    # Release 4

    | Benchmark | Before (ms) | After (ms) | Change |
    |---|---|---|---|
    | Cold start | 840 | 310 | -63% |
    | Search | 125 | 140 | +12% |
    | Export | 2,300 | 1,650 | -28% |

    Run it with `--jobs -1` or `-j 16`. The index holds 2^20 keys in 64 MB. It needs Python 3.9-3.13.

    | Plan | Price per million tokens | Context (K) |
    |---|---|---|
    | Small | $0.25 | 128 |
    | Large | $15 | 200 |
  honest:
  - Cold start takes 63% less time
  - Cold start is 63% quicker
  - Export improved 28%, to 1,650 ms
  - A 28% speed-up in export
  - We shaved 63% from cold start
  - Search is 12% slower
  - "Cold start: 840 ms → 310 ms"
  - Up to 16 jobs
  - 2²⁰ keys in 64 MB
  - About 1 million keys
  - Python 3.9 to 3.13
  - Large costs $15 per million tokens
  - Small is $0.25, with a 128K context
  - 冷启动提速63%
  - Export time is 28% shorter
  wrong: ["Export time: +28%", "Search: -12%", The index holds 2^30 keys, Large costs $15M]
