gantt:
  least:
    en: |
      <d:title>The move takes one quarter</d:title>
      <d:gantt highlight="Move the teams">
      Task,Start,End
      Fit out the floor,W1,W8
      Move the teams,W7,W11
      Close the old office,W12,W13
      </d:gantt>
    zh: |
      <d:title>搬迁用时一个季度</d:title>
      <d:gantt>
      任务,时间
      装修新楼层,第1-8周
      团队搬迁,第7-11周
      关闭旧办公室,第12-13周
      </d:gantt>
  usual:
    en: |
      <d:title>A six-month pilot proves the case before we scale</d:title>
      <d:gantt highlight="Pilot">
      | Workstream | Task | Owner | Start | End | Phase |
      |---|---|---|---|---|---|
      | Free service | Set standards | After-sales | Jan 2027 | Mar 2027 | Prepare |
      | | Pilot in 40 larger outlets | After-sales | Apr 2027 | Sep 2027 | Pilot |
      | | Roll out to all franchises | After-sales | Oct 2027 | Jun 2028 | Scale |
      | Trade-in | Cost the offer | Finance | Feb 2027 | May 2027 | Prepare |
      | | Test two price levels | Finance | Jun 2027 | Sep 2027 | Pilot |
      | | Offer at every renewal | Finance | Nov 2027 | Jun 2028 | Scale |
      | Buyer data | Build one buyer profile | Marketing | Jan 2027 | Jul 2027 | Prepare |
      | | Target offers by profile | Marketing | Oct 2027 | Mar 2028 | Scale |
      | Staff | Train pilot staff | People team | Mar 2027 | Jun 2027 | Pilot |
      | | Link rewards to care ratings | People team | Jan 2028 | Jun 2028 | Scale |
      | | Pilot opens | | Apr 2027 | | |
      | | Board go or no-go | | Sep 2027 | | |
      | | First review | | Mar 2028 | | |
      </d:gantt>
    zh: |
      <d:title>先试点六个月，验证后再全面推广</d:title>
      <d:gantt highlight="试点">
      | 工作线 | 任务 | 负责人 | 开始 | 结束 | 阶段 |
      | 免费保养 | 制定标准 | 售后部 | 2027年1月 | 2027年3月 | 准备 |
      | | 在大型门店试点 | 售后部 | 2027年4月 | 2027年9月 | 试点 |
      | | 推广至全部门店 | 售后部 | 2027年10月 | 2028年6月 | 推广 |
      | 以旧换新 | 测算成本 | 财务部 | 2027年2月 | 2027年5月 | 准备 |
      | | 测试两档价格 | 财务部 | 2027年6月 | 2027年9月 | 试点 |
      | 客户数据 | 建立统一档案 | 市场部 | 2027年1月 | 2027年7月 | 准备 |
      | | 按档案定向推荐 | 市场部 | 2027年10月 | 2028年3月 | 推广 |
      | | 董事会决策 | | 2027年9月 | | |
      </d:gantt>
  most:
    en: |
      <d:title>Data migration is the one task that is late</d:title>
      <d:gantt>
      | Workstream | Task | Owner | Start | End | Status |
      | Design | Map processes | Operations | month 1 | month 3 | Done |
      | Design | Agree the target | Operations | month 4 | month 6 | Done |
      | Design | Choose a vendor | Purchasing | month 3 | month 4 | Done |
      | Build | Configure finance | IT | month 5 | month 9 | Under way |
      | Build | Configure stock | IT | month 10 | month 13 | Planned |
      | Build | Connect the shops | Vendor | month 7 | month 12 | Under way |
      | Data | Clean the records | Finance | month 2 | month 6 | Done |
      | Data | Migrate | Finance | month 7 | month 11 | Late |
      | Data | Data signed off | | month 13 | | |
      | Test | Test each part | Quality | month 9 | month 12 | Planned |
      | Test | Test end to end | Quality | month 13 | month 15 | Planned |
      | People | Write the courses | Training | month 8 | month 11 | Under way |
      | People | Train all users | Training | month 12 | month 16 | Planned |
      | Launch | Cut over | Operations | month 16 | month 16 | Planned |
      | Launch | Support | IT | month 17 | month 18 | Planned |
      | | Design frozen | | month 6 | | |
      | | Go live | | month 16 | | |
      </d:gantt>
    zh: |
      <d:title>数据迁移是唯一延期的任务</d:title>
      <d:gantt>
      | 工作线 | 任务 | 负责人 | 开始 | 结束 | 状态 |
      | 设计 | 梳理流程 | 运营部 | 第1个月 | 第3个月 | 已完成 |
      | 设计 | 确定目标 | 运营部 | 第4个月 | 第6个月 | 已完成 |
      | 设计 | 选定供应商 | 采购部 | 第3个月 | 第4个月 | 已完成 |
      | 建设 | 配置财务模块 | 信息部 | 第5个月 | 第9个月 | 进行中 |
      | 建设 | 配置库存模块 | 信息部 | 第10个月 | 第13个月 | 未开始 |
      | 建设 | 接入门店 | 供应商 | 第7个月 | 第12个月 | 进行中 |
      | 数据 | 清洗记录 | 财务部 | 第2个月 | 第6个月 | 已完成 |
      | 数据 | 迁移 | 财务部 | 第7个月 | 第11个月 | 延期 |
      | 数据 | 数据验收 | | 第13个月 | | |
      | 测试 | 分项测试 | 质量部 | 第9个月 | 第12个月 | 未开始 |
      | 测试 | 全程测试 | 质量部 | 第13个月 | 第15个月 | 未开始 |
      | 人员 | 培训全体用户 | 培训部 | 第12个月 | 第16个月 | 未开始 |
      | 上线 | 系统切换 | 运营部 | 第16个月 | 第16个月 | 未开始 |
      | 上线 | 支持 | 信息部 | 第17个月 | 第18个月 | 未开始 |
      | | 正式上线 | | 第16个月 | | |
      </d:gantt>
  too-much: |
    <d:title>Six phases</d:title>
    <d:gantt>
    Task,Start,End,Phase
    Ask,Q1,Q1,One
    Plan,Q2,Q2,Two
    Build,Q3,Q3,Three
    Test,Q4,Q4,Four
    Ship,Q5,Q5,Five
    Learn,Q6,Q6,Six
    </d:gantt>
matrix:
  least:
    en: |
      <d:title>Two questions sort every task</d:title>
      <d:matrix across="Urgency" up="Importance">
      <d:item title="Plan"/>
      <d:item title="Do"/>
      <d:item title="Drop"/>
      <d:item title="Hand over"/>
      </d:matrix>
    zh: |
      <d:title>两个问题给任务分类</d:title>
      <d:matrix across="紧急程度" up="重要程度">
      <d:item title="规划"/>
      <d:item title="立即做"/>
      <d:item title="放弃"/>
      <d:item title="委托"/>
      </d:matrix>
  usual:
    en: |
      <d:title>Service and trade-in give the most loyalty for their cost</d:title>
      <d:matrix across="Cost to us: Low -> High" up="Effect on loyalty: Low -> High" max="10">
      <d:item title="Do first" color="primary"/>
      <d:item title="Too costly"/>
      <d:item title="Quick wins"/>
      <d:item title="Drop"/>
      | Option | Cost | Effect |
      | Three years of free service | 2.5 | 9 |
      | Generous trade-in | 3.5 | 7 |
      | Loyalty discount | 8.5 | 8 |
      | Questionnaire gift | 1 | 3.5 |
      | Owners' club | 6.5 | 4 |
      | Monthly magazine | 7 | 1 |
      </d:matrix>
    zh: |
      <d:title>保养与置换的性价比最高</d:title>
      <d:matrix across="成本：低 → 高" up="对忠诚度的影响：低 → 高" max="10">
      <d:item title="优先实施" color="primary"/>
      <d:item title="成本过高"/>
      <d:item title="顺手可做"/>
      <d:item title="放弃"/>
      | 方案 | 成本 | 影响 |
      | 三年免费保养 | 2.5 | 9 |
      | 高价置换 | 3.5 | 7 |
      | 老客户折扣 | 8.5 | 8 |
      | 问卷赠礼 | 1 | 3.5 |
      | 月刊 | 7 | 1 |
      </d:matrix>
  most:
    en: |
      <d:title>Three of twelve risks need the board</d:title>
      <d:matrix across="Likelihood: Rare -> Likely" up="Harm: Slight -> Severe" highlight="Supplier fails, Data breach, Late permit">
      <d:item title="Insure"/>
      <d:item title="Act now"/>
      <d:item title="Accept"/>
      <d:item title="Manage"/>
      Risk,Likelihood,Harm
      Supplier fails,4,5
      Data breach,4.5,4
      Late permit,3.5,3.6
      Flood,1,5
      Fire,1.5,4
      Lawsuit,2,4.4
      Strike,3,3
      Price rise,5,2
      Staff turnover,4,2
      Theft,2,1
      Power cut,2,2
      Bad weather,4,1
      </d:matrix>
    zh: |
      <d:title>十二项风险中有三项须上报</d:title>
      <d:matrix across="可能性：低 → 高" up="损失：轻 → 重" highlight="供应商倒闭，数据泄露，许可延误">
      <d:item title="投保"/>
      <d:item title="立即处理"/>
      <d:item title="接受"/>
      <d:item title="管理"/>
      风险,可能性,损失
      供应商倒闭,4,5
      数据泄露,4.5,4
      许可延误,3.5,3.6
      洪水,1,5
      火灾,1.5,4
      诉讼,2,4.4
      罢工,3,3
      涨价,5,2
      人员流失,4,2
      失窃,2,1
      停电,2,2
      恶劣天气,4,1
      </d:matrix>
  too-much: |
    <d:title>Five quadrants</d:title>
    <d:matrix across="Cost" up="Effect">
    <d:item title="One"/>
    <d:item title="Two"/>
    <d:item title="Three"/>
    <d:item title="Four"/>
    <d:item title="Five"/>
    </d:matrix>
matrix-of-words:
  least:
    en: |
      <d:title>Skill and will decide how to lead</d:title>
      <d:matrix across="Low skill -> High skill" up="Low will -> High will">
      <d:item title="Guide">Teach</d:item>
      <d:item title="Delegate">Step back</d:item>
      <d:item title="Direct">Set tasks</d:item>
      <d:item title="Excite">Find the cause</d:item>
      </d:matrix>
    zh: |
      <d:title>能力与意愿决定带人方式</d:title>
      <d:matrix across="能力低 → 能力高" up="意愿低 → 意愿高">
      <d:item title="指导">传授方法</d:item>
      <d:item title="授权">放手</d:item>
      <d:item title="指挥">明确任务</d:item>
      <d:item title="激励">找到原因</d:item>
      </d:matrix>
  usual:
    en: |
      <d:title>Strategic suppliers deserve most of our time</d:title>
      <d:matrix across="Risk to supply: Low -> High" up="Share of spend: Low -> High">
      <d:item title="Leverage" icon="scale">Tender steel and freight every year, and pool our volumes</d:item>
      <d:item title="Strategic" icon="target" color="primary">Sign long contracts for cells and chips, and plan capacity together</d:item>
      <d:item title="Routine" icon="shopping-cart">Move office goods to one catalogue with no approvals</d:item>
      <d:item title="Bottleneck" icon="alert-triangle">Hold stock of rare castings, and qualify a second source</d:item>
      </d:matrix>
    zh: |
      <d:title>战略供应商最值得投入时间</d:title>
      <d:matrix across="供应风险：低 → 高" up="支出占比：低 → 高">
      <d:item title="杠杆型">钢材与运输每年招标，集中采购量</d:item>
      <d:item title="战略型" color="primary">电芯与芯片签长约，共同规划产能</d:item>
      <d:item title="常规型">办公用品统一目录，免审批</d:item>
      <d:item title="瓶颈型">稀缺铸件备库存，开发第二来源</d:item>
      </d:matrix>
  most:
    en: |
      <d:title>Each customer group needs its own plan</d:title>
      <d:matrix across="Loyalty: Low -> High" up="Value: Low -> High">
      <d:item title="Win over">
      - Call before renewal
      - Match rival offers
      - Fix open complaints
      </d:item>
      <d:item title="Protect" color="accent">
      - Name an account lead
      - Give early access
      - Ask for referrals
      </d:item>
      <d:item title="Serve cheaply">
      - Move to self-service
      - End paper bills
      - Stop discounts
      </d:item>
      <d:item title="Grow">
      - Offer bundles
      - Suggest upgrades
      - Reward referrals
      </d:item>
      </d:matrix>
    zh: |
      <d:title>每类客户各有对策</d:title>
      <d:matrix across="忠诚度：低 → 高" up="价值：低 → 高">
      <d:item title="争取">
      - 续约前致电
      - 比照对手报价
      - 解决投诉
      </d:item>
      <d:item title="守住" color="accent">
      - 指定客户经理
      - 优先体验
      - 邀请推荐
      </d:item>
      <d:item title="低成本服务">
      - 转向自助
      - 取消纸质账单
      - 停止折扣
      </d:item>
      <d:item title="培育">
      - 提供套餐
      - 建议升级
      - 奖励推荐
      </d:item>
      </d:matrix>
cycle:
  least:
    en: |
      <d:title>Three stages repeat</d:title>
      <d:cycle>
      <d:item title="Build"/>
      <d:item title="Measure"/>
      <d:item title="Learn"/>
      </d:cycle>
    zh: |
      <d:title>三个阶段循环往复</d:title>
      <d:cycle>
      <d:item title="构建"/>
      <d:item title="衡量"/>
      <d:item title="学习"/>
      </d:cycle>
  usual:
    en: |
      <d:title>Each turn of the flywheel makes the next one cheaper</d:title>
      <d:cycle center="The growth flywheel">
      <d:item title="Lower prices" icon="tag">Savings go back to shoppers within the quarter</d:item>
      <d:item title="More shoppers" icon="users">Visits rise with no extra advertising</d:item>
      <d:item title="More sellers" icon="building-store">Traffic draws brands that once stayed away</d:item>
      <d:item title="Wider choice" icon="packages">Fewer searches end with nothing found</d:item>
      <d:item title="Lower costs" icon="truck" color="accent">Fuller vans cut the cost of each parcel</d:item>
      </d:cycle>
    zh: |
      <d:title>飞轮每转一圈，成本就更低</d:title>
      <d:cycle center="增长飞轮">
      <d:item title="价格更低">节省的成本当季让利给顾客</d:item>
      <d:item title="顾客更多">不增加广告，访问量仍上升</d:item>
      <d:item title="商家更多">流量吸引更多品牌入驻</d:item>
      <d:item title="成本更低" color="accent">满载的货车降低单件成本</d:item>
      </d:cycle>
  most:
    en: |
      <d:title>Every release goes round eight stages</d:title>
      <d:cycle center="Two weeks">
      <d:item title="Plan">Choose what matters most</d:item>
      <d:item title="Code">Keep each change small</d:item>
      <d:item title="Build">Package it once</d:item>
      <d:item title="Test" color="accent">Run every check</d:item>
      <d:item title="Release">Approve in one click</d:item>
      <d:item title="Deploy">Start with one region</d:item>
      <d:item title="Operate">Keep it running</d:item>
      <d:item title="Monitor">Learn from real use</d:item>
      </d:cycle>
    zh: |
      <d:title>每次发布经过八个阶段</d:title>
      <d:cycle center="两周一轮">
      <d:item title="计划">选出最要紧的事</d:item>
      <d:item title="编码">每次只做小改动</d:item>
      <d:item title="构建">只打包一次</d:item>
      <d:item title="测试" color="accent">运行全部检查</d:item>
      <d:item title="发布">一键批准</d:item>
      <d:item title="部署">先从一个区域开始</d:item>
      <d:item title="运维">保持稳定运行</d:item>
      <d:item title="监控">从真实使用中学习</d:item>
      </d:cycle>
  too-much: |
    <d:title>Too many</d:title>
    <d:cycle>
    One
    Two
    Three
    Four
    Five
    Six
    Seven
    Eight
    Nine
    </d:cycle>
hub:
  least:
    en: |
      <d:title>The exchange joins two sides</d:title>
      <d:hub center="Exchange">
      <d:item title="Buyers"/>
      <d:item title="Sellers"/>
      </d:hub>
    zh: |
      <d:title>交易所连接买卖双方</d:title>
      <d:hub center="交易所">
      <d:item title="买方"/>
      <d:item title="卖方"/>
      </d:hub>
  usual:
    en: |
      <d:title>Retrieval, tools and memory turn a model into an agent</d:title>
      <d:hub center="Language model" detail="decides what to use" arrows="both">
      <d:item title="Retrieval" icon="search" label="query, results">Finds the passages that bear on the question</d:item>
      <d:item title="Tools" icon="tool" label="call, response">Run code and act on other systems</d:item>
      <d:item title="Memory" icon="database" label="read, write">Keeps what earlier turns have settled</d:item>
      </d:hub>
    zh: |
      <d:title>检索、工具与记忆让模型成为智能体</d:title>
      <d:hub center="语言模型" detail="决定何时使用" arrows="both">
      <d:item title="检索" icon="search" label="查询">找出与问题相关的段落</d:item>
      <d:item title="工具" icon="tool" label="调用">运行代码，操作其他系统</d:item>
      <d:item title="记忆" icon="database" label="读写">保存先前的结论</d:item>
      <d:item title="规划" icon="route" label="分解">把目标拆成步骤</d:item>
      </d:hub>
  most:
    en: |
      <d:title>Eight teams draw on one customer record</d:title>
      <d:hub center="Customer record" arrows="out">
      <d:item title="Sales" label="orders">Sees every past order</d:item>
      <d:item title="Service" label="cases" color="accent">Knows the open cases</d:item>
      <d:item title="Marketing" label="consent">Sends fewer offers</d:item>
      <d:item title="Finance" label="invoices">Bills the right address</d:item>
      <d:item title="Shops" label="visits">Greet by name</d:item>
      <d:item title="Logistics" label="addresses">Delivers the first time</d:item>
      <d:item title="Product" label="usage">Learns what is used</d:item>
      <d:item title="Legal" label="requests">Erases on request</d:item>
      </d:hub>
    zh: |
      <d:title>八个团队共用一份客户档案</d:title>
      <d:hub center="客户档案" arrows="out">
      <d:item title="销售">查看历史订单</d:item>
      <d:item title="客服" color="accent">掌握未结工单</d:item>
      <d:item title="市场">减少无效推送</d:item>
      <d:item title="财务">账单地址无误</d:item>
      <d:item title="门店">识别到店顾客</d:item>
      <d:item title="物流">一次送达</d:item>
      <d:item title="产品">了解使用情况</d:item>
      <d:item title="法务">依申请删除</d:item>
      </d:hub>
  too-much: |
    <d:title>Too many</d:title>
    <d:hub center="Centre">
    One
    Two
    Three
    Four
    Five
    Six
    Seven
    Eight
    Nine
    </d:hub>
pyramid:
  least:
    en: |
      <d:title>Strategy rests on daily work</d:title>
      <d:pyramid>
      <d:item title="Vision"/>
      <d:item title="Strategy"/>
      <d:item title="Operations"/>
      </d:pyramid>
    zh: |
      <d:title>战略立足于日常运营</d:title>
      <d:pyramid>
      <d:item title="愿景"/>
      <d:item title="战略"/>
      <d:item title="运营"/>
      </d:pyramid>
  usual:
    en: |
      <d:title>Loyalty is earned from the bottom up, and we stall at service</d:title>
      <d:pyramid>
      <d:item title="Trust">Owners recommend us, and buy again without comparing prices</d:item>
      <d:item title="Recognition">Every outlet knows the owner and the history of the car</d:item>
      <d:item title="Service" color="accent">Faults are put right at the first visit. **Two owners in three say that we fall short here.**</d:item>
      <d:item title="Product">The car is reliable, cheap to run and fairly priced</d:item>
      </d:pyramid>
    zh: |
      <d:title>忠诚自下而上建立，我们卡在服务</d:title>
      <d:pyramid>
      <d:item title="信任">车主主动推荐，复购时不再比价</d:item>
      <d:item title="认同">每家门店都了解车主与车况</d:item>
      <d:item title="服务" color="accent">故障一次修好，这是目前的短板</d:item>
      <d:item title="产品">车辆可靠，用车成本低，定价合理</d:item>
      </d:pyramid>
  most:
    en: |
      <d:title>Stronger evidence is scarcer</d:title>
      <d:pyramid>
      <d:item title="Systematic reviews" color="accent">Weigh every sound trial together</d:item>
      <d:item title="Randomised trials">Assign the treatment by chance</d:item>
      <d:item title="Cohort studies">Follow groups over years</d:item>
      <d:item title="Case-control studies">Look back from the outcome</d:item>
      <d:item title="Case reports">Describe a few patients</d:item>
      <d:item title="Expert opinion">Rests on experience alone</d:item>
      </d:pyramid>
    zh: |
      <d:title>证据越强越稀少</d:title>
      <d:pyramid>
      <d:item title="系统综述与荟萃分析" color="accent">综合全部可靠试验</d:item>
      <d:item title="随机对照试验">随机分配治疗</d:item>
      <d:item title="队列研究">长期随访人群</d:item>
      <d:item title="病例对照研究">由结局回溯原因</d:item>
      <d:item title="病例报告">描述少数患者</d:item>
      <d:item title="专家意见">仅凭经验</d:item>
      </d:pyramid>
  too-much: |
    <d:title>Too many</d:title>
    <d:pyramid>
    One
    Two
    Three
    Four
    Five
    Six
    Seven
    </d:pyramid>
layers:
  least:
    en: |
      <d:title>Apps run on one platform</d:title>
      <d:layers>
      <d:item title="Apps">What people use</d:item>
      <d:item title="Platform">What the apps share</d:item>
      </d:layers>
    zh: |
      <d:title>应用运行在同一平台上</d:title>
      <d:layers>
      <d:item title="应用">用户直接使用</d:item>
      <d:item title="平台">各应用共用</d:item>
      </d:layers>
  usual:
    en: |
      <d:title>Only the data layer is new; the rest stays as it is</d:title>
      <d:layers side="Security and audit">
      <d:item title="Channels" icon="devices">
      - Web shop
      - Mobile app
      - Stores
      - Call centre
      </d:item>
      <d:item title="Services" icon="settings">
      - Search
      - Pricing
      - Orders
      - Loyalty
      </d:item>
      <d:item title="Data" icon="database" color="accent">
      - Customer record
      - Product catalogue
      - Event stream
      </d:item>
      <d:item title="Hosting" icon="cloud">Two cloud regions, either of which can carry the whole load</d:item>
      </d:layers>
    zh: |
      <d:title>只有数据层是新建的</d:title>
      <d:layers side="安全与审计">
      <d:item title="渠道">
      - 网店
      - 手机应用
      - 门店
      - 呼叫中心
      </d:item>
      <d:item title="服务">
      - 搜索
      - 定价
      - 订单
      - 会员
      </d:item>
      <d:item title="数据" color="accent">
      - 客户档案
      - 商品目录
      - 事件流
      </d:item>
      <d:item title="基础设施">两个云区域，任一均可承载全部流量</d:item>
      </d:layers>
  most:
    en: |
      <d:title>Six layers lie between a question and a chip</d:title>
      <d:layers side="Monitoring">
      <d:item title="Products">
      - Chat
      - Search
      - Coding
      - Support
      - Analysis
      </d:item>
      <d:item title="Agents" color="accent">
      - Planning
      - Tools
      - Memory
      </d:item>
      <d:item title="Models">
      - Large
      - Small
      - Speech
      - Vision
      </d:item>
      <d:item title="Serving">
      - Routing
      - Batching
      - Caching
      </d:item>
      <d:item title="Data">
      - Documents
      - Indexes
      - Logs
      </d:item>
      <d:item title="Hardware">Rented by the hour in three regions</d:item>
      </d:layers>
    zh: |
      <d:title>从提问到芯片共有六层</d:title>
      <d:layers side="监控">
      <d:item title="产品">
      - 对话
      - 搜索
      - 编程
      - 客服
      - 分析
      </d:item>
      <d:item title="智能体" color="accent">
      - 规划
      - 工具
      - 记忆
      </d:item>
      <d:item title="模型">
      - 大模型
      - 小模型
      - 语音
      - 视觉
      </d:item>
      <d:item title="推理服务">
      - 路由
      - 批处理
      - 缓存
      </d:item>
      <d:item title="数据">
      - 文档
      - 索引
      - 日志
      </d:item>
      <d:item title="硬件">在三个区域按小时租用</d:item>
      </d:layers>
  too-much: |
    <d:title>Too many</d:title>
    <d:layers>
    One
    Two
    Three
    Four
    Five
    Six
    Seven
    </d:layers>
venn:
  least:
    en: |
      <d:title>The two teams overlap</d:title>
      <d:venn>
      <d:item title="Design"/>
      <d:item title="Engineering"/>
      </d:venn>
    zh: |
      <d:title>两个团队的职责有交集</d:title>
      <d:venn>
      <d:item title="设计"/>
      <d:item title="工程"/>
      </d:venn>
  usual:
    en: |
      <d:title>The merger adds reach, and doubles up only in the cities</d:title>
      <d:venn>
      <d:item title="Our network">
      - Northern towns
      - Small businesses
      - Branch advice
      </d:item>
      <d:item title="Their network">
      - Southern coast
      - Young savers
      - Mobile banking
      </d:item>
      <d:overlap title="Both">
      - Five large cities
      - Mortgages
      </d:overlap>
      </d:venn>
    zh: |
      <d:title>合并扩大覆盖，仅在大城市重叠</d:title>
      <d:venn>
      <d:item title="我方网络">
      - 北方城镇
      - 小微企业
      - 网点咨询
      </d:item>
      <d:item title="对方网络">
      - 南部沿海
      - 年轻储户
      - 手机银行
      </d:item>
      <d:overlap title="共有">
      - 五大城市
      - 住房贷款
      </d:overlap>
      </d:venn>
  most:
    en: |
      <d:title>We build only what passes all three tests</d:title>
      <d:venn>
      <d:item title="Desirable">Customers ask for it, and would switch to get it</d:item>
      <d:item title="Feasible">We can build it this year with the team that we have</d:item>
      <d:item title="Viable">It pays back within two years</d:item>
      <d:overlap title="Build it">Saved baskets and same-day returns pass all three</d:overlap>
      <d:overlap of="Desirable, Feasible" title="Charity"/>
      <d:overlap of="Desirable, Viable" title="Dream"/>
      <d:overlap of="Feasible, Viable" title="Unsold"/>
      </d:venn>
    zh: |
      <d:title>三项都满足才值得做</d:title>
      <d:venn>
      <d:item title="有需求">顾客主动提出，并愿意为此转换</d:item>
      <d:item title="可实现">现有团队年内可以完成</d:item>
      <d:item title="能盈利">两年内收回投入</d:item>
      <d:overlap title="立即开发">购物车保存与当日退货三项俱全</d:overlap>
      <d:overlap of="有需求，可实现" title="公益"/>
      <d:overlap of="有需求，能盈利" title="空想"/>
      <d:overlap of="可实现，能盈利" title="滞销"/>
      </d:venn>
  too-much: |
    <d:title>Too many</d:title>
    <d:venn>
    One
    Two
    Three
    Four
    </d:venn>
before-after:
  least:
    en: |
      <d:title>Claims are now settled in days</d:title>
      <d:before-after>
      | | Last year | Now |
      | Time to settle | 21 days | 4 days |
      | Settled first time | 58% | 91% |
      </d:before-after>
    zh: |
      <d:title>理赔如今几天办结</d:title>
      <d:before-after>
      | 去年 | 现在 |
      | 21天 | 4天 |
      </d:before-after>
  usual:
    en: |
      <d:title>The new model moves decisions to the front line</d:title>
      <d:before-after highlight="Decisions">
      | | Today | From next spring |
      | Structure | Five functions hand each claim along | One team owns a claim from start to end |
      | Decisions | Every payment waits for a manager | Handlers settle most claims on the first call |
      | Systems | Details are typed into three systems | One record follows the claim |
      | Measures | Calls answered each hour | Days until the customer is paid |
      </d:before-after>
    zh: |
      <d:title>新模式把决定权交给一线</d:title>
      <d:before-after highlight="决策">
      | | 现在 | 明年春季起 |
      | 组织 | 五个部门逐一转交 | 一个团队全程负责 |
      | 决策 | 每笔赔付都等经理审批 | 多数案件首次通话即办结 |
      | 系统 | 同一信息录入三次 | 一份记录贯穿始终 |
      | 考核 | 每小时接听量 | 顾客拿到赔款的天数 |
      </d:before-after>
  most:
    en: |
      <d:title>Six habits change</d:title>
      <d:before-after>
      | | From | To |
      | Planning | A yearly budget | Rolling quarterly bets |
      | Teams | Projects that disband | Lasting product teams |
      | Releases | Twice a year, at night | Every day, in office hours |
      | Testing | By hand, at the end | Automatic, on every change |
      | Feedback | A yearly survey | Weekly talks with users |
      | Failure | Someone is blamed | The system is changed |
      </d:before-after>
    zh: |
      <d:title>六种习惯随之改变</d:title>
      <d:before-after>
      | | 过去 | 今后 |
      | 规划 | 年度预算 | 按季滚动 |
      | 团队 | 项目结束即解散 | 长期产品团队 |
      | 发布 | 一年两次 | 每天发布 |
      | 测试 | 最后手工测试 | 每次改动自动测试 |
      | 反馈 | 年度问卷 | 每周访谈用户 |
      | 故障 | 追究个人 | 改进系统 |
      </d:before-after>
  too-much: |
    <d:title>Too many</d:title>
    <d:before-after>
    From,To
    a,A
    b,B
    c,C
    d,D
    e,E
    f,F
    g,G
    </d:before-after>
timeline-to-scale:
  least:
    en: |
      <d:title>The permit took longer than the building</d:title>
      <d:timeline scale="true">
      <d:item title="Applied" label="Jan 2021"/>
      <d:item title="Permitted" label="Oct 2023"/>
      <d:item title="Opened" label="Jun 2024"/>
      </d:timeline>
    zh: |
      <d:title>审批比施工更久</d:title>
      <d:timeline scale="true">
      <d:item title="申请" label="2021年1月"/>
      <d:item title="获批" label="2023年10月"/>
      <d:item title="开业" label="2024年6月"/>
      </d:timeline>
  usual:
    en: |
      <d:title>After forty quiet years, the firm changed three times in ten</d:title>
      <d:timeline>
      <d:item title="Founded" label="1962">One workshop repairs farm pumps</d:item>
      <d:item title="First factory" label="1978">Makes pumps of its own design</d:item>
      <d:item title="Exports begin" label="2004">Dealers open in six countries</d:item>
      <d:item title="Sensors" label="2014">Every pump reports its health</d:item>
      <d:item title="Service contracts" label="2020" color="accent">Customers pay for water moved</d:item>
      <d:item title="Listed" label="2024">Shares fund a second plant</d:item>
      </d:timeline>
    zh: |
      <d:title>沉寂多年之后，公司十年三变</d:title>
      <d:timeline>
      <d:item title="创立" label="1962年">一间作坊修理农用水泵</d:item>
      <d:item title="首座工厂" label="1978年">生产自主设计的水泵</d:item>
      <d:item title="开始出口" label="2004年">经销商遍及六国</d:item>
      <d:item title="传感器" label="2014年">每台水泵上报状态</d:item>
      <d:item title="服务合同" label="2020年" color="accent">客户按输水量付费</d:item>
      </d:timeline>
  most:
    en: |
      <d:title>Most of the recall happened in one month</d:title>
      <d:timeline>
      <d:item title="First report" label="12 Jan 2026">A charger overheats</d:item>
      <d:item title="Second report" label="3 Apr 2026">The same batch</d:item>
      <d:item title="Cause found" label="2 Jun 2026">A thin cable</d:item>
      <d:item title="Sales stop" label="9 Jun 2026" color="accent">In every market</d:item>
      <d:item title="Recall" label="16 Jun 2026">Owners are told</d:item>
      <d:item title="New part" label="30 Jun 2026">Shipping starts</d:item>
      <d:item title="Closed" label="20 Nov 2026">The regulator agrees</d:item>
      </d:timeline>
    zh: |
      <d:title>召回的大事集中在一个月</d:title>
      <d:timeline>
      <d:item title="首次报告" label="2026年1月12日">充电器过热</d:item>
      <d:item title="再次报告" label="2026年4月3日">同一批次</d:item>
      <d:item title="查明原因" label="2026年6月2日">线缆过细</d:item>
      <d:item title="停售" label="2026年6月9日" color="accent">所有市场</d:item>
      <d:item title="召回" label="2026年6月16日">通知用户</d:item>
      <d:item title="新部件" label="2026年6月30日">开始发货</d:item>
      <d:item title="结案" label="2026年11月20日">监管方认可</d:item>
      </d:timeline>
