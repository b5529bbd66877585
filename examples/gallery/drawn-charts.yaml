funnel:
  least:
    en: |
      <d:title>One applicant in five is hired</d:title>
      <d:funnel>Stage,People
      Applied,200
      Hired,40</d:funnel>
    zh: |
      <d:title>五位应聘者中录用一位</d:title>
      <d:funnel>阶段,人数
      应聘,200
      录用,40</d:funnel>
  usual:
    en: |
      <d:title>We lose most buyers between the trial and the first payment</d:title>
      <d:funnel title="People at each stage" unit="last quarter" highlight="Paid" color="accent">
      | Stage | People | What we see |
      | Visited | 48,000 | Two thirds come from search |
      | Signed up | 31,200 | The short form works well |
      | Began a trial | 22,500 | Most start on the first day |
      | Paid | 6,300 | The price first appears at the checkout |
      | Renewed | 5,100 | Those who pay tend to stay |</d:funnel>
    zh: |
      <d:title>流失最多的环节是从试用到首次付费</d:title>
      <d:funnel title="各阶段人数" unit="上季度" highlight="付费" color="accent">
      | 阶段 | 人数 | 观察 |
      | 访问 | 48,000 | 三分之二来自搜索 |
      | 注册 | 31,200 | 简短表单效果良好 |
      | 试用 | 22,500 | 多数在首日开始 |
      | 付费 | 6,300 | 结账时才首次看到价格 |
      | 续费 | 5,100 | 付费用户大多留下 |</d:funnel>
  most:
    en: |
      <d:title>Few leads reach a signed contract</d:title>
      <d:row><d:funnel grow="2" title="Accounts by stage" highlight="Qualified">Stage,Accounts
      Reached,1.2M
      Responded,860K
      Interested,610K
      Qualified,240K
      Shown a demo,170K
      Quoted,96K
      Negotiating,41K
      Signed,18K</d:funnel>
      <d:list><d:item title="Qualifying cuts deepest">Most lack a budget</d:item>
      <d:item title="Demos hold up">Few leave after one</d:item></d:list></d:row>
    zh: |
      <d:title>最终签约的线索很少</d:title>
      <d:row><d:funnel grow="2" title="各阶段客户数" highlight="合格">阶段,客户
      触达,120万
      回应,86万
      有意向,61万
      合格,24万
      已演示,17万
      已报价,9.6万
      谈判中,4.1万
      签约,1.8万</d:funnel>
      <d:list><d:item title="资格审核淘汰最多">多数没有预算</d:item>
      <d:item title="演示环节稳定">看过后很少离开</d:item></d:list></d:row>
  too-much: "<d:title>Nine</d:title><d:funnel>Stage,N\nA,9\nB,8\nC,7\nD,6\nE,5\nF,4\nG,3\nH,2\nI,1</d:funnel>"
dumbbell:
  least:
    en: |
      <d:title>Both depots ship faster</d:title>
      <d:dumbbell unit="Hours">Depot,Before,After
      North,31,18
      South,26,22</d:dumbbell>
    zh: |
      <d:title>两个仓库发货都更快了</d:title>
      <d:dumbbell unit="小时">仓库,之前,之后
      北仓,31,18
      南仓,26,22</d:dumbbell>
  usual:
    en: |
      <d:title>Every depot but the port now delivers more orders on time</d:title>
      <d:dumbbell title="Orders delivered on time" highlight="Port" color="accent">
      | Depot | 2024 | 2025 |
      | North | 71% | 94% |
      | Central | 76% | 92% |
      | Airport | 80% | 91% |
      | South | 83% | 89% |
      | Lakes | 78% | 83% |
      | Port | 82% | 69% |</d:dumbbell>
    zh: |
      <d:title>除港区外，各仓库的准时率都有提高</d:title>
      <d:dumbbell title="订单准时送达率" highlight="港区" color="accent">
      | 仓库 | 2024 | 2025 |
      | 北区 | 71% | 94% |
      | 中区 | 76% | 92% |
      | 机场 | 80% | 91% |
      | 南区 | 83% | 89% |
      | 湖区 | 78% | 83% |
      | 港区 | 82% | 69% |</d:dumbbell>
  most:
    en: |
      <d:title>We pay below the market in most roles</d:title>
      <d:dumbbell title="Median pay" change="Gap" highlight="Data science">Role,Market,Ours
      Data science,$148K,$121K
      Security,$141K,$122K
      Engineering,$136K,$124K
      Product,$129K,$119K
      Legal,$125K,$118K
      Design,$108K,$101K
      Finance,$98K,$95K
      Marketing,$92K,$91K
      Sales,$88K,$88K
      People,$81K,$84K
      Operations,$72K,$78K
      Support,$54K,$63K</d:dumbbell>
    zh: |
      <d:title>多数岗位的薪酬低于市场</d:title>
      <d:dumbbell title="薪酬中位数" change="差距" highlight="数据">岗位,市场,我们
      数据,48万,39万
      安全,45万,39万
      研发,43万,40万
      产品,41万,38万
      法务,40万,37万
      设计,34万,32万
      财务,31万,30万
      市场,29万,28万
      销售,28万,28万
      人事,25万,26万
      运营,22万,25万
      客服,16万,20万</d:dumbbell>
  too-much: "<d:title>Three dates</d:title><d:dumbbell>Depot,2023,2024,2025\nNorth,1,2,3</d:dumbbell>"
bullet-chart:
  least:
    en: |
      <d:title>Sales are short of the plan</d:title>
      <d:bullet-chart>Measure,Actual,Plan
      Sales,$41M,$45M</d:bullet-chart>
    zh: |
      <d:title>销售额未达计划</d:title>
      <d:bullet-chart>指标,实际,计划
      销售额,41亿,45亿</d:bullet-chart>
  usual:
    en: |
      <d:title>We met three of five targets, and churn is the widest miss</d:title>
      <d:bullet-chart title="Results against target" unit="full year" highlight="Churn" color="negative" lower="Churn">
      | Measure | Actual | Target |
      | Revenue | $48.2M | $45.0M |
      | Gross margin | 64% | 62% |
      | New customers | 1,310 | 1,200 |
      | Satisfaction score | 41 | 50 |
      | Churn | 6.4% | 5.0% |</d:bullet-chart>
    zh: |
      <d:title>五项目标完成三项，流失率差距最大</d:title>
      <d:bullet-chart title="目标完成情况" unit="全年" highlight="流失率" color="negative" lower="流失率">
      | 指标 | 实际 | 目标 |
      | 收入 | 4.8亿 | 4.5亿 |
      | 毛利率 | 64% | 62% |
      | 新客户 | 1,310 | 1,200 |
      | 满意度 | 41 | 50 |
      | 流失率 | 6.4% | 5.0% |</d:bullet-chart>
  most:
    en: |
      <d:title>Half of the regions reached their quota</d:title>
      <d:bullet-chart title="Bookings" unit="$M">Region,Booked,Quota,Poor,Fair,Good,Why
      North,92,80,50,75,100,Two large renewals
      Central,84,78,50,75,100,A new partner
      Coast,77,70,45,70,100,Higher prices
      Capital,71,70,45,70,100,As planned
      South,58,66,40,65,100,A deal slipped
      Lakes,49,60,40,60,100,Two posts are vacant
      Hills,38,52,35,55,100,A rival cut prices
      Islands,22,40,25,45,100,A late launch</d:bullet-chart>
    zh: |
      <d:title>一半区域完成了指标</d:title>
      <d:bullet-chart title="签约额" unit="百万元">区域,签约,指标,差,中,好,原因
      华北,92,80,50,75,100,两笔大额续约
      华中,84,78,50,75,100,新增合作方
      华东,77,70,45,70,100,价格上调
      华南,71,70,45,70,100,符合计划
      西南,58,66,40,65,100,一笔订单推迟
      西北,49,60,40,60,100,两个岗位空缺
      东北,38,52,35,55,100,对手降价
      港澳,22,40,25,45,100,上市较晚</d:bullet-chart>
  too-much: "<d:title>Nine</d:title><d:bullet-chart>M,A,T\nA,1,2\nB,1,2\nC,1,2\nD,1,2\nE,1,2\nF,1,2\nG,1,2\nH,1,2\nI,1,2</d:bullet-chart>"
marimekko:
  least:
    en: |
      <d:title>Online matters more in the cities</d:title>
      <d:marimekko>Area,Size,Online,Stores
      Cities,$60M,45%,55%
      Towns,$35M,20%,80%</d:marimekko>
    zh: |
      <d:title>线上渠道在城市更重要</d:title>
      <d:marimekko>地区,规模,线上,门店
      城市,60亿,45%,55%
      乡镇,35亿,20%,80%</d:marimekko>
  usual:
    en: |
      <d:title>Our share is smallest in the largest segment</d:title>
      <d:marimekko title="Market by segment and supplier" unit="$M" highlight="Our company">
      | Segment | Our company | Market leader | Challenger | All others |
      | Large firms | 58 | 346 | 187 | 129 |
      | Mid-sized firms | 106 | 163 | 115 | 96 |
      | Small firms | 122 | 64 | 51 | 83 |
      | Public sector | 79 | 36 | 27 | 38 |</d:marimekko>
    zh: |
      <d:title>在最大的细分市场，我们的份额最小</d:title>
      <d:marimekko title="各细分市场的供应商构成" unit="百万元" highlight="本公司">
      | 细分市场 | 本公司 | 领先者 | 挑战者 | 其他 |
      | 大型企业 | 58 | 346 | 187 | 129 |
      | 中型企业 | 106 | 163 | 115 | 96 |
      | 小型企业 | 122 | 64 | 51 | 83 |
      | 公共部门 | 79 | 36 | 27 | 38 |</d:marimekko>
  most:
    en: |
      <d:title>The east still burns coal for half of its power</d:title>
      <d:marimekko title="Power by source" unit="TWh" highlight="East" labels="value">Grid,Coal,Gas,Nuclear,Hydro,Wind,Solar
      East,210,70,50,30,40,20
      North,60,110,70,20,60,10
      West,20,80,10,90,30,50
      South,50,90,30,5,15,40
      Coast,10,60,50,,50,10
      Plains,40,20,,5,70,15
      Hills,10,15,20,70,10,5
      Isles,30,45,,5,20,15</d:marimekko>
    zh: |
      <d:title>东部一半的电力仍来自煤炭</d:title>
      <d:marimekko title="发电量构成" unit="太瓦时" highlight="东部" labels="value">电网,煤电,气电,核电,水电,风电,光伏
      东部,210,70,50,30,40,20
      北部,60,110,70,20,60,10
      西部,20,80,10,90,30,50
      南部,50,90,30,5,15,40
      沿海,10,60,50,,50,10
      平原,40,20,,5,70,15
      山区,10,15,20,70,10,5
      海岛,30,45,,5,20,15</d:marimekko>
  too-much: "<d:title>A sliver</d:title><d:marimekko>Area,A,B\nMainland,900,800\nArchipelago,3,2</d:marimekko>"
treemap:
  least:
    en: |
      <d:title>Pay is most of the budget</d:title>
      <d:treemap>Item,Share
      Pay,70%
      The rest,30%</d:treemap>
    zh: |
      <d:title>薪酬占预算的大部分</d:title>
      <d:treemap>项目,占比
      薪酬,70%
      其他,30%</d:treemap>
  usual:
    en: |
      <d:title>Model training and serving take half of the cloud bill</d:title>
      <d:treemap title="Cloud spend by service" unit="$K a month" highlight="Model training, Model serving">
      | Service | Spend |
      | Model training | 420 |
      | Model serving | 260 |
      | Databases | 175 |
      | Web servers | 140 |
      | Object storage | 110 |
      | Network | 85 |
      | Analytics | 70 |
      | Monitoring | 45 |
      | Backups | 32 |
      | Security | 23 |</d:treemap>
    zh: |
      <d:title>模型训练与推理占云支出的一半</d:title>
      <d:treemap title="各项云服务支出" unit="千元/月" highlight="模型训练，模型推理">
      | 服务 | 支出 |
      | 模型训练 | 420 |
      | 模型推理 | 260 |
      | 数据库 | 175 |
      | 网站服务器 | 140 |
      | 对象存储 | 110 |
      | 网络 | 85 |
      | 数据分析 | 70 |
      | 监控 | 45 |
      | 备份 | 32 |
      | 安全 | 23 |</d:treemap>
  most:
    en: |
      <d:title>Fresh food is the largest part of sales</d:title>
      <d:treemap title="Sales" unit="$M">Aisle,Line,Sales
      Fresh,Meat,180
      Fresh,Produce,150
      Fresh,Dairy,120
      Fresh,Bakery,60
      Fresh,Fish,35
      Pantry,Snacks,95
      Pantry,Cereals,70
      Pantry,Tins,55
      Pantry,Sauces,30
      Pantry,Spices,6
      Drinks,Soft drinks,85
      Drinks,Wine,65
      Drinks,Beer,50
      Drinks,Coffee,30
      Drinks,Tea,9
      Home,Cleaning,60
      Home,Paper,40
      Home,Pets,28
      Home,Garden,8
      Home,Stationery,4</d:treemap>
    zh: |
      <d:title>生鲜是销售额中最大的部分</d:title>
      <d:treemap title="销售额" unit="百万元">大类,品类,销售额
      生鲜,肉类,180
      生鲜,果蔬,150
      生鲜,乳品,120
      生鲜,烘焙,60
      生鲜,水产,35
      食品,零食,95
      食品,谷物,70
      食品,罐头,55
      食品,酱料,30
      食品,香料,6
      饮品,软饮,85
      饮品,葡萄酒,65
      饮品,啤酒,50
      饮品,咖啡,30
      饮品,茶,9
      家居,清洁,60
      家居,纸品,40
      家居,宠物,28
      家居,园艺,8
      家居,文具,4</d:treemap>
  too-much: "<d:title>Seven groups</d:title><d:treemap>G,N,V\nA,a,1\nB,b,1\nC,c,1\nD,d,1\nE,e,1\nF,f,1\nG,g,1</d:treemap>"
