chart-sum:
  least:
    en: |
      <d:title>Two channels bring most orders</d:title>
      <d:chart type="column" title="Orders by channel">Channel,Share
      App,46%
      Web,33%
      Phone,21%
      <d:sum from="App" to="Web">Online</d:sum></d:chart>
    zh: |
      <d:title>两个渠道带来大部分订单</d:title>
      <d:chart type="column" title="各渠道订单">渠道,占比
      应用,46%
      网站,33%
      电话,21%
      <d:sum from="应用" to="网站">线上</d:sum></d:chart>
  usual:
    en: |
      <d:title>Price and service explain three in four lost members</d:title>
      <d:chart type="bar" title="Main reason for leaving" unit="% of former members">Reason,Share
      Found a cheaper club,47%
      Disappointed with service,28%
      Gave no reason,11%
      Moved away,8%
      Stopped exercising,6%
      <d:sum from="Found a cheaper club" to="Disappointed with service" title="Ours to fix">A rival's offer, or our own service</d:sum>
      <d:sum from="Moved away" to="Stopped exercising" title="Beyond our reach">Their lives changed</d:sum></d:chart>
    zh: |
      <d:title>价格和服务造成四分之三的会员流失</d:title>
      <d:chart type="bar" title="离开的主要原因" unit="占流失会员">原因,占比
      找到更便宜的场馆,47%
      对服务失望,28%
      未说明原因,11%
      搬家,8%
      不再锻炼,6%
      <d:sum from="找到更便宜的场馆" to="对服务失望" title="可以挽回">对手的优惠或自身的服务</d:sum>
      <d:sum from="搬家" to="不再锻炼" title="无法挽回">生活发生变化</d:sum></d:chart>
  most:
    en: |
      <d:title>Commercial gains outweighed the rise in costs</d:title>
      <d:chart type="waterfall" title="Operating profit" unit="$M">Step,Profit
      FY24,120
      Price,34
      Volume,18
      Mix,9
      Materials,-21
      Wages,-12
      Currency,-4
      FY25,=
      <d:sum from="Price" to="Mix">Commercial</d:sum>
      <d:sum from="Materials" to="Currency">Costs</d:sum>
      <d:change from="FY24" to="FY25"/></d:chart>
    zh: |
      <d:title>经营改善超过了成本上涨</d:title>
      <d:chart type="waterfall" title="营业利润" unit="亿元">项目,利润
      2024年,120
      价格,34
      销量,18
      结构,9
      原料,-21
      工资,-12
      汇率,-4
      2025年,=
      <d:sum from="价格" to="结构">经营</d:sum>
      <d:sum from="原料" to="汇率">成本</d:sum>
      <d:change from="2024年" to="2025年"/></d:chart>
chart-growth:
  least:
    en: |
      <d:title>Costs fell by a fifth</d:title>
      <d:chart title="Cost of an order" highlight="After">Time,Cost
      Before,$8.40
      After,$6.70
      <d:change/></d:chart>
    zh: |
      <d:title>成本下降五分之一</d:title>
      <d:chart title="每单成本" unit="元" highlight="改造后">时间,成本
      改造前,8.40
      改造后,6.70
      <d:change/></d:chart>
  usual:
    en: |
      <d:title>Revenue has doubled in four years, and the plan keeps the pace</d:title>
      <d:chart title="Revenue" unit="$M">Year,Revenue
      2021,42
      2022,51
      2023,58
      2024,71
      2025,86
      2026,101
      2027,119
      <d:change from="2021" to="2025" as="cagr"/>
      <d:change from="2025" to="2027"/>
      <d:forecast from="2026">Plan</d:forecast></d:chart>
    zh: |
      <d:title>收入四年翻番，规划保持这一增速</d:title>
      <d:chart title="营业收入" unit="亿元">年份,收入
      2021,42
      2022,51
      2023,58
      2024,71
      2025,86
      2026,101
      2027,119
      <d:change from="2021" to="2025" as="cagr"/>
      <d:change from="2025" to="2027"/>
      <d:forecast from="2026">规划</d:forecast></d:chart>
  most:
    en: |
      <d:title>Subscriptions carry the growth</d:title>
      <d:row><d:chart grow="2" stack="true" title="Revenue" unit="$M">Year,Subscriptions,Licences,Services
      2022,21,30,14
      2023,33,28,15
      2024,48,25,17
      2025,66,22,19
      <d:change from="2022" to="2023"/><d:change from="2023" to="2024"/><d:change from="2024" to="2025"/>
      <d:target value="100">Goal</d:target></d:chart>
      <d:list><d:item title="Subscriptions tripled">They are now the largest line</d:item><d:item title="Licences shrink">Customers move as contracts end</d:item></d:list></d:row>
    zh: |
      <d:title>订阅业务带动增长</d:title>
      <d:row><d:chart grow="2" stack="true" title="营业收入" unit="亿元">年份,订阅,许可,服务
      2022,21,30,14
      2023,33,28,15
      2024,48,25,17
      2025,66,22,19
      <d:change from="2022" to="2023"/><d:change from="2023" to="2024"/><d:change from="2024" to="2025"/>
      <d:target value="100"/></d:chart>
      <d:list><d:item title="订阅增至三倍">已是最大的业务</d:item><d:item title="许可收缩">客户在合同到期后转为订阅</d:item></d:list></d:row>
  too-much: |
    <d:title>Every pair of years</d:title>
    <d:chart>Year,Revenue
    2021,42
    2022,51
    2023,58
    2024,71
    <d:change/><d:change as="ratio"/><d:change as="difference"/><d:change as="cagr"/><d:change to="2023"/>
    <d:change from="2022"/><d:change from="2022" as="ratio"/><d:change to="2023" as="ratio"/><d:change from="2023"/>
    <d:sum title="All four years">Before tax</d:sum><d:flag at="2024" title="Record">The best year so far</d:flag></d:chart>
chart-target:
  least:
    en: |
      <d:title>Two depots beat the average</d:title>
      <d:chart title="Parcels an hour">Depot,Parcels
      North,412
      East,388
      South,301
      <d:average/></d:chart>
    zh: |
      <d:title>两个仓库高于平均水平</d:title>
      <d:chart title="每小时包裹数">仓库,包裹
      北区,412
      东区,388
      南区,301
      <d:average/></d:chart>
  usual:
    en: |
      <d:title>Three depots miss the promise of delivery on time</d:title>
      <d:chart type="bar" title="Orders delivered on time" highlight="Harbour,Uplands,Islands">Depot,On time
      Central,97%
      Airport,95%
      Riverside,93%
      Old town,91%
      Harbour,84%
      Uplands,76%
      Islands,58%
      <d:target value="90%">Promise</d:target>
      <d:flag at="Islands" title="One ferry a day">A missed sailing costs a day</d:flag></d:chart>
    zh: |
      <d:title>三个仓库未兑现准时送达的承诺</d:title>
      <d:chart type="bar" title="准时送达率" highlight="港区,山区,海岛">仓库,准时率
      中心,97%
      机场,95%
      滨江,93%
      老城,91%
      港区,84%
      山区,76%
      海岛,58%
      <d:target value="90%">承诺</d:target>
      <d:flag at="海岛" title="每天一班渡轮">错过即延误一天</d:flag></d:chart>
  most:
    en: |
      <d:title>Output passed the target in the autumn</d:title>
      <d:chart title="Output" unit="thousand units" highlight="Oct,Nov,Dec">Month,Output
      Jan,61
      Feb,58
      Mar,66
      Apr,69
      May,44
      Jun,63
      Jul,72
      Aug,74
      Sep,78
      Oct,84
      Nov,88
      Dec,91
      <d:target value="80"/><d:average/>
      <d:flag at="May">Line rebuilt</d:flag><d:period from="Sep" to="Dec">Third shift</d:period></d:chart>
    zh: |
      <d:title>产量在秋季超过目标</d:title>
      <d:chart title="产量" unit="千件" highlight="10月,11月,12月">月份,产量
      1月,61
      2月,58
      3月,66
      4月,69
      5月,44
      6月,63
      7月,72
      8月,74
      9月,78
      10月,84
      11月,88
      12月,91
      <d:target value="80"/><d:average/>
      <d:flag at="5月">产线改造</d:flag><d:period from="9月" to="12月">增开夜班</d:period></d:chart>
chart-trend:
  least:
    en: |
      <d:title>Churn fell after the new plan</d:title>
      <d:chart type="line" title="Monthly churn">Month,Churn
      Jan,4.1%
      Feb,4.3%
      Mar,3.2%
      Apr,2.8%
      <d:flag at="Feb">New plan launched</d:flag><d:change from="Mar" to="Apr"/></d:chart>
    zh: |
      <d:title>新套餐推出后流失率下降</d:title>
      <d:chart type="line" title="月流失率">月份,流失率
      1月,4.1%
      2月,4.3%
      3月,3.2%
      4月,2.8%
      <d:flag at="2月">推出新套餐</d:flag><d:change from="3月" to="4月"/></d:chart>
  usual:
    en: |
      <d:title>Rail has recovered, and should pass its capacity in 2027</d:title>
      <d:chart type="line" title="Journeys" unit="millions" highlight="Rail">Year,Rail,Coach
      2018,61,44
      2019,64,45
      2020,27,19
      2021,35,24
      2022,54,33
      2023,63,36
      2024,72,37
      2025,78,38
      2026,84,38
      2027,93,39
      <d:period from="2020" to="2021">Lockdowns</d:period>
      <d:flag at="2023">Coastal line opens</d:flag>
      <d:target value="88">Capacity</d:target>
      <d:forecast from="2026"/></d:chart>
    zh: |
      <d:title>铁路客流已经恢复，预计2027年超过运力</d:title>
      <d:chart type="line" title="客运量" unit="百万人次" highlight="铁路">年份,铁路,公路
      2018,61,44
      2019,64,45
      2020,27,19
      2021,35,24
      2022,54,33
      2023,63,36
      2024,72,37
      2025,78,38
      2026,84,38
      2027,93,39
      <d:period from="2020" to="2021">出行受限</d:period>
      <d:flag at="2023">沿海线开通</d:flag>
      <d:target value="88">运力</d:target>
      <d:forecast from="2026"/></d:chart>
  most:
    en: |
      <d:title>Margin rises with scale</d:title>
      <d:chart type="combo" title="Revenue and margin">Year,Revenue,Margin
      2021,$270M,17.5%
      2022,$310M,18.2%
      2023,$365M,21.0%
      2024,$420M,19.6%
      2025,$505M,24.4%
      2026,$570M,25.0%
      <d:forecast from="2026"/><d:flag at="2024" series="Margin">Plant moved</d:flag>
      <d:target value="$450M">Break-even abroad</d:target></d:chart>
    zh: |
      <d:title>利润率随规模提高</d:title>
      <d:chart type="combo" title="收入与利润率">年份,收入,利润率
      2021,270亿,17.5%
      2022,310亿,18.2%
      2023,365亿,21.0%
      2024,420亿,19.6%
      2025,505亿,24.4%
      2026,570亿,25.0%
      <d:forecast from="2026"/><d:flag at="2024" series="利润率">工厂搬迁</d:flag>
      <d:target value="450亿">海外盈亏平衡</d:target></d:chart>
