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
chart-quadrants:
  least:
    en: |
      <d:title>One supplier is both cheap and quick</d:title>
      <d:chart type="scatter" highlight="Local">Supplier,Price,Days to deliver
      Local,$4.10,3
      National,$5.60,4
      Overseas,$3.80,19
      <d:quadrants/></d:chart>
    zh: |
      <d:title>只有一家供应商又便宜又快</d:title>
      <d:chart type="scatter" highlight="本地">供应商,单价,交货天数
      本地,4.10,3
      国内,5.60,4
      海外,3.80,19
      <d:quadrants/></d:chart>
  usual:
    en: |
      <d:title>Coffee and snacks grow fast and earn well</d:title>
      <d:chart type="scatter" title="Product lines" highlight="Coffee,Snacks">Line,Gross margin,Sales growth
      Coffee,58%,14%
      Snacks,47%,10%
      Ready meals,24%,12%
      Fruit,29%,7%
      Bakery,51%,1%
      Soft drinks,44%,3%
      Dairy,21%,2%
      Newspapers,17%,-5%
      <d:quadrants x="35%" y="5%">Raise prices | Invest | Cut back | Defend</d:quadrants>
      <d:flag at="Ready meals">Waste takes a fifth</d:flag></d:chart>
    zh: |
      <d:title>咖啡和零食增长快、毛利高</d:title>
      <d:chart type="scatter" title="各品类表现" highlight="咖啡,零食">品类,毛利率,销售增速
      咖啡,58%,14%
      零食,47%,10%
      即食餐,24%,12%
      水果,29%,7%
      烘焙,51%,1%
      饮料,44%,3%
      乳品,21%,2%
      报刊,17%,-5%
      <d:quadrants x="35%" y="5%">提价 | 加大投入 | 收缩 | 守住</d:quadrants>
      <d:flag at="即食餐">损耗占五分之一</d:flag></d:chart>
  most:
    en: |
      <d:title>The largest markets grow the slowest</d:title>
      <d:chart type="bubble" highlight="India">Market,Our share,Market growth,Sales
      China,12%,15%,420
      India,6%,26%,130
      Europe,28%,3%,610
      Brazil,19%,17%,90
      Japan,9%,2%,160
      Canada,22%,7%,110
      <d:quadrants x="15%" y="10%">Build | Lead | Review | Harvest</d:quadrants></d:chart>
    zh: |
      <d:title>最大的市场增长最慢</d:title>
      <d:chart type="bubble" highlight="印度">市场,份额,市场增速,销售额
      中国,12%,15%,420
      印度,6%,26%,130
      欧洲,28%,3%,610
      巴西,19%,17%,90
      日本,9%,2%,160
      加拿大,22%,7%,110
      <d:quadrants x="15%" y="10%">培育 | 领跑 | 复盘 | 收获</d:quadrants></d:chart>
chart-multiples:
  least:
    en: |
      <d:title>Younger staff value learning most</d:title>
      <d:chart type="bar" split="true" title="What keeps people here" highlight="Learning">Reason,Under 30,30 to 50,Over 50
      Pay,61%,66%,48%
      Learning,72%,41%,19%
      Flexible hours,44%,69%,52%
      Colleagues,38%,35%,58%
      Security,17%,39%,71%</d:chart>
    zh: |
      <d:title>年轻员工最看重成长</d:title>
      <d:chart type="bar" split="true" title="留任原因" highlight="成长">原因,青年,中年,资深
      薪酬,61%,66%,48%
      成长,72%,41%,19%
      弹性工时,44%,69%,52%
      同事,38%,35%,58%
      稳定,17%,39%,71%</d:chart>
  usual:
    en: |
      <d:title>Asia is the smallest region, and the fastest growing</d:title>
      <d:chart split="true" title="Revenue by region" unit="$M" highlight="Asia">Year,Americas,Europe,Asia
      2022,84,61,18
      2023,88,60,27
      2024,93,63,39
      2025,97,62,54
      <d:change as="cagr"/></d:chart>
    zh: |
      <d:title>亚洲规模最小，增长最快</d:title>
      <d:chart split="true" title="各地区收入" unit="亿元" highlight="亚洲">年份,美洲,欧洲,亚洲
      2022,84,61,18
      2023,88,60,27
      2024,93,63,39
      2025,97,62,54
      <d:change as="cagr"/></d:chart>
  most:
    en: |
      <d:title>Waits are growing at one clinic only</d:title>
      <d:chart type="line" split="true" title="Median wait" unit="days" highlight="Harbour">Quarter,Central,North,East,Harbour,South,West
      Q1,21,14,30,18,25,12
      Q2,19,15,27,24,24,11
      Q3,18,13,22,31,21,12
      Q4,16,12,20,38,20,10</d:chart>
    zh: |
      <d:title>只有一家诊所的等待时间在变长</d:title>
      <d:chart type="line" split="true" title="等待中位数" unit="天" highlight="港区">季度,中心,北区,东区,港区,南区,西区
      Q1,21,14,30,18,25,12
      Q2,19,15,27,24,24,11
      Q3,18,13,22,31,21,12
      Q4,16,12,20,38,20,10</d:chart>
  too-much: |
    <d:title>Nine clinics</d:title>
    <d:chart split="true">Quarter,A,B,C,D,E,F,G,H,I
    Q1,1,2,3,4,5,6,7,8,9
    Q2,2,3,4,5,6,7,8,9,9</d:chart>
chart-histogram:
  least:
    en: |
      <d:title>Most members are under forty</d:title>
      <d:chart type="histogram" title="Members by age">Age,Members
      20–29,310
      30–39,420
      40–49,180</d:chart>
    zh: |
      <d:title>多数会员不到四十岁</d:title>
      <d:chart type="histogram" title="各年龄段会员">年龄,会员
      20–29,310
      30–39,420
      40–49,180</d:chart>
  usual:
    en: |
      <d:title>A long tail of repairs misses the promise</d:title>
      <d:chart type="histogram" title="Repairs by time taken" unit="hours" bin="10">Hours
      6, 9, 11, 12, 14, 15, 17, 18, 19, 20, 21, 22, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
      32, 33, 35, 36, 38, 39, 41, 43, 44, 47, 49, 52, 55, 58, 63, 67, 74, 86
      <d:target value="50">Promise</d:target><d:average/>
      <d:sum from="50–60">Late repairs</d:sum></d:chart>
    zh: |
      <d:title>少数维修远超承诺时限</d:title>
      <d:chart type="histogram" title="维修用时分布" unit="小时" bin="10">小时
      6, 9, 11, 12, 14, 15, 17, 18, 19, 20, 21, 22, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
      32, 33, 35, 36, 38, 39, 41, 43, 44, 47, 49, 52, 55, 58, 63, 67, 74, 86
      <d:target value="50">承诺</d:target><d:average/>
      <d:sum from="50–60">超时维修</d:sum></d:chart>
  most:
    en: |
      <d:title>Marks fall into two groups</d:title>
      <d:chart type="histogram" title="Pupils by mark" bin="3">Mark
      31 34 35 37 38 38 40 41 41 42 43 44 46 47 50 55 61 64 66 67 69 70 70 71 72 73 73 74 76 77 79 82 85 91</d:chart>
    zh: |
      <d:title>成绩分为两组</d:title>
      <d:chart type="histogram" title="成绩分布" bin="3">分数
      31 34 35 37 38 38 40 41 41 42 43 44 46 47 50 55 61 64 66 67 69 70 70 71 72 73 73 74 76 77 79 82 85 91</d:chart>
  too-much: |
    <d:title>Too fine</d:title>
    <d:chart type="histogram" bin="1">Mark
    3 34 35 91</d:chart>
chart-slope:
  least:
    en: |
      <d:title>Online has overtaken the shops</d:title>
      <d:chart type="slope" title="Share of sales">Channel,2020,2025
      Shops,64%,43%
      Online,36%,57%</d:chart>
    zh: |
      <d:title>线上已超过门店</d:title>
      <d:chart type="slope" title="销售占比">渠道,2020,2025
      门店,64%,43%
      线上,36%,57%</d:chart>
  usual:
    en: |
      <d:title>Staff rate everything higher, except their careers</d:title>
      <d:row><d:chart grow="2" type="slope" title="Staff who are satisfied">Topic,2024,2025
      Colleagues,80%,88%
      Managers,68%,77%
      Careers,62%,44%
      Tools,51%,66%
      Pay,42%,53%</d:chart>
      <d:list><d:item title="Tools rose most">New laptops reached every team</d:item><d:item title="Careers fell to last">Promotions were frozen in the spring</d:item></d:list></d:row>
    zh: |
      <d:title>除职业发展外，各项满意度均上升</d:title>
      <d:row><d:chart grow="2" type="slope" title="员工满意度">方面,2024,2025
      同事,80%,88%
      主管,68%,77%
      职业发展,62%,44%
      工具,51%,66%
      薪酬,42%,53%</d:chart>
      <d:list><d:item title="工具提升最多">各团队都换了新电脑</d:item><d:item title="职业发展垫底">春季起晋升冻结</d:item></d:list></d:row>
  most:
    en: |
      <d:title>The lakes climbed from tenth to second</d:title>
      <d:chart type="slope" title="Visitors" unit="thousands" highlight="Lakes">Region,2019,2025
      Capital,910,940
      Coast,780,760
      Islands,640,690
      Highlands,620,580
      Vineyards,510,560
      Old towns,500,470
      Forests,430,450
      Spas,390,340
      Rivers,350,360
      Lakes,320,810
      Plains,210,230
      Border,190,150</d:chart>
    zh: |
      <d:title>湖区从第十位升至第二位</d:title>
      <d:chart type="slope" title="游客" unit="千人" highlight="湖区">地区,2019,2025
      省会,910,940
      海滨,780,760
      海岛,640,690
      高原,620,580
      酒庄,510,560
      古镇,500,470
      森林,430,450
      温泉,390,340
      河谷,350,360
      湖区,320,810
      平原,210,230
      边境,190,150</d:chart>
