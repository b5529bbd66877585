options-table:
  least:
    en: |
      <d:title>Leasing suits us better than buying</d:title>
      <d:table>
      | Option | Fit |
      | Lease | ◕ |
      | Buy | ◔ |</d:table>
    zh: |
      <d:title>租赁比购置更合适</d:title>
      <d:table>
      | 方案 | 匹配度 |
      | 租赁 | ◕ |
      | 购置 | ◔ |</d:table>
  usual:
    en: |
      <d:title>Free servicing is the only proposal that meets most of our tests</d:title>
      <d:table highlight="Free servicing" color="accent" key="Does not meet, Fully meets">
      | Proposal | Fixes service | Counters rivals | Improves data | Affordable | Verdict |
      | Free servicing | ● | ◕ | ◑ | ◕ | ✅ Adopt |
      | Trade-in bonus | ○ | ● | ◔ | ◑ | 🟡 Pilot first |
      | Survey gift | ○ | ○ | ● | ● | 🟡 Pilot first |
      | Loyalty discount | ○ | ◕ | ◔ | ○ | ❌ Drop |
      | Monthly magazine | ○ | ◔ | ◔ | ◑ | ❌ Drop |</d:table>
    zh: |
      <d:title>只有免费保养满足大部分标准</d:title>
      <d:table highlight="免费保养" color="accent" key="不满足，完全满足">
      | 提案 | 改善服务 | 应对竞争 | 完善数据 | 成本可控 | 结论 |
      | 免费保养 | ● | ◕ | ◑ | ◕ | ✅ 采纳 |
      | 置换补贴 | ○ | ● | ◔ | ◑ | 🟡 先试点 |
      | 问卷赠品 | ○ | ○ | ● | ● | 🟡 先试点 |
      | 老客折扣 | ○ | ◕ | ◔ | ○ | ❌ 放弃 |
      | 车主月刊 | ○ | ◔ | ◔ | ◑ | ❌ 放弃 |</d:table>
  most:
    en: |
      <d:title>The northern site leads on most criteria</d:title>
      <d:table harvey="true" highlight="North">
      | Criterion | North | South | East | West | Port |
      | Labour | 4 | 2 | 3 | 1 | 2 |
      | Land | 3 | 4 | 1 | 2 | 0 |
      | Power | 4 | 1 | 2 | 3 | 3 |
      | Roads | 3 | 2 | 4 | 1 | 4 |
      | Rail | 4 | 0 | 2 | 2 | 3 |
      | Suppliers | 2 | 3 | 3 | 1 | 4 |
      | Permits | 4 | 2 | 1 | 3 | 1 |
      | Grants | 3 | 4 | 0 | 2 | 1 |
      | Flood safety | 4 | 3 | 2 | 4 | 0 |</d:table>
    zh: |
      <d:title>北区厂址在多数标准上领先</d:title>
      <d:table harvey="true" highlight="北区">
      | 标准 | 北区 | 南区 | 东区 | 西区 | 港区 |
      | 用工 | 4 | 2 | 3 | 1 | 2 |
      | 土地 | 3 | 4 | 1 | 2 | 0 |
      | 电力 | 4 | 1 | 2 | 3 | 3 |
      | 公路 | 3 | 2 | 4 | 1 | 4 |
      | 铁路 | 4 | 0 | 2 | 2 | 3 |
      | 供应商 | 2 | 3 | 3 | 1 | 4 |
      | 审批 | 4 | 2 | 1 | 3 | 1 |
      | 补贴 | 3 | 4 | 0 | 2 | 1 |
      | 防洪 | 4 | 3 | 2 | 4 | 0 |</d:table>
  too-much: |
    <d:title>Scores out of ten</d:title>
    <d:table harvey="Fit">
    | Option | Fit |
    | Lease | 9 |</d:table>
heat-table:
  least:
    en: |
      <d:title>Fraud is the likelier risk</d:title>
      <d:table heat="Likelihood" color="negative">
      | Risk | Likelihood |
      | Fraud | High |
      | Flood | Low |</d:table>
    zh: |
      <d:title>欺诈是更可能发生的风险</d:title>
      <d:table heat="可能性" color="negative">
      | 风险 | 可能性 |
      | 欺诈 | 高 |
      | 洪水 | 低 |</d:table>
  usual:
    en: |
      <d:title>Customers who joined after the April relaunch stay longer</d:title>
      <d:table heat="true" key="Fewer stay, More stay">
      | Joined in | Month 1 | Month 2 | Month 3 | Month 4 | Month 5 | Month 6 |
      | January | 71% | 58% | 49% | 43% | 39% | 36% |
      | February | 72% | 59% | 51% | 44% | 40% | 38% |
      | March | 70% | 60% | 52% | 46% | 42% | |
      | April | 84% | 76% | 70% | 66% | | |
      | May | 86% | 79% | 74% | | | |
      | June | 88% | 81% | | | | |</d:table>
    zh: |
      <d:title>四月改版后加入的客户留存更久</d:title>
      <d:table heat="true" key="留存低，留存高">
      | 加入月份 | 第1月 | 第2月 | 第3月 | 第4月 | 第5月 | 第6月 |
      | 一月 | 71% | 58% | 49% | 43% | 39% | 36% |
      | 二月 | 72% | 59% | 51% | 44% | 40% | 38% |
      | 三月 | 70% | 60% | 52% | 46% | 42% | |
      | 四月 | 84% | 76% | 70% | 66% | | |
      | 五月 | 86% | 79% | 74% | | | |
      | 六月 | 88% | 81% | | | | |</d:table>
  most:
    en: |
      <d:title>Growth has moved from stores to online in every region</d:title>
      <d:table heat="true" highlight="Nordics">
      | Region | Stores | >> | >> | Online | >> | >> |
      | ^^ | Food | Home | Fashion | Food | Home | Fashion |
      | Nordics | -2% | -9% | -14% | +12% | +18% | +21% |
      | Germany | +1% | -4% | -8% | +7% | +11% | +13% |
      | France | +2% | -3% | -6% | +9% | +6% | +10% |
      | Iberia | +4% | +1% | -2% | +14% | +8% | +12% |
      | Italy | +3% | 0% | -3% | +5% | +4% | +9% |
      | Poland | +6% | +2% | -1% | +16% | +13% | +15% |
      | Benelux | -1% | -6% | -11% | +8% | +10% | +14% |
      | Ireland | 0% | -5% | -7% | +6% | +9% | +11% |</d:table>
    zh: |
      <d:title>各区域的增长都已从门店转向线上</d:title>
      <d:table heat="true" highlight="华东">
      | 区域 | 门店 | >> | >> | 线上 | >> | >> |
      | ^^ | 食品 | 家居 | 服饰 | 食品 | 家居 | 服饰 |
      | 华东 | -2% | -9% | -14% | +12% | +18% | +21% |
      | 华南 | +1% | -4% | -8% | +7% | +11% | +13% |
      | 华北 | +2% | -3% | -6% | +9% | +6% | +10% |
      | 华中 | +4% | +1% | -2% | +14% | +8% | +12% |
      | 西南 | +3% | 0% | -3% | +5% | +4% | +9% |
      | 西北 | +6% | +2% | -1% | +16% | +13% | +15% |
      | 东北 | -1% | -6% | -11% | +8% | +10% | +14% |
      | 港澳 | 0% | -5% | -7% | +6% | +9% | +11% |</d:table>
scorecard-table:
  least:
    en: |
      <d:title>One of two launches is late</d:title>
      <d:table key="🟢 On time, 🔴 Late">
      | Launch | Status |
      | Web shop | 🟢 |
      | Mobile app | 🔴 |</d:table>
    zh: |
      <d:title>两项发布中有一项延期</d:title>
      <d:table key="🟢 按时，🔴 延期">
      | 发布 | 状态 |
      | 网店 | 🟢 |
      | 手机应用 | 🔴 |</d:table>
  usual:
    en: |
      <d:title>Logistics is the one large unit that is shrinking</d:title>
      <d:table bars="Revenue, Growth" status="Plan" highlight="Logistics" total="true">
      | Unit | Revenue | Growth | Margin | Plan |
      | Software | $412M | +14% | 31% | On track |
      | Logistics | $338M | -6% | 8% | Off track |
      | Payments | $205M | +22% | 24% | On track |
      | Advisory | $126M | +3% | 17% | At risk |
      | Hardware | $64M | -2% | 5% | At risk |
      | Group | $1,145M | +6% | 20% | |</d:table>
    zh: |
      <d:title>物流是唯一在萎缩的大型业务</d:title>
      <d:table bars="收入，增速" status="进度" highlight="物流" total="true">
      | 业务 | 收入 | 增速 | 利润率 | 进度 |
      | 软件 | 41.2亿 | +14% | 31% | 正常 |
      | 物流 | 33.8亿 | -6% | 8% | 滞后 |
      | 支付 | 20.5亿 | +22% | 24% | 正常 |
      | 咨询 | 12.6亿 | +3% | 17% | 有风险 |
      | 硬件 | 6.4亿 | -2% | 5% | 有风险 |
      | 集团 | 114.5亿 | +6% | 20% | |</d:table>
  most:
    en: |
      <d:title>Billing holds up the move to the new platform</d:title>
      <d:row><d:table grow="2" bars="Moved" status="Status, Tested">
      | System | Moved | Tested | Status |
      | Identity | 100% | Yes | Done |
      | Catalogue | 92% | Yes | On track |
      | Search | 85% | Yes | On track |
      | Orders | 71% | Yes | In progress |
      | Stock | 64% | No | At risk |
      | Returns | 48% | No | At risk |
      | Billing | 22% | No | Blocked |
      | Reports | 0% | No | Not started |</d:table>
      <d:list><d:item title="Billing is blocked">It waits for the tax audit</d:item>
      <d:item title="Reports follow it">They read its ledger</d:item></d:list></d:row>
    zh: |
      <d:title>计费系统拖慢了平台迁移</d:title>
      <d:row><d:table grow="2" bars="已迁移" status="状态，已测试">
      | 系统 | 已迁移 | 已测试 | 状态 |
      | 身份 | 100% | 是 | 已完成 |
      | 商品 | 92% | 是 | 正常 |
      | 搜索 | 85% | 是 | 正常 |
      | 订单 | 71% | 是 | 进行中 |
      | 库存 | 64% | 否 | 有风险 |
      | 退货 | 48% | 否 | 有风险 |
      | 计费 | 22% | 否 | 受阻 |
      | 报表 | 0% | 否 | 未开始 |</d:table>
      <d:list><d:item title="计费受阻">等待税务审计</d:item>
      <d:item title="报表随后">依赖计费账目</d:item></d:list></d:row>
statement-table:
  least:
    en: |
      <d:title>Scale only if all three measures improve</d:title>
      <d:table highlight="Pilot gate">
      | Measure | Today | Pilot gate | Target | Owner |
      | Care rated good | 33% | 45% | 55% | Franchise managers |
      | Surveys returned | 40% | 55% | 65% | Customer services |
      | Repeat buyers | 15% | 17% | 20% | Sales |</d:table>
      <d:callout>The margin on repeat sales must cover the cost of servicing</d:callout>
    zh: |
      <d:title>三项指标都改善才推广</d:title>
      <d:table highlight="试点门槛">
      | 指标 | 现状 | 试点门槛 | 目标 | 负责方 |
      | 服务好评率 | 33% | 45% | 55% | 加盟店 |
      | 问卷回收率 | 40% | 55% | 65% | 客服部 |
      | 复购率 | 15% | 17% | 20% | 销售部 |</d:table>
      <d:callout>复购带来的利润须覆盖保养成本</d:callout>
  usual:
    en: |
      <d:title>Operating profit rose by half as subscriptions outgrew costs</d:title>
      <d:table highlight="Operating profit" total="true">
      | $M | Full year | >> | Change | >> |
      | ^^ | FY24 | FY25 | Amount | Share |
      | Revenue | | | | |
      | Subscriptions | 182.0 | 231.5 | +49.5 | +27% |
      | Services | 64.0 | 61.5 | -2.5 | -4% |
      | Total revenue | 246.0 | 293.0 | +47.0 | +19% |
      | Costs | | | | |
      | Delivery | 88.0 | 99.0 | +11.0 | +13% |
      | Sales and research | 116.0 | 131.0 | +15.0 | +13% |
      | Total costs | 204.0 | 230.0 | +26.0 | +13% |
      | Operating profit | 42.0 | 63.0 | +21.0 | +50% |</d:table>
    zh: |
      <d:title>订阅收入增长快于成本，营业利润增长五成</d:title>
      <d:table highlight="营业利润" total="true">
      | 百万元 | 全年 | >> | 变动 | >> |
      | ^^ | 上年 | 本年 | 金额 | 幅度 |
      | 收入 | | | | |
      | 订阅 | 182.0 | 231.5 | +49.5 | +27% |
      | 服务 | 64.0 | 61.5 | -2.5 | -4% |
      | 收入合计 | 246.0 | 293.0 | +47.0 | +19% |
      | 成本 | | | | |
      | 交付 | 88.0 | 99.0 | +11.0 | +13% |
      | 销售与研发 | 116.0 | 131.0 | +15.0 | +13% |
      | 成本合计 | 204.0 | 230.0 | +26.0 | +13% |
      | 营业利润 | 42.0 | 63.0 | +21.0 | +50% |</d:table>
  most:
    en: |
      <d:title>Net income doubled in two years</d:title>
      <d:table subtotals="Gross profit, EBITDA, Profit before tax" total="true" highlight="FY25">
      | $M | FY23 | FY24 | FY25 |
      | Revenue | 210 | 246 | 293 |
      | - of which recurring | 150 | 182 | 231 |
      | Cost of sales | (80) | (88) | (99) |
      | Gross profit | 130 | 158 | 194 |
      | Overheads | (86) | (104) | (117) |
      | EBITDA | 44 | 54 | 77 |
      | Depreciation | (10) | (12) | (14) |
      | Interest | (6) | (6) | (7) |
      | Profit before tax | 28 | 36 | 56 |
      | Tax | (7) | (9) | (14) |
      | Net income | 21 | 27 | 42 |</d:table>
    zh: |
      <d:title>净利润两年翻番</d:title>
      <d:table subtotals="毛利，息税折旧前利润，税前利润" total="true" highlight="本年">
      | 百万元 | 前年 | 上年 | 本年 |
      | 收入 | 210 | 246 | 293 |
      | - 其中经常性收入 | 150 | 182 | 231 |
      | 销售成本 | (80) | (88) | (99) |
      | 毛利 | 130 | 158 | 194 |
      | 管理费用 | (86) | (104) | (117) |
      | 息税折旧前利润 | 44 | 54 | 77 |
      | 折旧 | (10) | (12) | (14) |
      | 利息 | (6) | (6) | (7) |
      | 税前利润 | 28 | 36 | 56 |
      | 所得税 | (7) | (9) | (14) |
      | 净利润 | 21 | 27 | 42 |</d:table>
